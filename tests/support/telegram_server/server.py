"""The HTTP side."""

import itertools
import json
import random
from collections import Counter
from contextlib import contextmanager

from aiohttp import web

from bot.ports.clock import RealClock
from tests.support.telegram_server import spec
from tests.support.telegram_server.chats import Chat, Document
from tests.support.telegram_server.errors import ApiError, BadRequest, Violation
from tests.support.telegram_server.faults import Dropped, Faults
from tests.support.telegram_server.flood import FloodControl
from tests.support.telegram_server.methods import METHODS
from tests.support.telegram_server.people import User
from tests.support.telegram_server.updates import Updates

# Every other parameter arrives as JSON.
STRINGS = {"text", "caption", "parse_mode", "callback_query_id", "url", "photo"}
STRINGS |= {"document", "file_id", "language_code"}
TIME_TAG_SINCE, SETTINGS_SINCE = (9, 5), (10, 5)
WEBHOOK = "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook"


class TelegramServer:
    """For benchmarks: `check_spec=False` saves time, and `keep` bounds each room's history.

    `on_post` may be set to a function, which is called with each post as it is made or edited.
    """

    def __init__(
        self, clock=None, *, privacy=True, check_spec=True, flood_limits=True, keep=None, seed=0
    ):
        self.clock = clock or RealClock()
        self.privacy = privacy
        self.keep = keep
        self.token = "4242:LOOPBACK-only_token"
        self.url = None
        self.may_join_groups = True
        self.webhook = ""
        self.version = (10, 5)  # of the Bot API. An older one ignores parameters that are new to it
        self.loses_ephemeral = False  # as it may, without saying so
        self.ephemeral_commands = {}  # by scope
        self.on_post = lambda post: None

        self.faults = Faults(self.clock, random.Random(seed))
        self.updates = Updates(self.clock, self.faults)
        self.flood_control = FloodControl() if flood_limits else None
        self.users, self.chats, self.migrated, self.presses, self.menus = {}, {}, {}, {}, {}
        self.documents = {}  # by file id
        self.files_folder = "documents/"  # a self-hosted server may give one on its own disk
        self.calls = Counter()  # by method
        self.violations = []
        self.parked = 0  # requests that are waiting for an update or for the clock

        self._spec = spec.load() if check_spec else None
        self._numbers = itertools.count(5_000_000_001)  # ids do not fit in 32 bits
        self._revoked = False
        self._runner = None
        self.bot = self.users[4242] = User(self, 4242, "Sumhill", username="SumBot", is_bot=True)
        self.owner = self.user("Owner")

    async def __aenter__(self):
        app = web.Application(client_max_size=11 << 20)
        app.router.add_post("/bot{token}/{method}", self._handle)
        app.router.add_get("/file/bot{token}/documents/{id}", self._download)
        self._runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        self.updates.interrupt()
        await self._runner.cleanup()

    def user(self, name, **details):
        user = User(self, next(self._numbers), name, **details)
        self.users[user.id] = user
        return user

    def group(self, kind="supergroup", *, bot_status="member", forum=False):
        """A Chat. Talk in its `general` room, or in a new `topic()`."""
        chat = Chat(self, -next(self._numbers), kind, bot_status=bot_status, forum=forum)
        self.chats[chat.id] = chat
        return chat

    def private(self, user):
        """The Room in which this user talks to the bot alone."""
        if user.id not in self.chats:
            self.chats[user.id] = Chat(self, user.id, "private")
        return self.chats[user.id].general

    def revoke_token(self):
        self._revoked = True
        self.updates.interrupt(ApiError(401, "Unauthorized"))

    def new_press(self, press):
        number = str(next(self._numbers))
        self.presses[number] = press
        return number, press

    def new_document(self, name, content):
        document = Document(name, content, f"file{next(self._numbers)}")
        self.documents[document.id] = document
        return document

    async def _download(self, request):
        self.calls["download"] += 1
        document = self.documents.get(request.match_info["id"])
        if document is None or request.match_info["token"] != self.token:
            return web.json_response(ApiError(404, "Not Found").body, status=404)
        return web.Response(body=document.content)

    async def _handle(self, request):
        method = request.match_info["method"]
        self.calls[method] += 1
        try:
            call = _parameters(await request.post())
            if self._revoked or request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            chat = self.chats.get(call.get("chat_id"))
            await self.faults.before(method, chat, self._parking)
            result = await self._call(method, call)
            result = await self.faults.after(method, chat, result, self._parking)
        except ApiError as error:
            if isinstance(error, Violation):
                self.violations.append(f"{method}: {error}")
            return web.json_response(error.body, status=error.code)
        except (Dropped, ConnectionError):
            if request.transport:
                request.transport.abort()
            return web.Response()
        except Exception as error:
            self.violations.append(f"{method}: this server failed: {error!r}")
            raise
        return web.json_response({"ok": True, "result": result})

    async def _call(self, method, call):
        if method != "getUpdates" and method not in METHODS:
            raise Violation("this server does not have that method")
        if method == "setMySettings" and self.version < SETTINGS_SINCE:
            raise ApiError(404, "Not Found: method not found")
        if self.version < TIME_TAG_SINCE and "<tg-time" in call.get(
            "text", call.get("caption", "")
        ):
            raise BadRequest('can\'t parse entities: Unsupported start tag "tg-time"')
        if self._spec:
            sent = {name: call[name] for name in call.keys() - {"files", "file_names"}}
            self._spec.check_request(method, sent)
        if method == "getUpdates":
            return await self._get_updates(call)
        result = METHODS[method](self, call)
        if self._spec:
            self._spec.check_result(method, result)
        return result

    async def _get_updates(self, call):
        if self.webhook:
            raise ApiError(409, WEBHOOK)
        self.updates.allowed = call.get("allowed_updates", self.updates.allowed)
        limit, seconds = min(call.get("limit", 100), 100), min(call.get("timeout", 0), 50)
        updates = await self.updates.get(call.get("offset", 0), limit, seconds, self._parking)
        if self._spec and not self.updates.malformed:
            self._spec.check_result("getUpdates", updates)
        return updates

    @contextmanager
    def _parking(self):
        self.parked += 1
        try:
            yield
        finally:
            self.parked -= 1


def _parameters(form):
    call = {"files": {}, "file_names": {}}
    for name, value in form.items():
        if isinstance(value, web.FileField):
            call["file_names"][name] = value.filename
            with value.file as file:
                (call if name in STRINGS else call["files"])[name] = file.read()
        else:
            call[name] = value if name in STRINGS else json.loads(value)
    return call

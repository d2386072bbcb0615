"""The whole of the loopback Discord."""

import asyncio
import time
from collections import Counter
from itertools import count
from random import Random

from aiohttp import web

from tests.support.discord_server.faults import Faults
from tests.support.discord_server.gateway import Gateway
from tests.support.discord_server.model import EVERYONE, PATIENCE, Guild, Upload
from tests.support.discord_server.rest import Rest
from tests.support.discord_server.users import User

EPOCH = 1420070400000  # milliseconds


class DiscordServer:
    """`now` is Discord's clock, for ids and for interactions' deadlines. Rate limits use real time.

    For a benchmark, switch off `check_spec` and `keep_pictures`, and set `on_post`.
    """

    def __init__(
        self,
        *,
        content_intent=True,
        shards=1,
        channel_limit=(5, 5.0),  # messages, seconds
        global_limit=50,  # a second
        gateway_limit=(120, 60.0),  # frames from one connection, seconds
        thread_limit=(50, 300.0),  # Discord does not document it
        check_spec=True,
        keep_pictures=True,
        now=time.time,
        seed=0,
    ):
        self.token = "loopback.discord.token"
        self.content_intent = content_intent
        self.shards = shards  # as many as it advises
        self.check_spec = check_spec
        self.keep_pictures = keep_pictures
        self.now = now
        self.random = Random(seed)
        self.everyone = EVERYONE
        self.portal = {}  # more fields for the application, such as interactions_endpoint_url
        self.automod = []  # words that it blocks
        self.explicit = []  # pictures that its filter blocks
        self.on_post = None  # called with each public message that the bot sends or edits
        self.down = False

        self.violations = []
        self.requests = Counter()  # by route, as `Fault` names them, and status
        self.guilds, self.channels, self.users = {}, {}, {}
        self.commands, self.interactions = {}, {}
        self.files = {}  # what people have uploaded, by id

        self._revoked = False
        self._serial = count()
        self.faults = Faults(self.random)
        self.gateway = Gateway(self, gateway_limit)
        self.bot = User(self, "Sumhill", bot=True)
        self._rest = Rest(self, channel_limit, global_limit, thread_limit)

    async def __aenter__(self):
        app = web.Application(client_max_size=25 << 20)
        app.add_routes([*self._rest.routes(), web.get("/gateway", self.gateway.connect)])
        app.router.add_get("/attachments/{id}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{port}"
        self.api_url = f"{self.url}/api/v10"
        self.gateway_url = f"ws://127.0.0.1:{port}/gateway"
        return self

    async def __aexit__(self, *_):
        self.faults.clear()
        self.gateway.drop()
        await self._runner.cleanup()

    @property
    def environment(self):
        """The settings that point a `sumhill` process here."""
        return {
            "DISCORD_TOKEN": self.token,
            "DISCORD_API_URL": self.api_url,
            "DISCORD_GATEWAY_URL": self.gateway_url,
        }

    def add_guild(self, *, shard=None, locale=None, has_bot=True):
        """Without the bot, it has only the commands, as the Add App button may leave it."""
        return Guild(self, shard, locale, has_bot)

    def enable_activities(self):
        """The portal then makes an Entry Point command, which no sync may leave out."""
        entry = {"name": "launch", "description": "Launch an activity", "type": 4, "handler": 2}
        self.commands["launch"] = {"id": str(self.new_id()), **entry}

    def upload(self, name, data):
        """For `User.say`, or a command's attachment option."""
        self.files[id := str(self.new_id())] = data
        return Upload(len(data), None, data, name, f"{self.url}/attachments/{id}")

    def add_user(self, name, **details):
        return User(self, name, **details)

    async def online(self, patience=PATIENCE):
        """Wait until every shard is connected."""
        async with asyncio.timeout(patience):
            while not self.gateway.online:
                self.gateway.changed.clear()
                await self.gateway.changed.wait()

    def go_down(self):
        """Answer everything with 503 until `come_back`. Sessions outlast it."""
        self.down = True
        self.gateway.drop()

    def come_back(self):
        self.down = False

    def revoke_token(self):
        self._revoked = True
        self.gateway.close(4004)

    def accepts(self, token):
        return token == self.token and not self._revoked

    def new_id(self):
        return (int(self.now() * 1000) - EPOCH) << 22 | next(self._serial) % (1 << 22)

    def name_of(self, id):
        return self.users[id].name if id in self.users else "unknown-user"

    async def _download(self, request):
        data = self.files.get(request.match_info["id"])
        status = 404 if data is None else 200
        self.requests["download", status] += 1
        return web.Response(status=status, body=data)

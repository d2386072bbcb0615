"""The HTTP API. Paths are spelt as in Discord's OpenAPI file, which they are checked against."""

import json
from dataclasses import dataclass, field, replace
from functools import partial

from aiohttp import web

from tests.support.discord_server import limits, payloads
from tests.support.discord_server.faults import Dropped
from tests.support.discord_server.limits import Bucket, Refused, Violation
from tests.support.discord_server.model import Post, Upload

NONCE_LIFE = 180  # seconds; Discord says only "a few minutes"

_COMMANDS = "/applications/{application_id}/commands"
_MESSAGES = "/channels/{channel_id}/messages"
_WEBHOOK = "/webhooks/{webhook_id}/{webhook_token}"


@dataclass
class Call:
    ids: dict
    body: object = None
    files: list = field(default_factory=list)
    headers: dict = field(default_factory=dict)  # for the response
    channel: object = None
    interaction: object = None


class Rest:
    def __init__(self, server, channel_limit, global_limit, thread_limit):
        self._server = server
        self._threads = Bucket("thread", *thread_limit)
        self._sends = Bucket("send", *channel_limit)
        self._edits = Bucket("edit", *channel_limit)
        self._deletions = Bucket("delete", *channel_limit)
        self._all = Bucket("all", global_limit, 1)

    def routes(self):
        callback = "/interactions/{interaction_id}/{interaction_token}/callback"
        table = (
            ("login", "GET", "/users/@me", lambda _: payloads.user(self._server.bot)),
            (
                "login",
                "GET",
                "/oauth2/applications/@me",
                lambda _: payloads.application(self._server),
            ),
            ("login", "GET", "/gateway/bot", self._describe_gateway),
            ("login", "GET", "/users/@me/guilds", self._list_guilds),
            ("menu", "GET", _COMMANDS, lambda _: list(self._server.commands.values())),
            ("sync", "PUT", _COMMANDS, self._sync),
            ("send", "POST", _MESSAGES, self._send),
            ("edit", "PATCH", _MESSAGES + "/{message_id}", self._edit),
            ("delete", "DELETE", _MESSAGES + "/{message_id}", self._delete),
            ("threads", "GET", "/guilds/{guild_id}/threads/active", self._list_threads),
            ("thread", "POST", "/channels/{channel_id}/threads", self._start_thread),
            ("usher", "PUT", "/channels/{channel_id}/thread-members/{user_id}", self._add_member),
            ("dm", "POST", "/users/@me/channels", self._open_private_chat),
            ("callback", "POST", callback, self._respond),
            ("followup", "POST", _WEBHOOK, self._follow_up),
            ("original", "PATCH", _WEBHOOK + "/messages/@original", self._edit_original),
            ("original", "DELETE", _WEBHOOK + "/messages/@original", self._delete_original),
        )
        return [
            web.route(method, f"/api/v10{path}", partial(self._handle, route, path, act))
            for route, method, path, act in table
        ]

    async def _handle(self, route, path, act, request):
        server = self._server
        try:
            call = await self._read(request)
        except (ConnectionError, ValueError):  # the bot died in mid-request
            return web.Response(status=400)
        try:
            fault = server.faults.draw(route, call.channel)
            if fault and not fault.after:
                await fault.strike()
            self._admit(request, path, call)
            result = act(call)
            if fault and fault.after:
                await fault.strike()
            response = _json(200, result, call.headers)
        except Refused as refusal:
            if isinstance(refusal, Violation):
                server.violations.append(f"{route}: {refusal}")
            response = _json(refusal.status, refusal.body, call.headers | refusal.headers)
        except Dropped:
            if request.transport:
                request.transport.abort()
            response = web.Response(status=499)
        server.requests[route, response.status] += 1
        return response

    async def _read(self, request):
        call = Call(request.match_info)
        if request.content_type == "multipart/form-data":
            async for part in await request.multipart():
                if part.name == "payload_json":
                    call.body = json.loads(await part.read())
                else:
                    call.files.append(await part.read())
        elif request.can_read_body:
            call.body = await request.json()
        token = call.ids.get("interaction_token") or call.ids.get("webhook_token")
        call.interaction = self._server.interactions.get(token)
        call.channel = self._server.channels.get(int(call.ids.get("channel_id", 0)))
        if call.interaction:
            call.channel = call.interaction.channel
        return call

    def _admit(self, request, path, call):
        server = self._server
        if server.down:
            raise Refused(503, 0, "Service Unavailable")
        if "token}" in path:  # interactions need no bot token, and are outside the global limit
            if call.interaction is None:
                raise Refused(404, 10015, "Unknown Webhook")
        elif server.accepts(request.headers.get("Authorization", "").removeprefix("Bot ")):
            self._all.take()
        else:
            raise Refused(401, 0, "401: Unauthorized")
        if server.check_spec:
            limits.check_against_spec(request.method, path, call.body)

    def _describe_gateway(self, call):
        server = self._server
        left = server.gateway.identifies_left
        starts = {"total": 1000, "remaining": left, "reset_after": 3_600_000, "max_concurrency": 16}
        return {"url": server.gateway_url, "shards": server.shards, "session_start_limit": starts}

    def _list_guilds(self, call):
        guilds = self._server.guilds.values()
        return [{"id": str(guild.id), "name": "Server"} for guild in guilds if guild.has_bot]

    def _sync(self, call):
        limits.check_commands(call.body)
        server = self._server
        had, has = (
            any(command["type"] == 4 for command in commands)
            for commands in (server.commands.values(), call.body)
        )
        if had and not has:
            raise Refused(400, 50240, "You cannot remove this app's Entry Point command")
        ids = {name: command["id"] for name, command in server.commands.items()}
        server.commands = {
            command["name"]: {
                **command,
                "id": ids.get(command["name"]) or str(server.new_id()),
                "application_id": str(server.bot.id),
            }
            for command in call.body
        }
        return list(server.commands.values())

    def _send(self, call):
        channel, body, now = self._visible(call), call.body, self._server.now()
        call.headers = self._sends.take(channel.id)
        if channel.locked:
            raise Refused(403, 160005, "Thread is locked")
        if channel.recipient and not channel.recipient.takes_dms:
            raise Refused(403, 50007, "Cannot send messages to this user")
        posting = "send_messages_in_threads" if channel.parent else "send_messages"
        if not channel.allows(posting) or (call.files and not channel.allows("attach_files")):
            raise Refused(403, 50013, "Missing Permissions")
        earlier, expires = channel.nonces.get(body.get("nonce"), (None, now))
        if now < expires and body.get("enforce_nonce"):
            return payloads.message(self._existing(channel, earlier))
        post = Post(self._server.new_id(), channel, self._server.bot, flags=body.get("flags", 0))
        if reference := body.get("message_reference"):
            if not channel.allows("read_message_history"):
                raise Refused(400, 160002, "Cannot reply without permission to read history")
            post.reply_to = channel.messages.get(int(reference["message_id"]))
            must_exist = reference.get("fail_if_not_exists", True)
            limits.require(post.reply_to or not must_exist, "an unknown message_reference")
        self._write(call.files, post, body)
        if "nonce" in body:
            channel.nonces[body["nonce"]] = post.id, now + NONCE_LIFE
        channel.publish(post)
        return payloads.message(post)

    def _edit(self, call):
        channel = self._visible(call)
        call.headers = self._edits.take(channel.id)
        post = self._existing(channel, int(call.ids["message_id"]))
        if post.author is not self._server.bot:
            raise Violation(403, 50005, "Cannot edit a message authored by another user")
        if channel.archived:
            raise Refused(400, 50083, "Thread is archived")
        if call.files and not channel.allows("attach_files"):
            raise Refused(403, 50013, "Missing Permissions")
        self._write(call.files, post, call.body)
        post.edits += 1
        channel.changed(post)
        channel.announce("MESSAGE_UPDATE", post)
        return payloads.message(post)

    def _delete(self, call):
        channel = self._visible(call)
        call.headers = self._deletions.take(channel.id)
        post = self._existing(channel, int(call.ids["message_id"]))
        if post.author is not self._server.bot:  # that takes Manage Messages
            raise Violation(403, 50013, "Missing Permissions")
        if channel.archived:
            raise Refused(400, 50083, "Thread is archived")
        post.delete()
        channel.changed()

    def _list_threads(self, call):
        guild = self._server.guilds[int(call.ids["guild_id"])]
        if not guild.has_bot:
            raise Refused(403, 50001, "Missing Access")
        active = [each for each in guild.channels if each.parent and not each.archived]
        return {"threads": list(map(payloads.channel, reversed(active))), "members": []}

    def _start_thread(self, call):
        channel = self._visible(call)
        call.headers = self._threads.take(channel.id)
        limits.require(channel.guild and not channel.parent and not channel.type, "not text")
        limits.require(call.body.get("type") in (11, 12), "a thread is public or private")
        private = call.body["type"] == 12
        limits.require(private or "invitable" not in call.body, "only a private one is invitable")
        limits.require(1 <= len(call.body["name"]) <= 100, "a name has 1 to 100 characters")
        if not channel.allows("create_private_threads" if private else "create_public_threads"):
            raise Refused(403, 50013, "Missing Permissions")
        thread = channel.add_thread(call.body["name"], self._server.bot, private=private)
        thread.invitable = call.body.get("invitable", True)
        return payloads.channel(thread)

    def _add_member(self, call):
        thread, user = self._visible(call), self._server.users.get(int(call.ids["user_id"]))
        if user is None:
            raise Refused(404, 10007, "Unknown Member")
        if thread.archived:
            raise Refused(400, 50083, "Thread is archived")
        thread.members.add(user)
        thread.changed()

    def _open_private_chat(self, call):
        return payloads.channel(self._server.users[int(call.body["recipient_id"])].private_chat)

    def _respond(self, call):
        call.interaction.respond(call.body, partial(self._write, call.files))
        return {"interaction": {"id": str(call.interaction.id), "type": call.interaction.type}}

    def _follow_up(self, call):
        write = partial(self._write, call.files)
        return payloads.message(call.interaction.follow_up(call.body, write))

    def _edit_original(self, call):
        write = partial(self._write, call.files)
        return payloads.message(call.interaction.edit_original(call.body, write))

    def _delete_original(self, call):
        call.interaction.delete_original()

    def _visible(self, call):
        channel = call.channel
        if channel is None:
            raise Refused(404, 10003, "Unknown Channel")
        if not channel.allows("view_channel") or (channel.guild and not channel.guild.has_bot):
            raise Refused(403, 50001, "Missing Access")
        return channel

    def _existing(self, channel, id):
        if id not in channel.messages:
            raise Refused(404, 10008, "Unknown Message")
        return channel.messages[id]

    def _write(self, files, post, body):
        """What the body leaves out stays as it was, but for who may be pinged."""
        limits.check_message(body, files, whole=not post.content)
        if any(word in (body.get("content") or "") for word in self._server.automod):
            raise Refused(400, 200000, "Message was blocked by automatic moderation")
        if files and post.channel.guild and post.channel.guild.uploads_limited:
            raise Refused(403, 400001, "Access to file uploads has been limited for this guild")
        if any(file in self._server.explicit for file in files):
            raise Refused(400, 20009, "Explicit content cannot be sent to the desired recipient(s)")
        post.content = body.get("content", post.content) or ""
        post.components = body.get("components", post.components) or []
        post.allowed_mentions = body.get("allowed_mentions")
        if "attachments" in body:
            post.picture = post.file = None
        for file, about in zip(files, body.get("attachments", ()), strict=False):
            upload = Upload(len(file), about.get("description"), bytes(file), about["filename"])
            if upload.name.endswith(".png"):
                post.picture = upload if self._server.keep_pictures else replace(upload, data=None)
            else:
                post.file = upload


def _json(status, body, headers):
    if body is None:
        return web.Response(status=204, headers=headers)
    # The library parses JSON only under exactly this type, and retries a 429 only if it has Via.
    headers = {**headers, "Content-Type": "application/json", "Via": "1.1 google"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)

"""The websocket: sessions, shards, intents and resuming; and ways to spoil them."""

import asyncio
import json
import zlib
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.support.discord_server import payloads
from tests.support.discord_server.limits import Bucket, Refused

GUILD_MESSAGES = 1 << 9
DIRECT_MESSAGES = 1 << 12
MESSAGE_CONTENT = 1 << 15
MEMBERS_AND_PRESENCES = 1 << 1 | 1 << 8

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT = 0, 1, 2, 6, 7
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11


class Connection:
    """Sends what it is given in order: a dict as a frame, a number as the code to close with."""

    def __init__(self, request, socket):
        self.session = None
        self._transport = request.transport
        self._socket = socket
        self._zlib = zlib.compressobj(1) if request.query.get("compress") == "zlib-stream" else None
        self._queue = asyncio.Queue()
        self.send = self._queue.put_nowait
        self.flowing = asyncio.Event()
        self.flowing.set()

    def cut(self):
        if self.session and self.session.connection is self:
            self.session.connection = None
        self._transport.abort()

    async def write(self):
        with suppress(ConnectionError):
            while isinstance(frame := await self._queue.get(), dict):
                await self.flowing.wait()
                text = json.dumps(frame)
                if self._zlib:
                    packed = self._zlib.compress(text.encode())
                    await self._socket.send_bytes(packed + self._zlib.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self._socket.send_str(text)
            await self._socket.close(code=frame)


class Session:
    def __init__(self, id, shard, count, intents):
        self.id, self.shard, self.count, self.intents = id, shard, count, intents
        self.connection = None
        self.sent = deque(maxlen=5000)  # for a resume
        self._sequence = 0

    def serves(self, guild, event=None):
        if guild is None:
            return self.shard == 0
        # A server can have an application's commands without its bot.
        installed = guild.has_bot or event == "INTERACTION_CREATE"
        return installed and (guild.id >> 22) % self.count == self.shard

    def dispatch(self, event, data):
        self._sequence += 1
        frame = {"op": DISPATCH, "t": event, "s": self._sequence, "d": data}
        self.sent.append(frame)
        if self.connection:
            self.connection.send(frame)


class Gateway:
    def __init__(self, server, limit):
        self._server = server
        self._frames = Bucket("gateway", *limit)
        self.sessions = {}
        self.connections = set()
        self.identifies_left = 1000
        self.identifies = self.resumes = self.heartbeats = 0
        self.repeat_chance = 0.0  # of each message or interaction being delivered twice
        self.novelties = {}  # by event, fields to put in it, as a newer Discord might
        self.refusal = None  # a code with which to close on every identify
        self.changed = asyncio.Event()

    @property
    def online(self):
        live = [session for session in self.sessions.values() if session.connection]
        return bool(live) and len({session.shard for session in live}) == live[0].count

    def drop(self, shard=None):
        """Cut connections. Their sessions can be resumed."""
        for connection in list(self.connections):
            if shard is None or (connection.session and connection.session.shard == shard):
                connection.cut()

    def hang(self):
        """The open connections deliver nothing until `flow`, and stay open. New ones work."""
        for connection in self.connections:
            connection.flowing.clear()

    def flow(self):
        for connection in self.connections:
            connection.flowing.set()

    def ask_for_heartbeat(self):
        self._tell_all({"op": HEARTBEAT, "d": None})

    def ask_to_reconnect(self):
        self._tell_all({"op": RECONNECT, "d": None})

    def invalidate(self):
        """End every session, so that what the bot misses is never replayed."""
        self.sessions.clear()
        self._tell_all({"op": INVALID_SESSION, "d": False})

    def close(self, code):
        self.sessions.clear()
        self._tell_all(code)

    def dispatch(self, guild, event, data):
        for session in self.sessions.values():
            if session.serves(guild, event):
                self._deliver(session, event, data)

    def dispatch_message(self, event, post):
        guild, bot = post.channel.guild, self._server.bot
        exempt = guild is None or post.author is bot or bot.id in post.pings
        for session in self.sessions.values():
            wanted = session.intents & (GUILD_MESSAGES if guild else DIRECT_MESSAGES)
            if wanted and session.serves(guild):
                readable = exempt or session.intents & MESSAGE_CONTENT
                self._deliver(session, event, payloads.message(post, readable=readable))

    async def connect(self, request):
        if self._server.down:
            return web.Response(status=503)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        connection = Connection(request, socket)
        self.connections.add(connection)
        writing = asyncio.create_task(connection.write())
        connection.send({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(connection, json.loads(frame.data))
        finally:
            writing.cancel()
            self.connections.discard(connection)
            if (session := connection.session) and session.connection is connection:
                session.connection = None
                if socket.close_code in (1000, 1001):
                    self.sessions.pop(session.id, None)
        return socket

    def _tell_all(self, frame):
        for connection in self.connections:
            connection.send(frame)

    def _deliver(self, session, event, data):
        data = data | self.novelties.get(event, {})
        session.dispatch(event, data)
        repeatable = event in ("MESSAGE_CREATE", "INTERACTION_CREATE")
        if repeatable and self._server.random.random() < self.repeat_chance:
            session.dispatch(event, data)

    def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        try:
            self._frames.take(connection)
        except Refused:
            self._server.violations.append("too many frames on one connection")
            connection.send(4008)
        if op == HEARTBEAT:
            self.heartbeats += 1
            connection.send({"t": None, "s": None, "op": HEARTBEAT_ACK, "d": None})
        elif op not in (IDENTIFY, RESUME):
            connection.send(4001)
        elif not self._server.accepts(data["token"]):
            connection.send(4004)
        elif op == RESUME:
            self._resume(connection, data)
        else:
            self._identify(connection, data)
        self.changed.set()

    def _identify(self, connection, data):
        self.identifies += 1
        self.identifies_left -= 1
        if self.identifies_left < 0:
            self._server.violations.append("too many identifies: Discord would reset the token")
        shard, count = data.get("shard", (0, 1))
        forbidden = MEMBERS_AND_PRESENCES | (0 if self._server.content_intent else MESSAGE_CONTENT)
        if code := self.refusal or (
            4014 if data["intents"] & forbidden else 4010 * (shard >= count)
        ):
            connection.send(code)
            return
        for old in list(self.sessions.values()):
            if old.shard == shard and not old.connection:
                del self.sessions[old.id]
        session = Session(str(self._server.new_id()), shard, count, data["intents"])
        self.sessions[session.id] = connection.session = session
        session.connection = connection
        self._welcome(session)

    def _welcome(self, session):
        server = self._server
        guilds = [guild for guild in server.guilds.values() if session.serves(guild)]
        ready = {
            "user": payloads.user(server.bot),
            "session_id": session.id,
            "resume_gateway_url": server.gateway_url,
            "shard": [session.shard, session.count],
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        self._deliver(session, "READY", ready)
        for guild in guilds:
            self._deliver(session, "GUILD_CREATE", {**payloads.guild(guild), "unavailable": False})

    def _resume(self, connection, data):
        session = self.sessions.get(data["session_id"])
        if session is None or session.sent[0]["s"] > data["seq"] + 1:
            connection.send({"op": INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        connection.session, session.connection = session, connection
        for frame in session.sent:
            if frame["s"] > data["seq"]:
                connection.send(frame)
        session.dispatch("RESUMED", {})

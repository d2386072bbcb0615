"""A browser's page with no browser: what `static/line.js` does, through a relay of its own.

A server that acknowledges no ids gets the first release's page, which sends nothing twice.
"""

import asyncio
import json
import math
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any, Final

import aiohttp

from benchmarks.relay import Relay
from tests.support.program import PATIENCE

# In seconds.
WAITING: Final = 2.5  # of silence after an action, before the line is taken to be dead
QUIET: Final = 11  # the same, with nothing to wait for
MORE_PATIENCE: Final = 1.5  # for each try that has failed
RELEASED_PATIENCE: Final = 15  # the first release's, after an action
LONGEST_WAIT: Final = 2  # between tries

Json = dict[str, Any]


class Page:
    query, compress = "?acks=1", 0

    def __init__(self, relay: Relay, random: Random) -> None:
        self.relay = relay
        self.url = f"http://{relay.host}"
        self.session = aiohttp.ClientSession(
            self.url,
            # Shorter than the server's, so that no request meets a connection as it is closed.
            connector=aiohttp.TCPConnector(keepalive_timeout=5),
            cookie_jar=aiohttp.CookieJar(unsafe=True),
            headers={"Origin": self.url},
        )
        self.on_frame: Callable[[Json], None] = lambda _: None
        self.last: dict[str, Json] = {}  # the latest frame of each kind
        self.acknowledges = False
        self.connections = 0
        self.sent_again = 0
        self._random = random
        self._waiting: dict[str, Json] = {}  # by id
        self._shown: tuple[str, float] | None = None
        self._outbox: asyncio.Queue[Json] | None = None
        self._patience: asyncio.Timeout | None = None
        self._tries = 0
        self._set_wrong_by = random.uniform(-3600, 3600)

    @property
    def is_open(self) -> bool:
        return self._outbox is not None

    @property
    def working_on(self) -> str | None:
        """The action that any reply is to: the server takes them in order."""
        return next(iter(self._waiting), None)

    async def enter(self, do: str) -> str:
        """Make a room or a class, and return its path."""
        await self.load("/")
        async with self.session.post("/enter", json={"do": do}) as response:
            return str((await response.json())["path"])

    async def load(self, path: str) -> None:
        async with self.session.get(path, raise_for_status=True) as response:
            await response.read()

    def send(self, do: str, **facts: object) -> str:
        id = secrets.token_hex(8)
        self._waiting[id] = {"do": do, "id": id, "at": self._now(), **facts}
        if self._outbox:
            self._outbox.put_nowait(self._waiting[id])
            if len(self._waiting) == 1:
                self._watch()
        return id

    async def do(self, do: str, **facts: object) -> None:
        id = self.send(do, **facts)
        async with asyncio.timeout(PATIENCE):
            while id in self._waiting:  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def stay(self, path: str) -> None:
        """Connected, until cancelled."""
        while True:
            with suppress(aiohttp.ClientError, OSError, TimeoutError):
                async with asyncio.timeout(None) as self._patience:
                    self._watch()
                    await self._connect(path)
            self._patience = None
            wait = min(LONGEST_WAIT, 0.25 * 2 ** min(self._tries, 8))
            self._tries += 1
            await asyncio.sleep(wait * self._random.uniform(0.5, 1))

    async def _connect(self, path: str) -> None:
        socket = await self.session.ws_connect(
            f"/live{path}{self.query}",
            compress=self.compress,
            max_msg_size=0,
            timeout=aiohttp.ClientWSTimeout(ws_close=0.01),
        )
        self._outbox = asyncio.Queue()
        writing = asyncio.create_task(_write(socket, self._outbox))
        self.connections += 1
        try:
            self._say_shown()
            for action in self._waiting.values():
                self._outbox.put_nowait(action)
                self.sent_again += 1
            self._watch()
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._hear(json.loads(frame.data))
        finally:
            self._outbox = None
            if not self.acknowledges:
                self._waiting.clear()
            writing.cancel()
            await socket.close()

    def _now(self) -> float:
        """By the device's own clock."""
        return time.time() + self._set_wrong_by

    def _say_shown(self) -> None:
        if self._shown and self._outbox:
            mark, at = self._shown
            self._outbox.put_nowait(
                {"do": "shown", "mark": mark, "at": at, "age": self._now() - at}
            )

    def _watch(self) -> None:
        """Only silence shows that a connection is dead."""
        waiting = bool(self._waiting) or not self.is_open
        if self.acknowledges:
            seconds = (WAITING if waiting else QUIET) + MORE_PATIENCE * min(self._tries, 8)
        else:
            seconds = RELEASED_PATIENCE if waiting else math.inf
        if self._patience and not self._patience.expired():
            self._patience.reschedule(asyncio.get_running_loop().time() + seconds)

    def _hear(self, frame: Json) -> None:
        self.last[frame["is"]] = frame
        match frame:
            case {"is": "done", "id": str(id)}:
                self.acknowledges = True
                self._waiting.pop(id, None)
            case {"is": "done"} if not self.acknowledges:
                self._waiting.clear()
            case {"is": "ping", "n": n} if self._outbox:
                self._outbox.put_nowait({"do": "pong", "n": n})
            case {"is": "table", "message": {"mark": str(mark)}}:
                if self._shown is None or self._shown[0] != mark:
                    self._shown = mark, self._now()
                self._say_shown()
        self._watch()
        if not self._waiting and frame["is"] not in ("ping", "picture"):
            self._tries = 0
        self.on_frame(frame)


async def _write(socket: aiohttp.ClientWebSocketResponse, outbox: asyncio.Queue[Json]) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_json(await outbox.get())

"""A TCP relay on loopback, which goes half-dead or slow as a network does."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Final, Self

ABANDONED: Final = 45  # seconds for which one end of a dead connection outlives the other
_PACKET: Final = 4096  # bytes, on a line whose rate is limited
_CHUNK: Final = 2**18


@dataclass(eq=False)
class Spell:
    """When a fault was in force, by the wall clock."""

    fault: str
    start: float
    mended: float
    last_felt: float = 0  # a dead connection goes on losing data after new ones work

    def overlaps(self, start: float, end: float) -> bool:
        return self.start <= end and start <= max(self.mended, self.last_felt)


@dataclass(eq=False)
class _Way:
    """One direction of one connection."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    to_client: bool
    dead: Spell | None = None


class Relay:
    """`target` gives the loopback port to connect to, or None while nothing is listening."""

    def __init__(self, target: Callable[[], int | None]) -> None:
        self.spells: list[Spell] = []
        self.carried = 0  # bytes, to the client
        self._back_at = 0.0  # when new connections work again
        self._target = target
        self._ways: set[_Way] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._slow_until = 0.0
        self._delays = (0.0, 0.0)
        self._rate: float | None = None

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0, backlog=1024)
        self.host = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def go_half_dead(self, seconds: float, *, one_way: bool) -> None:
        """Open connections lose everything for good, with neither end told.

        New ones are refused for `seconds`. With `one_way`, the client can still be heard.
        """
        now = time.time()
        self._back_at = now + seconds
        self.spells.append(spell := Spell("half_dead", now, self._back_at))
        for way in self._ways:
            if way.to_client or not one_way:
                way.dead = spell

    def go_slow(self, seconds: float, up: float, down: float, rate: float | None = None) -> None:
        """`up` and `down` are the delays from and to the client. `rate` is in bytes a second."""
        now = time.time()
        self._slow_until, self._delays, self._rate = now + seconds, (up, down), rate
        self.spells.append(Spell("slow", now, self._slow_until))

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(self._join(reader, writer))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _join(self, client: asyncio.StreamReader, to_client: asyncio.StreamWriter) -> None:
        ways: list[_Way] = []
        try:
            port = self._target()
            if port is None or time.time() < self._back_at:
                return
            server, to_server = await asyncio.open_connection("127.0.0.1", port)
            ways = [_Way(client, to_server, False), _Way(server, to_client, True)]
            self._ways.update(ways)
            async with asyncio.TaskGroup() as tasks:
                carrying = [tasks.create_task(self._carry(way)) for way in ways]
                await asyncio.wait(carrying, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.wait(carrying, timeout=ABANDONED)
                for task in carrying:
                    task.cancel()
        except ConnectionError:  # the server has just been killed
            pass
        finally:
            self._ways.difference_update(ways)
            for writer in (to_client, *(way.writer for way in ways)):
                writer.transport.abort()

    async def _carry(self, way: _Way) -> None:
        queue: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._deliver(way, queue))
            with suppress(OSError):
                while data := await way.reader.read(_CHUNK):
                    self.carried += len(data) * way.to_client
                    queue.put_nowait((self._due(way), data))
            queue.put_nowait((self._due(way), b""))

    def _due(self, way: _Way) -> float:
        now = time.time()
        return now + (self._delays[way.to_client] if now < self._slow_until else 0)

    async def _deliver(self, way: _Way, queue: asyncio.Queue[tuple[float, bytes]]) -> None:
        while True:
            due, data = await queue.get()
            if (wait := due - time.time()) > 0:
                await asyncio.sleep(wait)
            if not data:
                break
            while data and self._rate and time.time() < self._slow_until:
                packet, data = data[:_PACKET], data[_PACKET:]
                await asyncio.sleep(len(packet) / self._rate)
                _write(way, packet)
            _write(way, data)
        if not way.dead:
            way.writer.close()


def _write(way: _Way, data: bytes) -> None:
    if way.dead:
        way.dead.last_felt = time.time()
    elif not way.writer.is_closing():
        way.writer.write(data)

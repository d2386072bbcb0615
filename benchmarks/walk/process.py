"""One life of the bot: an event loop on a fake clock, which can die at any call to a port."""

import asyncio
import selectors
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import Any, Final, TypeVar

from bot.ports.clock import RealClock

T = TypeVar("T")

EPOCH: Final = 1_800_000_000.0
_TICK: Final = 0.0001  # seconds that each pass of the loop takes


@dataclass
class Clock(RealClock):
    """Its alarms are the loop's, and the loop's time is `elapsed`."""

    elapsed: float = 0
    jumped: float = 0  # how far the wall clock has been moved

    def now(self) -> float:
        return EPOCH + self.elapsed + self.jumped

    def monotonic(self) -> float:
        return self.elapsed


class _Selector(selectors.SelectSelector):
    def __init__(self, wait: Callable[[float | None], None]) -> None:
        super().__init__()
        self._wait = wait

    def select(self, timeout: float | None = None) -> list[Any]:
        self._wait(timeout)
        return []


class Process(asyncio.SelectorEventLoop):
    """Only chance decides the order in which things happen here, so a seed repeats it."""

    def __init__(self, clock: Clock, chance: Random, counts: Counter[str]) -> None:
        self._clock = clock
        super().__init__(_Selector(self._wait))
        self._chance = chance
        self._counts = counts
        self.born = clock.elapsed
        self.fuse: int | None = None  # how many more points it will pass alive
        self.died: str | None = None  # at which point
        self.calls = 0  # to ports, under way
        self._outside: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._done: Callable[[], bool] = lambda: True
        self._end = 0.0

    def time(self) -> float:
        return self._clock.elapsed

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = self.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    def run(self, seconds: float, until: Callable[[], bool] = lambda: False) -> None:
        """For that long, or until it dies, or until it is idle and the condition holds."""
        self._end, self._done = self.time() + seconds, until
        while not self.died:
            self.run_forever()
            if not self._outside:
                return
            while self._outside and not self.died:
                work, result = self._outside.popleft()
                try:
                    result.set_result(work())
                except Exception as error:
                    result.set_exception(error)

    def at_rest(self) -> bool:
        return not self.calls and not self._tasks

    def outside(self, work: Callable[[], T]) -> asyncio.Future[T]:
        """Do it while this loop and its clock stand still."""
        self._outside.append((work, result := self.create_future()))
        self.stop()
        return result

    @asynccontextmanager
    async def call(self, name: str, seconds: float) -> AsyncIterator[None]:
        """A call to a port. It takes up to that long each way, and may be the process's last."""
        self.calls += 1
        try:
            await self._point(f"before {name}", seconds)
            yield
            await self._point(f"after {name}", seconds)
        finally:
            self.calls -= 1

    def discard(self) -> None:
        """Free its memory. Whatever its tasks do on the way out, no port will hear them."""
        self.died = self.died or "the end"
        while tasks := asyncio.all_tasks(self):
            for task in tasks:
                task.cancel()
            self.run_forever()
        self.close()

    async def _point(self, name: str, seconds: float) -> None:
        await asyncio.sleep(seconds * self._chance.random() ** 3)
        if self.fuse is not None and not self.died:
            # Reads are most of the points, and to die at one is much like dying at the next.
            self.fuse -= not name.endswith("read") or self._chance.random() < 0.15
            if self.fuse < 0:
                self.died = name
                self._counts["crashes"] += 1
                self._counts[f"crash {name}"] += 1
        if self.died:
            self.stop()
            await self.create_future()

    def _wait(self, timeout: float | None) -> None:
        left = self._end - self.time()
        if self.died or left <= 0 or (timeout != 0 and self._done()):
            self.stop()
        else:
            self._clock.elapsed += _TICK + (left if timeout is None else min(left, timeout))

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.call_exception_handler({"message": "The bot raised", "exception": error})

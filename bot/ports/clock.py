"""Time, behind a port so that tests need not wait."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the epoch."""

    def call_later(self, seconds: float, call: Callable[[], object]) -> Alarm: ...

    async def sleep(self, seconds: float) -> None: ...


class RealClock:
    """Reads the date once and then counts, so that a change of the system's time costs no turn."""

    def __init__(self) -> None:
        self._epoch = time.time() - time.monotonic()

    def now(self) -> float:
        return self._epoch + time.monotonic()

    def call_later(self, seconds: float, call: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, call)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


async def wait_at_most(clock: Clock, seconds: float, task: asyncio.Task[Any]) -> None:
    """The task is cancelled if it takes longer, or if the wait is."""
    alarm = clock.call_later(seconds, task.cancel)
    try:
        await asyncio.wait([task])
    finally:
        alarm.cancel()
        task.cancel()

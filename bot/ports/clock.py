"""Time, behind a port so that tests need not wait."""

import asyncio
import time
from collections.abc import Callable
from typing import Any, Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the epoch. It can jump either way, as when the machine has slept."""

    def call_later(self, seconds: float, call: Callable[[], object]) -> Alarm: ...

    async def sleep(self, seconds: float) -> None: ...


class RealClock:
    """Dates follow the wall clock, and waits the monotonic one."""

    def now(self) -> float:
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, call: Callable[[], object]) -> Alarm:
        return asyncio.get_running_loop().call_later(seconds, call)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


def steady(clock: Clock) -> Callable[[], float]:
    """For measuring waits: a clock's `monotonic`, which never jumps, if it has one."""
    return getattr(clock, "monotonic", clock.now)


async def wait_at_most(clock: Clock, seconds: float, task: asyncio.Task[Any]) -> None:
    """The task is cancelled if it takes longer, or if the wait is."""
    alarm = clock.call_later(seconds, task.cancel)
    try:
        await asyncio.wait([task])
    finally:
        alarm.cancel()
        task.cancel()

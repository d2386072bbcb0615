"""Work that makes the world match what is stored, and so is safe to do again at any time."""

from collections.abc import Awaitable, Callable
from typing import Final

from bot.core.refusal import Refusal
from bot.ports import StoreDown, TryLater, Undelivered
from bot.ports.clock import Alarm
from bot.service.protocols import Scheduler
from bot.tasks import log

# In seconds.
RETRY: Final = 5
RETRY_SLOWLY: Final = 60


class RetryingJob:
    """Runs `work`, never twice at once, and again after a pause if it fails.

    `work` returns the time at which it is next due, if any.
    """

    def __init__(self, runtime: Scheduler, work: Callable[[], Awaitable[float | None]]) -> None:
        self._runtime = runtime
        self._work = work
        self._alarm: Alarm | None = None
        self._wanted = self._running = self._resting = self._stopped = False

    def run_soon(self) -> None:
        self._wanted = True
        if not (self._running or self._resting or self._stopped):
            self._running = True
            self._runtime.tasks.start(self._run())

    def stop(self) -> None:
        self._stopped = True
        self._set_alarm(None)

    async def _run(self) -> None:
        due = None
        try:
            while self._wanted and not self._stopped:
                self._wanted = False
                due = await self._work()
        except Exception as error:
            self._resting, due = True, self._runtime.clock.now() + self._rest_after(error)
        finally:
            self._running = False
        self._set_alarm(None if self._stopped else due)

    def _rest_after(self, error: Exception) -> float:
        if isinstance(error, TryLater):
            return error.seconds or RETRY
        if isinstance(error, StoreDown | Refusal):  # the second if it met an erasure
            return RETRY
        if isinstance(error, Undelivered):
            log.warning(
                "A lesson or challenge was refused by its chat (%s). Trying again shortly.", error
            )
        else:
            self._runtime.counts["bugs"] += 1
            log.error(
                "Part of a lesson or challenge failed, and will be tried again", exc_info=error
            )
        return RETRY_SLOWLY

    def _set_alarm(self, due: float | None) -> None:
        clock = self._runtime.clock
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None if due is None else clock.call_later(due - clock.now(), self._ring)

    def _ring(self) -> None:
        self._resting = False
        self.run_soon()

"""Noticing that the process stood still, the machine slept, or the date was changed."""

from collections.abc import Callable
from typing import Final

from bot.ports.clock import Alarm, Clock

# In seconds.
LOOK_EVERY: Final = 0.25
STALL: Final = 1.0  # anything shorter fits within a turn's grace


class StallWatch:
    """Calls `stalled` whenever the clock has jumped, either way, since it was last looked at."""

    def __init__(self, clock: Clock, stalled: Callable[[], None]) -> None:
        self._clock = clock
        self._stalled = stalled
        self._seen_at = 0.0
        self._alarm: Alarm | None = None

    def start(self) -> None:
        if self._alarm is None:
            self._look_later()

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    def look(self) -> None:
        """Before judging anyone's time, since what was waiting may be read before the alarm."""
        if self._alarm and abs(self._clock.now() - self._seen_at) > STALL:
            self._seen_at = self._clock.now()
            self._stalled()

    def _look_later(self) -> None:
        self.look()
        self._seen_at = self._clock.now()
        self._alarm = self._clock.call_later(LOOK_EVERY, self._look_later)

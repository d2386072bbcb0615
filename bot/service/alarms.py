"""One alarm for each table. An alarm only wakes the core, which decides what is due."""

from collections.abc import Callable
from functools import partial

from bot.ports.clock import Alarm, Clock


class Alarms:
    def __init__(self, clock: Clock, ring: Callable[[int], None]) -> None:
        self._clock = clock
        self._ring = ring
        self._set: dict[int, tuple[float, Alarm]] = {}

    def set(self, table: int, when: float | None) -> None:
        if table in self._set:
            if self._set[table][0] == when:
                return
            self._set.pop(table)[1].cancel()
        if when is not None:
            alarm = self._clock.call_later(when - self._clock.now(), partial(self._rung, table))
            self._set[table] = when, alarm

    def clear(self) -> None:
        for table in list(self._set):
            self.set(table, None)

    def _rung(self, table: int) -> None:
        del self._set[table]
        self._ring(table)

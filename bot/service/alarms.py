"""One alarm for each table. An alarm only wakes the core, which decides what is due."""

from collections.abc import Callable
from functools import partial

from bot.ports.clock import Alarm, Clock
from bot.service.stalls import STALL


class Alarms:
    """One that rings at the wrong time, by the clock, calls `mistimed` before it calls `ring`."""

    def __init__(
        self,
        clock: Clock,
        ring: Callable[[int], None],
        mistimed: Callable[[int], None] = lambda table: None,
    ) -> None:
        self._clock = clock
        self._ring = ring
        self._mistimed = mistimed
        self._set: dict[int, tuple[float, Alarm]] = {}

    def set(self, table: int, when: float | None) -> None:
        if table in self._set:
            if self._set[table][0] == when:
                return
            self._set.pop(table)[1].cancel()
        if when is not None:
            now = self._clock.now()
            ring = partial(self._rung, table, max(now, when))
            self._set[table] = when, self._clock.call_later(when - now, ring)

    def clear(self) -> None:
        for table in list(self._set):
            self.set(table, None)

    def _rung(self, table: int, expected: float) -> None:
        del self._set[table]
        if abs(self._clock.now() - expected) > STALL:
            self._mistimed(table)
        self._ring(table)

"""Every rate limit: the platforms' on us, and ours on people."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial
from time import monotonic
from typing import Final

from cachetools import LRUCache, TTLCache

MOST_KEYS: Final = 20_000  # for each limit; beyond that, the one that was used longest ago goes
_LOOK_AGAIN: Final = 0.1  # seconds


class Window:
    """At most `most` events in any `seconds`."""

    __slots__ = ("_most", "_seconds", "_times")

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._times: list[float] = []  # a tenth of a deque's size, and every chat has several

    def record(self, now: float) -> None:
        self._times.append(now)
        del self._times[: -self._most]

    def wait(self, now: float) -> float:
        """Seconds until one more event is allowed."""
        return 0.0 if self._room(now) else self._times[0] + self._seconds - now

    def even_wait(self, now: float) -> float:
        """Like `wait`, but the second half of the allowance is spread over the time that is left.

        Something that keeps running at the limit then slows down, instead of stopping dead.
        """
        if self.has_spare(now):
            return 0.0
        last, freed = self._times[-1], self._times[0] + self._seconds
        return max(0.0, last + (freed - last) / (self._room(now) + 1) - now)

    def has_spare(self, now: float) -> bool:
        """Whether less than half of the allowance is used."""
        return 2 * self._room(now) > self._most

    def take(self, now: float) -> bool:
        """Record an event if it is allowed, and say whether it was."""
        allowed = self._room(now) > 0
        if allowed:
            self.record(now)
        return allowed

    def _room(self, now: float) -> int:
        while self._times and self._times[0] + self._seconds <= now:
            del self._times[0]
        return self._most - len(self._times)


class Windows:
    """For each key, at most `most` events in any `seconds`."""

    def __init__(self, most: int, seconds: float, now: Callable[[], float] = monotonic) -> None:
        self._new = partial(Window, most, seconds)
        self._now = now
        self._windows = TTLCache[Hashable, Window, float](MOST_KEYS, seconds, now)

    def has_room(self, key: Hashable) -> bool:
        return not self._windows.get(key, self._new()).wait(self._now())

    def take(self, key: Hashable) -> bool:
        window = self._windows[key] = self._windows.get(key, self._new())  # and keeps it longer
        return window.take(self._now())

    def forget(self, key: Hashable) -> None:
        self._windows.pop(key, None)


class Ration:
    """For each key, `burst` at once, and then one in every so many seconds."""

    def __init__(self, burst: int, every: float) -> None:
        self._burst = burst
        self._every = every
        self._owing: LRUCache[Hashable, tuple[float, float]] = LRUCache(MOST_KEYS)  # seconds, when

    def has_room(self, key: Hashable, now: float) -> bool:
        return self._owed(key, now) <= (self._burst - 1) * self._every

    def admit(self, key: Hashable, now: float) -> bool:
        admitted = self.has_room(key, now)
        if admitted:
            self._owing[key] = self._owed(key, now) + self._every, now
        return admitted

    def refund(self, key: Hashable) -> None:
        if key in self._owing:
            owed, at = self._owing[key]
            self._owing[key] = owed - self._every, at

    def _owed(self, key: Hashable, now: float) -> float:
        owed, at = self._owing.get(key, (0, now))
        return max(0, owed - abs(now - at))  # a clock that was put back must shut nobody out


class Pace:
    """Lets so many through each second, in the order in which they came."""

    def __init__(self, per_second: int) -> None:
        self._window = Window(per_second, 1)
        self._idlers = asyncio.Lock()

    async def turn(self) -> None:
        wait = self._window.wait(now := monotonic())
        self._window.record(now + wait)
        if wait:
            await asyncio.sleep(wait)

    async def spare_turn(self) -> None:
        """For what can wait: it goes only while half of the allowance is left for the rest."""
        async with self._idlers:
            while not self._window.has_spare(now := monotonic()):  # noqa: ASYNC110
                await asyncio.sleep(_LOOK_AGAIN)
            self._window.record(now)

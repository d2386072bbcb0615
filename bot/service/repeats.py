"""Cheap defences that come before any work: repeated events, floods and guessing."""

from collections.abc import Hashable
from typing import Final

from cachetools import FIFOCache, LRUCache

_REMEMBERED: Final = 10_000


class Repeats:
    """The database is what stops a move counting twice; this also saves repeating a reply."""

    def __init__(self) -> None:
        self._seen: FIFOCache[Hashable, None] = FIFOCache(_REMEMBERED)

    def is_repeat(self, event: Hashable) -> bool:
        repeat = event in self._seen
        self._seen[event] = None
        return repeat


class Ration:
    """For each key, `burst` at once, and then one in every so many seconds."""

    def __init__(self, burst: int, every: float) -> None:
        self._burst = burst
        self._every = every
        self._rested_at: LRUCache[Hashable, float] = LRUCache(_REMEMBERED)

    def has_room(self, key: Hashable, now: float) -> bool:
        return self._rested_at.get(key, now) - now <= (self._burst - 1) * self._every

    def admit(self, key: Hashable, now: float) -> bool:
        admitted = self.has_room(key, now)
        if admitted:
            self._rested_at[key] = max(now, self._rested_at.get(key, now)) + self._every
        return admitted

    def refund(self, key: Hashable) -> None:
        if key in self._rested_at:
            self._rested_at[key] -= self._every

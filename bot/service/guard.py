"""Cheap defences that come before any work: repeated events, and floods."""

from collections.abc import Hashable
from typing import Final

from cachetools import FIFOCache, LRUCache

BURST: Final = 30  # requests that one account may make at once, moves in a game not counted
PER_SECOND: Final = 1  # and after that
_REMEMBERED: Final = 10_000


class Guard:
    def __init__(self) -> None:
        self._seen: FIFOCache[Hashable, None] = FIFOCache(_REMEMBERED)
        self._rested_at: LRUCache[Hashable, float] = LRUCache(_REMEMBERED)

    def is_repeat(self, event: Hashable) -> bool:
        """The database is what stops a move counting twice; this also saves repeating a reply."""
        repeat = event in self._seen
        self._seen[event] = None
        return repeat

    def admit(self, account: Hashable, now: float) -> bool:
        rested_at = max(now, self._rested_at.get(account, now)) + 1 / PER_SECOND
        if rested_at - now > BURST / PER_SECOND:
            return False
        self._rested_at[account] = rested_at
        return True

    def refund(self, account: Hashable) -> None:
        if account in self._rested_at:
            self._rested_at[account] -= 1 / PER_SECOND

"""Events that a platform delivers more than once."""

from collections.abc import Hashable
from typing import Final

from cachetools import FIFOCache

_REMEMBERED: Final = 10_000


class Repeats:
    """The database is what stops a move counting twice; this also saves repeating a reply."""

    def __init__(self) -> None:
        self._seen: FIFOCache[Hashable, None] = FIFOCache(_REMEMBERED)

    def is_repeat(self, event: Hashable) -> bool:
        repeat = event in self._seen
        self._seen[event] = None
        return repeat

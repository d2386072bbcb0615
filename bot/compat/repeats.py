"""From before repeated events were a rate limit of one."""

from collections.abc import Hashable
from math import inf

from bot.rate_limits import Ration, Windows

__all__ = ["Ration", "Repeats"]


class Repeats:
    def __init__(self) -> None:
        self._seen = Windows(1, inf)

    def is_repeat(self, event: Hashable) -> bool:
        return not self._seen.take(event)

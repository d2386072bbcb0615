"""Repeatable chance: a secret seed and a counter decide every die and shuffle."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_RANGE = 2**64


class Chance:
    """Lives for one action; the table keeps `drawn` so that the next one carries on from there."""

    def __init__(self, seed: str, drawn: int = 0) -> None:
        self._seed = seed
        self.drawn = drawn

    def _next(self) -> int:
        # A hash, so that players who have seen many dice still cannot predict the next.
        self.drawn += 1
        digest = blake2b(f"{self._seed}:{self.drawn}".encode(), digest_size=8).digest()
        return int.from_bytes(digest)

    def below(self, limit: int) -> int:
        return self._next() % limit

    def fraction(self) -> float:
        """From 0 up to 1."""
        return self._next() / _RANGE

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())

"""The fewest links that a hand needs, by its numbers alone.

Lack of room can only make it more, so a solution of this length is a best one.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from math import inf

from bot.core.colonyz.colony import STAR, Face

Numbers = frozenset[int]


def fewest_runs(step: int, hand: Sequence[Face], colony: Collection[int]) -> float:
    """A run stays within one unbroken stretch of the count, and holds each number once."""
    held = Counter(face for face in hand if face != STAR)
    if STAR in hand:
        names = star_names(step, (), {*held, *colony})
        return min(fewest_runs(step, [*held.elements(), name], colony) for name in names)
    total = 0.0
    for stretch in stretches(step, {*held, *colony}):
        total += max(held[n] for n in stretch) if any(n in colony for n in stretch) else inf
    return total


def stretches(step: int, numbers: Collection[int]) -> Iterator[list[int]]:
    for first in sorted(numbers):
        if first - step not in numbers:
            stretch = [first]
            while stretch[-1] + step in numbers:
                stretch.append(stretch[-1] + step)
            yield stretch


def star_names(step: int, hand: Collection[Face], colony: Collection[int]) -> list[int]:
    """The numbers next to the Colony's that no Bug shows."""
    beside = {number + way for number in colony for way in (step, -step)}
    return sorted(name for name in beside - {*hand, *colony} if name >= 0)


@lru_cache(maxsize=4096)
def fewest_sums(hand: Numbers, colony: Numbers) -> float:
    """At `one`, for a hand of different numbers."""
    rests = (fewest_sums(hand - laid, colony | laid) for laid in sums(hand, colony))
    return 1 + min(rests, default=inf) if hand else 0


def sums(hand: Numbers, colony: Numbers) -> Iterator[Numbers]:
    """Each pair, and then each lone Bug, that makes a sum with one sign."""
    yield from pairs(hand, colony)
    made = {third for a, b in permutations(colony, 2) for third in thirds(a, b)}
    yield from (frozenset([number]) for number in sorted(hand & made))


def pairs(hand: Numbers, colony: Numbers) -> Iterator[Numbers]:
    return (frozenset(two) for two in combinations(sorted(hand), 2) if thirds(*two) & colony)


@lru_cache(maxsize=1024)
def thirds(a: int, b: int) -> Numbers:
    """Every other number that makes a sum with two different ones."""
    low, high = sorted((a, b))
    return frozenset({a + b, high - low, a * b, *([] if high % low else [high // low])} - {a, b})

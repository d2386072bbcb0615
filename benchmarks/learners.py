"""Three models of a learner who forgets. None is fitted to children.

Each holds one fact. A learner is shown the answer after every question, right or not.
"""

from collections.abc import Callable, Mapping
from math import exp, log
from random import Random
from typing import Final, Protocol

from bot.ports.records import DAY

_SURE: Final = 0.98  # even a known fact is sometimes mistyped


class Memory(Protocol):
    def recall(self, now: float) -> float:
        """The chance of a right answer."""

    def practise(self, now: float, right: bool) -> None: ...


class HalfLife:
    """Recall halves in a time that grows with each answer, the more so if it was nearly lost."""

    def __init__(self, known: bool, random: Random) -> None:
        self.half_life: float = 60 * DAY if known else 60
        self.seen: float = -DAY
        self.growth = random.uniform(4, 10)

    def recall(self, now: float) -> float:
        return float(_SURE * 2 ** ((self.seen - now) / self.half_life))

    def practise(self, now: float, right: bool) -> None:
        self.half_life *= 1.2 + self.growth * (1 - self.recall(now)) if right else 1.5
        self.seen = now


class Traces:
    """Each answer leaves a trace that fades as a power of its age. Spacing earns nothing."""

    def __init__(self, known: bool, random: Random) -> None:
        self.prior = 0.3 if known else 1e-6
        self.times: list[float] = []
        self.threshold = random.uniform(-5.2, -4.2)

    def recall(self, now: float) -> float:
        activation = log(self.prior + sum((1 + now - time) ** -0.5 for time in self.times))
        return _SURE / (1 + exp((self.threshold - activation) / 0.25))

    def practise(self, now: float, right: bool) -> None:
        self.times.append(now)


class AllOrNone:
    """An answer may make a fact stick, until it is forgotten. If not, it lasts about a minute."""

    def __init__(self, known: bool, random: Random) -> None:
        self.random = random
        self.sticks = random.uniform(0.1, 0.3)
        self.until = float("inf") if known else -DAY
        self.seen: float = -DAY

    def recall(self, now: float) -> float:
        return _SURE * (1 if now < self.until else exp((self.seen - now) / 60))

    def practise(self, now: float, right: bool) -> None:
        if now < self.until or self.random.random() < self.sticks:
            self.until = max(self.until, now + self.random.expovariate(1 / (30 * DAY)))
        self.seen = now


MODELS: Final[Mapping[str, Callable[[bool, Random], Memory]]] = {
    "half-life": HalfLife,
    "traces": Traces,
    "all-or-none": AllOrNone,
}

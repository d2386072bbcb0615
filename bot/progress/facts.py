"""The map of times-table facts, for one person or for a class."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from bot.ports.records import Fact

TABLES: Final = range(1, 13)
FACTS: Final = tuple((low, high) for low in TABLES for high in TABLES if low <= high)
CLASS_KNOWS: Final = 75  # per cent of those who have met a fact


class Grasp(StrEnum):
    KNOWN = "known"
    SHAKY = "shaky"
    UNSEEN = "unseen"


@dataclass(frozen=True)
class FactsView:
    shares: Mapping[Fact, int]  # of those who have met each fact, the per cent who know it
    whole_class: bool = False

    def grasp(self, fact: Fact) -> Grasp:
        share = self.shares.get(fact)
        if share is None:
            return Grasp.UNSEEN
        return Grasp.KNOWN if share >= CLASS_KNOWS else Grasp.SHAKY

    def those(self, grasp: Grasp) -> list[Fact]:
        """The least known first."""
        found = (fact for fact in FACTS if self.grasp(fact) is grasp)
        return sorted(found, key=lambda fact: self.shares.get(fact, 0))

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(map(self.grasp, FACTS))
        return {grasp.value: counted[grasp] for grasp in Grasp}


def own_map(knows: Mapping[Fact, bool]) -> FactsView:
    return FactsView({fact: 100 * known for fact, known in knows.items()})


def class_map(pupils: Iterable[Mapping[Fact, bool]]) -> FactsView:
    met: Counter[Fact] = Counter()
    known: Counter[Fact] = Counter()
    for knows in pupils:
        met.update(knows.keys())
        known.update(fact for fact, sure in knows.items() if sure)
    return FactsView({fact: 100 * known[fact] // met[fact] for fact in met}, whole_class=True)


def spelt(facts: Iterable[Fact]) -> str:
    return ", ".join(f"{low} × {high}" for low, high in facts)

"""The leaderboard's points. A game's turns are worth more than its win, so anyone can lead."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from bot.ports.records import Effort

DAYS: Final = 28
FOR_TURN: Final = 1
FOR_RIGHT: Final = 1  # with no hint
FOR_WIN: Final = 5
FOR_BETTER_DAY: Final = 10
FEWEST_TURNS: Final = 5  # for a day to be compared with another


@dataclass
class Standing:
    person: int
    turns: int = 0
    unaided: int = 0
    wins: int = 0
    better_days: int = 0

    @property
    def points(self) -> int:
        played = self.turns * FOR_TURN + self.unaided * FOR_RIGHT
        return played + self.wins * FOR_WIN + self.better_days * FOR_BETTER_DAY


def standings(efforts: Iterable[Effort]) -> list[Standing]:
    """The leader first. A better day has more right than the day before at the same level."""
    found: dict[int, Standing] = {}
    last: dict[tuple[int, str, str], Effort] = {}
    better: defaultdict[int, set[int]] = defaultdict(set)
    for effort in efforts:
        standing = found.setdefault(effort.person, Standing(effort.person))
        standing.turns += effort.turns
        standing.unaided += effort.unaided
        standing.wins += effort.wins
        if effort.turns >= FEWEST_TURNS:
            key = effort.person, effort.game, effort.level
            before, last[key] = last.get(key), effort
            if before and effort.unaided * before.turns > before.unaided * effort.turns:
                better[effort.person].add(effort.day)
                standing.better_days = len(better[effort.person])
    return sorted(found.values(), key=lambda standing: (-standing.points, standing.person))

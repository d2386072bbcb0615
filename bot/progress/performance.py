"""How a person is getting on at one game."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from math import sqrt
from typing import Final

from bot.games.registry import GAMES
from bot.ports.records import Tally

WEEKS: Final = 8  # what "lately" means
FEWEST_TURNS: Final = 10  # in each half of a comparison
# A change in accuracy must be this many standard errors, so that luck is seldom called a trend.
_SURE: Final = 1.64
_LEAST_CHANGE: Final = 0.05
_QUICKER: Final = 0.85


class Trend(StrEnum):
    RISING = "rising"
    QUICKER = "quicker"
    STEADY = "steady"
    DIPPING = "dipping"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Score:
    turns: int = 0
    right: int = 0
    hinted: int = 0
    seconds: float = 0
    linked: int = 0
    games: int = 0
    wins: int = 0

    @property
    def percent(self) -> int:
        """Never rounded up to 100."""
        exact = 100 * self.right / self.turns if self.turns else 0
        return min(round(exact), 100 if self.right == self.turns else 99)

    @property
    def pace(self) -> float:
        """Seconds for a right answer, or in Colonyz for each Bug that was kept."""
        return self.seconds / (self.linked or self.right or 1)


@dataclass(frozen=True)
class Performance:
    """Accuracy and speed are compared only within a level: a harder one is no dip."""

    game: str
    level: str  # what they will play next
    played: str | None  # what they played last, which `lately` and the trend are about
    day: int | None
    ever: Score
    lately: Score
    trend: Trend = Trend.UNKNOWN
    earlier: Score = Score()  # the halves of `lately`, if there is a trend
    later: Score = Score()


def performances(
    totals: Iterable[Tally],
    days: Iterable[Tally],
    choices: Mapping[tuple[int, str], Mapping[str, str]],
) -> dict[int, list[Performance]]:
    """By person, for each game that they have played or have a level in."""
    ever, lately = _by_player(totals), _by_player(days)
    found: dict[int, list[Performance]] = {}
    for person in {person for person, _ in (*ever, *choices)}:
        for name, game in GAMES.items():
            key, dial = (person, name), game.rules.levels[0]
            chosen = dial.chosen(choices[key]) if dial.name in choices.get(key, {}) else None
            if ever[key]:
                found.setdefault(person, []).append(_performance(chosen, ever[key], lately[key]))
            elif chosen:
                unplayed = Performance(name, chosen, None, None, Score(), Score())
                found.setdefault(person, []).append(unplayed)
    return found


def _by_player(tallies: Iterable[Tally]) -> defaultdict[tuple[int, str], list[Tally]]:
    grouped = defaultdict(list)
    for tally in tallies:
        grouped[tally.person, tally.game].append(tally)
    return grouped


def _performance(chosen: str | None, totals: Sequence[Tally], days: Sequence[Tally]) -> Performance:
    last = totals[-1]
    days = [day for day in days if day.level == last.level]
    earlier, later = _halves(days)
    return Performance(
        last.game,
        chosen or last.level,
        last.level,
        last.day,
        _sum(totals),
        _sum(days or [last]),
        _trend(earlier, later),
        earlier,
        later,
    )


def _sum(tallies: Iterable[Tally]) -> Score:
    rows = ((t.turns, t.right, t.hinted, t.seconds, t.linked, t.games, t.wins) for t in tallies)
    return Score(*map(sum, zip(*rows, strict=True)))


def _halves(days: Sequence[Tally]) -> tuple[Score, Score]:
    """Cut between two days, as evenly by turns as can be."""
    so_far = list(accumulate(day.turns for day in days))
    cut = min(range(1, len(days)), key=lambda at: abs(2 * so_far[at - 1] - so_far[-1]), default=0)
    return _sum(days[:cut]), _sum(days[cut:])


def _trend(earlier: Score, later: Score) -> Trend:
    if min(earlier.turns, later.turns) < FEWEST_TURNS:
        return Trend.UNKNOWN
    change = later.right / later.turns - earlier.right / earlier.turns
    pooled = (earlier.right + later.right) / (earlier.turns + later.turns)
    error = sqrt(pooled * (1 - pooled) * (1 / earlier.turns + 1 / later.turns))
    if abs(change) >= max(_LEAST_CHANGE, _SURE * error):
        return Trend.RISING if change > 0 else Trend.DIPPING
    quicker = later.pace <= _QUICKER * earlier.pace and round(later.pace) < round(earlier.pace)
    return Trend.QUICKER if quicker and later.right else Trend.STEADY

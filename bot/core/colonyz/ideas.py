"""Links that a hand and the Colony's open numbers suggest, before a place is chosen for them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, product
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Colony, Face, in_order
from bot.core.colonyz.openings import Touch, exposed, touches
from bot.core.colonyz.placement.wanted import MOST_NAMED
from bot.core.colonyz.solving import effort, solve
from bot.core.maths.calculation import Equation, Number, Run

Hand = tuple[Face, ...]

_KEEP_STAR: Final = 1.5  # a ★ left in hand is worth this many Bugz: it can finish any turn


@dataclass(frozen=True)
class Idea:
    said: Equation | Run
    laid: Hand

    @property
    def effort(self) -> float:
        return effort(self.said) if isinstance(self.said, Equation) else 1.0


def ideas(
    calculation: Calculation, flipped: Hand, colony: Colony, most_numbers: int, *, no_padding: bool
) -> Iterator[Idea]:
    """Natural ones first, shortest first. Every equation has a place; so has every shortest run."""
    if calculation.step:
        yield from runs(calculation.step, flipped, colony, most_numbers)
        return
    for natural in (True, False):
        for laying, touching in shapes(calculation, flipped, colony, most_numbers):
            open_now = touches(colony, touching, laying)
            for laid, touch in product(hands(flipped, laying), open_now):
                idea = natural_idea(laid, touch)
                if not natural:
                    idea = None if idea else _idea(laid, touch, False, no_padding)
                if idea:
                    yield idea


def shapes(
    calculation: Calculation, flipped: Hand, colony: Colony, most_numbers: int
) -> list[tuple[int, int]]:
    """How many new Bugz and how many of the Colony's an equation might have."""
    lengths = range(3, 4) if calculation is Calculation.ONE else range(4, most_numbers + 1)
    return [
        (laying, length - laying)
        for length in lengths
        for laying in (range(length - 1, 0, -1) if colony.bugz else [length])
        if laying <= len(flipped) and length <= most_numbers
    ]


def hands(flipped: Hand, size: int) -> list[Hand]:
    """Each different choice of so many Bugz, those with a ★ last."""
    different = dict.fromkeys(combinations(in_order(flipped), size))
    return sorted(different, key=lambda hand: STAR in hand)


def natural_idea(laid: Hand, touch: Touch) -> Idea | None:
    """An equation such as a person would think of: whole numbers all the way, and no padding."""
    return _idea(laid, touch, True, True)


def _idea(laid: Hand, touch: Touch, natural: bool, no_padding: bool) -> Idea | None:
    equation = solve(tuple(sorted(laid + touch)), natural=natural, no_padding=no_padding)
    return Idea(equation, laid) if equation else None


def runs(step: int, flipped: Hand, colony: Colony, most_numbers: int) -> list[Idea]:
    """Runs that count on from a Colony Bug, or in the race from one of the hand."""
    found: dict[tuple[int, ...], Hand] = {}
    for way in (step, -step):
        for start, laid in _starts(way, flipped, colony):
            run, rest = [start], without(flipped, laid)
            while len(run) < most_numbers and 0 <= (number := run[-1] + way) <= MOST_NAMED:
                if (face := number if number in rest else STAR) not in rest:
                    break
                run.append(number)
                laid, rest = (*laid, face), without(rest, [face])
                found.setdefault(tuple(run), laid)
    ordered = sorted(found, key=lambda run: (STAR in found[run], len(run), 0 in run))
    return [Idea(Run(tuple(map(Number, run))), found[run]) for run in ordered]


def _starts(way: int, flipped: Hand, colony: Colony) -> Iterator[tuple[int, Hand]]:
    numbered = sorted(set(flipped) - {STAR})
    if not colony.bugz:
        yield from ((face, (face,)) for face in numbered)
    for number in exposed(colony):
        # A free ★ comes just before whatever the player holds.
        names = [number] if number != STAR else [face - way for face in numbered] or [1]
        yield from ((name, ()) for name in names if name >= 0)


def without(flipped: Hand, laid: Iterable[Face]) -> Hand:
    rest = list(flipped)
    for face in laid:
        rest.remove(face)
    return tuple(rest)


def promise(idea: Idea, others: Iterable[Idea], flipped: Hand) -> float:
    """About how many Bugz a turn would link that began with `idea` and went on with `others`."""
    rest = Counter(without(flipped, idea.laid))
    for other in sorted(others, key=lambda other: (STAR in other.laid, -len(other.laid))):
        if all(rest[face] >= other.laid.count(face) for face in other.laid):
            rest.subtract(other.laid)
    return len(flipped) - rest.total() - _KEEP_STAR * (STAR in idea.laid)

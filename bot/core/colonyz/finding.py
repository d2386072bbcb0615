"""Finding links for a hand: for the stalemate rule, the deal, hints and a sequencer's buttons."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Colony, Face, Link
from bot.core.colonyz.ideas import Hand, Idea, ideas, promise, runs, without
from bot.core.colonyz.openings import exposed
from bot.core.colonyz.placement import place
from bot.core.maths.arithmetic import numbers
from bot.core.maths.calculation import Call, Equation, Run
from bot.core.refusal import Refusal

MOST_NUMBERS: Final = 5
_CONSIDERED: Final = 40  # ideas, of which the most helpful is offered


@dataclass(frozen=True)
class Found:
    said: Equation | Run
    link: Link

    @property
    def text(self) -> str:
        """As a player could type it."""
        return self.link.calculation


def find_links(
    calculation: Calculation,
    flipped: Hand,
    colony: Colony,
    *,
    most_numbers: int = MOST_NUMBERS,
    no_padding: bool = False,
) -> Iterator[Found]:
    """Different links, natural and short ones first: at least one, if there is any."""
    thought = ideas(calculation, flipped, colony, most_numbers, no_padding=no_padding)
    return placed(thought, calculation, flipped, colony)


def has_link(
    calculation: Calculation,
    flipped: Hand,
    colony: Colony,
    *,
    most_numbers: int = MOST_NUMBERS,
    no_padding: bool = False,
) -> bool:
    return any(ideas(calculation, flipped, colony, most_numbers, no_padding=no_padding))


def placed(
    thought: Iterable[Idea], calculation: Calculation, flipped: Hand, colony: Colony
) -> Iterator[Found]:
    """Each idea where the referee would put it."""
    seen: set[Equation | Run] = set()
    for idea in thought:
        if idea.said not in seen:
            seen.add(idea.said)
            try:
                link = place(Call(idea.said), calculation, flipped, colony)
            except Refusal:  # a long run that has no room
                continue
            yield Found(idea.said, link)


def helpful_link(
    calculation: Calculation,
    flipped: Hand,
    colony: Colony,
    *,
    no_padding: bool,
    besides: Iterable[Link] = (),
) -> Found | None:
    """An easy link that leaves the rest of the hand something to do. Always the same one.

    It does not have the same numbers as any link in `besides`.
    """
    made = [Counter(bug.number for bug in (*link.laid, *link.used)) for link in besides]
    thought = ideas(calculation, flipped, colony, MOST_NUMBERS, no_padding=no_padding)
    fresh = (idea for idea in thought if Counter(n.value for n in numbers(idea.said)) not in made)
    some = list(islice(fresh, _CONSIDERED))

    def worth(idea: Idea) -> float:
        # In the race the others go back, so only ease counts.
        linked = promise(idea, some, flipped) + len(idea.laid) / 2 if colony.bugz else 0
        return linked - idea.effort

    return next(placed(sorted(some, key=worth, reverse=True), calculation, flipped, colony), None)


def missed_link(
    calculation: Calculation,
    flipped: Hand,
    colony: Colony,
    *,
    no_padding: bool,
    besides: Iterable[Link] = (),
) -> str | None:
    """After a lost turn: a link that was there, with its ★s named, as a player could type it."""
    found = helpful_link(calculation, flipped, colony, no_padding=no_padding, besides=besides)
    if not found:
        return None
    stars = [bug.named for bug in (*found.link.laid, *found.link.used) if bug.face == STAR]
    return found.text + "".join(f" (★ = {name})" for name in stars)


def tap(calculation: Calculation, face: Face, flipped: Hand, colony: Colony) -> str | None:
    """The text of a sequence that lays just this Bug, if it has a place."""
    if not (step := calculation.step) or face not in flipped or not colony.bugz:
        return None
    if face != STAR:
        return str(face) if runs(step, (face,), colony, 2) else None
    rest = without(flipped, [STAR])
    # A free ★ in the Colony would let this one be anything, so try beside each flipped number too.
    names = {
        numbers(idea.said)[-1].value
        for tried in (STAR, *(other + way for other in rest for way in (step, -step)))
        for idea in runs(step, (tried,), colony, 2)
    }
    if not names:
        return None
    reachable = _counted_on({idea.laid[0] for idea in runs(step, rest, colony, 2)}, step, rest)

    real = set(exposed(colony)) - {STAR}

    def worth(name: int) -> tuple[int, bool, bool, int]:
        gain = len(_counted_on({name}, step, rest) - reachable - {name})
        return gain, bool({name - step, name + step} & real), 1 <= name <= 12, -name

    name = max(names, key=worth)
    return f"{name} PLYT={name}" if name in rest else str(name)


def _counted_on(starts: set[int], step: int, faces: Hand) -> set[int]:
    """These numbers, and every face that could follow from them one after another."""
    reached = set(starts)
    while more := {f for f in faces if f != STAR and {f - step, f + step} & reached} - reached:
        reached |= more
    return reached

"""Help with a Colonyz turn: what is open in the Colony, and hints."""

import re
from collections.abc import Sequence
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Colony, Face, show_faces
from bot.core.colonyz.hints import Hint, hint
from bot.core.colonyz.openings import Touch, exposed, open_numbers
from bot.core.colonyz.play import less
from bot.core.maths.arithmetic import numbers, show
from bot.core.pointed import Pointed
from bot.games.pages import LAST_HINT
from bot.messages.layout import joined
from bot.messages.structure import Line, Maths
from bot.messages.words import Words

_EXAMPLES: Final = {
    Calculation.ONE: ("3+2=5", "4+7=11", "1+8=9"),
    Calculation.FULL: ("2x6=4x3", "1+11=5+7"),
}


def example_of(calculation: Calculation, fives: Sequence[Sequence[Face]] = ()) -> str:
    """A link at this level, as typed; if there is a choice, one that wins the race for no five."""
    step = calculation.step
    examples = (
        [
            show_faces(range(start, max(SET) + 1, step)[:3])
            for start in range(2, max(SET) - step + 1)
        ]
        if step
        else _EXAMPLES[calculation]
    )

    def wins(example: str) -> bool:
        faces = [int(number) for number in re.findall(r"\d+", example)]
        may_lack = len(faces) - 2 if step else 0  # two Bugz make a run
        return any(len(less(faces, five)) <= may_lack + five.count(STAR) for five in fives)

    return min(examples, key=wins)


def open_lines(
    colony: Colony, calculation: Calculation, words: Words, *, threes: bool = False
) -> tuple[Line, ...]:
    """All the Colony's numbers that a player at this level can use alone, or in a pair.

    `threes` adds those that one Bug could touch three at a time, which only `full` can use.
    """
    if not colony.bugz:
        return ()
    if calculation.step:
        faces = show_faces(exposed(colony))
        return words.lines("colony-count-from", numbers=faces, step=calculation.step)
    found = open_numbers(colony)
    lines = words.lines("colony-open-alone", numbers=show_faces(found.alone))
    if found.pairs:
        lines += words.lines("colony-open-together", groups=_listed(found.pairs))
    if found.threes and threes and calculation is Calculation.FULL:
        lines += words.lines("colony-open-threes", groups=_listed(found.threes))
    return lines


def _listed(touches: Sequence[Touch]) -> Line:
    return joined((Maths(show_faces(touch)),) for touch in touches)


def hint_lines(
    step: int,
    calculation: Calculation,
    flipped: tuple[Face, ...],
    colony: Colony,
    words: Words,
    *,
    no_padding: bool,
) -> tuple[Line, ...]:
    """Step 1 says which Bugz go together, 2 adds the signs, and 3 or more gives the link.

    In the race, where a hint would beat the other players, every step is only a way to look.
    """
    if not colony.bugz:
        kind = "sequence" if calculation.step else calculation
        lines = words.lines(f"colony-hint-race.{kind}", step=calculation.step or 0)
        return lines + (words.lines("colonyz-star") if STAR in flipped else ())
    found = hint(calculation, flipped, colony, no_padding=no_padding)
    if not found:
        return words.lines("colony-hint-none")
    return worded_hint(step, found, calculation, words)


def hint_points(
    step: int,
    calculation: Calculation,
    flipped: tuple[Face, ...],
    colony: Colony,
    *,
    no_padding: bool,
) -> Pointed:
    """At the Bugz that `hint_lines` speaks of."""
    found = hint(calculation, flipped, colony, no_padding=no_padding) if colony.bugz else None
    if not found:
        return Pointed()
    return found.placed if step >= LAST_HINT else found.together


def worded_hint(step: int, found: Hint, calculation: Calculation, words: Words) -> tuple[Line, ...]:
    if step >= 3:
        return _whole_link(found, words)
    lines = words.lines(
        "colony-hint-bugz", own=show_faces(found.own), colony=show_faces(found.colony)
    )
    return lines if step <= 1 else lines + _signs(found, calculation, words)


def _signs(found: Hint, calculation: Calculation, words: Words) -> tuple[Line, ...]:
    blanks = re.sub(r"\d+", "▢", show(found.said))
    if not calculation.step:
        return words.lines("colony-hint-signs", shape=blanks)
    key = "colony-hint-count.up" if found.rising else "colony-hint-count.down"
    shape = blanks.replace("▢", show(numbers(found.said)[0]), 1)
    return words.lines(key, step=calculation.step, shape=shape)


def _whole_link(found: Hint, words: Words) -> tuple[Line, ...]:
    if found.first is not None:
        return words.lines("colony-hint-tap", face=show_faces([found.first]))
    lines = words.lines("colony-hint-link", link=show(found.said))
    if not found.stars:
        return lines
    return lines + words.lines("colony-hint-stars", numbers=found.stars, count=len(found.stars))

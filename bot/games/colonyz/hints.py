"""Help with a Colonyz turn: what is open in the Colony, and hints."""

import re
from collections.abc import Sequence
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Colony, Face, show_faces
from bot.core.colonyz.hints import Hint, hint
from bot.core.colonyz.openings import Touch, exposed, open_numbers
from bot.core.maths.arithmetic import numbers, show
from bot.messages.structure import Line, Maths, Text
from bot.messages.words import Words

_MOST_TOGETHER: Final = 6  # more would not fit a line on a phone
_MOST_THREES: Final = 2


def open_lines(colony: Colony, calculation: Calculation, words: Words) -> tuple[Line, ...]:
    """The Colony's numbers that a player at this level can use, in two lines at most."""
    if not colony.bugz:
        return ()
    if calculation.step:
        faces = show_faces(exposed(colony))
        return words.lines("colony-count-from", numbers=faces, step=calculation.step)
    found = open_numbers(colony)
    lines = words.lines("colony-open-alone", numbers=show_faces(found.alone))
    threes = found.threes if calculation is Calculation.FULL else ()
    shown = _varied(threes, found.alone, _MOST_THREES)
    shown = _varied(found.pairs, found.alone, _MOST_TOGETHER - len(shown)) + shown
    if not shown:
        return lines
    listed = tuple(span for touch in shown for span in (Text(" · "), Maths(show_faces(touch))))
    key = "all" if len(shown) == len(found.pairs) + len(threes) else "some"
    return lines + words.lines(f"colony-open-together.{key}", groups=listed[1:])


def _varied(touches: Sequence[Touch], alone: Sequence[Face], most: int) -> list[Touch]:
    """A few that add most to what is open alone: a ★, then numbers that are not yet listed."""
    chosen: list[Touch] = []
    while len(chosen) < min(most, len(touches)):
        listed = {face for touch in chosen for face in touch}
        gains = {
            touch: sum(1 + (face not in alone) + (face == STAR) for face in set(touch) - listed)
            for touch in touches
            if touch not in chosen
        }
        chosen.append(max(gains, key=gains.__getitem__))
    return [touch for touch in touches if touch in chosen]


def hint_lines(
    step: int,
    calculation: Calculation,
    flipped: tuple[Face, ...],
    colony: Colony,
    words: Words,
    *,
    no_padding: bool,
) -> tuple[Line, ...]:
    """Step 1 says which Bugz go together, 2 adds the signs, and 3 or more gives the link."""
    found = hint(calculation, flipped, colony, no_padding=no_padding)
    if not found:
        return words.lines("colony-hint-none" if colony.bugz else "colony-hint-none-race")
    if step >= 3:
        return _whole_link(found, words)
    key = "colony-hint-bugz" if found.colony else "colony-hint-bugz-race"
    lines = words.lines(key, own=show_faces(found.own), colony=show_faces(found.colony))
    return lines if step <= 1 else lines + _signs(found, calculation, words)


def _signs(found: Hint, calculation: Calculation, words: Words) -> tuple[Line, ...]:
    blanks = re.sub(r"\d+", "▢", show(found.said))
    if not calculation.step:
        return words.lines("colony-hint-signs", shape=blanks)
    key = "colony-hint-count.up" if found.rising else "colony-hint-count.down"
    shape = blanks.replace("▢", show(numbers(found.said)[0]), 1)
    return words.lines(key, step=calculation.step, shape=shape)


def _whole_link(found: Hint, words: Words) -> tuple[Line, ...]:
    lines = words.lines("colony-hint-link", link=show(found.said))
    if not found.stars:
        return lines
    return lines + words.lines("colony-hint-stars", numbers=found.stars, count=len(found.stars))

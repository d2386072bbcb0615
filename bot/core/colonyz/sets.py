"""The Bugz that a seat starts with: the printed set, or part of it."""

from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Face, in_order
from bot.core.colonyz.dials import BUGZ, CALCULATION
from bot.core.table.dials import Choices

_FACES: Final = range(1, 13)


def set_for(choices: Choices, settings: Choices) -> tuple[Face, ...]:
    """A seat and its table can each ask for fewer, and the smaller number counts."""
    return set_of(min(BUGZ.read(choices), BUGZ.read(settings)), CALCULATION.read(choices))


def set_of(count: int, calculation: Calculation) -> tuple[Face, ...]:
    """The ★ always stays. Second copies are left out first, and then the larger numbers.

    A sequence keeps its runs together (`1 7`, `2 8`), so no face is left with nothing to follow.
    """
    step = calculation.step or 1
    faces = sorted(_FACES, key=lambda face: (face - 1) % step)
    kept = (faces * 2)[: count - 1]
    if not {kept[-1] - step, kept[-1] + step} & {*kept}:
        kept[-1] = kept[0]
    return in_order([*kept, STAR])

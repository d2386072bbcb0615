"""`3/4 of 48` and `35% of 60`. A red die is the share, and the next die sets the amount.

So the Master, which lies face down, sets the last amount, and each extra die is one more share.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from bot.core.plyt.formulas.formula import Formula, Worked, in_all
from bot.core.plyt.pieces import OF, Piece, Role

# The twelve faces of each kind of red die.
FRACTIONS: Final = (
    *((1, 3), (2, 3), (1, 4), (3, 4), (2, 5), (3, 5)),
    *((4, 5), (5, 6), (3, 7), (3, 8), (5, 8), (7, 10)),
)
PERCENTAGES: Final = (5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 75, 80)
_SMALLEST_PART: Final = 3  # a smaller die counts tens, as 3/4 of 4 is no question
_TWENTIETHS: Final = 20  # any multiple of 5% of a multiple of this is whole


def fractions(dice: tuple[int, ...], heads: bool) -> Formula:
    return _shares(_fraction, dice, heads)


def percentages(dice: tuple[int, ...], heads: bool) -> Formula:
    return _shares(_percentage, dice, heads)


def _shares(share: Callable[[int, int], Formula], dice: tuple[int, ...], heads: bool) -> Formula:
    return in_all([share(face, size) for face, size in pairwise(dice)], taking_away=heads)


def _fraction(face: int, size: int) -> Formula:
    top, bottom = FRACTIONS[face - 1]
    part = size if size >= _SMALLEST_PART else 10 * size
    amount, answer = bottom * part, top * part
    working = [Worked(f"{amount} ÷ {bottom}", part)]
    working += [Worked(f"{part} × {top}", answer)] if top > 1 else []
    # Stopped at one part, found what is left, or divided to the fact next door.
    slips = (part, amount - answer, answer - top, answer + top)
    return _share(f"{top}/{bottom}", amount, "fraction", working, slips)


def _percentage(face: int, size: int) -> Formula:
    percent, amount = PERCENTAGES[face - 1], _TWENTIETHS * size
    answer, tenth, (tens, five) = percent * amount // 100, amount // 10, divmod(percent, 10)

    def of(percent: int) -> Worked:
        return Worked(f"{percent}% {OF} {amount}", percent * amount // 100)

    if percent in (10, 25):
        working = [Worked(f"{amount} ÷ {100 // percent}", answer)]
    elif percent == 75:
        working = [of(25), Worked(f"{amount // 4} × 3", answer)]
    elif tens and five:
        parts = [of(each) for each in dict.fromkeys((10, 10 * tens, 5))]
        working = [*parts, Worked(f"{tens * tenth} + {size}", answer)]
    else:
        working = [of(10), Worked(f"{tenth} × {tens}" if tens else f"{tenth} ÷ 2", answer)]
    # Stopped at 10%, found what is left, or was 5% out.
    slips = (tenth, amount - answer, answer - size, answer + size)
    method = "quarters" if percent % 25 == 0 else "tenths"
    return _share(f"{percent}%", amount, method, working, slips)


def _share(
    face: str, amount: int, method: str, working: list[Worked], slips: tuple[int, ...]
) -> Formula:
    answer = working[-1].value
    return Formula(
        (Piece(Role.RED, face), Piece(Role.MARK, OF), Piece(Role.NUMBER, str(amount))),
        answer,
        2 * amount,  # a fraction used upside down is a slip, not a typing error
        method if working[1:] else "one-part",
        tuple(working),
        slips,
        effort=len(working),
        nudge=f"{amount // answer} × ? = {amount}",
    )

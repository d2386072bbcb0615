"""`3x + 4 = 19`, where x is the Master, face down.

Extra dice make it `2(3x + 4)`, then `2(3x + 4) − 5`, then `2(3x + 4) − 5 + 4x`.
"""

from typing import Final, NamedTuple

from bot.core.maths.calculation import Sign
from bot.core.plyt.formulas.formula import Formula, Worked
from bot.core.plyt.pieces import Piece, Role, written

LETTER: Final = "x"
MULTIPLIERS: Final = (2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9)  # the faces of a die that multiplies
_BEYOND: Final = 24  # both added dice, moved across the wrong way


class _Side(NamedTuple):
    """The left side so far, which is `lots` × x + `plus`."""

    pieces: tuple[Piece, ...]
    lots: int
    plus: int = 0

    def value(self, x: int) -> int:
        return self.lots * x + self.plus


def equation(dice: tuple[int, ...], heads: bool) -> Formula:
    first, *red, x = dice
    lots = MULTIPLIERS[first - 1]
    side = _Side((Piece(Role.RED, f"{lots}{LETTER}"),), lots)
    working = [Worked(f"{LETTER} = {lots * x} ÷ {lots}", x)]
    # Each die does one more thing to the side, which the working has to undo first.
    for at, die in enumerate(red[:3]):
        if at == 1:
            wider, undo = _bracketed(side, MULTIPLIERS[die - 1])
        else:
            wider, undo = _added(side, die, heads == (at == 0) and side.value(x) > die)
        step = f"{written(side.pieces)} = {wider.value(x)} {undo}"
        working, side = [Worked(step, side.value(x)), *working], wider
    if red[3:]:
        side, working = _with_more(side, MULTIPLIERS[red[3] - 1], x)
    total = side.value(x)
    right = (Piece(Role.SIGN, "="), Piece(Role.NUMBER, str(total)))
    # Forgot to divide, moved a number across without changing its sign, or divided badly.
    slips = (side.lots * x, round((total + side.plus) / side.lots), x - 1, x + 1)
    return Formula(
        (*side.pieces, *right, Piece(Role.MARK, ","), Piece(Role.NUMBER, LETTER)),
        x,
        total + _BEYOND,
        "collect" if red[3:] else "undo",
        tuple(working),
        slips,
        effort=1.2 * (len(dice) - 1),
        answer_is_master=True,
    )


def _added(side: _Side, die: int, taken: bool) -> tuple[_Side, str]:
    sign, undo = (Sign.MINUS, Sign.PLUS) if taken else (Sign.PLUS, Sign.MINUS)
    pieces = (*side.pieces, Piece(Role.SIGN, sign), Piece(Role.RED, str(die)))
    return _Side(pieces, side.lots, side.plus + (-die if taken else die)), f"{undo} {die}"


def _bracketed(side: _Side, times: int) -> tuple[_Side, str]:
    opening, closing = Piece(Role.MARK, "("), Piece(Role.MARK, ")")
    pieces = (Piece(Role.RED, str(times)), opening, *side.pieces, closing)
    return _Side(pieces, times * side.lots, times * side.plus), f"÷ {times}"


def _with_more(side: _Side, more: int, x: int) -> tuple[_Side, list[Worked]]:
    """With x in two places nothing can be undone, so the working multiplies out."""
    pieces = (*side.pieces, Piece(Role.SIGN, Sign.PLUS), Piece(Role.RED, f"{more}{LETTER}"))
    whole = _Side(pieces, side.lots + more, side.plus)
    lots, total, term = whole.lots, whole.value(x), f"{whole.lots}{LETTER}"
    tidy, undo = _added(_Side((Piece(Role.NUMBER, term),), lots), abs(side.plus), side.plus < 0)
    collected = [Worked(written(tidy.pieces), total), Worked(f"{term} = {total} {undo}", lots * x)]
    last = Worked(f"{LETTER} = {lots * x} ÷ {lots}", x)
    return whole, [*(collected if side.plus else [Worked(term, total)]), last]

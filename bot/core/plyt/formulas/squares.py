"""`7²` or `√49`, from the Master. Each extra die is one more square."""

from typing import Final

from bot.core.plyt.formulas.formula import Formula, Worked, in_all
from bot.core.plyt.pieces import Piece, Role

ROOT: Final = "√"
_MOST: Final = 200  # a little beyond 12², so that a slip there is still an answer


def squares(dice: tuple[int, ...], heads: bool) -> Formula:
    *red, master = dice
    last = _root(master) if heads else _square(master, Role.MASTER)
    return in_all([*(_square(die, Role.RED) for die in red), last], taking_away=True)


def _square(die: int, role: Role) -> Formula:
    square = die * die
    return Formula(
        (Piece(role, f"{die}²"),),
        square,
        _MOST,
        "square",
        (Worked(f"{die} × {die}", square),),
        slips=(2 * die, square - die, square + die),  # doubled, or the fact next door
        effort=1,
        nudge=f"{die} × {die - 1} = {square - die}, {square - die} + {die} = ?",
    )


def _root(die: int) -> Formula:
    square = die * die
    known = min((n for n in (2, 5, 10) if n != die), key=lambda n: abs(n - die))
    halved = () if square % 2 else (square // 2,)
    return Formula(
        (Piece(Role.NUMBER, f"{ROOT}{square}"),),
        die,
        _MOST,
        "root",
        (Worked(f"{die} × {die}", square),),
        slips=(die - 1, die + 1, *halved),
        effort=1.2,
        nudge=f"{known} × {known} = {known * known}",
        answer_is_master=True,
    )

"""Finding where a link goes: the touch rule, for equations, sequences and the opening race."""

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import Colony, Face, Link
from bot.core.colonyz.placement.board import Board, Cells, board_of
from bot.core.colonyz.placement.budget import MOST_EXACT, Spent
from bot.core.colonyz.placement.causes import why_not
from bot.core.colonyz.placement.choice import SAMPLE, best
from bot.core.colonyz.placement.letters import lettered
from bot.core.colonyz.placement.race import opening_row
from bot.core.colonyz.placement.search import best_places
from bot.core.colonyz.placement.wanted import Wanted
from bot.core.maths.arithmetic import numbers, show
from bot.core.maths.calculation import Call
from bot.core.refusal import Refusal

__all__ = ["place"]


def place(call: Call, calculation: Calculation, flipped: tuple[Face, ...], colony: Colony) -> Link:
    """The best legal place for a call that is known to be true and of the right level.

    A sequence must come as a Run. Raises Refusal: `no-link`, or `too-hard` above eight numbers.
    """
    board = board_of(colony)
    written = numbers(call.said)
    wanted = Wanted(
        tuple(number.value for number in written),
        flipped,
        calculation.step,
        tuple(number.value for number in written if number.marked),
        call.stars,
        _spot(call.spot, board),
    )
    if not colony.bugz:
        return Link(show(call.said), opening_row(wanted), ())
    try:
        places = best_places(wanted, board, SAMPLE)
    except Spent:
        raise Refusal("too-hard", most=MOST_EXACT) from None
    if not places:
        raise why_not(wanted, board)
    return Link(show(call.said), *best(places, wanted, board).bugz(board))


def _spot(letters: str | None, board: Board) -> Cells:
    if letters is None:
        return 0
    spots = lettered(board)
    if not spots:
        raise Refusal("no-link", "race-spot")
    if letters.upper() not in spots:
        raise Refusal("no-link", "spot-unknown", spot=letters.upper(), last=list(spots)[-1])
    return spots[letters.upper()]

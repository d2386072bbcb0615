"""Why a true calculation has no place. The simplest cause comes first."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from bot.core.colonyz.colony import in_order, show_faces
from bot.core.colonyz.placement.board import Board, Cells, each
from bot.core.colonyz.placement.budget import MOST_EXACT, Spent
from bot.core.colonyz.placement.letters import lettered
from bot.core.colonyz.placement.runs import anchors
from bot.core.colonyz.placement.search import best_places
from bot.core.colonyz.placement.wanted import Wanted
from bot.core.refusal import Fact, Refusal


def why_not(wanted: Wanted, board: Board) -> Refusal:
    plain = replace(wanted, marked=(), stars=(), spot=0)
    if plain != wanted and _fits(plain, board):
        return next(_asked_too_much(wanted, board))
    return next(_short_of_bugz(plain, board), None) or _misfit(plain, board)


def _no(cause: str, **facts: Fact) -> Refusal:
    return Refusal("no-link", cause, **facts)


def _fits(wanted: Wanted, board: Board) -> bool:
    try:
        return bool(best_places(wanted, board, 1))
    except Spent:
        return False


def _asked_too_much(wanted: Wanted, board: Board) -> Iterator[Refusal]:
    """The link is there, but not with this spot, these marks or these ★s."""
    if absent := [number for number in wanted.marked if not board.showing((number, None))]:
        yield _no("marked-absent", number=(absent[0],))
    if wanted.stars and not wanted.flipped_stars and not board.stars:
        yield _no("no-star")
    if unwritten := Counter(wanted.stars) - Counter(_usable(wanted)):
        yield _no("star-unused", numbers=tuple(unwritten))
    # Each further search has a budget of its own, so a long calculation gets the first guess.
    exact = len(wanted.numbers) <= MOST_EXACT
    if wanted.spot and (not exact or _fits(replace(wanted, spot=0), board)):
        spot = next(name for name, cell in lettered(board).items() if cell == wanted.spot)
        strangers = board.around(wanted.spot) & _strangers(wanted, board)
        if strangers and not wanted.step:
            yield _no("spot-touches", spot=spot, others=_numbers(board, strangers))
        yield _no("spot-unfit", spot=spot)
    if wanted.stars and (not wanted.marked or (exact and _fits(replace(wanted, stars=()), board))):
        yield _no("star-unfit", numbers=wanted.stars)
    if wanted.marked:
        yield _no("marked-unfit", numbers=wanted.marked)
    yield _no("star-unfit", numbers=wanted.stars)


def _usable(wanted: Wanted) -> list[int]:
    """The numbers that a Colony Bug or a ★ could supply."""
    unsaid = {n for run in anchors(wanted) for n in run if wanted.step} - {*wanted.numbers}
    return [*wanted.numbers, *sorted(unsaid)]


def _missing(wanted: Wanted, board: Board) -> Counter[int]:
    """The numbers that only a ★ could be."""
    return wanted.lacking - Counter({n: board.showing((n,)).bit_count() for n in wanted.lacking})


def _short_of_bugz(wanted: Wanted, board: Board) -> Iterator[Refusal]:
    missing = _missing(wanted, board)
    stars = wanted.flipped_stars + board.free_stars.bit_count()
    short = tuple(missing.elements())
    if len(short) > stars:
        if stars:
            yield _no("few-stars", numbers=short, stars=stars)
        if named := [bug.named for bug in board.bugz(board.stars) if bug.named is not None]:
            yield _no("star-named", numbers=short, count=len(short), named=(named[0],))
        if absent := tuple(n for n in missing if missing[n] == wanted.numbers.count(n)):
            yield _no("missing", numbers=absent, count=len(absent))
        written = wanted.numbers.count(short[0])
        there = written - missing[short[0]]
        yield _no("missing-again", number=short[:1], written=written, there=there)
    if not wanted.flipped_stars and not set(wanted.numbers) & set(wanted.flipped):
        yield _no("none-flipped", flipped=show_faces(in_order(wanted.flipped)))
    if len(short) > wanted.flipped_stars:
        yield _no("star-far", numbers=short, count=len(short))


def _needed(wanted: Wanted, board: Board) -> tuple[list[int], int]:
    """The Colony's numbers that the link could use, and how many of them it must."""
    must = wanted.lacking.total() - wanted.flipped_stars
    if must > 0:
        return list((wanted.lacking - _missing(wanted, board)).elements()), must
    usable = _usable(wanted)[len(wanted.numbers) == 1 :]  # a lone number is the new Bug
    return [number for number in dict.fromkeys(usable) if board.showing((number,))], 1


def _misfit(wanted: Wanted, board: Board) -> Refusal:
    """Every number is there, so it is the lie of the Colony that is at fault."""
    needed, must = _needed(wanted, board)
    if not needed:
        return _no("run-loose", step=wanted.step) if wanted.step else _no("no-colony")
    shut = {number: why for number in needed if (why := _shut(number, must, wanted, board))}
    reachable = [number for number in needed if number not in shut]
    if len(reachable) < must:
        return next(iter(shut.values()))
    kind = "run-" if wanted.step else ""
    if must == 1:
        return _no(f"{kind}cramped", number=(reachable[0],))
    if wanted.step or must == len(needed):
        return _no(f"{kind}apart", numbers=tuple(needed))
    return _no("apart-star", numbers=tuple(wanted.lacking.elements()))


def _shut(number: int, must: int, wanted: Wanted, board: Board) -> Refusal | None:
    spots = board.around(board.showing((number,))) & board.empty
    if wanted.step:  # a run may reach a walled-in Bug through another of the Colony's
        return _no("walled", number=(number,)) if must == 1 and not spots else None
    if not spots:
        return _no("walled", number=(number,))
    strangers = _strangers(wanted, board)
    return None if spots & ~board.around(strangers) else _crowded(number, spots, strangers, board)


def _crowded(number: int, spots: Cells, strangers: Cells, board: Board) -> Refusal:
    """Every spot touches a Bug that is not in the calculation: name the fewest that show it."""
    others: list[int] = []
    while spots:
        blocked = {
            other: spots & board.around(cells & strangers)
            for other, cells in board.numbers.items()
            if other is not None
        }
        others.append(max(blocked, key=lambda other: blocked[other].bit_count()))
        spots &= ~blocked[others[-1]]
    return _no("crowded", number=(number,), others=tuple(sorted(others)), count=len(others))


def _strangers(wanted: Wanted, board: Board) -> Cells:
    """The Colony Bugz that an equation may not touch."""
    return board.occupied & ~board.showing((*wanted.numbers, None))


def _numbers(board: Board, cells: Cells) -> tuple[int, ...]:
    shown = (board.bug(cell).number for cell in each(cells))
    return tuple(sorted({number for number in shown if number is not None}))

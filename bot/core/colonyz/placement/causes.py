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
    shape = _run_causes if wanted.step else _equation_causes
    return next(_short_of_bugz(plain, board), None) or next(shape(plain, board))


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


def _usable(wanted: Wanted) -> tuple[int, ...]:
    """The numbers that a Colony Bug could supply."""
    if not wanted.step:
        return wanted.numbers
    return tuple(sorted({number for run in anchors(wanted) for number in run} | {*wanted.numbers}))


def _short_of_bugz(wanted: Wanted, board: Board) -> Iterator[Refusal]:
    in_colony = Counter({n: board.showing((n,)).bit_count() for n in wanted.lacking})
    missing = wanted.lacking - in_colony
    stars = wanted.flipped_stars + board.free_stars.bit_count()
    if missing.total() > stars:
        number = next(iter(missing))
        written = wanted.numbers.count(number)
        if stars:
            yield _no("few-stars", numbers=tuple(missing.elements()), stars=stars)
        if named := [bug.named for bug in board.bugz(board.stars) if bug.named is not None]:
            yield _no("star-named", numbers=tuple(missing.elements()), named=(named[0],))
        if missing[number] < written:
            there = written - missing[number]
            yield _no("missing-again", number=(number,), written=written, there=there)
        yield _no("missing", numbers=tuple(missing), count=len(missing))
    if not wanted.flipped_stars and not set(wanted.numbers) & set(wanted.flipped):
        yield _no("none-flipped", flipped=show_faces(in_order(wanted.flipped)))


def _needed(wanted: Wanted, board: Board) -> list[int]:
    """The Colony's numbers that the link depends on, or else those that it could have used."""
    lacking = [number for number in wanted.lacking.elements() if board.showing((number,))]
    if lacking and wanted.lacking.total() > wanted.flipped_stars:
        return lacking
    return [number for number in dict.fromkeys(_usable(wanted)) if board.showing((number,))]


def _only_a_star(wanted: Wanted, board: Board) -> Iterator[Refusal]:
    absent = [number for number in wanted.lacking.elements() if not board.showing((number,))]
    if len(absent) > wanted.flipped_stars and board.free_stars:
        yield _no("star-far", numbers=tuple(absent))


def _equation_causes(wanted: Wanted, board: Board) -> Iterator[Refusal]:
    yield from _only_a_star(wanted, board)
    needed = _needed(wanted, board)
    if not needed:
        yield _no("no-colony")
    strangers = _strangers(wanted, board)
    for number in needed:
        spots = board.around(board.showing((number,))) & board.empty
        if not spots:
            yield _no("walled", number=(number,))
        if not spots & ~board.around(strangers):
            yield _crowded(number, spots, strangers, board)
    if (must := wanted.lacking.total() - wanted.flipped_stars) > 1:
        cause = "apart" if must == len(needed) else "apart-star"
        yield _no(cause, numbers=tuple(wanted.lacking.elements()))
    yield _no("cramped", number=(needed[0],))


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


def _run_causes(wanted: Wanted, board: Board) -> Iterator[Refusal]:
    yield from _only_a_star(wanted, board)
    needed = _needed(wanted, board)
    if not needed:
        yield _no("run-loose", step=wanted.step or 0)
    if len(wanted.numbers) == 1 or wanted.lacking.total() - wanted.flipped_stars <= 1:
        for number in needed:
            if not board.around(board.showing((number,))) & board.empty:
                yield _no("walled", number=(number,))
        yield _no("run-cramped", number=(needed[0],))
    yield _no("run-apart", numbers=tuple(wanted.lacking))


def _strangers(wanted: Wanted, board: Board) -> Cells:
    """The Colony Bugz that an equation may not touch."""
    return board.occupied & ~board.showing((*wanted.numbers, None))


def _numbers(board: Board, cells: Cells) -> tuple[int, ...]:
    shown = (board.bug(cell).number for cell in each(cells))
    return tuple(sorted({number for number in shown if number is not None}))

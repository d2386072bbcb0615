"""Placing an equation: its numbers are exactly the new Bugz and the Colony Bugz that they touch."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final

from bot.core.colonyz.colony import STAR, Face
from bot.core.colonyz.placement.board import Board, Cells, each
from bot.core.colonyz.placement.budget import Budget
from bot.core.colonyz.placement.choice import Place
from bot.core.colonyz.placement.groups import Groups, Numbers
from bot.core.colonyz.placement.wanted import Wanted

_GROUPS_EACH: Final = 12  # for one set of touched Bugz, so that the sample goes round the Colony
_TURNS: Final = 3  # ways round for the same Bugz in the same cells


@dataclass(frozen=True)
class _Shares:
    """Who supplies the numbers that the touched Bugz do not already show."""

    named: list[int]  # by the touched ★s that were free
    laid: list[tuple[Face, int]]  # by the new Bugz, in the order written


def equation_places(
    wanted: Wanted, board: Board, laying: int, stars: int, budget: Budget
) -> Iterator[Place]:
    """Places for `laying` new Bugz, of which `stars` or fewer are ★s."""
    count = len(wanted.numbers) - laying
    written, lacking = Counter(wanted.numbers), wanted.lacking
    # How many of the touched Bugz may repeat a number that could have come from the hand.
    slack = count + stars - lacking.total()

    def admits(numbers: Numbers) -> bool:
        if (last := numbers[-1]) is None:
            return True
        if numbers.count(last) > written[last]:
            return False
        repeats = sum(max(0, numbers.count(n) - lacking[n]) for n in set(numbers) if n is not None)
        return repeats <= slack

    if slack < 0:
        return
    among = board.showing(written if slack else lacking) | board.free_stars
    groups = Groups(board, laying, budget, wanted.spot)
    for touched in groups.within_reach(among, count, admits):
        shares = None
        for group in islice(groups.touching(touched), _GROUPS_EACH):
            budget.spend(laying)
            if not (shares := shares or _share(wanted, board, touched, stars)):
                break
            yield from _places(wanted, board, touched, group, shares)


def _share(wanted: Wanted, board: Board, touched: Cells, stars: int) -> _Shares | None:
    bugz = board.bugz(touched)
    shown = Counter(bug.number for bug in bugz if bug.number is not None)
    rest = Counter(wanted.numbers) - shown
    marked = Counter(wanted.marked) - shown
    starred = Counter(wanted.stars) - Counter(bug.named for bug in bugz if bug.named is not None)
    unmarked = rest - marked
    wild = (starred - marked) | (unmarked - Counter(wanted.flipped))
    free = len(bugz) - shown.total()
    if starred - rest or marked.total() > free or marked.total() + wild.total() > free + stars:
        return None
    # Free ★s take the numbers that nothing else can, and then any that are left.
    queue = [*marked.elements(), *wild.elements(), *(unmarked - wild).elements()]
    first_plain = max(free, marked.total() + wild.total())
    laid = [(STAR, n) for n in queue[free:first_plain]] + [(n, n) for n in queue[first_plain:]]
    return _Shares(queue[:free], sorted(laid, key=lambda bug: wanted.numbers.index(bug[1])))


def _places(
    wanted: Wanted, board: Board, touched: Cells, group: Cells, shares: _Shares
) -> Iterator[Place]:
    names = iter(shares.named)
    shown = ((cell, board.bug(cell).number) for cell in each(touched))
    used = tuple((cell, next(names) if number is None else number) for cell, number in shown)
    cells = list(each(group & ~wanted.spot))
    # Which Bug lies outermost decides which number is left open.
    for turned in range(min(max(len(cells), 1), _TURNS)):
        order = cells[turned:] + cells[:turned]
        pairs = zip([*each(wanted.spot), *order], shares.laid, strict=True)
        yield Place(tuple((cell, face, number) for cell, (face, number) in pairs), used)

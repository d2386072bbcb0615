"""Moving a puzzle's earlier links, so that where the bot laid them never spoils a good idea."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Final

from bot.core.colonyz.colony import STAR, Colony, Link
from bot.core.colonyz.placement.board import board_of, each
from bot.core.colonyz.placement.budget import Budget, Spent
from bot.core.colonyz.placement.choice import SAMPLE
from bot.core.colonyz.placement.search import best_places
from bot.core.colonyz.placement.wanted import Wanted

_SEARCHES: Final = 600
_EACH_SPOT: Final = 4  # places


def make_room(start: Colony, links: Sequence[Link], wanted: Wanted) -> tuple[Link, ...] | None:
    """The same links, of the same Bugz, laid so that all of `wanted.flipped` fit after them.

    The numbers that `wanted` takes from the Colony must be marked.
    """
    wants = [*(_wanted(link, wanted.step) for link in links), wanted]
    with suppress(Spent):
        return next(_laid_out(start, links, wants, Budget(_SEARCHES)), None)
    return None


def _wanted(link: Link, step: int | None) -> Wanted:
    return Wanted(
        tuple(sorted(bug.number or 0 for bug in (*link.laid, *link.used))),
        tuple(bug.face for bug in link.laid),
        step,
        marked=tuple(bug.number or 0 for bug in link.used),
        stars=tuple(bug.number or 0 for bug in link.laid if bug.face == STAR),
    )


def _laid_out(
    colony: Colony, links: Sequence[Link], wants: Sequence[Wanted], budget: Budget
) -> Iterator[tuple[Link, ...]]:
    # More Bugz only take up room, so a later link that has its numbers must fit already.
    there = Counter(bug.number for bug in colony.bugz)
    ready = (w for w in wants if not links or (w.marked and Counter(w.marked) <= there))
    if not all(_fits(wanted, colony, budget) for wanted in ready):
        return
    if not links:
        yield ()
        return
    for link in _moved(links[0], wants[0], colony, budget):
        for rest in _laid_out(colony.linked(link), links[1:], wants[1:], budget):
            yield (link, *rest)


def _fits(wanted: Wanted, colony: Colony, budget: Budget) -> bool:
    budget.spend()
    places = best_places(wanted, board_of(colony), 1)
    return any(len(place.laid) == len(wanted.flipped) for place in places)


def _moved(link: Link, wanted: Wanted, colony: Colony, budget: Budget) -> Iterator[Link]:
    """Places for a link all round the Colony, with the one that it has first."""
    board, seen = board_of(colony), set()
    for spot in (0, *each(board.shore)):
        budget.spend()
        places = best_places(replace(wanted, spot=spot), board, _EACH_SPOT if spot else SAMPLE)
        moves = (Link(link.calculation, *place.bugz(board)) for place in places)
        for moved in sorted(moves, key=lambda moved: moved.laid != link.laid):
            if len(moved.laid) == len(link.laid) and moved.laid not in seen:
                seen.add(moved.laid)
                yield moved

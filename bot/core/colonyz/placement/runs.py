"""Placing a sequence: a path of touching cells, each holding a Colony Bug or a new one.

First decide which numbers are the Colony's. Each number then has a set of cells that it might
take, and fixing one narrows the rest, so a dead end shows long before a path walks into it.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, islice
from typing import Final

from bot.core.colonyz.colony import STAR, Face
from bot.core.colonyz.placement.board import Board, Cells
from bot.core.colonyz.placement.budget import Budget
from bot.core.colonyz.placement.choice import Place
from bot.core.colonyz.placement.wanted import MOST_NAMED, Wanted

_PATHS_EACH: Final = 8  # from one Colony Bug, so that the sample goes round the Colony
_MOST_SAMPLED: Final = 4  # a longer run is costly to lay, so it gets one path from each


@dataclass(frozen=True)
class _Part:
    number: int
    face: Face | None  # of the new Bug; None where the Colony supplies the number
    cells: Cells  # where it might be


def run_places(
    wanted: Wanted, board: Board, laying: int, stars: int, budget: Budget
) -> Iterator[Place]:
    """Places for `laying` new Bugz, of which `stars` or fewer are ★s."""
    search = _Search(wanted, board, budget)
    for run, unsaid in _runs(wanted, laying):
        if set(wanted.stars) <= set(run):
            for parts in search.shares(run, unsaid, (), laying, stars):
                yield from search.places(parts)


def anchors(wanted: Wanted) -> list[tuple[int, ...]]:
    """The run again with each number that its player may have left unsaid at one end."""
    run = wanted.numbers
    step = run[1] - run[0] if len(run) > 1 else wanted.step or 0
    longer = [(run[0] - step, *run), (*run, run[-1] + step)]
    return [run for run in longer if 0 <= min(run) <= max(run) <= MOST_NAMED]


def _runs(wanted: Wanted, laying: int) -> list[tuple[tuple[int, ...], set[int]]]:
    if laying < len(wanted.numbers):
        return [(wanted.numbers, set())]
    return [(run, set(run) - set(wanted.numbers)) for run in anchors(wanted)]


class _Search:
    def __init__(self, wanted: Wanted, board: Board, budget: Budget) -> None:
        self._wanted = wanted
        self._board = board
        self._budget = budget

    def shares(
        self, run: tuple[int, ...], unsaid: set[int], parts: tuple[_Part, ...], new: int, stars: int
    ) -> Iterator[tuple[_Part, ...]]:
        """Each way to share the run between the Colony and `new` more flipped Bugz."""
        self._budget.spend()
        if len(parts) == len(run):
            yield parts
            return
        number = run[len(parts)]
        beside = self._board.around(parts[-1].cells) if parts else -1
        face = self._face(number)
        if new and number not in unsaid and face is not None and (stars or face != STAR):
            part = _Part(number, face, self._board.empty & beside)
            if part.cells:
                yield from self.shares(run, unsaid, (*parts, part), new - 1, stars - (face == STAR))
        if new < len(run) - len(parts) and (cells := self._in_colony(number) & beside):
            yield from self.shares(run, unsaid, (*parts, _Part(number, None, cells)), new, stars)

    def _face(self, number: int) -> Face | None:
        if number in self._wanted.marked:
            return None
        return STAR if number in self._wanted.lacking else number

    def _in_colony(self, number: int) -> Cells:
        cells = self._board.showing((number, None))
        return cells & self._board.stars if number in self._wanted.stars else cells

    def places(self, parts: tuple[_Part, ...]) -> Iterator[Place]:
        each_start = _PATHS_EACH if len(parts) <= _MOST_SAMPLED else 1
        for choices in self._with_spot(parts):
            if not (narrowed := self._narrowed(choices, parts)):
                continue
            old = (at for at, part in enumerate(parts) if part.face is None)
            first = min(old, key=lambda at: narrowed[at].bit_count())
            for start in self._board.nearest_first(narrowed[first]):
                paths = self._paths(_fixed(narrowed, first, start), parts, {first})
                for path in islice(paths, each_start):
                    yield _place(parts, path)

    def _with_spot(self, parts: tuple[_Part, ...]) -> Iterator[list[Cells]]:
        choices, spot = [part.cells for part in parts], self._wanted.spot
        if not spot:
            yield choices
        for at, cells in enumerate(choices):
            if cells & spot:
                yield _fixed(choices, at, spot)

    def _paths(
        self, choices: list[Cells], parts: tuple[_Part, ...], fixed: set[int]
    ) -> Iterator[list[Cells]]:
        if not (narrowed := self._narrowed(choices, parts)):
            return
        loose = [at for at in range(len(parts)) if at not in fixed]
        if not loose:
            yield narrowed
            return
        at = min(loose, key=lambda at: (parts[at].face is not None, narrowed[at].bit_count()))
        for cell in self._board.nearest_first(narrowed[at]):
            yield from self._paths(_fixed(narrowed, at, cell), parts, fixed | {at})

    def _narrowed(self, choices: list[Cells], parts: tuple[_Part, ...]) -> list[Cells] | None:
        """Keep only cells that touch a choice for each neighbour; None if that leaves too few."""
        self._budget.spend(1 + len(choices) // 2)
        choices, around = choices.copy(), self._board.around
        for at in range(1, len(choices)):
            choices[at] &= around(choices[at - 1])
        if not choices[-1]:
            return None
        for at in reversed(range(len(choices) - 1)):
            choices[at] &= around(choices[at + 1])
        # A path may not cross itself, so a hole of two cells cannot take three new Bugz.
        for _, stretch in groupby(zip(parts, choices, strict=True), lambda p: p[0].face is None):
            room = needed = 0
            for _, cells in stretch:
                room |= cells
                needed += 1
            if room.bit_count() < needed:
                return None
        return choices


def _fixed(choices: list[Cells], at: int, cell: Cells) -> list[Cells]:
    return [cell if other == at else cells & ~cell for other, cells in enumerate(choices)]


def _place(parts: tuple[_Part, ...], path: list[Cells]) -> Place:
    pairs = list(zip(parts, path, strict=True))
    return Place(
        tuple((cell, part.face, part.number) for part, cell in pairs if part.face is not None),
        tuple((cell, part.number) for part, cell in pairs if part.face is None),
    )

"""Where a connected group of new Bugz can lie, and which Colony Bugz it would touch.

Listing every group of cells is far too slow. So the touched Bugz are chosen first, which leaves
few cells that a group may use, and only then are they joined up.
"""

from collections.abc import Callable, Iterator

from bot.core.colonyz.placement.board import Board, Cells, each
from bot.core.colonyz.placement.budget import Budget

Numbers = tuple[int | None, ...]  # of some Colony Bugz; None is a free ★
Rings = list[Cells]  # [n]: the cells from which n more would reach the side of one Bug


class Groups:
    """A search for groups of `size` cells, which must include `spot` if there is one."""

    def __init__(self, board: Board, size: int, budget: Budget, spot: Cells = 0) -> None:
        self._board = board
        self._size = size
        self._budget = budget
        self._spot = spot

    def within_reach(
        self, among: Cells, count: int, admits: Callable[[Numbers], bool]
    ) -> Iterator[Cells]:
        """Sets of `count` Bugz, central ones first, among them all that a group could touch.

        `admits` is asked as a set grows, and must refuse only what no further Bug could mend.
        """
        board = self._board
        passable = board.touching_only(among)
        if self._spot:
            passable = board.flood(self._spot & passable, passable, self._size - 1)
        among &= board.around(passable)
        near: dict[int, Cells] = {}

        def neighbourhood(bug: Cells) -> Cells:
            key = bug.bit_length()
            if key not in near:
                reach = board.flood(board.around(bug) & passable, passable, self._size - 1)
                near[key] = board.around(reach) & among
            return near[key]

        def extend(chosen: Cells, numbers: Numbers, rest: Cells) -> Iterator[Cells]:
            if len(numbers) == count:
                yield chosen
                return
            for bug in each(rest) if chosen else board.nearest_first(rest):
                if len(numbers) + rest.bit_count() < count:
                    return
                self._budget.spend()
                rest ^= bug
                more = (*numbers, board.bug(bug).number)
                if admits(more):
                    others = rest & neighbourhood(bug) if len(more) < count else 0
                    yield from extend(chosen | bug, more, others)

        return extend(0, (), among)

    def touching(self, bugz: Cells) -> Iterator[Cells]:
        """Some groups that touch exactly these Bugz: at least one, if any does."""
        board = self._board
        allowed = board.touching_only(bugz)
        self._budget.spend()
        if board.around(allowed) & bugz != bugz:
            return
        targets = [self._rings(board.around(bug) & allowed, allowed) for bug in each(bugz)]
        starts = self._spot & allowed if self._spot else min(targets, key=_doors)[0]
        for rings in targets:
            starts &= rings[-1]
        for start in each(starts):
            if board.flood(start, allowed, self._size - 1).bit_count() >= self._size:
                for frame in self._join(start, targets, self._size - 1):
                    yield from self._filled(frame, allowed)
                    break

    def _rings(self, cells: Cells, allowed: Cells) -> Rings:
        self._budget.spend(1 + self._size // 3)
        rings = [cells]
        for _ in range(self._size - 1):
            cells |= self._board.around(cells) & allowed
            rings.append(cells)
        return rings

    def _join(self, group: Cells, targets: list[Rings], spare: int) -> Iterator[Cells]:
        """Add paths of `spare` cells in all, or fewer, until the group is beside every target."""
        self._budget.spend()
        waiting = [rings for rings in targets if not group & rings[0]]
        if not waiting:
            yield group
        elif all(group & rings[spare] for rings in waiting):
            # The furthest leaves the fewest ways to go wrong.
            furthest = max(waiting, key=lambda rings: sum(not group & ring for ring in rings))
            for path in self._paths(group, self._board.around(group), furthest, spare):
                yield from self._join(path, waiting, self._size - path.bit_count())

    def _paths(self, group: Cells, steps: Cells, rings: Rings, spare: int) -> Iterator[Cells]:
        """The group with each path to one target, short ones first."""
        steps &= ~group
        beside = self._board.around(group)
        for away in range(spare):
            for cell in each(steps & rings[away]):
                self._budget.spend()
                if away == 0:
                    yield group | cell
                else:
                    # A path that came back beside the group would have had a short cut.
                    onward = self._board.around(cell) & ~beside
                    yield from self._paths(group | cell, onward, rings, spare - 1)
            steps &= ~rings[away]

    def _filled(self, frame: Cells, allowed: Cells) -> Iterator[Cells]:
        """Grow to the full size, once from each side, keeping near the centre."""
        board = self._board
        if frame.bit_count() == self._size:
            yield frame
            return
        for first in board.nearest_first(board.around(frame) & allowed & ~frame):
            group = frame | first
            while group.bit_count() < self._size:
                group |= min(each(board.around(group) & allowed & ~group), key=board.remoteness)
            yield group


def _doors(rings: Rings) -> int:
    return rings[0].bit_count()

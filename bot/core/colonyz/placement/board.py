"""The Colony as bitboards: a set of cells is one integer, with a bit for each cell."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from bot.core.colonyz.colony import STAR, Bug, Cell, Colony, Face

Cells = int

# Empty cells kept on every side. Two make a clear road round the whole Colony, so whatever could
# be laid further out can be laid within them; the third leaves room to lay it tidily.
_MARGIN: Final = 3


def each(cells: Cells) -> Iterator[Cells]:
    """One cell at a time, in reading order."""
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


class Board:
    """Never changed once it is built, so threads can share it."""

    def __init__(self, colony: Colony) -> None:
        cells = list(colony.at) or [(0, 0)]
        qs, rs = [q for q, _ in cells], [r for _, r in cells]
        self._left, self._top = min(qs) - _MARGIN, min(rs) - _MARGIN
        # One column stays unused, so that a shift never wraps into the next row.
        self._width = max(qs) + _MARGIN + 2 - self._left
        self._rows = max(rs) + _MARGIN + 1 - self._top
        row = (1 << self._width - 1) - 1
        self._field = sum(row << self._width * r for r in range(self._rows))
        self._bugz: dict[int, Bug] = {}
        self.faces: dict[Face, Cells] = {}
        self.numbers: dict[int | None, Cells] = {}  # None: a ★ that is free to be named
        for bug in colony.at.values():
            cell = self.bit(bug.cell)
            self._bugz[cell.bit_length()] = bug
            self.faces[bug.face] = self.faces.get(bug.face, 0) | cell
            self.numbers[bug.number] = self.numbers.get(bug.number, 0) | cell
        self.occupied = sum(self.faces.values())
        self.empty = self._field & ~self.occupied
        self.shore = self.around(self.occupied) & self.empty  # empty, and touching the Colony
        self.stars = self.faces.get(STAR, 0)
        self.free_stars = self.numbers.get(None, 0)

    @property
    def area(self) -> int:
        return self._width * self._rows

    def bit(self, cell: Cell) -> Cells:
        return 1 << (cell[1] - self._top) * self._width + cell[0] - self._left

    def cell(self, bit: Cells) -> Cell:
        r, q = divmod(bit.bit_length() - 1, self._width)
        return q + self._left, r + self._top

    def bug(self, bit: Cells) -> Bug:
        return self._bugz[bit.bit_length()]

    def bugz(self, cells: Cells) -> list[Bug]:
        return [self.bug(cell) for cell in each(cells)]

    def showing(self, numbers: Iterable[int | None]) -> Cells:
        """The Bugz that count as any of these numbers."""
        return sum(self.numbers.get(number, 0) for number in set(numbers))

    def around(self, cells: Cells) -> Cells:
        """Every cell that touches one of these."""
        left, right = cells >> 1, cells << 1
        rows = (cells | left) << self._width | (cells | right) >> self._width
        return (left | right | rows) & self._field

    def touching_only(self, bugz: Cells) -> Cells:
        """The empty cells that touch no Bug but these, or none at all."""
        return self.empty & ~self.around(self.occupied & ~bugz)

    def flood(self, cells: Cells, within: Cells, steps: int) -> Cells:
        """Everything that is so many steps from `cells`, or fewer."""
        for _ in range(steps):
            grown = cells | self.around(cells) & within
            if grown == cells:
                break
            cells = grown
        return cells

    def touched_alone(self, occupied: Cells) -> Cells:
        """Which of these Bugz have a free spot beside them that touches no other."""
        once = twice = 0
        for shift in (1, self._width, self._width - 1):
            for beside in (occupied << shift, occupied >> shift):
                twice |= once & beside
                once |= beside
        return self.around(once & ~twice & ~occupied & self._field) & occupied

    def remoteness(self, bit: Cells) -> int:
        """The square of a cell's distance from the centre, as the crow flies."""
        q, r = self.cell(bit)
        return q * q + q * r + r * r

    def nearest_first(self, cells: Cells) -> list[Cells]:
        return sorted(each(cells), key=self.remoteness)


@lru_cache(maxsize=32)
def board_of(colony: Colony) -> Board:
    return Board(colony)

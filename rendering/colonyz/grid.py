"""How large a Colony's cells can be in a box, and where each one goes."""

from copy import copy
from math import ceil
from typing import Final, Self

from bot.core.colonyz.colony import Cell
from bot.core.colonyz.view import ColonyView
from rendering.colonyz.cells import BEETLE, ROW
from rendering.colonyz.tiles import LEAST_ROW
from rendering.shapes import Box, Point

# A Colony grows through few sizes, so that its sprites are seldom drawn twice.
_WIDTHS: Final = (184, 156, 134, 116, 102, BEETLE)
_AMPLE: Final = 134
# A tile's width and row. They are squat, since the picture has more width to spare than height.
_TILES: Final = ((80, 70), (72, 62), (72, 56), (66, 56), (60, 56), (66, 50), (60, 50), (54, 50))
_LEAST_TILES: Final = ((60, LEAST_ROW), (54, LEAST_ROW), (48, LEAST_ROW))
# In cells, both sides together: enough for the dots in the empty cells furthest out.
_BESIDE: Final = 0.8
_ABOVE: Final = 1.0
_TIPS: Final = 0.4
# A page scales cells of one size, since it would have to fetch each new size.
PAGE_CELL: Final = (156, 135)


def fitting_width(most: float) -> int:
    return next((width for width in _WIDTHS if width <= most), max(2, int(most) // 2 * 2))


def _fitting_tile(most_width: float, most_row: float) -> tuple[int, int]:
    for width, row in (*_TILES, *_LEAST_TILES):
        if width <= most_width and row <= most_row:
            return width, row
    width = fitting_width(min(most_width, most_row / ROW))
    return width, round(width * ROW)


class Grid:
    """Of a Colony that has at least one Bug."""

    def __init__(self, view: ColonyView, box: Box) -> None:
        cells = [*view.colony.at, *(cell for _, cell in view.spots)]
        across, down = [q + r / 2 for q, r in cells], [r for _, r in cells]
        left, right, top, bottom = min(across), max(across), min(down), max(down)
        columns, rows = right - left + 1, bottom - top + 1
        beside, above = (0, _TIPS) if view.spots or view.winners else (_BESIDE, _ABOVE)
        most_width, most_row = box.width / (columns + beside), box.height / (rows + above)
        # Every empty cell shows in full unless that would make the Bugz small.
        roomy = min(box.width / (columns + 2), box.height / (rows + 2 + _TIPS) / ROW)
        self.width = fitting_width(max(roomy, min(most_width, most_row / ROW, _AMPLE)))
        self.row = round(self.width * ROW)
        if self.tiled:
            self.width, self.row = _fitting_tile(most_width, most_row)
        self.readable_height = ceil((rows + above) * LEAST_ROW)
        self._x = round(box.centre[0] - (left + right) / 2 * self.width)
        self._y = round(box.centre[1] - (top + bottom) / 2 * self.row)

    @property
    def tiled(self) -> bool:
        return self.width < BEETLE

    def for_page(self, window: Box) -> tuple[Self, Box]:
        """A grid with cell (0, 0) at its origin, and a view of it that holds all of this one."""
        fixed = copy(self)
        fixed._x = fixed._y = 0
        fixed.width, fixed.row = PAGE_CELL
        across, down = fixed.width / self.width, fixed.row / self.row
        x, y = (window.centre[0] - self._x) * across, (window.centre[1] - self._y) * down
        wide, tall = (side * max(across, down) / 2 for side in (window.width, window.height))
        return fixed, Box(*map(round, (x - wide, y - tall, x + wide, y + tall)))

    def centre(self, cell: Cell) -> Point:
        q, r = cell
        return self._x + (q + r / 2) * self.width, self._y + r * self.row

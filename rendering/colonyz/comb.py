"""The Colony, fitted to a box."""

from collections.abc import Collection
from typing import Final

from bot.core.colonyz.colony import DIRECTIONS, Cell
from bot.core.colonyz.view import ColonyView
from rendering.canvas import Canvas
from rendering.colonyz.bugz import ROW, TALL, Look, Role, bug, socket, spot
from rendering.shapes import Box

# A Colony grows through few sizes, so that its sprites are seldom drawn twice.
_WIDTHS: Final = (220, 184, 156, 134, 116, 102, 90, 80, 72, 66, 62, 58, 54, 50, 46, 42, 38, 34)


def fitting_width(most: float) -> int:
    return next((width for width in _WIDTHS if width <= most), max(2, int(most) // 2 * 2))


def draw_colony(canvas: Canvas, view: ColonyView, box: Box, sockets: bool = True) -> None:
    bugz = view.colony.at
    around = _around(bugz)
    empty = {cell: touching for cell, touching in around.items() if cell not in bugz and sockets}
    cells = [*bugz, *empty, *(cell for _, cell in view.spots)]
    if not cells:
        return
    grid = _Grid(cells, box)
    for cell, touching in empty.items():
        canvas.put(socket(touching, grid.width), grid.centre(cell))
    for letter, cell in view.spots:
        canvas.put(spot(letter, grid.width), grid.centre(cell))
    for cell, look in _looks(view, around).items():
        canvas.put(bug(look, grid.width), grid.centre(cell))


class _Grid:
    def __init__(self, cells: Collection[Cell], box: Box) -> None:
        across = [q + r / 2 for q, r in cells]
        down = [r for _, r in cells]
        columns, rows = max(across) - min(across), max(down) - min(down)
        self.width = fitting_width(
            min(box.width / (columns + 1), (box.height - rows / 2) / (rows * ROW + TALL))
        )
        self._row = round(self.width * ROW)
        self._x = round(box.centre[0] - (min(across) + columns / 2) * self.width)
        self._y = round(box.centre[1] - (min(down) + rows / 2) * self._row)

    def centre(self, cell: Cell) -> tuple[float, float]:
        q, r = cell
        return self._x + (q + r / 2) * self.width, self._y + r * self._row


def _around(bugz: Collection[Cell]) -> dict[Cell, int]:
    """For every cell beside a Bug, one bit for each direction in which it touches one."""
    around: dict[Cell, int] = {}
    for side, (dq, dr) in enumerate(DIRECTIONS):
        for q, r in bugz:
            cell = (q - dq, r - dr)
            around[cell] = around.get(cell, 0) | 1 << side
    return around


_WALLED_IN: Final = 2 ** len(DIRECTIONS) - 1


def _looks(view: ColonyView, around: dict[Cell, int]) -> dict[Cell, Look]:
    looks = {}
    for one in view.colony.bugz:
        provisional = one.cell in view.provisional
        asleep = around.get(one.cell) == _WALLED_IN and not provisional
        looks[one.cell] = Look(one.face, one.named, asleep, provisional)
    if view.newest:
        for role, some in ((Role.USED, view.newest.used), (Role.LAID, view.newest.laid)):
            for one in some:
                if one.cell in looks:
                    looks[one.cell] = looks[one.cell]._replace(role=role, asleep=False)
    return looks

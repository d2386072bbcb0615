"""The Colony, fitted to a box."""

from collections.abc import Collection
from typing import Final

from bot.core.colonyz.colony import DIRECTIONS, Cell
from bot.core.colonyz.view import ColonyView
from rendering.canvas import Canvas
from rendering.colonyz.bugz import ROW, TALL, LinkRole, Look, bug, glow, socket, spot
from rendering.shapes import Box, Point

# A Colony grows through few sizes, so that its sprites are seldom drawn twice.
_WIDTHS: Final = (184, 156, 134, 116, 102, 90, 82, 76, *range(70, 32, -4))
_AMPLE: Final = 134
_WALLED_IN: Final = 2 ** len(DIRECTIONS) - 1
_BORDER: Final = 0.2  # in cells, so the empty ones furthest out run off the box


def fitting_width(most: float) -> int:
    return next((width for width in _WIDTHS if width <= most), max(2, int(most) // 2 * 2))


def draw_colony(canvas: Canvas, view: ColonyView, box: Box) -> None:
    """Empty cells may spill out of the box, so draw whatever is round it afterwards."""
    bugz = view.colony.at
    if not bugz:
        return
    lettered = {cell: letter for letter, cell in view.spots}
    grid = _Grid([*bugz, *lettered], box)
    around = _around(bugz)
    for cell, touching in around.items():
        if cell not in bugz and cell not in lettered and not view.winners:
            canvas.put(socket(touching, grid.width), grid.centre(cell))
    for cell, letter in lettered.items():
        canvas.put(spot(letter, grid.width), grid.centre(cell))
    looks = _looks(view, around)
    linked = [cell for cell, look in looks.items() if look.role is not LinkRole.NONE]
    for cell, look in looks.items():
        if look.role is LinkRole.NONE:
            canvas.put(bug(look, grid.width), grid.centre(cell))
    for cell in linked:
        canvas.put(glow(grid.width), grid.centre(cell))
    for cell in linked:
        canvas.put(bug(looks[cell], grid.width), grid.centre(cell))


class _Grid:
    def __init__(self, cells: Collection[Cell], box: Box) -> None:
        across = [q + r / 2 for q, r in cells]
        down = [r for _, r in cells]
        columns, rows = max(across) - min(across), max(down) - min(down)
        tight, roomy = (
            min(
                box.width / (columns + 1 + 2 * border),
                (box.height - rows / 2) / ((rows + 2 * border) * ROW + TALL),
            )
            for border in (_BORDER, 1)
        )
        # Every empty cell shows in full unless that would make the Bugz small.
        self.width = fitting_width(max(roomy, min(tight, _AMPLE)))
        self._row = round(self.width * ROW)
        self._x = round(box.centre[0] - (min(across) + columns / 2) * self.width)
        self._y = round(box.centre[1] - (min(down) + rows / 2) * self._row)

    def centre(self, cell: Cell) -> Point:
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


def _looks(view: ColonyView, around: dict[Cell, int]) -> dict[Cell, Look]:
    looks = {}
    for one in view.colony.bugz:
        provisional = one.cell in view.provisional
        asleep = around.get(one.cell) == _WALLED_IN and not provisional and not view.winners
        looks[one.cell] = Look(one.face, one.named, asleep, provisional)
    if view.newest:
        for role, some in ((LinkRole.USED, view.newest.used), (LinkRole.LAID, view.newest.laid)):
            for one in some:
                if one.cell in looks:
                    looks[one.cell] = looks[one.cell]._replace(role=role, asleep=False)
    return looks

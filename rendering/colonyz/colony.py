"""The Colony, fitted to a box."""

from collections.abc import Collection
from typing import Final

from bot.core.colonyz.colony import DIRECTIONS, Bug, Cell
from bot.core.colonyz.view import ColonyView
from rendering.canvas import FOR_PAGE, Canvas
from rendering.colonyz.bugz import LinkRole, Look, bug, glow
from rendering.colonyz.cells import socket, spot
from rendering.colonyz.grid import Grid
from rendering.colonyz.tiles import tile
from rendering.shapes import Box
from rendering.sprite import Sprite

_WALLED_IN: Final = 2 ** len(DIRECTIONS) - 1


def draw_colony(canvas: Canvas, view: ColonyView, box: Box, window: Box | None = None) -> None:
    """Empty cells may spill out of the box, as far as the `window` or the canvas's edge."""
    if not view.colony.at:
        return
    window = window or canvas.box
    grid, seen = Grid(view, box), window
    if FOR_PAGE.get():
        grid, seen = grid.for_page(window)
    with canvas.layer("board", window, seen):
        _draw_cells(canvas, view, grid)


def _draw_cells(canvas: Canvas, view: ColonyView, grid: Grid) -> None:
    bugz, width, row, tiled = view.colony.at, grid.width, grid.row, grid.tiled

    def put(sprite: Sprite, cell: Cell, bare: bool = False) -> None:
        canvas.put(sprite, grid.centre(cell), key=f"{sprite.kind} {cell[0]},{cell[1]}", bare=bare)

    def drawn(look: Look) -> Sprite:
        return tile(look, width, row) if tiled else bug(look, width)

    around = _around(bugz)
    looks = _looks(view, around)
    linked = [cell for cell, look in looks.items() if look.role is not LinkRole.NONE]
    plain = {
        cell: socket(touching, width, row)
        for cell, touching in around.items()
        if cell not in bugz and not view.winners
    }
    plain |= {cell: spot(letter, width, row) for letter, cell in view.spots}
    plain |= {cell: drawn(look) for cell, look in looks.items() if look.role is LinkRole.NONE}
    # A row's boxes overlap only those of the next, so every second row goes on bare ground.
    for odd in (0, 1):
        for cell, sprite in plain.items():
            if cell[1] % 2 == odd:
                put(sprite, cell, bare=not odd)
    for cell in () if tiled else linked:
        put(glow(width), cell)
    for cell in linked:
        put(drawn(looks[cell]), cell)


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
    laid = [one for played in view.played for one in played.kept]
    used: tuple[Bug, ...] = ()
    if view.newest and not view.played:
        laid, used = [*view.newest.laid], view.newest.used
    for role, some in ((LinkRole.USED, used), (LinkRole.LAID, laid)):
        for one in some:
            if one.cell in looks:
                looks[one.cell] = looks[one.cell]._replace(role=role, asleep=False)
    return looks

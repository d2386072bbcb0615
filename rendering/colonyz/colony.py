"""The Colony, fitted to a box."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import Final

from bot.core.colonyz.colony import DIRECTIONS, Bug, Cell, Face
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
    bugz, roles, lettered = view.colony.at, _roles(view), {cell for _, cell in view.spots}
    width, row, for_page = grid.width, grid.row, FOR_PAGE.get()

    def put(sprite: Sprite, cell: Cell, bare: bool = False) -> None:
        key = f"{sprite.kind} {cell[0]},{cell[1]}" if for_page else None
        canvas.put(sprite, grid.centre(cell), key=key, bare=bare)

    @cache
    def drawn(face: Face, named: int | None, walled: bool, unsafe: bool, role: LinkRole) -> Sprite:
        look = Look(face, named, walled and not unsafe and not view.winners, unsafe, role)
        return tile(look, width, row) if grid.tiled else bug(look, width)

    # A row's boxes overlap only those of the next, so every second row goes on bare ground.
    unlinked = LinkRole.NONE
    for cell, touching in _around(bugz):
        if cell in roles or cell in lettered:
            continue
        if one := bugz.get(cell):
            unsafe = cell in view.provisional
            sprite = drawn(one.face, one.named, touching == _WALLED_IN, unsafe, unlinked)
            put(sprite, cell, bare=cell[1] % 2 == 0)
        elif not view.winners:
            put(socket(touching, width, row), cell, bare=cell[1] % 2 == 0)
    for letter, cell in view.spots:
        put(spot(letter, width, row), cell)
    linked = [one for one in view.colony.bugz if one.cell in roles]
    for one in () if grid.tiled else linked:
        put(glow(width), one.cell)
    for one in linked:
        unsafe = one.cell in view.provisional
        put(drawn(one.face, one.named, False, unsafe, roles[one.cell]), one.cell)


def _around(bugz: Collection[Cell]) -> Iterator[tuple[Cell, int]]:
    """Every Bug and every cell beside one, with a bit for each direction in which it touches one.

    They come in rows, and each odd row after the even rows on both sides of it.
    """
    qs, rs = zip(*bugz, strict=True)
    left, top = min(qs) - 1, min(rs) - 1
    across, down = max(qs) - left + 2, max(rs) - top + 2
    cells = [0] * (across * down)
    places = [(r - top) * across + q - left for q, r in bugz]
    for side, (dq, dr) in enumerate((*DIRECTIONS, (0, 0))):
        step, bit = dr * across + dq, 1 << side
        for place in places:
            cells[place - step] |= bit
    for r in sorted(range(top, top + down), key=lambda r: r + r % 2 * 2):
        start = (r - top) * across
        for q, bits in enumerate(cells[start : start + across], left):
            if bits:
                yield (q, r), bits & _WALLED_IN


def _roles(view: ColonyView) -> dict[Cell, LinkRole]:
    laid = [one for played in view.played for one in played.kept]
    used: tuple[Bug, ...] = ()
    if view.newest and not view.played:
        laid, used = [*view.newest.laid], view.newest.used
    roles = ((LinkRole.USED, used), (LinkRole.LAID, laid))
    return {one.cell: role for role, some in roles for one in some if one.cell in view.colony.at}

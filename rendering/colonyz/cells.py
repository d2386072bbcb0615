"""The Colony's hexagons, and the empty ones beside its Bugz."""

from dataclasses import replace
from typing import Final

from PIL import ImageChops

from bot.core.colonyz.colony import DIRECTIONS
from rendering.lettering import Writing, written
from rendering.palette import FOREST, MEADOW, ROCK, SLATE, WHITE, Rgb, shades
from rendering.pen import Pen
from rendering.pixels import shade
from rendering.shapes import Point
from rendering.sprite import Sprite, cells, kept

GROUND: Final = FOREST[4]
# In cell widths, for a regular hexagon.
TALL: Final = 1.1547
ROW: Final = 0.866
# The type size whose digits are 14 pixels tall when the picture is 400 wide.
READABLE: Final = 54
# The narrowest cell in which a whole beetle has room for such digits.
BEETLE: Final = 90
# By how many Bugz an empty cell touches: the fewer, the easier it is to use.
_DOTS: Final = (*[MEADOW[0]] * 3, FOREST[0], *[FOREST[1]] * 3)


def _tip(width: int, row: int) -> float:
    """A tile's points are blunter than a beetle's hexagon's, to make room for its number."""
    return row / (3 if width >= BEETLE else 4)


def cell_pen(width: int, row: int) -> Pen:
    """For a cell `width` pixels across, in rows that are `row` pixels apart."""
    return Pen(width, row + _tip(width, row))


def corners(width: int, row: int, inset: float) -> list[Point]:
    tip = _tip(width, row)
    x, side, top = width / 2 - inset, (row - tip) / 2 - inset * 0.6, (row + tip) / 2 - inset * 1.1
    return [(0, -top), (x, -side), (x, side), (0, top), (-x, side), (-x, -side)]


def hexagon(pen: Pen, width: int, row: int, inset: float, colour: Rgb) -> None:
    rounding = width * 0.05
    pen.shape(corners(width, row, inset + rounding), colour, rounding)


@cells
def socket(touching: int, width: int, row: int | None = None) -> Sprite:
    """An empty cell: a dot, joined to each Bug that it touches. `touching` has a bit for each."""
    row = row or round(width * ROW)
    pen = cell_pen(width, row)
    ends = [
        ((q + r / 2) * width / 2, r * row / 2)
        for side, (q, r) in enumerate(DIRECTIONS)
        if touching >> side & 1
    ]
    empty = _hollow("socket", width, row, FOREST[2] if ends else FOREST[0], GROUND)
    if not ends:
        return empty
    # Near its Bugz, so that it still shows in a cell that runs off the picture.
    x, y = (sum(along) / len(ends) * 0.36 for along in zip(*ends, strict=True))
    colour = _DOTS[len(ends)]
    weight = 2.5 + width * 0.035
    for end in ends:
        pen.line([(x, y), (end[0] * 0.92, end[1] * 0.92)], weight, colour)
    pen.disc((x, y), weight * 1.4, colour)
    image = empty.image.copy()
    assert empty.mask
    dot = ImageChops.darker(pen.stencil(), empty.mask)  # its lines end at the rim
    shade(image, (0, 0, *image.size), shades(colour, GROUND), dot)
    return replace(empty, label=f"{touching:06b}", image=image, shares_mask=True)


def spot(letter: str, width: int, row: int | None = None) -> Sprite:
    """An empty cell that a player can ask for by its letter."""
    row = row or round(width * ROW)
    writing = Writing((0, 0), letter, max(1, round(row * 0.82)), WHITE, width * 0.7)
    return written(_hollow("spot", width, row, ROCK[0], SLATE), letter, writing)


@kept
def _hollow(kind: str, width: int, row: int, rim: Rgb, floor: Rgb) -> Sprite:
    pen = cell_pen(width, row)
    hexagon(pen, width, row, width * 0.03, rim)
    hexagon(pen, width, row, width * 0.068, floor)
    return pen.sprite(kind, on=GROUND)

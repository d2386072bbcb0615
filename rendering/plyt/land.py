"""Everything on the mountain that never moves: slopes, trail, steps and numbers."""

from math import copysign, dist
from threading import Condition
from typing import Final

from cachetools import LRUCache, cached

from bot.core.plyt.mountain import FOOT, Mountain
from rendering.palette import EARTH, INK, MEADOW, SNOW, TEAL, TRAIL, WHITE, Rgb
from rendering.pen import Pen
from rendering.plyt import scenery
from rendering.plyt.geometry import CAMP, LAND, Geometry, geometry_of
from rendering.plyt.terrain import draw_terrain, lit
from rendering.shapes import Point, between, heading, placed, polar
from rendering.sprite import Sprite

_KERB: Final = 2


# Drawing it takes much memory for a moment, so a second thread waits for the first.
@cached(LRUCache(maxsize=2), condition=Condition())
def land(mountain: Mountain) -> Sprite:
    geometry = geometry_of(mountain)
    pen = Pen(LAND.width, LAND.height, middle=LAND.centre)
    draw_terrain(pen, geometry)
    for level in range(geometry.levels + 1):
        _steps(pen, geometry, mountain.squares(level)[-1] if level else FOOT)
    scenery.clearing(pen, CAMP)
    scenery.fire(pen, CAMP, 60)
    for level in range(1, geometry.levels + 1):
        _trail(pen, geometry, level)
    for square in range(1, mountain.summit):
        _number(pen, geometry, square)
    pen.text((0, 8 * geometry.scale), str(mountain.summit), 42 * geometry.scale, INK)
    return pen.sprite("mountain", on=MEADOW[1])


def number_size(geometry: Geometry, square: int) -> int:
    return round((34 if square < 100 else 30) * geometry.scale)


def _trail(pen: Pen, geometry: Geometry, level: int) -> None:
    """One level's stretch. Its round ends leave a gap, so the only way on is up the steps."""
    squares = geometry.mountain.squares(level)
    width = geometry.trail_width(squares[0])
    for square in squares:
        pen.shape(_paving(geometry, square, _KERB), EARTH[0])
    for square in (squares[0], squares[-1]):
        pen.disc(geometry.centres[square], width / 2 + _KERB, EARTH[0])
        pen.disc(geometry.centres[square], width / 2, _stone(geometry, square))
    for square in squares:
        pen.shape(_paving(geometry, square, 0), _stone(geometry, square))
    for square in squares[1:]:
        start, _ = geometry.turns(square)
        joint = [geometry.on_trail(level, start, side * width / 2) for side in (-1, 1)]
        pen.line(joint, 3, EARTH[0])


def _stone(geometry: Geometry, square: int) -> Rgb:
    snowy = geometry.mountain.level(square) > 3
    return lit(SNOW[:2] if snowy else TRAIL[:2], geometry.middle(square))


def _paving(geometry: Geometry, square: int, kerb: float) -> list[Point]:
    squares = geometry.mountain.squares(geometry.mountain.level(square))
    start, end = geometry.turns(square)
    start = geometry.middle(square) if square == squares[0] else start
    end = geometry.middle(square) if square == squares[-1] else end
    return geometry.paving(square, (start, end), kerb)


def _number(pen: Pen, geometry: Geometry, square: int) -> None:
    at = geometry.centres[square]
    check_point = square in geometry.mountain.check_points
    if check_point:
        pen.shape(geometry.paving(square, kerb=_KERB), TEAL)
        _check_point_flag(pen, geometry, square)
    pen.text(at, str(square), number_size(geometry, square), WHITE if check_point else INK)


def _check_point_flag(pen: Pen, geometry: Geometry, square: int) -> None:
    """Above the trail, or to its right where it runs up the picture, so as to hide no number."""
    turn, size = geometry.middle(square), 30 * geometry.scale
    across, down = polar(1, turn)
    side = copysign(1, across if abs(down) < 0.8 else -down)
    outward = side * (geometry.trail_width(square) / 2 + size * 0.42)
    x, y = geometry.on_trail(geometry.mountain.level(square), turn, outward)
    scenery.flag(pen, (x - size * 0.25, y + size * 0.55), size)


def _steps(pen: Pen, geometry: Geometry, below: int) -> None:
    """The flight from the last square of one level to the first of the next."""
    start, end = geometry.centres[below], geometry.centres[below + 1]
    if below + 1 == geometry.mountain.summit:
        end = between(start, end, 0.56)
    half = 17 * geometry.scale
    length, turn = dist(start, end), heading(start, end)
    pen.line([start, end], 2 * (half + _KERB), EARTH[1])
    pen.line([start, end], 2 * half, TRAIL[0])
    for along in range(0, round(length), round(11 * geometry.scale)):
        tread = placed([(0, -half), (0, half)], polar(along, turn, start), turn=turn)
        pen.line(tread, 4, EARTH[0])

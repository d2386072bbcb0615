"""What a move leaves on the mountain. Each mark is centred on its square."""

from dataclasses import replace

from bot.core.plyt.mountain import FOOT, Mountain
from rendering.lettering import Writing, written
from rendering.palette import GOLD, INK, TEAL, WHITE, Rgb
from rendering.pen import CLEAR, Pen
from rendering.plyt.geometry import Geometry, geometry_of
from rendering.plyt.land import number_size
from rendering.plyt.scenery import clearing
from rendering.shapes import Point, arrow, placed
from rendering.sprite import Sprite, kept


@kept
def stride(mountain: Mountain, square: int, step: int) -> Sprite:
    """An empty outline round a square, to be tinted: an arrowhead, unless `step` is 0."""
    geometry = geometry_of(mountain)
    centre = geometry.centres[square]
    outline = _chevron(geometry, square, step) if step else geometry.paving(square)
    across, down = (max(abs(point[axis] - centre[axis]) for point in outline) for axis in (0, 1))
    pen = Pen(2 * across + 10, 2 * down + 10, middle=centre)
    pen.shape(outline, INK)
    inside = pen.mask()
    pen.shape(outline, INK, 4)
    pen.shape(outline, CLEAR)
    return replace(pen.sprite("stride", square), mask=inside)


def numbered(mark: Sprite, geometry: Geometry, square: int, colour: Rgb = INK) -> Sprite:
    number = Writing((0, 0), str(square), number_size(geometry, square), colour)
    return written(mark, square, number)


def _chevron(geometry: Geometry, square: int, step: int) -> list[Point]:
    level = geometry.mountain.level(square)
    back, front = geometry.turns(square)[::step]
    part = (front - back) / 100
    half_width = geometry.trail_width(square) / 2
    back, front = back - 7 * part, front - 13 * part
    return [
        *geometry.stretch(square, (back, front), half_width),
        geometry.on_trail(level, front + 20 * part),
        *geometry.stretch(square, (front, back), -half_width),
        geometry.on_trail(level, back + 17 * part),
    ]


@kept
def ledge(mountain: Mountain, square: int, wide: bool) -> Sprite:
    """What a crowd stands on, so that it is plainly on one square."""
    geometry = geometry_of(mountain)
    if square == FOOT:
        pen = Pen(196, 128)
        clearing(pen, (0, 0))
    else:
        scale, turn = geometry.stance(square)
        pen = Pen(140, 140, scale)
        across, along = (38, 19) if wide else (30, 9)
        corners = [(-across, -along), (across, -along), (across, along), (-across, along)]
        outline = placed(corners, turn=turn)
        pen.shape(outline, TEAL if square in mountain.check_points else INK, 26)
        pen.shape(outline, WHITE, 22)
    return pen.sprite("ledge", square)


@kept
def hop(count: int, scale: float) -> Sprite:
    pen = Pen(50, 50, scale)
    pen.disc((0, 0), 24.5, INK)
    pen.disc((0, 0), 22, WHITE)
    pen.text((0, 0), str(count), 32, INK)
    return pen.sprite("hop", count)


@kept
def leap(length: int, turn: float) -> Sprite:
    """An arrow from one level to another, to be tinted."""
    pen = Pen(length + 24, length + 24)
    outline = placed(arrow(length, length * 0.7), turn=turn)
    pen.shape(outline, INK, 1)
    inside = pen.mask()
    for colour, grow in ((WHITE, 7), (INK, 4.5), (CLEAR, 1)):
        pen.shape(outline, colour, grow)
    return replace(pen.sprite("leap"), mask=inside)


@kept
def target(radius: int, scale: float) -> Sprite:
    """For a square that a card could lead to."""
    pen = Pen(2 * radius + 2, 2 * radius + 2, scale)
    for inset, colour in ((0, INK), (3, GOLD), (11, INK), (13, WHITE)):
        pen.disc((0, 0), radius - inset, colour)
    return pen.sprite("target")


@kept
def numbered_stride(mountain: Mountain, square: int, step: int, colour: Rgb) -> Sprite:
    return numbered(stride(mountain, square, step), geometry_of(mountain), square, colour)

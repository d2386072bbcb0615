"""The mountain with what is on it: paths, a card's possible squares, and the climbers."""

from collections.abc import Sequence
from math import dist
from typing import Final

from bot.core.colours import Colour
from bot.core.plyt.mountain import FOOT, Mountain
from bot.core.plyt.view import Climber, MountainView, Path
from rendering.canvas import Canvas
from rendering.palette import GOLD, INK, SEATS, TEAL, WHITE
from rendering.pen import Pen
from rendering.plyt.land import land, number_size
from rendering.plyt.scenery import clearing
from rendering.plyt.survey import LAND, Survey, survey_of
from rendering.seats import footprint, token
from rendering.shapes import Point, arrow, between, heading, placed, polar, spread
from rendering.sprite import Sprite, kept

# For each size of crowd, its tokens' size and their places: across the trail, and along it.
_CROWDS: Final[dict[int, tuple[int, Sequence[Point]]]] = {
    1: (84, [(0, 0)]),
    2: (58, [(-25, 0), (25, 0)]),
    3: (50, [(-32, -10), (32, -10), (0, 14)]),
    4: (44, [(x, y) for y in (-18, 18) for x in (-24, 24)]),
    5: (42, [(-37, -17), (0, -17), (37, -17), (-19, 17), (19, 17)]),
    6: (42, [(x, y) for y in (-18, 18) for x in (-37, 0, 37)]),
}


class Board:
    """The mountain on a canvas, with its summit at `centre`."""

    def __init__(self, canvas: Canvas, view: MountainView, centre: Point) -> None:
        self._canvas = canvas
        self._view = view
        self._centre = centre
        self._survey = survey_of(view.mountain)

    def draw(self) -> None:
        view = self._view
        self._put(land(view.mountain), LAND.centre)
        for path in view.paths:
            self._path(path)
        for square in view.card.squares if view.card else ():
            self._put(_target(view.mountain, square), self._survey.centres[square])
        for square in sorted({climber.square for climber in view.climbers}):
            self._crowd(square, [c for c in view.climbers if c.square == square])
        for path in view.paths:
            self._over_climbers(path)

    def _put(self, sprite: Sprite, at: Point) -> None:
        self._canvas.put(sprite, (self._centre[0] + at[0], self._centre[1] + at[1]))

    def _path(self, path: Path) -> None:
        survey = self._survey
        mountain, centres = survey.mountain, survey.centres
        step = 1 if path.end > path.start else -1
        crossed = () if path.by_level else range(path.start + step, path.end + step, step)
        for count, square in enumerate(crossed, 1):
            if mountain.level(square) != mountain.level(square - step):
                self._arrow(path.colour, square - step, square, 0.5)
            if square not in (FOOT, mountain.summit):
                hop = count if path.numbered else None
                self._put(_stride(mountain, square, step, path.colour, hop), centres[square])
        if path.start != FOOT:
            self._put(footprint(path.colour, round(64 * survey.scale)), centres[path.start])

    def _over_climbers(self, path: Path) -> None:
        if path.by_level:
            self._arrow(path.colour, path.start, path.end, 0.44)
        elif path.numbered and path.start != path.end:
            end = self._survey.centres[path.end]
            beside = polar(52 * self._survey.scale, heading(end, (0, -1)), end)
            self._put(_last_hop(abs(path.end - path.start)), beside)

    def _arrow(self, colour: Colour, start: int, end: int, along: float) -> None:
        one, other = self._survey.centres[start], self._survey.centres[end]
        length = round(min(dist(one, other) * 0.46, 56 * self._survey.scale))
        self._put(_leap(colour, length, round(heading(one, other), 2)), between(one, other, along))

    def _crowd(self, square: int, crowd: Sequence[Climber]) -> None:
        size, places = _places(self._survey, square, len(crowd))
        if square == FOOT or (len(crowd) > 1 and square < self._survey.mountain.summit):
            self._put(_ledge(self._survey.mountain, square), self._survey.centres[square])
        for climber, place in zip(crowd, places, strict=True):
            self._put(token(climber.colour, size), place)


def _places(survey: Survey, square: int, count: int) -> tuple[int, list[Point]]:
    centre = survey.centres[square]
    if square == FOOT:
        rows = [count] if count <= 3 else [count - count // 2, count // 2]
        size = 80 if count <= 2 else 58
        lines = zip(rows, spread(len(rows), 54), strict=True)
        return size, placed([(x, y) for n, y in lines for x in spread(n, size - 2)], centre)
    size, places = _CROWDS[count]
    on_top = square == survey.mountain.summit
    scale = survey.scale * (1.4 if on_top else 1)
    turn = 0 if on_top else survey.middle(square)
    return round(size * scale), placed(places, centre, scale, turn)


@kept
def _stride(mountain: Mountain, square: int, step: int, colour: Colour, hop: int | None) -> Sprite:
    """A square that was passed: an arrowhead that keeps its number, or counts the hop."""
    survey = survey_of(mountain)
    centre = survey.centres[square]
    outline = _chevron(survey, square, step)
    across, down = (max(abs(point[axis] - centre[axis]) for point in outline) for axis in (0, 1))
    pen = Pen(2 * across + 10, 2 * down + 10, middle=centre)
    pen.shape(outline, INK, 4)
    if hop:
        pen.shape(outline, SEATS[colour].strong)
        pen.disc(centre, 22 * survey.scale, WHITE)
        pen.text(centre, str(hop), 32 * survey.scale, INK)
    else:
        check_point = square in mountain.check_points
        pen.shape(outline, TEAL if check_point else SEATS[colour].pale)
        pen.text(centre, str(square), number_size(survey, square), WHITE if check_point else INK)
    return pen.sprite("hop" if hop else "stride", hop or square)


def _chevron(survey: Survey, square: int, step: int) -> list[Point]:
    level = survey.mountain.level(square)
    back, front = survey.turns(square)[::step]
    part = (front - back) / 100
    half_width = survey.trail_width(square) / 2
    back, front = back - 7 * part, front - 13 * part
    return [
        *survey.stretch(square, (back, front), half_width),
        survey.on_trail(level, front + 20 * part),
        *survey.stretch(square, (front, back), -half_width),
        survey.on_trail(level, back + 17 * part),
    ]


@kept
def _ledge(mountain: Mountain, square: int) -> Sprite:
    """What a crowd stands on, so that it is plainly on one square."""
    survey = survey_of(mountain)
    if square == FOOT:
        pen = Pen(196, 128)
        clearing(pen, (0, 0))
    else:
        pen = Pen(124, 124, survey.scale)
        corners = [(-32, -11), (32, -11), (32, 11), (-32, 11)]
        outline = placed(corners, turn=survey.middle(square))
        pen.shape(outline, INK, 23)
        pen.shape(outline, TEAL if square in mountain.check_points else WHITE, 20)
    return pen.sprite("ledge", square)


@kept
def _last_hop(count: int) -> Sprite:
    pen = Pen(54, 54)
    pen.disc((0, 0), 26, INK)
    pen.disc((0, 0), 23, WHITE)
    pen.text((0, 0), str(count), 34, INK)
    return pen.sprite("hop", count)


@kept
def _leap(colour: Colour, length: int, turn: float) -> Sprite:
    pen = Pen(length + 30, length + 30)
    outline = placed(arrow(length, length * 0.7), turn=turn)
    for shade, grow in ((WHITE, 7), (INK, 4.5), (SEATS[colour].strong, 1)):
        pen.shape(outline, shade, grow)
    return pen.sprite("leap", colour)


@kept
def _target(mountain: Mountain, square: int) -> Sprite:
    """A square that a card could lead to."""
    survey = survey_of(mountain)
    pen = Pen(88, 88, survey.scale)
    burst = [polar(30 if n % 2 else 38, n / 24) for n in range(24)]
    pen.shape(burst, INK, 5)
    pen.shape(burst, GOLD, 1)
    pen.text((0, 0), str(square), number_size(survey, square) / survey.scale + 2, INK)
    return pen.sprite("target", square)

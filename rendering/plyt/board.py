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
from rendering.plyt.survey import Survey, survey_of
from rendering.seats import footprint, token
from rendering.shapes import Point, arrow, between, heading, placed, polar, spread
from rendering.sprite import Sprite, kept

# For each size of crowd, its tokens' size and their places: across the trail, and along it.
_CROWDS: Final[dict[int, tuple[int, Sequence[Point]]]] = {
    1: (80, [(0, 0)]),
    2: (56, [(-24, 0), (24, 0)]),
    3: (46, [(-27, -12), (27, -12), (0, 17)]),
    4: (42, [(x, y) for y in (-18, 18) for x in (-20, 20)]),
    5: (38, [(-35, -17), (0, -17), (35, -17), (-18, 17), (18, 17)]),
    6: (38, [(x, y) for y in (-17, 17) for x in (-35, 0, 35)]),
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
        self._put(land(view.mountain), (0, 0))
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
        if path.start == path.end:
            return
        self._put(footprint(path.colour, round(54 * survey.scale)), survey.centres[path.start])
        if path.by_level:
            return
        step = 1 if path.end > path.start else -1
        for count, square in enumerate(range(path.start + step, path.end + step, step), 1):
            if square not in (FOOT, survey.mountain.summit):
                hop = count if path.numbered else None
                self._put(
                    _stride(survey.mountain, square, step, path.colour, hop), survey.centres[square]
                )

    def _over_climbers(self, path: Path) -> None:
        survey = self._survey
        start, end = survey.centres[path.start], survey.centres[path.end]
        if path.by_level:
            leap = _leap(path.colour, round(dist(start, end) * 0.52), round(heading(start, end), 2))
            self._put(leap, between(start, end, 0.42))
        elif path.numbered and path.start != path.end:
            beside = polar(46 * survey.scale, heading(end, (0, -1)), end)
            self._put(_last_hop(abs(path.end - path.start)), beside)

    def _crowd(self, square: int, crowd: Sequence[Climber]) -> None:
        size, places = _places(self._survey, square, len(crowd))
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
    pen = Pen(92, 92, survey.scale)
    chevron = [(-33, -24), (20, -24), (35, 0), (20, 24), (-33, 24), (-25, 0)]
    outline = placed(chevron, turn=survey.middle(square) + step / 4)
    pen.shape(outline, INK, 5)
    if hop:
        pen.shape(outline, SEATS[colour].strong, 1.5)
        pen.disc((0, 0), 23, WHITE)
        pen.text((0, 0), str(hop), 34, INK)
    else:
        check_point = square in mountain.check_points
        pen.shape(outline, TEAL if check_point else SEATS[colour].pale, 1.5)
        size = number_size(survey, square) / survey.scale
        pen.text((0, 0), str(square), size, WHITE if check_point else INK)
    return pen.sprite("hop" if hop else "stride", hop or square)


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

"""The mountain with what is on it: paths, a card's possible squares, and the climbers."""

from collections.abc import Sequence
from math import dist
from typing import Final

from bot.core.colours import Colour
from bot.core.plyt.mountain import FOOT
from bot.core.plyt.view import Climber, MountainView, Path
from rendering.canvas import Canvas
from rendering.plyt import marks
from rendering.plyt.land import land
from rendering.plyt.survey import LAND, Survey, survey_of
from rendering.seats import token
from rendering.shapes import Point, between, heading, placed, polar, spread
from rendering.sprite import Sprite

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
            self._put(marks.target(view.mountain, square), self._survey.centres[square])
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
        if path.start != FOOT:
            mark = marks.start_mark(mountain, path.start, 0 if path.by_level else step)
            self._put(mark, centres[path.start])
        for count, square in enumerate(crossed, 1):
            if mountain.level(square) != mountain.level(square - step):
                self._arrow(path.colour, square - step, square)
            if square not in (FOOT, mountain.summit):
                hop = count if path.numbered else None
                self._put(marks.stride(mountain, square, step, path.colour, hop), centres[square])

    def _over_climbers(self, path: Path) -> None:
        if path.by_level:
            self._arrow(path.colour, path.start, path.end)
        elif path.numbered and path.start != path.end:
            end = self._survey.centres[path.end]
            beside = polar(46 * self._survey.scale, heading(end, (0, -1)), end)
            self._put(marks.last_hop(abs(path.end - path.start)), beside)

    def _arrow(self, colour: Colour, start: int, end: int) -> None:
        one, other = self._survey.centres[start], self._survey.centres[end]
        length = round(min(dist(one, other) * 0.42, 56 * self._survey.scale))
        self._put(
            marks.leap(colour, length, round(heading(one, other), 2)), between(one, other, 0.5)
        )

    def _crowd(self, square: int, crowd: Sequence[Climber]) -> None:
        size, places = _places(self._survey, square, len(crowd))
        if square == FOOT or (len(crowd) > 1 and square < self._survey.mountain.summit):
            self._put(marks.ledge(self._survey.mountain, square), self._survey.centres[square])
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

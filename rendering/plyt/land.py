"""Everything on the mountain that never moves: slopes, trail, steps and numbers."""

from functools import lru_cache
from math import dist, tau
from typing import Final

from bot.core.plyt.mountain import FOOT, Mountain
from rendering.canvas import WIDTH
from rendering.palette import EARTH, INK, MEADOW, TEAL, TRAIL, WHITE, Rgb
from rendering.pen import Pen
from rendering.plyt import scenery
from rendering.plyt.survey import CAMP, LAND_HEIGHT, Survey, survey_of
from rendering.plyt.terrain import draw_ornaments, draw_slopes, lit
from rendering.shapes import Point, between, heading, placed, polar
from rendering.sprite import Sprite

_KERB: Final = 3


@lru_cache(maxsize=4)
def land(mountain: Mountain) -> Sprite:
    survey = survey_of(mountain)
    pen = Pen(WIDTH, LAND_HEIGHT)
    draw_slopes(pen, survey)
    draw_ornaments(pen, survey)
    for level in range(1, survey.levels + 2):
        _steps(pen, survey, mountain.squares(level - 1)[-1] if level > 1 else FOOT)
    _camp(pen)
    squares = range(1, mountain.summit)
    for square in squares:
        pen.shape(paving(survey, square), EARTH[1], _KERB + 4)
    for square in squares:
        pen.shape(paving(survey, square), _paving_colour(survey, square), 4)
    for square in squares:
        _number(pen, survey, square)
    _summit_number(pen, survey)
    return pen.sprite("mountain", on=MEADOW[1])


def paving(survey: Survey, square: int) -> list[Point]:
    """A square's stretch of the trail, less what is added by rounding its corners."""
    level = survey.mountain.level(square)
    start, end = survey.turns(square)
    half = survey.trail_width / 2 - 4

    def side(outward: float) -> list[Point]:
        joint = 5.5 / (survey.trail_radius(level, start) + outward) / tau
        first, last = start + joint, end - joint
        return [survey.on_trail(level, first + (last - first) * n / 4, outward) for n in range(5)]

    return [*side(half), *reversed(side(-half))]


def number_size(survey: Survey, square: int) -> int:
    return round((36 if square < 100 else 30) * survey.scale)


def _paving_colour(survey: Survey, square: int) -> Rgb:
    return TEAL if square in survey.mountain.check_points else lit(TRAIL, survey.middle(square))


def _number(pen: Pen, survey: Survey, square: int) -> None:
    x, y = survey.centres[square]
    check_point = square in survey.mountain.check_points
    pen.text((x, y), str(square), number_size(survey, square), WHITE if check_point else INK)
    if check_point:
        scenery.flag(pen, (x - 4 * survey.scale, y - 19 * survey.scale), 30 * survey.scale)


def _summit_number(pen: Pen, survey: Survey) -> None:
    size = 40 * survey.scale
    pen.text((0, size * 0.5), str(survey.mountain.summit), size, INK)


def _steps(pen: Pen, survey: Survey, below: int) -> None:
    """The flight from the last square of one level to the first of the next."""
    start, end = survey.centres[below], survey.centres[below + 1]
    if below + 1 == survey.mountain.summit:
        end = between(start, end, 0.62)
    half = 15 * survey.scale
    length, turn = dist(start, end), heading(start, end)
    pen.line([start, end], 2 * (half + _KERB), EARTH[1])
    pen.line([start, end], 2 * half, TRAIL[0])
    for along in range(0, round(length), round(10 * survey.scale)):
        tread = placed([(0, -half), (0, half)], polar(along, turn, start), turn=turn)
        pen.line(tread, 3.5, EARTH[0])


def _camp(pen: Pen) -> None:
    x, y = CAMP
    scenery.tent(pen, (x - 66, y - 88), 54)
    pen.slab(CAMP, 184 + 2 * _KERB, 124 + 2 * _KERB, 50 + _KERB, EARTH[1])
    pen.slab(CAMP, 184, 124, 50, TRAIL[1])

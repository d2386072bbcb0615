"""What a move leaves on the mountain. Each mark is centred on its square."""

from bot.core.colours import Colour
from bot.core.plyt.mountain import FOOT, Mountain
from rendering.palette import GOLD, INK, SEATS, TEAL, WHITE, Rgb
from rendering.pen import Pen
from rendering.plyt.land import number_size
from rendering.plyt.scenery import clearing
from rendering.plyt.survey import Survey, survey_of
from rendering.shapes import Point, arrow, placed
from rendering.sprite import Sprite, kept


@kept
def stride(mountain: Mountain, square: int, step: int, colour: Colour, hop: int | None) -> Sprite:
    """A square that was passed: an arrowhead that keeps its number, or counts the hop."""
    survey = survey_of(mountain)
    centre = survey.centres[square]
    outline = _chevron(survey, square, step)
    pen = _pen_round(outline, centre)
    pen.shape(outline, INK, 4)
    if hop:
        pen.shape(outline, SEATS[colour].strong)
        pen.disc(centre, 22 * survey.scale, WHITE)
        pen.text(centre, str(hop), 32 * survey.scale, INK)
    else:
        _passed(pen, survey, square, SEATS[colour].pale, outline)
    return pen.sprite("hop" if hop else "stride", hop or square)


@kept
def start_mark(mountain: Mountain, square: int, step: int) -> Sprite:
    """The square where a move began, pointing the way that it went along the trail, if it did."""
    survey = survey_of(mountain)
    outline = _chevron(survey, square, step)[:-1] if step else survey.paving(square)
    pen = _pen_round(outline, survey.centres[square])
    pen.shape(outline, INK, 4)
    _passed(pen, survey, square, WHITE, outline)
    return pen.sprite("start", square)


def _pen_round(outline: list[Point], centre: Point) -> Pen:
    across, down = (max(abs(point[axis] - centre[axis]) for point in outline) for axis in (0, 1))
    return Pen(2 * across + 10, 2 * down + 10, middle=centre)


def _passed(pen: Pen, survey: Survey, square: int, colour: Rgb, outline: list[Point]) -> None:
    check_point = square in survey.mountain.check_points
    pen.shape(outline, TEAL if check_point else colour)
    size = number_size(survey, square)
    pen.text(survey.centres[square], str(square), size, WHITE if check_point else INK)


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
def ledge(mountain: Mountain, square: int) -> Sprite:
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
def last_hop(count: int) -> Sprite:
    pen = Pen(54, 54)
    pen.disc((0, 0), 26, INK)
    pen.disc((0, 0), 23, WHITE)
    pen.text((0, 0), str(count), 34, INK)
    return pen.sprite("hop", count)


@kept
def leap(colour: Colour, length: int, turn: float) -> Sprite:
    pen = Pen(length + 30, length + 30)
    outline = placed(arrow(length, length * 0.7), turn=turn)
    for shade, grow in ((WHITE, 7), (INK, 4.5), (SEATS[colour].strong, 1)):
        pen.shape(outline, shade, grow)
    return pen.sprite("leap", colour)


@kept
def target(mountain: Mountain, square: int) -> Sprite:
    """A square that a card could lead to."""
    survey = survey_of(mountain)
    pen = Pen(86, 86, survey.scale)
    for radius, colour in ((42, INK), (39, GOLD), (31, INK), (29, WHITE)):
        pen.disc((0, 0), radius, colour)
    pen.text((0, 0), str(square), number_size(survey, square) / survey.scale, INK)
    return pen.sprite("target", square)

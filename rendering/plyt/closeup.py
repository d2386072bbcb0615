"""The part of the mountain round a move, beside its card or dice, for a worked example."""

from typing import Final

from bot.core.plyt.view import MountainView
from bot.messages.words import Words
from rendering.canvas import Canvas
from rendering.palette import INK, MEADOW, PAPER
from rendering.plyt.board import Board
from rendering.plyt.cards import CARD_WIDTH, card
from rendering.plyt.dice import draw_stacked
from rendering.plyt.survey import LAND, survey_of
from rendering.shapes import Box, within

_REACH: Final = 46  # of a climber or a marked square, from its centre
_GAP: Final = 12


def mountain_closeup(view: MountainView, width: int, height: int, words: Words) -> Canvas:
    canvas = Canvas(MEADOW[1], width, height)
    dice = None if view.card else view.question or view.answered
    beside = CARD_WIDTH + _GAP if view.card else width * 9 // 16 if dice else 0
    window = Box(0, 0, width - beside, height)
    canvas.inlay(_scene(view, window, width), Box(0, 0, width, height))
    if view.card:
        canvas.put(card(view.card, words), (window.right + CARD_WIDTH / 2, height / 2))
    elif dice:
        tray = Box(window.right, 0, width, height)
        canvas.fill(tray, PAPER)
        canvas.fill(tray._replace(right=tray.left + 4), INK)
        draw_stacked(canvas, dice, tray.inset(_GAP), solved=dice is not view.question)
    return canvas


def _scene(view: MountainView, window: Box, width: int) -> Canvas:
    """A piece of the mountain `width` wide, with the whole move inside its window."""
    subject = _subject(view)
    zoom = max(1, subject.width / window.width, subject.height / window.height)
    across, down = round(window.width * zoom), round(window.height * zoom)
    x = within(subject.centre[0], LAND.centre[0], max(0, LAND.width - across) / 2)
    y = within(subject.centre[1], LAND.centre[1], max(0, LAND.height - down) / 2)
    canvas = Canvas(MEADOW[1], round(width * zoom), down)
    Board(canvas, view, (round(across / 2 - x), round(down / 2 - y))).draw()
    canvas.shrink(width, window.height)
    return canvas


def _subject(view: MountainView) -> Box:
    squares = [climber.square for climber in view.climbers]
    squares += view.card.squares if view.card else ()
    for path in view.paths:
        low, high = sorted((path.start, path.end))
        squares += (low, high) if path.by_level else range(low, high + 1)
    survey = survey_of(view.mountain)
    xs, ys = zip(*(survey.centres[square] for square in squares), strict=True)
    centres = Box(round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys)))
    return centres.inset(-round(_REACH * survey.scale))

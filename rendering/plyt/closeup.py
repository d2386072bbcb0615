"""The part of the mountain round a move, beside its card or dice, for a worked example."""

from typing import Final

from bot.core.plyt.view import MountainView
from bot.messages.words import Words
from rendering.canvas import Canvas
from rendering.palette import INK, MEADOW, PAPER
from rendering.plyt.board import Board
from rendering.plyt.cards import CARD_WIDTH, card
from rendering.plyt.geometry import LAND, geometry_of
from rendering.plyt.question import draw_question
from rendering.shapes import Box, within

_REACH: Final = 46  # of a climber or a marked square, from its centre
_GAP: Final = 12
_STRIP: Final = 190  # for dice in a line
_RULE: Final = 4


def mountain_closeup(view: MountainView, width: int, height: int, words: Words) -> Canvas:
    subject, dice = _subject(view), view.question or view.answered
    if view.card or not dice:
        window = Box(0, 0, width - (CARD_WIDTH + _GAP if view.card else 0), height)
        canvas = _scene(view, subject, window, width, height)
        if view.card:
            canvas.put(card(view.card, words), (window.right + CARD_WIDTH / 2, height / 2))
        return canvas
    # The dice go beside the move or under it, whichever leaves the move larger.
    beside, above = Box(0, 0, width * 7 // 16, height), Box(0, 0, width, height - _STRIP)
    window = min(above, beside, key=lambda box: _zoom(subject, box))
    canvas = _scene(view, subject, window, width, height)
    if window == beside:
        tray = Box(window.right + _RULE, 0, width, height)
    else:
        tray = Box(0, window.bottom + _RULE, width, height)
    canvas.fill(tray.inset(-_RULE), INK)
    canvas.fill(tray, PAPER)
    draw_question(canvas, dice, tray.inset(_GAP), solved=dice is not view.question, words=words)
    return canvas


def _zoom(subject: Box, window: Box) -> float:
    return max(1, subject.width / window.width, subject.height / window.height)


def _scene(view: MountainView, subject: Box, window: Box, width: int, height: int) -> Canvas:
    """A piece of the mountain, with the whole of the subject inside its window."""
    zoom = _zoom(subject, window)
    across, down = window.width * zoom, window.height * zoom
    x = within(subject.centre[0], LAND.centre[0], max(0, LAND.width - across) / 2)
    y = within(subject.centre[1], LAND.centre[1], max(0, LAND.height - down) / 2)
    canvas = Canvas(MEADOW[1], round(width * zoom), round(height * zoom))
    Board(canvas, view, (round(across / 2 - x), round(down / 2 - y))).draw()
    if zoom > 1:
        canvas.shrink(width, height)
    return canvas


def _subject(view: MountainView) -> Box:
    squares = [climber.square for climber in view.climbers]
    squares += view.card.squares if view.card else ()
    for path in view.paths:
        low, high = sorted((path.start, path.end))
        squares += (low, high) if path.by_level else range(low, high + 1)
    geometry = geometry_of(view.mountain)
    xs, ys = zip(*(geometry.centres[square] for square in squares), strict=True)
    centres = Box(round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys)))
    return centres.inset(-round(_REACH * geometry.scale))

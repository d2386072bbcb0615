"""The part of the mountain round a move, for a worked example."""

from bot.core.plyt.view import MountainView
from bot.messages.words import Words
from rendering.canvas import Canvas
from rendering.palette import MEADOW, PAPER
from rendering.plyt.board import Board
from rendering.plyt.cards import CARD_WIDTH, card
from rendering.plyt.dice import draw_worked
from rendering.plyt.survey import survey_of
from rendering.shapes import Box


def mountain_closeup(view: MountainView, width: int, height: int, words: Words) -> Canvas:
    canvas = Canvas(MEADOW[1], width, height)
    dice = view.question or view.answered
    window = Box(0, 120 if dice else 0, width - (CARD_WIDTH + 10 if view.card else 0), height)
    centres = survey_of(view.mountain).centres
    squares = [climber.square for climber in view.climbers]
    squares += [square for path in view.paths for square in (path.start, path.end)]
    squares += view.card.squares if view.card else ()
    xs, ys = zip(*(centres[square] for square in squares), strict=True)
    x, y = window.centre
    Board(canvas, view, (x - (min(xs) + max(xs)) // 2, y - (min(ys) + max(ys)) // 2)).draw()
    if dice:
        strip = Box(0, 0, width, 120)
        canvas.fill(strip, PAPER)
        draw_worked(canvas, dice, strip, " = ?" if view.question else f" = {dice.answer}")
    if view.card:
        canvas.put(card(view.card, words), (width - CARD_WIDTH / 2 - 14, y))
    return canvas

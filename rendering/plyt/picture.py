"""The three layouts of a PLYT picture: the whole mountain, an open question, and a win."""

from collections.abc import Sequence
from typing import Final

from bot.core.plyt.view import MountainView
from bot.messages.words import Words
from rendering.canvas import HEIGHT, MARGIN, WIDTH, Canvas
from rendering.headline import WINNERS_HEIGHT, draw_winners, headline, player_line
from rendering.palette import INK, PAPER
from rendering.plyt.board import Board
from rendering.plyt.cards import CARD_WIDTH, card
from rendering.plyt.dice import draw_in_line, draw_question
from rendering.plyt.survey import LAND, survey_of
from rendering.seats import Standing, draw_standings, say, standings_height
from rendering.shapes import Box, within

_HEADER: Final = 120
_TRAY: Final = 700  # the dice of an open question
_RULE: Final = 4


def draw_mountain(view: MountainView, words: Words) -> Canvas:
    footer = standings_height(len(view.climbers))
    canvas = Canvas(PAPER, height=min(HEIGHT, _HEADER + LAND.height + footer))
    top = WINNERS_HEIGHT if view.winners else _TRAY if view.question else _HEADER
    window = Box(0, top, WIDTH, canvas.image.height - footer)
    Board(canvas, view, (WIDTH / 2, _summit_height(view, window))).draw()
    canvas.fill(Box(0, 0, WIDTH, top), PAPER)
    canvas.fill(Box(0, top - _RULE, WIDTH, top), INK)
    _header(canvas, view, words)
    ranked = sorted(view.climbers, key=lambda climber: -climber.square)
    standings = [Standing(climber, climber.square) for climber in ranked]
    draw_standings(canvas, standings, view.winners or [view.turn], words)
    return canvas


def _header(canvas: Canvas, view: MountainView, words: Words) -> None:
    player = next((c for c in view.climbers if c.colour == view.turn), None)
    if view.winners:
        draw_winners(canvas, [c for c in view.climbers if c.colour in view.winners], words)
    elif view.question:
        if player:
            key = "picture-count" if view.question.counting else "picture-question"
            player_line(canvas, key, player, (WIDTH / 2, 56), words)
        draw_question(canvas, view.question, Box(0, 104, WIDTH, _TRAY - _RULE), words)
    else:
        right = WIDTH - (CARD_WIDTH + MARGIN if view.card else 0)
        box = Box(0, 0, right, _HEADER - _RULE)
        if view.answered:
            draw_in_line(canvas, view.answered, box)
        elif player:
            player_line(canvas, "picture-turn", player, box.centre, words)
        else:
            headline(canvas, say(words, "picture-over"), box.centre[1])
        if view.card:
            turned = card(view.card, words)
            canvas.put(turned, (WIDTH - 10 - turned.width / 2, 10 + turned.height / 2))


def _summit_height(view: MountainView, window: Box) -> int:
    """Where the summit goes, so that a window too short for the mountain shows what matters."""
    centres = survey_of(view.mountain).centres
    squares = _of_interest(view)
    here = centres[squares[0]][1]
    heights = [centres[square][1] for square in squares]
    reach = window.height / 2 - 80
    middle = within((min(heights) + max(heights)) / 2, here, reach)
    return round(
        window.centre[1] - within(middle, LAND.centre[1], (LAND.height - window.height) / 2)
    )


def _of_interest(view: MountainView) -> Sequence[int]:
    """The square of whoever has rolled or won, then those that they may cross."""
    summit = view.mountain.summit
    subjects = view.winners or (view.turn,)
    here = next((c.square for c in view.climbers if c.colour in subjects), summit)
    ahead = view.question.master if view.question else 0
    return range(here, min(here + ahead, summit) + 1)

"""The three layouts of a chat's PLYT picture: the whole mountain, an open question, and a win."""

from typing import Final

from bot.core.plyt.standards import SIDES, Question
from bot.core.plyt.view import MountainView
from bot.messages.words import Words
from rendering.canvas import FOR_PAGE, HEIGHT, MARGIN, WIDTH, Canvas
from rendering.headline import WINNERS_HEIGHT, draw_winners, headline, player_line
from rendering.palette import INK, PAPER
from rendering.plyt.board import Board
from rendering.plyt.cards import CARD_WIDTH, card
from rendering.plyt.geometry import LAND, geometry_of
from rendering.plyt.page import draw_parts
from rendering.plyt.question import draw_question
from rendering.seats import SeatScore, draw_standings, say, standings_height
from rendering.shapes import Box

_HEADER: Final = 120
_TRAY: Final = 700  # the dice of an open question
_RULE: Final = 4
_CLEAR: Final = 60  # from a square's centre to the edge of a crowd on it


def draw_mountain(view: MountainView, words: Words) -> Canvas:
    if FOR_PAGE.get():
        return draw_parts(view, words)
    footer = standings_height(len(view.climbers))
    canvas = Canvas(PAPER, height=min(HEIGHT, _HEADER + LAND.height + footer))
    top = WINNERS_HEIGHT if view.winners else _TRAY if view.question else _HEADER
    window = Box(0, top, WIDTH, canvas.height - footer)
    # In the mountain's own coordinates, so that a square's do not change with the framing.
    summit = _summit_height(view, window)
    framed = Box(-WIDTH // 2, window.top - summit, WIDTH // 2, window.bottom - summit)
    with canvas.layer("board", window, framed):
        Board(canvas, view, (0, 0)).draw()
    canvas.fill(Box(0, 0, WIDTH, top), PAPER)
    canvas.fill(Box(0, top - _RULE, WIDTH, top), INK)
    _header(canvas, view, words)
    ranked = sorted(view.climbers, key=lambda climber: -climber.square)
    standings = [SeatScore(climber, climber.square) for climber in ranked]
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
        tray = Box(10, 102, WIDTH - 10, _TRAY - _RULE - 8)
        draw_question(canvas, view.question, tray, solved=False, labels=words)
    else:
        right = WIDTH - (CARD_WIDTH + MARGIN if view.card else 0)
        box = Box(0, 0, right, _HEADER - _RULE)
        if view.answered:
            draw_question(canvas, view.answered, box.inset(4), solved=True, words=words)
        elif player:
            player_line(canvas, "picture-turn", player, box.centre, words)
        else:
            headline(canvas, say(words, "picture-over"), box.centre[1])
        if view.card:
            turned = card(view.card, words)
            canvas.put(turned, (WIDTH - 10 - turned.width / 2, 10 + turned.height / 2))


def _reach(question: Question | None) -> int:
    """How far ahead to look. A Master that lies face down must not show in the framing."""
    if question is None:
        return 0
    return SIDES if question.hides_master else question.master


def _summit_height(view: MountainView, window: Box) -> int:
    """Where the summit goes. A window too short for the mountain shows what matters most."""
    geometry = geometry_of(view.mountain)
    subjects = view.winners or (view.turn,)
    here = next((c.square for c in view.climbers if c.colour in subjects), view.mountain.summit)
    ahead = min(here + _reach(view.question), view.mountain.summit)
    start, end = geometry.centres[here][1], geometry.centres[ahead][1]
    others = [geometry.centres[climber.square][1] for climber in view.climbers]
    half, clear = window.height / 2, _CLEAR * geometry.scale

    def faults(middle: int) -> tuple[float, int, float]:
        hidden = max(0, abs(start - middle) + clear - half)
        halved = sum(abs(abs(y - middle) - half) < clear for y in others)
        return hidden, halved, abs((start + end) / 2 - middle)

    highest, lowest = LAND.top + window.height // 2, LAND.bottom - window.height // 2
    return round(window.centre[1]) - min([*range(highest, lowest, 24), lowest], key=faults)

"""PLYT for a page: parts that it arranges for its own screen, and a note of how they move."""

from typing import Final

from bot.core.plyt.standards import Question
from bot.core.plyt.view import MountainView
from bot.messages.words import Words
from rendering.canvas import WIDTH, Canvas
from rendering.headline import WINNERS_HEIGHT, draw_winners, headline, player_line
from rendering.palette import MEADOW, PAPER, TEAL, WHITE
from rendering.pen import Pen
from rendering.plyt import scenery
from rendering.plyt.board import Board
from rendering.plyt.cards import card, card_back
from rendering.plyt.dice import die
from rendering.plyt.geometry import LAND, geometry_of
from rendering.plyt.question import draw_question
from rendering.plyt.terrain import LAKE, Ornament
from rendering.seats import say, token
from rendering.shapes import Box
from rendering.sprite import Sprite, kept

_TRAY: Final = Box(0, 0, WIDTH, 220)
_DOT: Final = 120  # from one dot to the next
_IN_A_ROW: Final = 5
_TOKEN: Final = 76
# The meadow on each side, which a wide screen shows.
_OUTSKIRTS: Final = (
    (scenery.tree, (-690, 470)),
    (scenery.tree, (-770, 400)),
    (scenery.flower, (-620, 250)),
    (scenery.sheep, (-720, 180)),
    (scenery.tree, (640, 110)),
    (scenery.tree, (720, 170)),
    (scenery.sheep, (680, -200)),
    (scenery.flower, (770, -60)),
    (scenery.flower, (740, 400)),
)


def draw_parts(view: MountainView, words: Words) -> Canvas:
    canvas = Canvas(PAPER, height=WINNERS_HEIGHT + LAND.height)
    with canvas.layer("board", Box(0, WINNERS_HEIGHT, WIDTH, canvas.height), LAND):
        canvas.put(_lake(), LAKE)  # the land cuts its own short
        for draw, at in _OUTSKIRTS:
            canvas.put(_ornament(draw, 54), at)
        Board(canvas, view, (0, 0)).draw()
        centres = geometry_of(view.mountain).centres
        canvas.note("squares", [[round(x), round(y)] for _, (x, y) in sorted(centres.items())])
        canvas.note("climb", _climb(view))
    with canvas.layer("headline"):
        _headline(canvas, view, words)
    with canvas.layer("standings"):  # the page writes the names and squares itself
        for climber in view.climbers:
            canvas.put(token(climber.colour, _TOKEN), (_TOKEN / 2, _TOKEN / 2))
    if view.card:
        with canvas.layer("card"):
            for key, side in ("back", card_back()), ("face", card(view.card, words)):
                canvas.put(side, (WIDTH - side.width / 2, side.height / 2), key=key)
    return canvas


def _climb(view: MountainView) -> dict[str, object]:
    """Nothing in it depends on an open question's dice."""
    dice, squares = view.question or view.answered, view.card.squares if view.card else ()
    movers = (view.card and view.card.movers) or [view.turn] * len(squares)
    return {
        "scale": geometry_of(view.mountain).scale,
        "climbers": [vars(climber) for climber in view.climbers],
        "lit": view.winners or (view.turn,),
        "won": bool(view.winners),
        "asking": view.question is not None,
        "counting": bool(dice and dice.counting),
        "carded": view.card is not None,
        "paths": [[path.colour, path.start, path.end, path.by_level] for path in view.paths],
        "options": list(zip(movers, squares, strict=True)),
        "step": view.step,
    }


def _headline(canvas: Canvas, view: MountainView, words: Words) -> None:
    player = next((c for c in view.climbers if c.colour == view.turn), None)
    if view.winners:
        draw_winners(canvas, [c for c in view.climbers if c.colour in view.winners], words)
    elif view.question and view.question.counting:
        _dots(canvas, view.question)
    elif dice := view.question or view.answered:
        # The same size before and after the answer, so that a page has the dice already.
        draw_question(canvas, dice, _TRAY, solved=view.question is None, words=words)
    elif player:
        player_line(canvas, "picture-turn", player, _TRAY.centre, words)
    else:
        headline(canvas, say(words, "picture-over"), _TRAY.centre[1])


def _dots(canvas: Canvas, question: Question) -> None:
    """Each is a sprite of its own, to be touched."""
    [master], rows = question.pieces(), -(-question.master // _IN_A_ROW)
    canvas.put(die(master.role, master.text, 208), (230, rows * _DOT / 2))
    for n in range(question.master):
        row, column = divmod(n, _IN_A_ROW)
        canvas.put(_dot(), (350 + (column + 0.5) * _DOT, (row + 0.5) * _DOT))


@kept
def _dot() -> Sprite:
    pen = Pen(1, 1, _DOT)
    pen.disc((0, 0), 0.42, TEAL)
    pen.disc((-0.16, -0.17), 0.07, WHITE)
    return pen.sprite("dot")


@kept
def _ornament(draw: Ornament, size: int) -> Sprite:
    pen = Pen(2 * size, 2 * size)
    draw(pen, (0, 0), size)
    return pen.sprite("ornament", on=MEADOW[1])


@kept
def _lake() -> Sprite:
    pen = Pen(200, 200)
    scenery.lake(pen, (0, 0))
    return pen.sprite("lake", on=MEADOW[1])

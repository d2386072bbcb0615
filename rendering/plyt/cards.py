"""A turned card."""

from typing import Final

from bot.core.plyt.cards import Way
from bot.core.plyt.view import TurnedCard
from bot.messages.words import Words
from rendering.font import fit
from rendering.lettering import Writing, written
from rendering.palette import GOLD, INK, PAPER, TEAL, WHITE
from rendering.pen import Pen
from rendering.plyt.scenery import flag
from rendering.seats import say
from rendering.shapes import arrow, placed
from rendering.sprite import Sprite, kept

CARD_WIDTH: Final = 204
_ROOM: Final = CARD_WIDTH - 32
_HEIGHT: Final = 250
_POINTING: Final = {Way.FORWARD: 0, Way.DOWN: 0.25, Way.BACK: 0.5, Way.UP: 0.75}


def card(turned: TurnedCard, words: Words) -> Sprite:
    way = turned.card.way
    amount = say(words, "picture-card-amount", way=way, master=turned.master)
    title, opponent = say(words, "picture-card-way", way=way), turned.card.opponent
    return written(
        _blank(way, opponent),
        f"{'? ' * opponent}{title} {amount}",
        Writing((0, 30), *fit(title, _ROOM, 58, 42), WHITE),
        Writing((0, 79), *fit(amount, _ROOM, 62, 46), WHITE),
    )


@kept
def card_back() -> Sprite:
    pen = _plain()
    flag(pen, (-26, 60), 120)
    return pen.sprite("card", "back")


def _plain() -> Pen:
    pen = Pen(CARD_WIDTH, _HEIGHT)
    for inset, colour in ((0, INK), (4, WHITE), (13, TEAL)):
        pen.slab((0, 0), CARD_WIDTH - 2 * inset, _HEIGHT - 2 * inset, 24 - inset, colour)
    return pen


@kept
def _blank(way: Way, opponent: bool) -> Sprite:
    pen = _plain()
    size = 76 if opponent else 98
    pointer = placed(arrow(size, size * 0.86), (38 if opponent else 0, -52), turn=_POINTING[way])
    pen.shape(pointer, GOLD, 3)
    if opponent:
        pen.disc((-44, -52), 33, PAPER)
        pen.text((-44, -52), "?", 60, INK)
    return pen.sprite("card")

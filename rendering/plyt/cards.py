"""A turned card."""

from typing import Final

from bot.core.plyt.cards import Way
from bot.core.plyt.view import TurnedCard
from bot.messages.words import Words
from rendering.font import size_to_fit
from rendering.lettering import Writing, written
from rendering.palette import GOLD, INK, PAPER, TEAL, WHITE
from rendering.pen import Pen
from rendering.seats import say
from rendering.shapes import arrow, placed
from rendering.sprite import Sprite, kept

CARD_WIDTH: Final = 190
_HEIGHT: Final = 250
_POINTING: Final = {Way.FORWARD: 0, Way.DOWN: 0.25, Way.BACK: 0.5, Way.UP: 0.75}


def card(turned: TurnedCard, words: Words) -> Sprite:
    way = turned.card.way
    amount = say(words, "picture-card-amount", way=way, master=turned.master)
    title, opponent = say(words, "picture-card-way", way=way), turned.card.opponent
    return written(
        _blank(way, opponent),
        f"{'? ' * opponent}{title} {amount}",
        Writing((0, 36), title, size_to_fit(title, CARD_WIDTH - 38, 42), WHITE),
        Writing((0, 80), amount, size_to_fit(amount, CARD_WIDTH - 60, 52), WHITE),
    )


@kept
def _blank(way: Way, opponent: bool) -> Sprite:
    pen = Pen(CARD_WIDTH, _HEIGHT)
    for inset, colour in ((0, INK), (4, WHITE), (13, TEAL)):
        pen.slab((0, 0), CARD_WIDTH - 2 * inset, _HEIGHT - 2 * inset, 24 - inset, colour)
    size = 76 if opponent else 108
    pointer = placed(arrow(size, size * 0.86), (36 if opponent else 0, -48), turn=_POINTING[way])
    pen.shape(pointer, GOLD, 3)
    if opponent:
        pen.disc((-42, -48), 33, PAPER)
        pen.text((-42, -48), "?", 60, INK)
    return pen.sprite("card")

"""The top of a picture: whose turn it is, or who has won."""

from collections.abc import Sequence
from random import Random
from typing import Final

from bot.messages.words import Words
from rendering.canvas import MARGIN, WIDTH, Canvas
from rendering.font import cut
from rendering.lettering import fitted
from rendering.palette import AMBER, GOLD, INK, PAPER, SEATS, SLATE, WHITE, Rgb
from rendering.pen import Pen
from rendering.seats import Player, name_of, say, token
from rendering.shapes import Point, arc, placed, polar, spread, star
from rendering.sprite import Sprite, kept

WINNERS_HEIGHT: Final = 380
_TYPE: Final = 60
_LINE: Final = 84
_NAME_ROOM: Final = 440


def headline(canvas: Canvas, text: str, y: float) -> None:
    canvas.put(fitted(text, WIDTH - 2 * MARGIN, _LINE, _TYPE, INK, PAPER), (WIDTH / 2, y))


def player_line(canvas: Canvas, key: str, player: Player, at: Point, words: Words) -> None:
    """A player's token, then a few words that name them."""
    text = say(words, key, name=cut(name_of(player, words), _TYPE, _NAME_ROOM))
    line = fitted(text, 2 * min(at[0], WIDTH - at[0]) - 140, _LINE, _TYPE, INK, PAPER)
    canvas.put_row([token(player.colour, 76, PAPER), line], at, 14)


def draw_winners(canvas: Canvas, winners: Sequence[Player], words: Words) -> None:
    canvas.put(celebration(), (WIDTH / 2, WINNERS_HEIGHT / 2))
    size = 190 if len(winners) <= 3 else 112
    for x, winner in zip(spread(len(winners), size + 6, WIDTH / 2), winners, strict=True):
        box = canvas.put(token(winner.colour, size), (x, 262 - size / 2))
        canvas.put(_crown(size // 2), (x, box.top - size * 0.1))
    names = [cut(name_of(winner, words), _TYPE, _NAME_ROOM) for winner in winners]
    text = say(words, "picture-wins", count=len(names), name=names[0], other=names[-1])
    canvas.put(fitted(text, WIDTH - 220, 98, 72, INK, GOLD), (WIDTH / 2, 316))


@kept
def _crown(size: int) -> Sprite:
    pen = Pen(1.1, 0.86, size)
    points = [(-0.42, -0.16), (0, -0.3), (0.42, -0.16)]
    left, middle, right = points
    crown = [(-0.32, 0.32), left, (-0.18, 0.06), middle, (0.18, 0.06), right, (0.32, 0.32)]
    for colour, grow in ((INK, 0.06), (GOLD, 0.015)):
        pen.shape(crown, colour, grow)
        for point in points:
            pen.disc(point, 0.055 + grow, colour)
    pen.line([(-0.29, 0.27), (0.29, 0.27)], 0.09, AMBER)
    return pen.sprite("crown")


@kept
def celebration() -> Sprite:
    pen = Pen(WIDTH, WINNERS_HEIGHT)
    pen.fill(INK)
    glow = (0, -10)
    for ray in range(18):
        pen.shape([glow, *(polar(700, (ray + side) / 18, glow) for side in (0, 0.5))], SLATE)
    scatter = Random(3)
    hues = SEATS.values()
    colours = [*(hue.strong for hue in hues), WHITE, *(hue.pale for hue in hues)]
    for n in range(64):
        x = n % 16 * 68 - 530 + scatter.uniform(0, 44)
        y = n // 16 * 64 - 180 + scatter.uniform(0, 44)
        if abs(x) > 130:
            _confetti(pen, n % 3, (x, y), scatter.random(), scatter.choice(colours))
    for side in (-1, 1):
        tail = [(440, 98), (526, 98), (500, 138), (526, 178), (440, 178)]
        pen.shape([(side * x, y) for x, y in tail], AMBER, 2)
    pen.slab((0, 126), WIDTH - 160, 100, 18, GOLD)
    return pen.sprite("backdrop", on=INK)


def _confetti(pen: Pen, kind: int, at: Point, turn: float, colour: Rgb) -> None:
    if kind == 0:
        pen.shape(placed(star(13), at, turn=turn), colour, 1)
    elif kind == 1:
        pen.line(arc(13, turn, turn + 0.35, at), 7, colour)
    else:
        pen.shape(placed([(-9, -4), (9, -4), (9, 4), (-9, 4)], at, turn=turn), colour, 1)

"""How a player appears in either game: a colour, a shape and a name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple, Protocol

from bot.core.colours import Colour
from bot.messages.words import Words
from rendering.canvas import WIDTH, Canvas
from rendering.font import cut, measure, size_to_fit, writable
from rendering.palette import GOLD, INK, PAPER, SEATS, SLATE, WHITE, Rgb
from rendering.pen import Pen
from rendering.shapes import UP, Box, Point, arc, placed, polar, regular, spread
from rendering.sprite import Sprite, kept


class Player(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def colour(self) -> Colour: ...


_LOBE: Final = arc(0.19, 0.56, 1.13, (0.175, -0.12))
_HEART: Final = [*_LOBE, (0, 0.35), *((-x, y) for x, y in reversed(_LOBE))]
# One unit across once outlined, each with the place of its face.
_SHAPES: Final[dict[Colour, tuple[list[Point], Point]]] = {
    Colour.RED: (_HEART, (0, -0.03)),
    Colour.BLUE: (regular(24, 0.35), (0, -0.02)),
    Colour.GREEN: ([(0, -0.35), (0.36, 0.3), (-0.36, 0.3)], (0, 0.09)),
    Colour.YELLOW: ([polar(0.21 if n % 2 else 0.37, n / 12 + UP) for n in range(12)], (0, -0.02)),
    Colour.PURPLE: ([(0, -0.37), (0.32, 0), (0, 0.37), (-0.32, 0)], (0, -0.02)),
    Colour.ORANGE: (placed(regular(4, 0.4), turn=1 / 8), (0, -0.02)),
}
_SMALLEST_FACE: Final = 50


def draw_token(pen: Pen, colour: Colour, at: Point, size: float) -> None:
    """Edged in both white and ink, so that it stands out from any ground."""
    outline, face = _SHAPES[colour]
    shape = placed(outline, at, size)
    pen.shape(shape, WHITE, size * 0.125)
    pen.shape(shape, INK, size * 0.08)
    pen.shape(shape, SEATS[colour].strong, size * 0.025)
    if size >= _SMALLEST_FACE:
        [(x, y)] = placed([face], at, size)
        for side in (-1, 1):
            pen.disc((x + side * size * 0.095, y - size * 0.02), size * 0.078, WHITE)
            pen.disc((x + side * size * 0.088, y - size * 0.015), size * 0.044, INK)
        pen.line(arc(size * 0.085, 0.1, 0.4, (x, y + size * 0.06)), size * 0.035, INK)


@kept
def token(colour: Colour, size: int, on: Rgb | None = None) -> Sprite:
    pen = Pen(size, size)
    draw_token(pen, colour, (0, 0), size)
    return pen.sprite("token", colour, on)


@lru_cache(maxsize=2048)
def say(words: Words, key: str, **arguments: int | str) -> str:
    """Most pictures repeat the last one's words, and Fluent is slow beside pasting a sprite."""
    return words.text(key, **arguments)


def name_of(player: Player, words: Words) -> str:
    return writable(player.name) or say(words, "colour", colour=player.colour).capitalize()


class Standing(NamedTuple):
    player: Player
    score: int
    in_bugz: bool = False  # how many are left, where a climber's score is their square


_COLUMNS: Final = 3
_ROW: Final = 70
_EDGE: Final = 5
_SCORE_SIZE: Final = 42
_NAME_SIZE: Final = 36


def standings_height(players: int) -> int:
    return _ROW * -(-players // _COLUMNS) + 2 * _EDGE


def draw_standings(
    canvas: Canvas, standings: Sequence[Standing], marked: Sequence[Colour | None], words: Words
) -> None:
    """Along the bottom. The `marked` players, who are next or have won, are lit."""
    bottom = canvas.image.height
    top = bottom - standings_height(len(standings))
    canvas.fill(Box(0, top, WIDTH, bottom), INK)
    columns = 2 if len(standings) in (1, 2, 4) else _COLUMNS
    step = (WIDTH - 2 * _EDGE) // columns
    for row, first in enumerate(range(0, len(standings), columns)):
        some = standings[first : first + columns]
        y = top + _EDGE + _ROW * (row + 0.5)
        for x, (player, score, in_bugz) in zip(
            spread(len(some), step, WIDTH / 2), some, strict=True
        ):
            lit = player.colour in marked
            plate = _plate(name_of(player, words), player.colour, step - 8, lit)
            box = canvas.put(plate, (x, y))
            canvas.put(_score(score, in_bugz, lit), (box.right - 54, y))


@kept
def _plate(name: str, colour: Colour, width: int, lit: bool) -> Sprite:
    height = _ROW - 8
    pen = Pen(width, height)
    pen.slab((0, 0), width, height, 20, PAPER if lit else SLATE)
    draw_token(pen, colour, (36 - width / 2, 0), 54)
    room = width - 70 - 98
    size = size_to_fit(name, room, _NAME_SIZE)
    shown = cut(name, size, room)
    pen.text((70 - width / 2 + measure(shown, size) / 2, 0), shown, size, INK if lit else WHITE)
    return pen.sprite("name", shown, INK)


@kept
def _score(score: int, in_bugz: bool, lit: bool) -> Sprite:
    pen = Pen(84, 44)
    text = str(score)
    width, colour = measure(text, _SCORE_SIZE), INK if lit else GOLD
    pen.text((41 - width / 2, 0), text, _SCORE_SIZE, colour)
    if in_bugz:
        x = 23 - width
        for leg in (-0.1, 0, 0.1):
            pen.line([polar(reach, leg, (x, 3)) for reach in (-12, 12)], 2.5, colour)
        pen.oval((x, 3), 9, 11, colour)
        pen.disc((x, -10), 5.5, colour)
    return pen.sprite("score", score, PAPER if lit else SLATE)

"""How a player appears in either game: a colour, a shape and a name."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple, Protocol

from bot.core.colours import Colour
from bot.messages.words import Words
from rendering.canvas import WIDTH, Canvas
from rendering.font import PADDING, SMALLEST, fit_name, writable
from rendering.lettering import lettering, name_ink
from rendering.palette import GOLD, INK, PAPER, SEATS, SLATE, WHITE, Rgb, shades
from rendering.pen import Pen
from rendering.pixels import shade
from rendering.shapes import UP, Box, Point, arc, placed, polar, regular, spread
from rendering.sprite import Sprite, kept, passing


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
_AS_FORMAT: Final = str.maketrans({"{": "{{", "}": "}}", "\2": "{", "\3": "}"})


def draw_token(pen: Pen, colour: Colour, at: Point, size: float) -> None:
    """Edged in both white and ink, so that it stands out from any ground."""
    pen.shape(placed(_SHAPES[colour][0], at, size), WHITE, size * 0.125)
    _inside(pen, colour, at, size, face=size >= _SMALLEST_FACE)


def _inside(pen: Pen, colour: Colour, at: Point, size: float, *, face: bool) -> None:
    outline, middle = _SHAPES[colour]
    shape = placed(outline, at, size)
    pen.shape(shape, INK, size * 0.08)
    pen.shape(shape, SEATS[colour].strong, size * 0.025)
    if face:
        [(x, y)] = placed([middle], at, size)
        for side in (-1, 1):
            pen.disc((x + side * size * 0.095, y - size * 0.02), size * 0.078, WHITE)
            pen.disc((x + side * size * 0.088, y - size * 0.015), size * 0.044, INK)
        pen.line(arc(size * 0.085, 0.1, 0.4, (x, y + size * 0.06))[::2], size * 0.035, INK)


@kept
def token(colour: Colour, size: int, on: Rgb | None = None) -> Sprite:
    pen = Pen(size, size)
    draw_token(pen, colour, (0, 0), size)
    return pen.sprite("token", colour, on)


@kept
def sticker(colour: Colour, size: int) -> Sprite:
    """A token with a wide white border, to be found at once on a busy ground."""
    pen = Pen(1.16, 1.16, size)
    pen.shape(_SHAPES[colour][0], INK, 0.205)
    pen.shape(_SHAPES[colour][0], WHITE, 0.17)
    _inside(pen, colour, (0, 0), 1, face=True)
    return pen.sprite("token", colour)


def say(words: Words, key: str, **arguments: int | str) -> str:
    """Fluent is slow beside pasting a sprite, so a sentence is kept, with gaps for the names."""
    # Numbers and enums may choose the wording. Plain text cannot.
    choices = [(name, None if type(value) is str else value) for name, value in arguments.items()]
    return _template(words, key, *choices).format_map(arguments)


@lru_cache(maxsize=4096)
def _template(words: Words, key: str, *choices: tuple[str, int | str | None]) -> str:
    gaps = {name: f"\2{name}\3" if value is None else value for name, value in choices}
    return words.text(key, **gaps).translate(_AS_FORMAT)


def name_of(player: Player, words: Words) -> str:
    return writable(player.name) or say(words, "colour", colour=player.colour).capitalize()


class SeatScore(NamedTuple):
    player: Player
    score: int
    in_bugz: bool = False  # how many are left, where a climber's score is their square


_COLUMNS: Final = 3
_ROW: Final = 70
_SLIM_ROW: Final = 82
_EDGE: Final = 5
_SCORE_SIZE: Final = 42
_NAME_SIZE: Final = 36


def standings_height(players: int, *, slim: bool = False) -> int:
    if slim and players > _COLUMNS:
        return _SLIM_ROW + 2 * _EDGE
    return _ROW * -(-players // _COLUMNS) + 2 * _EDGE


def draw_standings(
    canvas: Canvas,
    standings: Sequence[SeatScore],
    marked: Sequence[Colour | None],
    words: Words,
    *,
    slim: bool = False,
) -> None:
    """Along the bottom. The `marked` players, who are next or have won, are lit.

    `slim` keeps them to one row, with each name above its score if need be.
    """
    bottom = canvas.height
    top = bottom - standings_height(len(standings), slim=slim)
    canvas.fill(Box(0, top, WIDTH, bottom), INK)
    stacked = slim and len(standings) > _COLUMNS
    columns = len(standings) if stacked else 2 if len(standings) in (1, 2, 4) else _COLUMNS
    step = (WIDTH - 2 * _EDGE) // columns
    for row, first in enumerate(range(0, len(standings), columns)):
        some = standings[first : first + columns]
        y = top + _EDGE + (_SLIM_ROW if stacked else _ROW) * (row + 0.5)
        for x, standing in zip(spread(len(some), step, WIDTH / 2), some, strict=True):
            player = standing.player
            lit = player.colour in marked
            plate = _plate(name_of(player, words), player.colour, step - 8, lit, stacked)
            box = canvas.put(plate, (x, y), bare=True)
            _score(canvas, standing, (x + 72, y + 17) if stacked else (box.right - 12, y), lit)


@passing
def _plate(name: str, colour: Colour, width: int, lit: bool, stacked: bool) -> Sprite:
    room, largest = (width - 12, SMALLEST) if stacked else (width - 70 - 98, _NAME_SIZE)
    shown, size = fit_name(name, room, largest)
    blank = _blank(colour, width, lit, stacked)
    stencil, box, (wide, tall) = name_ink(shown, size)
    left = (width - wide) // 2 if stacked else 70 - PADDING // 2
    top = 21 - tall // 2 if stacked else round((blank.height - tall) / 2)
    image, colours = blank.image.copy(), (INK, PAPER) if lit else (WHITE, SLATE)
    shade(image, box.moved(left, top), shades(*colours), stencil)
    return Sprite(blank.kind, shown, image, blank.mask, size, private=True, shares_mask=True)


@kept
def _blank(colour: Colour, width: int, lit: bool, stacked: bool) -> Sprite:
    height = _SLIM_ROW if stacked else _ROW - 8
    pen = Pen(width, height)
    pen.slab((0, 0), width, height, 20, PAPER if lit else SLATE)
    at, size = ((-46, 17), 42) if stacked else ((36 - width / 2, 0), 54)
    draw_token(pen, colour, at, size)
    return pen.sprite("name", on=INK)


def _score(canvas: Canvas, standing: SeatScore, right: Point, lit: bool) -> None:
    colours = (INK, PAPER) if lit else (GOLD, SLATE)
    score = lettering(str(standing.score), _SCORE_SIZE, *colours)
    box = canvas.put(score, (right[0] - score.width / 2, right[1]))
    if standing.in_bugz:
        canvas.put(_little_bug(*colours), (box.left - 16, right[1]))


@kept
def _little_bug(colour: Rgb, on: Rgb) -> Sprite:
    pen = Pen(28, 34)
    for leg in (-0.1, 0, 0.1):
        pen.line([polar(reach, leg, (0, 3)) for reach in (-12, 12)], 2.5, colour)
    pen.oval((0, 3), 9, 11, colour)
    pen.disc((0, -10), 5.5, colour)
    return pen.sprite("icon", on=on)

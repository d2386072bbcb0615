"""One cell of the Colony: a Bug on its hexagon, or an empty place beside one."""

from enum import Enum, auto
from typing import Final, NamedTuple

from bot.core.colonyz.colony import DIRECTIONS, STAR, Face, show_faces
from bot.core.colours import Colour
from rendering.palette import FOREST, GOLD, INK, MEADOW, SEATS, SLATE, WHITE, Rgb
from rendering.pen import Pen
from rendering.shapes import Point, arc, between, polar, regular, star
from rendering.sprite import Sprite, kept

GROUND: Final = FOREST[4]
# Lengths here are in cell widths.
TALL: Final = 1.1547
ROW: Final = 0.866

_SHELLS: Final = tuple(hue.pale for hue in SEATS.values())
_BODY: Final[Point] = (0, 0.085)


class Role(Enum):
    """A Bug's part in the newest link."""

    NONE = auto()
    USED = auto()
    LAID = auto()


class Look(NamedTuple):
    face: Face
    named: int | None = None
    asleep: bool = False  # walled in
    provisional: bool = False
    role: Role = Role.NONE


def _hexagon(pen: Pen, width: float, colour: Rgb) -> None:
    pen.shape(regular(6, (width - 0.12) * TALL / 2), colour, 0.06)


@kept
def bug(look: Look, width: int, on: Rgb = GROUND) -> Sprite:
    pen = Pen(1, TALL, width)
    _tile(pen, look)
    if look.asleep:
        shell, dark, number = FOREST[2], GROUND, SEATS[Colour.GREEN].pale
    else:
        shell, dark, number = _shell(look), INK, INK
    _beetle(pen, shell, dark, look.asleep)
    _marking(pen, look, number)
    return pen.sprite("bug", show_faces([look.face]), on)


def _shell(look: Look) -> Rgb:
    if look.provisional:
        return WHITE
    return GOLD if look.face == STAR else _SHELLS[look.face % len(_SHELLS)]


def _tile(pen: Pen, look: Look) -> None:
    plain = FOREST[3] if look.asleep else MEADOW[2]
    if look.role is Role.USED:
        _hexagon(pen, 0.98, GOLD)
        _hexagon(pen, 0.84, plain)
    elif look.role is Role.LAID:
        _hexagon(pen, 0.98 if not look.provisional else 0.86, GOLD)
    else:
        _hexagon(pen, 0.95 if not look.provisional else 0.86, plain)
    if look.provisional:
        corners = regular(6, 0.93 * TALL / 2)
        for n, corner in enumerate(corners):
            before, after = corners[n - 1], corners[(n + 1) % 6]
            pen.line(
                [between(corner, before, 0.14), corner, between(corner, after, 0.14)], 0.05, WHITE
            )
            pen.line([between(corner, after, part) for part in (0.39, 0.61)], 0.05, WHITE)


def _beetle(pen: Pen, shell: Rgb, dark: Rgb, asleep: bool) -> None:
    for side in (-1, 1):
        for turn in (-0.075, 0.01, 0.095):
            x, y = polar(0.43, turn, _BODY)
            pen.line([_BODY, (side * x, y)], 0.045, dark)
        feeler = [(side * 0.04, -0.36), (side * 0.065, -0.43), (side * 0.1, -0.45)]
        pen.line(feeler, 0.024, dark)
        pen.disc(feeler[-1], 0.027, dark)
    pen.oval((0, -0.255), 0.215, 0.15, dark)
    pen.oval(_BODY, 0.385, 0.36, dark)
    pen.oval(_BODY, 0.355, 0.33, shell)
    for side in (-1, 1):
        eye = (side * 0.088, -0.285)
        if asleep:
            pen.line(arc(0.045, 0.05, 0.45, (eye[0], -0.33))[::2], 0.025, FOREST[0])
        else:
            pen.disc(eye, 0.092, dark)
            pen.disc(eye, 0.072, WHITE)
            pen.disc((side * 0.078, -0.278), 0.038, INK)


def _marking(pen: Pen, look: Look, colour: Rgb) -> None:
    x, y = _BODY
    if look.face != STAR:
        pen.numeral((x, y + 0.015), look.face, 0.56 if look.face < 10 else 0.49, colour)
    elif look.named is None:
        pen.shape(star(0.25, (x, y + 0.025)), colour, 0.015)
    else:
        pen.shape(star(0.4, (x, y + 0.03), 0.62), colour, 0.015)
        digits = len(str(look.named))
        pen.numeral((x, y + 0.03), look.named, min(0.42, 0.74 / digits), WHITE)


SOCKET: Final = 0.74


@kept
def socket(touching: int, width: int) -> Sprite:
    """An empty cell, with a spoke to each Bug that a new one there would touch."""
    pen = Pen(1, 1, width)
    _hexagon(pen, SOCKET, FOREST[3])
    for side, (q, r) in enumerate(DIRECTIONS):
        if touching >> side & 1:
            pen.line([(0, 0), ((q + r / 2) * 0.44, r * ROW * 0.44)], 0.06, FOREST[0])
    pen.disc((0, 0), 0.09, FOREST[0])
    return pen.sprite("socket", touching.bit_count(), GROUND)


@kept
def spot(letter: str, width: int) -> Sprite:
    """An empty cell that a player can ask for by its letter."""
    pen = Pen(1, 1, width)
    _hexagon(pen, 0.86, WHITE)
    _hexagon(pen, 0.76, SLATE)
    pen.text((0, 0), letter, 0.58 if len(letter) == 1 else 0.44, WHITE)
    return pen.sprite("spot", letter)

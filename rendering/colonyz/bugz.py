"""One cell of the Colony: a Bug on its hexagon, or an empty place beside one."""

from enum import Enum, auto
from typing import Final, NamedTuple

from bot.core.colonyz.colony import DIRECTIONS, STAR, Face, show_faces
from bot.core.colours import Colour
from rendering.palette import FOREST, GOLD, INK, MOSS, ROCK, SEATS, SLATE, WHITE, Rgb
from rendering.pen import Pen
from rendering.shapes import Point, arc, between, heading, placed, polar, regular, star
from rendering.sprite import Sprite, kept

GROUND: Final = FOREST[4]
# Lengths here are in cell widths.
TALL: Final = 1.1547
ROW: Final = 0.866

_SHELLS: Final = tuple(hue.pale for seat, hue in SEATS.items() if seat is not Colour.YELLOW)
_BODY: Final[Point] = (0, 0.085)
_SMALL: Final = 70  # pixels across; from here down, a Bug is nearly all number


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
def bug(look: Look, width: int) -> Sprite:
    """On its tile in the Colony."""
    pen = Pen(1, TALL, width)
    linked = look.role is not Role.NONE
    if look.role is Role.USED:
        _hexagon(pen, 0.92, FOREST[1])
    elif not linked:
        _hexagon(pen, 0.95, FOREST[3] if look.asleep or look.provisional else FOREST[0])
    if look.provisional:
        _dashes(pen, INK if linked else WHITE)
    plump = width <= _SMALL and not look.provisional  # which needs room for its dashes
    if look.asleep:
        _beetle(pen, FOREST[3], GROUND, asleep=True, plump=plump)
    else:
        _beetle(pen, _shell(look), INK, plump=plump)
    _marking(pen, look, MOSS if look.asleep else INK, plump=plump)
    return pen.sprite("bug", show_faces([look.face]), GOLD if linked else GROUND)


@kept
def flipped_bug(face: Face, width: int, on: Rgb) -> Sprite:
    """With no tile, so it can fill its width."""
    pen = Pen(0.92, 1, width / 0.92, middle=(0, -0.025))
    _beetle(pen, _shell(Look(face)), INK)
    _marking(pen, Look(face), INK)
    return pen.sprite("flipped", show_faces([face]), on)


@kept
def glow(width: int) -> Sprite:
    """Under each Bug of the newest link. They overlap, to make one outline round it."""
    across = 1.04 + 8 / max(width, 40)
    pen = Pen(across, across * TALL, width)
    _hexagon(pen, across, GOLD)
    return pen.sprite("glow")


def _shell(look: Look) -> Rgb:
    if look.provisional:
        return WHITE
    return SEATS[Colour.YELLOW].pale if look.face == STAR else _SHELLS[look.face % len(_SHELLS)]


def _dashes(pen: Pen, colour: Rgb) -> None:
    corners = regular(6, 0.92 * TALL / 2)
    for n, corner in enumerate(corners):
        before, after = corners[n - 1], corners[(n + 1) % 6]
        pen.line(
            [between(corner, before, 0.13), corner, between(corner, after, 0.13)], 0.05, colour
        )
        pen.line([between(corner, after, part) for part in (0.39, 0.61)], 0.05, colour)


def _beetle(pen: Pen, shell: Rgb, dark: Rgb, *, asleep: bool = False, plump: bool = False) -> None:
    for side in (-1, 1):
        for turn in (-0.075, 0.01, 0.095):
            x, y = polar(0.43, turn, _BODY)
            pen.line([_BODY, (side * x, y)], 0.045, dark)
        feeler = [(side * 0.04, -0.4), (side * 0.06, -0.465), (side * 0.105, -0.485)]
        pen.line(feeler, 0.022, dark)
        pen.disc(feeler[-1], 0.026, dark)
    across, down = (0.45, 0.405) if plump else (0.395, 0.375)
    pen.oval(_BODY, across, down, dark)
    pen.oval(_BODY, across - 0.027, down - 0.027, shell)
    pen.oval((0, -0.29), 0.215, 0.125, dark)
    _face(pen, dark, asleep=asleep)


def _face(pen: Pen, dark: Rgb, *, asleep: bool) -> None:
    for side in (-1, 1):
        eye = (side * 0.092, -0.342)
        if asleep:
            pen.line(arc(0.045, 0.05, 0.45, eye)[::2], 0.025, FOREST[0])
        else:
            pen.disc(eye, 0.085, dark)
            pen.disc(eye, 0.066, WHITE)
            pen.disc((side * 0.082, -0.338), 0.036, INK)
    if not asleep:
        pen.line(arc(0.09, 0.12, 0.38, (0, -0.305))[::2], 0.024, WHITE)


def _marking(pen: Pen, look: Look, colour: Rgb, *, plump: bool = False) -> None:
    middle = (0, _BODY[1] + 0.045)
    number = look.named if look.face == STAR else look.face
    if number is None:
        pen.shape(star(0.25, middle), colour, 0.015)
        return
    pen.numeral(middle, number, min(0.57, 1.03 / len(str(number))) * (1.14 if plump else 1), colour)
    if look.face == STAR:
        badge = star(0.15, (0.29, -0.18))
        pen.shape(badge, WHITE, 0.05)
        pen.shape(badge, INK, 0.012)


@kept
def socket(touching: int, width: int) -> Sprite:
    """An empty cell. Each bit of `touching` lights a side that would touch a Bug."""
    pen = Pen(1, TALL, width)
    _hexagon(pen, 0.9, FOREST[2])
    _hexagon(pen, 0.82, GROUND)
    for side, (q, r) in enumerate(DIRECTIONS):
        if touching >> side & 1:
            turn = heading((0, 0), (q + r / 2, r * ROW))
            pen.shape(placed([(0.24, -0.09), (0.36, 0), (0.24, 0.09)], turn=turn), FOREST[0], 0.015)
    return pen.sprite("socket", touching.bit_count(), GROUND)


@kept
def spot(letter: str, width: int) -> Sprite:
    """An empty cell that a player can ask for by its letter."""
    pen = Pen(1, TALL, width)
    _hexagon(pen, 0.92, ROCK[0])
    _hexagon(pen, 0.84, SLATE)
    pen.text((0, 0), letter, 0.58 if len(letter) == 1 else 0.44, WHITE)
    return pen.sprite("spot", letter, GROUND)

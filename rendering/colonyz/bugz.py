"""A Bug as a beetle, on its hexagon or in a hand."""

from enum import IntEnum, auto
from typing import Final, NamedTuple

from bot.core.colonyz.colony import STAR, Face, show_faces
from bot.core.colours import Colour
from rendering.colonyz.cells import BEETLE, GROUND, READABLE, TALL
from rendering.lettering import Writing, numeral, written
from rendering.palette import FOREST, GOLD, INK, MOSS, PAPER, SEATS, WHITE, Rgb
from rendering.pen import Pen
from rendering.shapes import Point, arc, between, polar, regular, star
from rendering.sprite import Sprite, cells, kept

_SHELLS: Final = tuple(hue.pale for seat, hue in SEATS.items() if seat is not Colour.YELLOW)
_PROVISIONAL: Final = WHITE
_ASLEEP: Final = FOREST[3]
_BODY: Final[Point] = (0, 0.085)
_SPAN: Final = 0.92  # from leg to leg. Lengths here are in cell widths
_SMALL: Final = 102  # pixels across


class LinkRole(IntEnum):
    """A Bug's part in the newest link."""

    NONE = auto()
    USED = auto()
    LAID = auto()


class Look(NamedTuple):
    face: Face
    named: int | None = None
    asleep: bool = False  # walled in
    provisional: bool = False
    role: LinkRole = LinkRole.NONE


def _hexagon(pen: Pen, width: float, colour: Rgb) -> None:
    pen.shape(regular(6, (width - 0.12) * TALL / 2), colour, 0.06)


@cells
def bug(look: Look, width: int) -> Sprite:
    """On its tile in the Colony."""
    number = look.named if look.face == STAR else look.face
    blank = _blank(shell_of(look), look.role, width, badge=look.face == STAR and number is not None)
    colour = MOSS if look.asleep else INK
    size = width * (1.14 if _is_plump(shell_of(look), width) else 1)
    return written(blank, show_faces([look.face]), _marking(number, width, size, colour))


@cells
def flipped_bug(face: Face, width: int) -> Sprite:
    """On paper and with no tile, so it can fill its width."""
    unit = width / _SPAN
    marking = _marking(None if face == STAR else face, unit, unit, INK)
    return written(_flipped_blank(shell_of(Look(face)), width), show_faces([face]), marking)


@cells
def loose_bug(face: Face, width: int) -> Sprite:
    """For a page to move over any ground. It is as large as one in a cell of that width."""
    blank = _loose_blank(shell_of(Look(face)), width)
    marking = _marking(None if face == STAR else face, width, width, INK)
    return written(blank, show_faces([face]), marking)


def _marking(number: int | None, width: float, size: float, colour: Rgb) -> Writing:
    middle = (0, width * (_BODY[1] + 0.045))
    if number is None:
        return Writing(middle, "★", max(1, round(size * 0.56)), colour)
    text = str(number)
    writing = numeral(middle, text, size * (0.57 if number < 10 else 0.515), colour)
    least = READABLE if width >= BEETLE else 1
    return writing._replace(size=max(writing.size, least), room=size * 0.64)


def _is_plump(shell: Rgb, width: int) -> bool:
    """A small Bug is nearly all number, unless it needs room for its dashes."""
    return width <= _SMALL and shell != _PROVISIONAL


@kept
def _blank(shell: Rgb, role: LinkRole, width: int, *, badge: bool) -> Sprite:
    pen = Pen(1, TALL, width)
    linked = role is not LinkRole.NONE
    if role is LinkRole.USED:
        _hexagon(pen, 0.92, FOREST[1])
    elif not linked:
        _hexagon(pen, 0.95, FOREST[3] if shell in (_ASLEEP, _PROVISIONAL) else FOREST[0])
    if shell == _PROVISIONAL:
        _dashes(pen, INK if linked else WHITE)
    _beetle(pen, shell, plump=_is_plump(shell, width))
    if badge:
        outline = star(0.15, (0.29, -0.2))
        pen.shape(outline, WHITE, 0.05)
        pen.shape(outline, INK, 0.012)
    return pen.sprite("bug", on=GOLD if linked else GROUND)


@kept
def _flipped_blank(shell: Rgb, width: int) -> Sprite:
    pen = Pen(_SPAN, 1.04, width / _SPAN)
    _beetle(pen, shell, plump=False)
    return pen.sprite("flipped", on=PAPER)


@kept
def _loose_blank(shell: Rgb, width: int) -> Sprite:
    pen = Pen(1, TALL, width)
    _beetle(pen, shell, plump=False)
    return pen.sprite("loose")


@kept
def glow(width: int) -> Sprite:
    """Under each Bug of the newest link. They overlap, to make one outline round it."""
    across = 1.04 + 8 / max(width, 40)
    pen = Pen(across, across * TALL, width)
    _hexagon(pen, across, GOLD)
    return pen.sprite("glow")


def shell_of(look: Look) -> Rgb:
    if look.provisional:
        return _PROVISIONAL
    if look.asleep:
        return _ASLEEP
    return SEATS[Colour.YELLOW].pale if look.face == STAR else _SHELLS[look.face % len(_SHELLS)]


def _dashes(pen: Pen, colour: Rgb) -> None:
    corners = regular(6, 0.92 * TALL / 2)
    for n, corner in enumerate(corners):
        before, after = corners[n - 1], corners[(n + 1) % 6]
        bend = [between(corner, before, 0.13), corner, between(corner, after, 0.13)]
        pen.line(bend, 0.05, colour)
        pen.line([between(corner, after, part) for part in (0.39, 0.61)], 0.05, colour)


def _beetle(pen: Pen, shell: Rgb, *, plump: bool) -> None:
    asleep = shell == _ASLEEP
    dark = GROUND if asleep else INK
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

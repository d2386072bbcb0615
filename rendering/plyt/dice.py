"""Twelve-sided dice."""

from typing import Final

from bot.core.colours import Colour
from bot.core.maths.calculation import UNKNOWN
from bot.core.plyt.pieces import Role
from rendering.lettering import Writing, numeral, written
from rendering.palette import BLACK, GOLD, INK, JET, PAPER, RUBY, SEATS, WHITE
from rendering.pen import Pen
from rendering.shapes import Point, arc, placed, regular
from rendering.sprite import Sprite, assembled, kept

DICE: Final = frozenset((Role.RED, Role.FIXED, Role.MASTER))

_FACETS: Final = (1, 2, 2, 1, 0)  # each one's shade, clockwise from the top right
_TYPE: Final = {1: 0.46, 2: 0.39, 3: 0.34}  # by the length of the text
_FACE: Final = 0.6  # how wide its writing can be
_STACKED: Final = 0.3  # the type size of a fraction


@assembled
def die(kind: Role, text: str, size: int) -> Sprite:
    """With no `text`, it lies face down."""
    return written(_blank(kind, size, "/" in text), f"{kind} {text}", *_face(text, size))


def _face(text: str, size: int) -> list[Writing]:
    top, _, bottom = text.partition("/")
    if bottom:
        places = ((top, -0.15), (bottom, 0.16))
        return [Writing((0, y * size), n, round(size * _STACKED), WHITE) for n, y in places]
    if not text:
        return []
    colour = GOLD if text == UNKNOWN else WHITE
    face = numeral((0, 0), text, size * _TYPE[len(text)], colour)
    return [face._replace(room=size * _FACE) if text.endswith("%") else face]


@kept
def _blank(kind: Role, size: int, fraction: bool) -> Sprite:
    """A dodecahedron seen face on."""
    pen = Pen(size, size)
    master = kind is Role.MASTER
    shades, seam = (JET, GOLD) if master else (RUBY, SEATS[Colour.RED].pale)
    rim, face = regular(10, size * 0.47), regular(5, size * 0.36)
    pen.shape(rim, BLACK if master else RUBY[2], size * 0.022)
    for n, shade in enumerate(_FACETS):
        corners = [rim[(2 * n + step) % 10] for step in range(3)]
        pen.shape([face[n], *corners, face[(n + 1) % 5]], shades[shade])
    pen.shape(face, BLACK if master else RUBY[1])
    for n, corner in enumerate(face):
        pen.line([rim[2 * n], corner, face[(n + 1) % 5]], max(2, size * 0.014), seam)
    if fraction:
        pen.line([(-size * 0.17, 0), (size * 0.17, 0)], max(2, size * 0.028), WHITE)
    if kind is Role.FIXED:
        _padlock(pen, (-size * 0.33, size * 0.33), size * 0.32)
    return pen.sprite("die", on=PAPER)


def _padlock(pen: Pen, at: Point, size: float) -> None:
    pen.disc(at, size * 0.5, INK)
    pen.disc(at, size * 0.44, WHITE)
    shackle = [(-0.13, 0), *arc(0.13, 0.5, 1, (0, -0.14)), (0.13, 0)]
    pen.line(placed(shackle, at, size), size * 0.075, INK)
    pen.slab((at[0], at[1] + size * 0.1), size * 0.46, size * 0.34, size * 0.06, INK)

"""A Bug where there is no room for a beetle: a hexagon that is nearly all number."""

from dataclasses import replace
from typing import Final

from bot.core.colonyz.colony import STAR, Face, show_faces
from rendering.colonyz.bugz import LinkRole, Look, shell_of
from rendering.colonyz.cells import GROUND, READABLE, cell_pen, corners, hexagon
from rendering.lettering import Writing, written
from rendering.palette import FOREST, GOLD, INK, ROCK, WHITE, Rgb
from rendering.pen import Pen
from rendering.shapes import arc, between, star
from rendering.sprite import Sprite, cells, kept

LEAST_ROW: Final = 46  # that holds a readable number
_EYED: Final = 56  # the least row with room for eyes as well


@cells
def tile(look: Look, width: int, row: int, on: Rgb = GROUND) -> Sprite:
    """One that is walled in has no number."""
    face = show_faces([look.face])
    if look.asleep:
        return replace(_sleeper(width, row), label=face)
    named = look.named is not None
    linked = look.role is not LinkRole.NONE
    shell, ink = (INK, WHITE) if linked else (shell_of(look), INK)
    blank = _blank(shell, width, row, on, dashed=look.provisional, badge=named)
    return written(blank, face, _number(str(look.named) if named else face, ink, width, row))


@cells
def grey_tile(face: Face, width: int, row: int, on: Rgb) -> Sprite:
    """A Bug that has gone back into its set."""
    blank = _blank(ROCK[0], width, row, on, dashed=False, badge=False)
    return written(blank, show_faces([face]), _number(show_faces([face]), INK, width, row))


def _number(text: str, ink: Rgb, width: int, row: int) -> Writing:
    """Long numbers are squeezed, so that all are equally tall."""
    size = max(round(row * 0.88), READABLE + (row - LEAST_ROW) // 3)
    if row < LEAST_ROW:
        size = max(1, row * READABLE // LEAST_ROW)
    if text == show_faces([STAR]):  # it is taller than a digit of its size
        size = max(1, round(size * 0.85))
    room = width * (0.72 if len(text) == 2 else 0.84)
    return Writing((0, _drop(row)), text, size, ink, room)


def _drop(row: int) -> float:
    """How far the number is below the middle, to clear the eyes."""
    return row * 0.06 if row >= _EYED else 0


@kept
def _blank(shell: Rgb, width: int, row: int, on: Rgb, *, dashed: bool, badge: bool) -> Sprite:
    pen = cell_pen(width, row)
    gap = 1 + width * 0.02
    if shell == INK:
        hexagon(pen, width, row, 0, GOLD)
        hexagon(pen, width, row, width * 0.065, INK)
    else:
        if on != GROUND:
            hexagon(pen, width, row, 0, INK)
        hexagon(pen, width, row, gap, shell)
    if dashed:  # notches, clear of the number's sides
        points = corners(width, row, 0 if shell == INK else gap)
        for start, end in zip(points, [*points[1:], points[0]], strict=True):
            if start[0] != end[0]:
                notch = [between(start, end, part) for part in (0.45, 0.55)]
                pen.line(notch, width * 0.12, GROUND)
    top = -row * 0.45
    if badge:
        outline = star(row * 0.15, (0, top - row * 0.01))
        pen.shape(outline, WHITE, row * 0.05)
        pen.shape(outline, INK, row * 0.01)
    elif row >= _EYED:
        _eyes(pen, top, row * 0.105)
    return pen.sprite("bug", on=on)


def _eyes(pen: Pen, y: float, radius: float) -> None:
    for side in (-1, 1):
        pen.disc((side * radius * 1.05, y), radius * 1.25, INK)
    for side in (-1, 1):
        pen.disc((side * radius * 1.05, y), radius * 0.92, WHITE)
        pen.disc((side * radius * 0.9, y + radius * 0.1), radius * 0.5, INK)


@kept
def _sleeper(width: int, row: int) -> Sprite:
    pen = cell_pen(width, row)
    hexagon(pen, width, row, 1 + width * 0.02, FOREST[2])
    for side in (-1, 1):
        eye = arc(width * 0.085, 0.05, 0.45, (side * width * 0.15, -row * 0.08))
        pen.line(eye[::2], width * 0.045, GROUND)
    return pen.sprite("bug", on=GROUND)

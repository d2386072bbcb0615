"""Twelve-sided dice, alone and as a calculation."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from bot.core.colours import Colour
from bot.core.plyt.standards import Question
from bot.messages.words import Words
from rendering.canvas import Canvas
from rendering.font import measure
from rendering.palette import (
    BLACK,
    GOLD,
    INK,
    JET,
    PAPER,
    RUBY,
    SEATS,
    SLATE,
    TEAL,
    TRAIL,
    WHITE,
)
from rendering.pen import Pen, lettering
from rendering.seats import say
from rendering.shapes import Box, Point, arc, placed, regular, spread
from rendering.sprite import Sprite, kept

_FACETS: Final = (1, 2, 2, 1, 0)  # each one's shade, clockwise from the top right
_LABEL: Final = 34


class Die(StrEnum):
    RED = "red"
    FIXED = "fixed"
    MASTER = "master"


def draw_die(pen: Pen, kind: Die, number: int, at: Point, size: float) -> None:
    master = kind is Die.MASTER
    shades, seam = (JET, GOLD) if master else (RUBY, SEATS[Colour.RED].pale)
    rim, face = regular(10, size * 0.47, at), regular(5, size * 0.36, at)
    pen.shape(rim, BLACK if master else RUBY[2], size * 0.022)
    for n, shade in enumerate(_FACETS):
        corners = [rim[(2 * n + step) % 10] for step in range(3)]
        pen.shape([face[n], *corners, face[(n + 1) % 5]], shades[shade])
    pen.shape(face, BLACK if master else RUBY[1])
    for n, corner in enumerate(face):
        pen.line([rim[2 * n], corner, face[(n + 1) % 5]], max(2, size * 0.014), seam)
    type_size = size * (0.46 if number < 10 else 0.39)
    pen.numeral((at[0], at[1] + size * 0.005), number, type_size, WHITE)
    if kind is Die.FIXED:
        _padlock(pen, (at[0] - size * 0.33, at[1] + size * 0.33), size * 0.32)


def _padlock(pen: Pen, at: Point, size: float) -> None:
    pen.disc(at, size * 0.5, INK)
    pen.disc(at, size * 0.44, WHITE)
    shackle = [(-0.13, 0), *arc(0.13, 0.5, 1, (0, -0.14)), (0.13, 0)]
    pen.line(placed(shackle, at, size), size * 0.075, INK)
    pen.slab((at[0], at[1] + size * 0.1), size * 0.46, size * 0.34, size * 0.06, INK)


@kept
def die(kind: Die, number: int, size: int) -> Sprite:
    pen = Pen(size, size)
    draw_die(pen, kind, number, (0, 0), size)
    return pen.sprite("die", f"{kind} {number}", PAPER)


def _kinds(question: Question) -> list[Die]:
    kinds = [Die.RED] * (len(question.dice) - 1) + [Die.MASTER]
    return [Die.FIXED, *kinds[1:]] if question.fixed else kinds


def _dice(question: Question, size: int) -> list[Sprite]:
    return [die(kind, n, size) for kind, n in zip(_kinds(question), question.dice, strict=True)]


def _joined(dice: Sequence[Sprite], sign: Sprite) -> list[Sprite]:
    return [sprite for one in dice for sprite in (sign, one)][1:]


def draw_worked(canvas: Canvas, question: Question, box: Box, ending: str) -> None:
    """The dice in one line, as large as the box allows."""
    count = len(question.dice)
    for size in (104, 88, 78):
        type_size = size * 5 // 8
        needed = count * size + (count - 1) * (type_size * 0.6 + 12) + measure(ending, type_size)
        if needed <= box.width - 12:
            break
    else:
        type_size = 34
    row = _joined(_dice(question, size), lettering(question.sign, type_size, INK, PAPER))
    canvas.put_row([*row, lettering(ending, type_size, INK, PAPER)], box.centre, 4)


def draw_question(canvas: Canvas, question: Question, box: Box, words: Words) -> None:
    """An open question, filling the box."""
    count = len(question.dice)
    size = {1: 440, 2: 420, 3: 290}.get(count, 250)
    dice, (x, y) = _dice(question, size), box.centre
    sign = lettering(question.sign, 150 if count == 2 else 110, INK, PAPER)
    asking = lettering("= ?", 110, TEAL, PAPER)
    if question.counting:
        boxes = canvas.put_row([*dice, _dots(question.master)], (x, y - 24), 40)[:1]
    elif count <= 3:
        boxes = canvas.put_row(_joined(dice, sign), (x, y - 60), 8)[::2]
        canvas.put(asking, (x, box.bottom - 76))
    else:
        half = (count + 1) // 2
        upper, lower = spread(2, size + 34, y - 20)
        boxes = canvas.put_row([*_joined(dice[:half], sign), sign], (x, upper), 2)[::2]
        last = [*_joined(dice[half:], sign), asking]
        boxes += canvas.put_row(last, (x, lower), 2)[::2]
    for kind, place in zip(_kinds(question), boxes, strict=False):
        if kind is not Die.RED:
            label = lettering(say(words, f"picture-die-{kind}"), _LABEL, SLATE, PAPER)
            canvas.put(label, (place.centre[0], place.bottom + label.height / 2 - 2))


@kept
def _dots(count: int) -> Sprite:
    """In rows of five, as children learn to count them."""
    step = 100
    rows = -(-count // 5)
    pen = Pen(5 * step + 30, rows * step + 30)
    pen.slab((0, 0), 5 * step + 30, rows * step + 30, 44, TRAIL[1])
    for n in range(count):
        pen.disc((spread(min(count, 5), step)[n % 5], spread(rows, step)[n // 5]), 39, TEAL)
    return pen.sprite("dots", count, PAPER)

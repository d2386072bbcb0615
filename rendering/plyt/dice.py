"""Twelve-sided dice, alone and as a calculation."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from bot.core.colours import Colour
from bot.core.plyt.standards import Question
from bot.messages.words import Words
from rendering.canvas import Canvas
from rendering.font import size_to_fit
from rendering.lettering import lettering, numeral, written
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
from rendering.pen import Pen
from rendering.seats import say
from rendering.shapes import Box, Point, arc, placed, regular, spread
from rendering.sprite import Sprite, kept

_FACETS: Final = (1, 2, 2, 1, 0)  # each one's shade, clockwise from the top right
_LABEL: Final = 34
_IN_LINE: Final = ((156, 80), (132, 64), (104, 64), (96, 46), (88, 38), (78, 32))  # dice, type


class Die(StrEnum):
    RED = "red"
    FIXED = "fixed"
    MASTER = "master"


def die(kind: Die, number: int, size: int) -> Sprite:
    type_size = size * (0.46 if number < 10 else 0.39)
    return written(
        _blank(kind, size), f"{kind} {number}", numeral((0, 0), number, type_size, WHITE)
    )


@kept
def _blank(kind: Die, size: int) -> Sprite:
    """A dodecahedron seen face on."""
    pen = Pen(size, size)
    master = kind is Die.MASTER
    shades, seam = (JET, GOLD) if master else (RUBY, SEATS[Colour.RED].pale)
    rim, face = regular(10, size * 0.47), regular(5, size * 0.36)
    pen.shape(rim, BLACK if master else RUBY[2], size * 0.022)
    for n, shade in enumerate(_FACETS):
        corners = [rim[(2 * n + step) % 10] for step in range(3)]
        pen.shape([face[n], *corners, face[(n + 1) % 5]], shades[shade])
    pen.shape(face, BLACK if master else RUBY[1])
    for n, corner in enumerate(face):
        pen.line([rim[2 * n], corner, face[(n + 1) % 5]], max(2, size * 0.014), seam)
    if kind is Die.FIXED:
        _padlock(pen, (-size * 0.33, size * 0.33), size * 0.32)
    return pen.sprite("die", on=PAPER)


def _padlock(pen: Pen, at: Point, size: float) -> None:
    pen.disc(at, size * 0.5, INK)
    pen.disc(at, size * 0.44, WHITE)
    shackle = [(-0.13, 0), *arc(0.13, 0.5, 1, (0, -0.14)), (0.13, 0)]
    pen.line(placed(shackle, at, size), size * 0.075, INK)
    pen.slab((at[0], at[1] + size * 0.1), size * 0.46, size * 0.34, size * 0.06, INK)


def _kinds(question: Question) -> list[Die]:
    kinds = [Die.RED] * (len(question.dice) - 1) + [Die.MASTER]
    return [Die.FIXED, *kinds[1:]] if question.fixed else kinds


def _dice(question: Question, size: int) -> list[Sprite]:
    return [die(kind, n, size) for kind, n in zip(_kinds(question), question.dice, strict=True)]


def _joined(dice: Sequence[Sprite], sign: Sprite) -> list[Sprite]:
    return [sprite for one in dice for sprite in (sign, one)][1:]


def _ending(question: Question, solved: bool) -> str:
    return f"= {question.answer if solved else '?'}"


def draw_in_line(canvas: Canvas, question: Question, box: Box, *, solved: bool) -> None:
    """The dice and their answer in one line, as large as the box allows."""
    fitting = [sizes for sizes in _IN_LINE if sizes[0] <= box.height]
    if question.counting:
        size = fitting[0][0]
        canvas.put_row(
            [*_dice(question, size), _dots(question.master, size * 3 // 10)], box.centre, 20
        )
        return
    count, ending = len(question.dice), " " + _ending(question, solved)
    for size, type_size in fitting:
        sign, answer = (lettering(text, type_size, INK, PAPER) for text in (question.sign, ending))
        if count * size + (count - 1) * sign.width + answer.width <= box.width - 12:
            break
    canvas.put_row([*_joined(_dice(question, size), sign), answer], box.centre)


def draw_stacked(canvas: Canvas, question: Question, box: Box, *, solved: bool) -> None:
    """The dice in rows, above their answer, for a box that is not wide."""
    x, y = box.centre
    if question.counting:
        canvas.put(die(Die.MASTER, question.master, 180), (x, y - 80))
        canvas.put(_dots(question.master, 48), (x, y + 110))
        return
    count = len(question.dice)
    across = min(count, 3 if box.width > 400 else 2)
    rows = -(-count // across)
    size = min(180, box.width // across - 32, (box.height - 80) // rows)
    sign = lettering(question.sign, 44, INK, PAPER)
    pieces = _joined(_dice(question, size), sign)
    *heights, _ = spread(rows + 1, size + 4, y + size / 2 - 44)
    for row, height in enumerate(heights):
        canvas.put_row(pieces[2 * across * row : 2 * across * (row + 1)], (x, height))
    ending = _ending(question, solved)
    answer = lettering(ending, size_to_fit(ending, box.width - 4, 68), INK, PAPER)
    canvas.put(answer, (x, heights[-1] + (size + answer.height) / 2 + 2))


def draw_question(canvas: Canvas, question: Question, box: Box, words: Words) -> None:
    """An open question, filling the box."""
    count = len(question.dice)
    size = {1: 460, 2: 450, 3: 296}.get(count, 250)
    dice, (x, y) = _dice(question, size), box.centre
    sign = lettering(question.sign, {2: 160, 3: 110}.get(count, 90), INK, PAPER)
    asking = lettering("= ?", 130 if count <= 3 else 90, TEAL, PAPER)
    if question.counting:
        boxes = canvas.put_row([*dice, _dots(question.master, 100)], (x, y - 24), 40)[:1]
    elif count <= 3:
        boxes = canvas.put_row(_joined(dice, sign), (x, y - 64), 4)[::2]
        canvas.put(asking, (x, box.bottom - 90))
    else:
        half = (count + 1) // 2
        upper, lower = spread(2, size + 44, y - 24)
        boxes = canvas.put_row([*_joined(dice[:half], sign), sign], (x, upper), 6)[::2]
        last = [*_joined(dice[half:], sign), asking]
        boxes += canvas.put_row(last, (x, lower), 6)[::2]
    for kind, place in zip(_kinds(question), boxes, strict=False):
        if kind is not Die.RED:
            label = lettering(say(words, f"picture-die-{kind}"), _LABEL, SLATE, PAPER)
            canvas.put(label, (place.centre[0], place.bottom + label.height / 2 - 2))


@kept
def _dots(count: int, step: int) -> Sprite:
    """In rows of five, as children learn to count them."""
    columns, rows = min(count, 5), -(-count // 5)
    pen = Pen(columns + 0.3, rows + 0.3, step)
    pen.slab((0, 0), columns + 0.3, rows + 0.3, 0.44, TRAIL[1])
    for n in range(count):
        pen.disc((spread(columns, 1)[n % 5], spread(rows, 1)[n // 5]), 0.39, TEAL)
    return pen.sprite("dots", count, PAPER)

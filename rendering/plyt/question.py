"""A question as dice, signs and numbers, as large as its box allows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import Final, NamedTuple

from bot.core.maths.calculation import UNKNOWN, Sign
from bot.core.plyt.formulas.squares import ROOT
from bot.core.plyt.pieces import OF, Piece, Role
from bot.core.plyt.standards import Question
from bot.messages.words import Words, words_for
from rendering.canvas import Canvas
from rendering.font import SMALLEST, fit, measure
from rendering.lettering import fitted, lettering
from rendering.palette import INK, PAPER, SLATE, TEAL, TRAIL, WHITE
from rendering.pen import Pen
from rendering.plyt.dice import DICE, die
from rendering.seats import say
from rendering.shapes import Box, spread
from rendering.sprite import Sprite, kept

Row = tuple[Piece, ...]

# Dice come in few sizes, so that their blanks can be kept.
_SIZES: Final = (388, 340, 288, 248, 228, 208, 180, 156, 132, 118, 104, 92, 80, 70, 62, 54)
_MOST_ROWS: Final = 4
_AMPLE: Final = 208  # a row is broken only to save dice from being smaller than this
_LEGIBLE: Final = 80  # for a die with more than a number on it
_LABEL: Final = 46
_SLOT: Final = 1.16  # in type sizes
_RADICAL: Final = 0.75  # likewise
_COMMA: Final = Piece(Role.MARK, ",")
_DIVIDER: Final = Piece(Role.MARK, "|")  # before a Master that is no part of the calculation


class _Scale(NamedTuple):
    die: int
    sign: int
    number: int
    gap: int

    @classmethod
    def of(cls, die: int) -> "_Scale":
        number = round(min(die * 0.6, 130))
        return cls(die, min(number, 40 + die // 4), number, die // 30)

    def width(self, piece: Piece) -> float:
        if piece.role in DICE:
            return self.die
        if piece.text == UNKNOWN:
            return self.number * _SLOT + 1
        if piece == _DIVIDER:
            return self.number
        if piece.text.startswith(ROOT):
            return measure(piece.text[1:], self.number) + self.number * _RADICAL + 1
        return measure(piece.text, self.type_size(piece)) + 5

    def type_size(self, piece: Piece) -> int:
        if piece.role is Role.MARK and piece.text in "()":
            return min(self.die * 3 // 4, 170)
        if piece.role is Role.MARK and piece.text.strip().isalpha():
            return max(SMALLEST, self.sign * 3 // 4)
        return self.sign if piece.role is Role.SIGN else self.number

    def height(self, row: Row, labelled: bool) -> float:
        if any(piece.role in DICE for piece in row):
            return self.die + (_LABEL if labelled else self.gap)
        return self.number * _SLOT


_Layout = tuple[_Scale, Sequence[Row]]


def draw_question(
    canvas: Canvas,
    question: Question,
    box: Box,
    *,
    solved: bool,
    labels: Words | None = None,
    words: Words | None = None,
) -> None:
    """With `labels`, the Master and a fixed die are named."""
    words = words or labels or words_for()
    pieces, (x, y) = _pieces(question, solved, words), box.centre
    if question.counting:
        _counting(canvas, pieces[0], box, labels)
        return
    layout = _layout(pieces, box.width, box.height, bool(labels))
    if layout is None or (question.form and layout[0].die < _LEGIBLE):
        text = words.maths(question.text(solved=solved))
        canvas.put(fitted(text, box.width, box.height, 60, INK, PAPER), box.centre)
        return
    scale, rows = layout
    heights = [scale.height(row, bool(labels)) for row in rows]
    top = y - sum(heights) / 2
    for row, height in zip(rows, heights, strict=True):
        middle = top + (scale.die if height >= scale.die else height) / 2
        boxes = canvas.put_row([_sprite(piece, scale) for piece in row], (x, middle), scale.gap)
        for piece, place in zip(row, boxes, strict=True):
            _label(canvas, piece, place, labels)
        top += height


def _pieces(question: Question, solved: bool, words: Words) -> Row:
    pieces = question.pieces(solved=solved)
    if any(piece.text == OF for piece in pieces):
        # Wide signs, so that each amount is seen to belong to its share.
        texts = {
            OF: f"\u2009{words.text('maths-of')}\u2009",
            **{str(sign): f" {sign} " for sign in Sign},
        }
        pieces = tuple(replace(piece, text=texts.get(piece.text, piece.text)) for piece in pieces)
    if any(piece.role is Role.MASTER for piece in pieces):
        return pieces
    return (*pieces, _DIVIDER, Piece(Role.MASTER, str(question.master) if solved else ""))


def _layout(pieces: Row, width: int, height: int, labelled: bool) -> _Layout | None:
    """None if the box is too small for dice. What they show changes nothing, so most are kept."""
    blanks = tuple(Piece(piece.role, "") if piece.role in DICE else piece for piece in pieces)
    if not (found := _best_layout(blanks, width, height, labelled)):
        return None
    (scale, rows), dice = found, (piece for piece in pieces if piece.role in DICE)
    return scale, [tuple(next(dice) if one.role in DICE else one for one in row) for row in rows]


@lru_cache(maxsize=1024)
def _best_layout(pieces: Row, width: int, height: int, labelled: bool) -> _Layout | None:
    def fits(rows: Sequence[Row], scale: _Scale) -> bool:
        return sum(scale.height(row, labelled) for row in rows) <= height and all(
            sum(map(scale.width, row)) + scale.gap * len(row) <= width for row in rows
        )

    scales = [_Scale.of(size) for size in _SIZES if size <= height]
    ways = [
        (min(scale.die, _AMPLE), -breaks, scale, rows)
        for breaks, rows in _arrangements(pieces, min(_MOST_ROWS, height // _SIZES[-1] - 1))
        if (scale := next((scale for scale in scales if fits(rows, scale)), None))
    ]
    return max(ways, key=lambda way: way[:3])[2:] if ways else None


def _arrangements(pieces: Row, most_rows: int) -> Iterator[tuple[int, list[Row]]]:
    """Ways to make rows, each with how many of its breaks interrupt the reading."""
    if _COMMA in pieces:
        comma = pieces.index(_COMMA)
        asked, answer = pieces[:comma], pieces[comma + 1 :]
        yield 1, [pieces]
    else:
        equals = next(at for at, piece in enumerate(pieces) if piece.text == "=")
        is_last = pieces[equals + 1].role is Role.ANSWER
        asked, answer = (pieces[:equals], pieces[equals:]) if is_last else (pieces, ())
        for count in range(1, most_rows + 1):
            *rows, last = _in_rows(asked, count)
            yield count - 1, [*rows, last + answer]
    for count in range(1, most_rows if answer else 0):
        yield count - 1, [*_in_rows(asked, count), answer]


def _in_rows(pieces: Row, count: int) -> list[Row]:
    """Later rows start with a sign, so that nobody takes one for the whole question.

    What is in brackets stays together.
    """
    depths = accumulate((piece.text == "(") - (piece.text == ")") for piece in pieces)
    signs = (at for at, depth in enumerate(depths) if pieces[at].role is Role.SIGN and not depth)
    starts = [0, *signs]
    ends = [*starts[:: -(-len(starts) // count)], len(pieces)]
    return [pieces[start:end] for start, end in pairwise(ends)]


def _sprite(piece: Piece, scale: _Scale) -> Sprite:
    if piece.role in DICE:
        return die(piece.role, piece.text, scale.die)
    if piece == _DIVIDER:
        return _divider(scale.number, scale.die)
    if piece.text.startswith(ROOT):
        return _root(piece.text[1:], scale.number)
    if piece.text == UNKNOWN:
        return _slot(scale.number)
    colour = TEAL if piece.role is Role.ANSWER else INK
    return lettering(piece.text, scale.type_size(piece), colour, PAPER)


def _label(canvas: Canvas, piece: Piece, place: Box, words: Words | None) -> None:
    if words and piece.role in (Role.FIXED, Role.MASTER):
        name = say(words, f"picture-die-{piece.role}")
        label = lettering(*fit(name, place.width, _LABEL, 34), SLATE, PAPER)
        canvas.put(label, (place.centre[0], place.bottom + _LABEL / 2))


@kept
def _slot(size: int) -> Sprite:
    """The empty box that the answer goes in."""
    pen = Pen(_SLOT, _SLOT, size)
    pen.slab((0, 0), _SLOT, _SLOT, 0.24, TEAL)
    pen.slab((0, 0), _SLOT - 0.12, _SLOT - 0.12, 0.18, WHITE)
    pen.text((0, 0), UNKNOWN, 0.92, TEAL)
    return pen.sprite("slot", UNKNOWN)


@kept
def _divider(width: int, height: int) -> Sprite:
    pen = Pen(width, height)
    pen.line([(0, -height * 0.45), (0, height * 0.45)], 3, SLATE)
    return pen.sprite("divider", on=PAPER)


@kept
def _root(number: str, size: int) -> Sprite:
    """The font's √ has no bar over the number."""
    width = measure(number, 1) + _RADICAL
    pen, left = Pen(width, _SLOT, size), -width / 2
    tick = [(left + x, y) for x, y in ((0.06, 0.08), (0.18, 0.02), (0.34, 0.44), (0.56, -0.5))]
    pen.line([*tick, (-left - 0.06, -0.5)], 0.08, INK)
    pen.text((_RADICAL / 2 - 0.1, 0.06), number, 1, INK)
    return pen.sprite("text", ROOT + number, PAPER)


def _counting(canvas: Canvas, master: Piece, box: Box, labels: Words | None) -> None:
    size = next(size for size in _SIZES if size <= min(box.height, box.width * 0.38))
    pair = [die(master.role, master.text, size), _dots(int(master.text), size * 28 // 100)]
    place, _ = canvas.put_row(pair, box.centre, size // 10)
    _label(canvas, master, place, labels)


@kept
def _dots(count: int, step: int) -> Sprite:
    """In rows of five, as children learn to count them."""
    columns, rows = min(count, 5), -(-count // 5)
    pen = Pen(columns + 0.3, rows + 0.3, step)
    pen.slab((0, 0), columns + 0.3, rows + 0.3, 0.44, TRAIL[1])
    for n in range(count):
        pen.disc((spread(columns, 1)[n % 5], spread(rows, 1)[n // 5]), 0.39, TEAL)
    return pen.sprite("dots", count, PAPER)

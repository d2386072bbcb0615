"""A sheet of worked examples, each a close-up drawn by its game's own code."""

from collections.abc import Sequence
from itertools import islice
from typing import Final

from bot.core.plyt.view import MountainView
from bot.core.sheet import Example, Sheet
from bot.messages.words import Words
from rendering.canvas import HEIGHT, MARGIN, WIDTH, Canvas
from rendering.colonyz.closeup import colony_closeup
from rendering.font import SMALLEST, cut, wrap
from rendering.headline import headline
from rendering.lettering import lettering
from rendering.palette import INK, PAPER, RUBY, WHITE
from rendering.pen import CLEAR, Pen
from rendering.plyt.closeup import mountain_closeup
from rendering.shapes import Box
from rendering.sprite import Sprite, kept

_TITLE: Final = 104
_CORNER: Final = 28
_MOST_LINES: Final = 3
_LEADING: Final = 1.18
_ROWS: Final = {1: (1,), 2: (1, 1), 3: (2, 1), 4: (2, 2)}  # how many examples each row has


def draw_sheet(sheet: Sheet, words: Words) -> Canvas:
    rows = _ROWS[len(sheet.examples)]
    canvas = Canvas(PAPER, height=HEIGHT if len(rows) > 1 else 900)
    headline(canvas, sheet.title, _TITLE / 2 + 2)
    tall = (canvas.image.height - _TITLE) // len(rows)
    examples = iter(sheet.examples)
    for row, count in enumerate(rows):
        top = _TITLE + row * tall
        _row(canvas, list(islice(examples, count)), Box(MARGIN, top, WIDTH, top + tall), words)
    return canvas


def _row(canvas: Canvas, examples: Sequence[Example], box: Box, words: Words) -> None:
    step = box.width // len(examples)
    width = step - MARGIN
    size, captions = _captions([example.caption for example in examples], width - 4)
    line = size * _LEADING
    bottom = box.bottom - round(max(map(len, captions)) * line) - 28
    for column, (example, caption) in enumerate(zip(examples, captions, strict=True)):
        left = box.left + column * step
        frame = Box(left, box.top, left + width, bottom)
        _example(canvas, example, frame, words)
        for n, text in enumerate(caption):
            canvas.put(
                lettering(text, size, INK, PAPER), (frame.centre[0], bottom + 8 + (n + 0.5) * line)
            )


def _captions(texts: Sequence[str], width: int) -> tuple[int, list[list[str]]]:
    """One type size for a row's captions, and the lines of each."""
    for size, most in ((44, 2), (40, 2), (38, _MOST_LINES), (SMALLEST, _MOST_LINES)):
        captions = [wrap(text, size, width) for text in texts]
        if all(len(lines) <= most for lines in captions):
            break
    for lines in captions:
        if len(lines) > most:
            lines[most - 1 :] = [cut(" ".join(lines[most - 1 :]), size, width)]
    return size, captions


def _example(canvas: Canvas, example: Example, frame: Box, words: Words) -> None:
    if isinstance(example.view, MountainView):
        closeup = mountain_closeup(example.view, frame.width, frame.height, words)
    else:
        closeup = colony_closeup(example.view, frame.width, frame.height)
    canvas.inlay(closeup, frame)
    canvas.put(_mount(frame.width, frame.height), frame.centre)
    if not example.allowed:
        canvas.put(_cross(), (frame.right - 52, frame.top + 52))


@kept
def _mount(width: int, height: int) -> Sprite:
    """Rounds the corners of a close-up."""
    pen = Pen(width, height)
    pen.fill(PAPER)
    pen.slab((0, 0), width, height, _CORNER, INK)
    pen.slab((0, 0), width - 8, height - 8, _CORNER - 4, CLEAR)
    return pen.sprite("backdrop")


@kept
def _cross() -> Sprite:
    pen = Pen(84, 84)
    pen.disc((0, 0), 41, WHITE)
    pen.disc((0, 0), 36, RUBY[1])
    for side in (-15, 15):
        pen.line([(side, -15), (-side, 15)], 11, WHITE)
    return pen.sprite("cross")

"""A sheet of worked examples, each a close-up drawn by its game's own code."""

from collections.abc import Sequence
from itertools import islice
from typing import Final

from bot.core.plyt.view import MountainView
from bot.core.sheet import Example, Sheet
from bot.messages.words import Words
from rendering.canvas import HEIGHT, MARGIN, WIDTH, Canvas
from rendering.colonyz.closeup import colony_closeup
from rendering.font import depth, fit
from rendering.headline import headline
from rendering.lettering import lettering
from rendering.palette import INK, PAPER, RUBY, WHITE
from rendering.pen import CLEAR, Pen
from rendering.plyt.closeup import mountain_closeup
from rendering.shapes import Box
from rendering.sprite import Sprite, kept

_TITLE: Final = 104
_CORNER: Final = 28
_EDGE: Final = 4
_CAPTIONS: Final = ((112, 40), (142, 32), (172, 0))  # a height, and the least type worth having
_ROWS: Final = {1: (1,), 2: (1, 1), 3: (2, 1), 4: (2, 2)}  # how many examples each row has


def draw_sheet(sheet: Sheet, words: Words) -> Canvas:
    rows = _ROWS[len(sheet.examples)]
    canvas = Canvas(PAPER, height=HEIGHT if len(rows) > 1 else 900)
    headline(canvas, sheet.title, _TITLE / 2 + 2)
    tall = (canvas.height - _TITLE) // len(rows)
    examples = iter(sheet.examples)
    for row, count in enumerate(rows):
        top = _TITLE + row * tall
        _row(canvas, list(islice(examples, count)), Box(MARGIN, top, WIDTH, top + tall), words)
    return canvas


def _row(canvas: Canvas, examples: Sequence[Example], box: Box, words: Words) -> None:
    step = box.width // len(examples)
    width = step - MARGIN
    size, captions = _captions([example.caption for example in examples], width)
    bottom = box.bottom - max(depth(caption.count("\n") + 1, size) for caption in captions) - 20
    for column, (example, caption) in enumerate(zip(examples, captions, strict=True)):
        left = box.left + column * step
        frame = Box(left, box.top, left + width, bottom)
        _example(canvas, example, frame, words)
        text = lettering(caption, size, INK, PAPER)
        canvas.put(text, (frame.centre[0], bottom + 4 + text.height / 2))


def _captions(texts: Sequence[str], width: int) -> tuple[int, list[str]]:
    """One type size for a row's captions, and each in its lines. Long ones get more height."""
    for height, least in _CAPTIONS:
        size = min(fit(text, width, height, 44)[1] for text in texts)
        if size >= least:
            break
    return size, [fit(text, width, height, size)[0] for text in texts]


def _example(canvas: Canvas, example: Example, frame: Box, words: Words) -> None:
    if isinstance(example.view, MountainView):
        closeup = mountain_closeup(example.view, frame.width, frame.height, words)
    else:
        closeup = colony_closeup(example.view, frame.width, frame.height)
    canvas.inlay(closeup, frame)
    _mount(canvas, frame)
    if not example.allowed:
        canvas.put(_cross(), (frame.right - 52, frame.top + 52))


def _mount(canvas: Canvas, frame: Box) -> None:
    """An edge with round corners."""
    inner = frame.inset(_EDGE)
    canvas.fill(frame._replace(bottom=inner.top), INK)
    canvas.fill(frame._replace(top=inner.bottom), INK)
    canvas.fill(frame._replace(right=inner.left), INK)
    canvas.fill(frame._replace(left=inner.right), INK)
    middles = frame.inset(_CORNER // 2)
    for across, x in ((-1, middles.left), (1, middles.right)):
        for down, y in ((-1, middles.top), (1, middles.bottom)):
            canvas.put(_corner(across, down), (x, y))


@kept
def _corner(across: int, down: int) -> Sprite:
    pen = Pen(_CORNER, _CORNER, middle=(across * _CORNER / 2, down * _CORNER / 2))
    pen.fill(PAPER)
    pen.disc((0, 0), _CORNER, INK)
    pen.disc((0, 0), _CORNER - _EDGE, CLEAR)
    return pen.sprite("backdrop")


@kept
def _cross() -> Sprite:
    pen = Pen(84, 84)
    pen.disc((0, 0), 41, WHITE)
    pen.disc((0, 0), 36, RUBY[1])
    for side in (-15, 15):
        pen.line([(side, -15), (-side, 15)], 11, WHITE)
    return pen.sprite("cross")

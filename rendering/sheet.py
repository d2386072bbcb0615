"""A sheet of worked examples, each a close-up drawn by its game's own code."""

from typing import Final

from bot.core.plyt.view import MountainView
from bot.core.sheet import Example, Sheet
from bot.messages.words import Words
from rendering.canvas import HEIGHT, MARGIN, WIDTH, Canvas
from rendering.colonyz.closeup import colony_closeup
from rendering.font import SMALLEST, cut, wrap
from rendering.headline import headline
from rendering.palette import INK, PAPER, RUBY, WHITE
from rendering.pen import CLEAR, Pen, lettering
from rendering.plyt.closeup import mountain_closeup
from rendering.shapes import Box
from rendering.sprite import Sprite, kept

_TITLE: Final = 104
_CAPTION: Final = 140
_CORNER: Final = 28


def draw_sheet(sheet: Sheet, words: Words) -> Canvas:
    count = len(sheet.examples)
    canvas = Canvas(PAPER, height=HEIGHT if count > 1 else 900)
    headline(canvas, sheet.title, _TITLE / 2 + 2)
    for example, box in zip(sheet.examples, _panels(count, canvas.image.height), strict=True):
        _example(canvas, example, box, words)
    return canvas


def _panels(count: int, height: int) -> list[Box]:
    rows = {1: [1], 2: [1, 1], 3: [2, 1], 4: [2, 2]}[count]
    tall = (height - _TITLE) // len(rows)
    panels = []
    for row, columns in enumerate(rows):
        wide = (WIDTH - MARGIN) // columns
        for column in range(columns):
            left, top = MARGIN + column * wide, _TITLE + row * tall
            panels.append(Box(left, top, left + wide - MARGIN, top + tall))
    return panels


def _example(canvas: Canvas, example: Example, box: Box, words: Words) -> None:
    frame = box._replace(bottom=box.bottom - _CAPTION)
    if isinstance(example.view, MountainView):
        closeup = mountain_closeup(example.view, frame.width, frame.height, words)
    else:
        closeup = colony_closeup(example.view, frame.width, frame.height)
    canvas.inlay(closeup, frame)
    canvas.put(_mount(frame.width, frame.height), frame.centre)
    if not example.allowed:
        canvas.put(_cross(), (frame.left + 52, frame.top + 52))
    _caption(canvas, example.caption, box._replace(top=frame.bottom + 4, bottom=box.bottom - 10))


def _caption(canvas: Canvas, text: str, box: Box) -> None:
    for size in (44, 40, 36, 32, SMALLEST):
        lines, step = wrap(text, size, box.width - 4), size * 1.16
        if len(lines) * step <= box.height:
            break
    else:
        most = int(box.height / step)
        lines[most - 1 :] = [cut(" ".join(lines[most - 1 :]), size, box.width - 4)]
    for n, line in enumerate(lines):
        canvas.put(lettering(line, size, INK), (box.centre[0], box.top + 4 + (n + 0.5) * step))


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

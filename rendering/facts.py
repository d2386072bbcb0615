"""The 12 × 12 times table. Each state has a shape and a shade of its own, so colour is spare."""

from typing import Final

from bot.messages.words import Words
from bot.progress.facts import TABLES, FactsView, Grasp, spelt
from rendering.canvas import MARGIN, WIDTH, Canvas
from rendering.font import fit
from rendering.headline import headline
from rendering.lettering import fitted, lettering
from rendering.palette import GOLD, INK, PAPER, ROCK, SLATE, TEAL, WHITE
from rendering.pen import Pen
from rendering.sprite import Sprite, kept

_CELL: Final = 80
_LEFT: Final = 52  # the middle of the row numbers
_TOP: Final = 128  # and of the column numbers
_MOST_NAMED: Final = 30


def draw_facts(view: FactsView, words: Words) -> Canvas:
    canvas = Canvas(PAPER)
    key = _key(view)
    headline(canvas, words.text(key), 54)
    canvas.put(lettering("×", 44, SLATE, PAPER), (_LEFT, _TOP))
    for row in TABLES:
        number = lettering(str(row), 44, INK, PAPER)
        canvas.put(number, (_LEFT + row * _CELL, _TOP + 6))
        canvas.put(number, (_LEFT, _TOP + row * _CELL))
        for column in TABLES:
            fact = min(row, column), max(row, column)
            shown = view.shares.get(fact) if view.whole_class else row * column
            grasp = view.grasp(fact)
            cell = _cell(grasp, "" if grasp is Grasp.UNSEEN else str(shown))
            canvas.put(cell, (_LEFT + column * _CELL, _TOP + row * _CELL))
    _legend(canvas, view, words)
    note, room = words.text(f"{key}.note"), WIDTH - 2 * MARGIN
    canvas.put(fitted(note, room, 56, 36, SLATE, PAPER), (WIDTH / 2, 1246))
    return canvas


def describe_facts(view: FactsView, words: Words) -> str:
    alt = words.text(f"{_key(view)}.alt", **view.counts)
    shaky = view.those(Grasp.SHAKY)
    if not shaky:
        return alt
    facts = spelt(shaky[:_MOST_NAMED]) + (", …" if shaky[_MOST_NAMED:] else "")
    return f"{alt} {words.text('facts-alt-shaky', facts=facts)}"


def _key(view: FactsView) -> str:
    return "facts-class" if view.whole_class else "facts-own"


def _legend(canvas: Canvas, view: FactsView, words: Words) -> None:
    step = (WIDTH - 2 * MARGIN) / len(Grasp)
    room = step - _CELL - 12
    labels = [words.text(f"facts-{grasp}", count=view.counts[grasp]) for grasp in Grasp]
    size = min(fit(label, room, _CELL, 42)[1] for label in labels)
    for column, (grasp, label) in enumerate(zip(Grasp, labels, strict=True)):
        entry = [_cell(grasp, ""), fitted(label, room, _CELL, size, INK, PAPER)]
        canvas.put_row(entry, (MARGIN + (column + 0.5) * step, 1180), 8)


@kept
def _cell(grasp: Grasp, text: str) -> Sprite:
    pen = Pen(_CELL, _CELL)
    if grasp is Grasp.KNOWN:
        pen.slab((0, 0), 75, 75, 12, TEAL)
    elif grasp is Grasp.SHAKY:
        pen.disc((0, 0), 38.5, INK)
        pen.disc((0, 0), 34.5, GOLD)
    else:
        pen.disc((0, 0), 7, ROCK[1])
    if text:
        pen.text((0, 0), text, 34 if text[2:] else 42, WHITE if grasp is Grasp.KNOWN else INK)
    return pen.sprite(grasp, text, on=PAPER)

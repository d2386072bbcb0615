"""What a class did together, and a few who are praised."""

from collections.abc import Callable
from random import Random
from typing import Final

from bot.core.colours import Colour
from bot.core.plyt.mountain import SHORT_CLIMB
from bot.messages.structure import plain
from bot.messages.words import Words
from bot.progress.ending import EndingView, Praised, ending_lines
from rendering.canvas import MARGIN, WIDTH, Canvas
from rendering.colonyz.bugz import Look, bug
from rendering.colonyz.cells import GROUND, ROW
from rendering.font import fit_name, writable
from rendering.headline import WINNERS_HEIGHT, celebration
from rendering.lettering import fitted, name_lettering
from rendering.palette import AMBER, GOLD, INK, PAPER, TEAL, WHITE
from rendering.pen import Pen, slab
from rendering.plyt.geometry import LAND
from rendering.plyt.land import land
from rendering.seats import sticker
from rendering.shapes import Box, polar, spread, star
from rendering.sprite import Sprite, kept

_SCENE: Final = 420
_CARD: Final = 152
_BUG: Final = 136


def draw_ending(view: EndingView, words: Words) -> Canvas:
    top = WINNERS_HEIGHT + _SCENE
    cards = len(view.praised) * _CARD + MARGIN if view.praised else 0
    canvas = Canvas(PAPER, height=top + cards)
    canvas.put(celebration(), (WIDTH / 2, WINNERS_HEIGHT / 2))
    canvas.put(_number(str(view.gained or "★")), (WIDTH / 2, 136))
    key = f"ending-{view.game}.picture" if view.gained else "ending-well-played"
    caption = fitted(words.text(key, count=view.gained), WIDTH - 220, 98, 68, INK, GOLD)
    canvas.put(caption, (WIDTH / 2, 316))
    scene = Canvas(GROUND, height=_SCENE)
    _SCENES.get(view.game, _summit)(scene)
    canvas.inlay(scene, Box(0, WINNERS_HEIGHT, WIDTH, top))
    for row, praised in enumerate(view.praised):
        _card(canvas, praised, top + MARGIN / 2 + (row + 0.5) * _CARD, words)
    return canvas


def describe_ending(view: EndingView, words: Words) -> str:
    said = map(plain, filter(None, ending_lines(words, view)))
    return " ".join((words.text("ending-well-played"), *said))


def _number(text: str) -> Sprite:
    pen = Pen(WIDTH, 260)
    pen.slab((0, 0), 140 + 120 * len(text), 216, 60, GOLD)
    pen.slab((0, 0), 124 + 120 * len(text), 200, 52, INK)
    pen.text((0, 0), text, 190, WHITE)
    return pen.sprite("total", text)


def _summit(scene: Canvas) -> None:
    middle = (WIDTH / 2, _SCENE / 2)
    scene.put(land(SHORT_CLIMB), (middle[0], middle[1] + LAND.centre[1]))
    for place, colour in enumerate(Colour):
        scene.put(sticker(colour, 124), polar(138, place / len(Colour), middle))


def _colony(scene: Canvas) -> None:
    faces = Random(5)
    rows = spread(3, _BUG * ROW, _SCENE / 2)
    for y, count in zip(rows, (6, 7, 6), strict=True):
        for x in spread(count, _BUG, WIDTH / 2):
            scene.put(bug(Look(faces.randint(1, 10)), _BUG), (x, y))


_SCENES: Final[dict[str, Callable[[Canvas], None]]] = {"plyt": _summit, "colonyz": _colony}


def _card(canvas: Canvas, praised: Praised, y: float, words: Words) -> None:
    canvas.put(slab("card", WIDTH - 2 * MARGIN, _CARD - 14, 28, WHITE, PAPER), (WIDTH / 2, y))
    left = canvas.put(_star(), (MARGIN + 78, y)).right + 16
    room = WIDTH - 2 * MARGIN - left
    # A name that the font cannot write is still in the message and the alt text.
    name = name_lettering(*fit_name(writable(praised.name) or "★ ★ ★", room, 60), INK, WHITE)
    reason = words.text(f"ending-{praised.merit}", count=praised.count)
    for text, down in ((name, -27), (fitted(reason, room, 64, 44, TEAL, WHITE), 34)):
        canvas.put(text, (left + text.width / 2, y + down))


@kept
def _star() -> Sprite:
    pen = Pen(116, 116)
    pen.shape(star(48, (0, 4)), AMBER, 8)
    pen.shape(star(48, (0, 4)), GOLD, 2)
    return pen.sprite("star", on=WHITE)

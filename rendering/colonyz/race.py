"""The opening race: everyone's five, in a lane each."""

from typing import Final

from bot.core.colonyz.view import ColonyView, Keeper
from bot.messages.words import Words
from rendering.canvas import MARGIN, WIDTH, Canvas
from rendering.colonyz.bugz import flipped_bug
from rendering.colonyz.cells import GROUND
from rendering.colonyz.pieces import add_pieces
from rendering.font import fit_name
from rendering.headline import headline
from rendering.lettering import lettering
from rendering.palette import INK, PAPER
from rendering.pen import slab
from rendering.seats import name_of, say, token
from rendering.shapes import Box, spread
from rendering.sprite import Sprite

_HEADER: Final = 104
_MOST_ROOMY: Final = 3  # lanes that have room for the name above the Bugz


def draw_race(view: ColonyView, words: Words) -> Canvas:
    roomy = len(view.keepers) <= _MOST_ROOMY
    step = 340 if roomy else 192
    canvas = Canvas(GROUND, height=_HEADER + step * len(view.keepers) + MARGIN)
    with canvas.layer("top"):
        canvas.fill(Box(0, 0, WIDTH, _HEADER), PAPER)
        headline(canvas, say(words, "picture-race"), _HEADER / 2)
    middle = (_HEADER + canvas.height) / 2
    lane = slab("backdrop", WIDTH - 2 * MARGIN, step - 16, 32, PAPER, GROUND)
    with canvas.layer("lanes"):
        for y, keeper in zip(spread(len(view.keepers), step, middle), view.keepers, strict=True):
            canvas.put(lane, (WIDTH / 2, y))
            five = [flipped_bug(face, 184 if roomy else 134) for face in keeper.flipped]
            if roomy:
                canvas.put_row(_entrant(keeper, 56, 800, words), (WIDTH / 2, y - 108), 14)
                canvas.put_row(five, (WIDTH / 2, y + 44), 10)
            else:
                mark, name = _entrant(keeper, 46, 290, words)
                canvas.put(mark, (186, y - 32))
                canvas.put(name, (186, y + 42))
                canvas.put_row(five, (690, y), 4)
    add_pieces(canvas, view, _HEADER, 0)
    return canvas


def _entrant(keeper: Keeper, largest: int, room: int, words: Words) -> list[Sprite]:
    name = lettering(*fit_name(name_of(keeper, words), room, largest), INK, PAPER)
    return [token(keeper.colour, 76, PAPER), name]

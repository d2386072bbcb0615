"""What each computer flipped on its last turn, and which of those Bugz it linked."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from bot.core.colonyz.view import ColonyView, Played
from bot.messages.words import Words
from rendering.canvas import MARGIN, WIDTH, Canvas
from rendering.colonyz.bugz import LinkRole, Look
from rendering.colonyz.grid import fitting_width
from rendering.colonyz.tiles import LEAST_ROW, grey_tile, tile
from rendering.lettering import lettering
from rendering.palette import SLATE, WHITE
from rendering.pen import Pen
from rendering.seats import say, token
from rendering.shapes import Box, arc
from rendering.sprite import Sprite, kept

LINE: Final = 66
_TOKEN: Final = 54
_GAP: Final = 3
_APART: Final = 30  # between two computers in one line
_ROOM: Final = WIDTH - MARGIN

Line = list[list[Sprite]]


def played_lines(view: ColonyView, words: Words) -> list[Line]:
    """Each computer's token and Bugz, in the order of play, as many to a line as fit."""
    lines: list[Line] = []
    for played in view.played:
        turn = _turn(played)
        if lines and _width([*lines[-1], turn]) <= _ROOM:
            lines[-1].append(turn)
        else:
            lines.append([turn])
    if len(view.played) == 1:
        caption = lettering(f" {say(words, 'picture-flipped')}  ", 40, WHITE, SLATE)
        if _width([*lines[0], [caption]]) <= _ROOM:
            lines[0][0].insert(1, caption)
    return lines


def _turn(played: Played) -> list[Sprite]:
    """Those that it linked look as they do in the Colony. An arrow marks those that went back."""
    room = (_ROOM - 2 * _TOKEN) / (len(played.kept) + len(played.returned))
    width = fitting_width(min(60, room - _GAP))
    row = min(width, LEAST_ROW)
    linked = [tile(Look(bug.face, role=LinkRole.LAID), width, row, SLATE) for bug in played.kept]
    returned = [grey_tile(face, width, row, SLATE) for face in played.returned]
    back = [_back()] if returned else []
    shown = (replace(one, kind="played") for one in (*linked, *back, *returned))
    return [token(played.colour, _TOKEN, SLATE), *shown]


@kept
def _back() -> Sprite:
    pen = Pen(_TOKEN - 2 * _GAP, 44)
    pen.line([(-8, -7), *arc(10, -0.25, 0.25, (7, 3)), (-4, 13)], 5, WHITE)
    pen.shape([(-16, -7), (-5, -16), (-5, 2)], WHITE, 1)
    return pen.sprite("played", "back", on=SLATE)


def _width(line: Line) -> int:
    return sum(sprite.width + _GAP for turn in line for sprite in turn) + _APART * (len(line) - 1)


def draw_played(canvas: Canvas, lines: Sequence[Line], top: int) -> None:
    canvas.fill(Box(0, top, WIDTH, top + LINE * len(lines)), SLATE)
    for n, line in enumerate(lines):
        x = (WIDTH - _width(line)) / 2
        for turn in line:
            canvas.put_row(turn, (x + _width([turn]) / 2, top + LINE * (n + 0.5)), _GAP)
            x += _width([turn]) + _APART

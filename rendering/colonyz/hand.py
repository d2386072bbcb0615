"""The top of a turn's picture: whose turn it is, and the Bugz that they have flipped."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from bot.core.colonyz.colony import Face
from bot.core.colonyz.view import Keeper
from bot.messages.words import Words
from rendering.canvas import MARGIN, WIDTH, Canvas
from rendering.colonyz.bugz import Look, flipped_bug
from rendering.colonyz.cells import BEETLE
from rendering.colonyz.grid import fitting_width
from rendering.colonyz.tiles import tile
from rendering.font import fit, fit_name
from rendering.lettering import lettering, name_lettering
from rendering.palette import INK, PAPER, TEAL
from rendering.seats import name_of, say, token
from rendering.shapes import spread
from rendering.sprite import Sprite

HEADER: Final = 84
_BESIDE: Final = 360  # for whose turn it is, beside a hand
_MOST_BESIDE: Final = 6
# In one row.
_MOST_BEETLES: Final = 11
_MOST_TILES: Final = 13

Hand = list[list[Sprite]]


def hand_of(faces: Sequence[Face], *, slim: bool) -> Hand:
    """Flipped Bugz in one row or two. A `slim` hand leaves more of the picture to the Colony."""
    beetles = len(faces) <= (_MOST_BESIDE if slim else 2 * _MOST_BEETLES)
    one_row = len(faces) <= (_MOST_BEETLES if beetles else _MOST_TILES)
    in_row = len(faces) if one_row else (len(faces) + 1) // 2
    rows = [row for row in (faces[:in_row], faces[in_row:]) if row]
    if not beetles:
        return [[_tile(face) for face in row] for row in rows]
    room = WIDTH - MARGIN - (_BESIDE if len(faces) <= _MOST_BESIDE else 0)
    largest = 102 if slim else 156 if one_row else BEETLE
    width = fitting_width(min(largest, room / max(in_row, 1)))
    return [[flipped_bug(face, width) for face in row] for row in rows]


def _tile(face: Face) -> Sprite:
    return replace(tile(Look(face), 80, 56, PAPER), kind="flipped")


def _is_beside(hand: Hand) -> bool:
    return sum(map(len, hand)) <= _MOST_BESIDE


def tray_height(hand: Hand) -> int:
    if hand and _is_beside(hand):
        return hand[0][0].height + 12
    return HEADER + sum(row[0].height + 4 for row in hand)


def draw_tray(canvas: Canvas, keeper: Keeper, hand: Hand, needed: int, words: Words) -> None:
    task = say(words, "picture-link", needed=needed)
    height = tray_height(hand)
    room = _BESIDE - MARGIN
    name = name_lettering(*fit_name(name_of(keeper, words), room - 76, 46), INK, PAPER)
    who = [token(keeper.colour, 60, PAPER), name]
    if _is_beside(hand):
        middle = (_BESIDE + MARGIN) / 2
        canvas.put_row(who, (middle, height * 0.27), 4)
        canvas.put(
            lettering(*fit(task, room, height / 2, 50), TEAL, PAPER), (middle, height * 0.74)
        )
        canvas.put_row(hand[0], ((_BESIDE + WIDTH) / 2, height / 2))
        return
    what = lettering(*fit(task, WIDTH / 2, HEADER - 8, 50), TEAL, PAPER)
    canvas.put_row([*who, what], (WIDTH / 2, HEADER / 2), 28)
    step = hand[0][0].height + 4
    for y, row in zip(spread(len(hand), step, (HEADER + height) / 2 - 4), hand, strict=True):
        canvas.put_row(row, (WIDTH / 2, y))

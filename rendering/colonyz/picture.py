"""The layouts of a Colonyz picture: the opening race, a turn, and a win."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import Final

from bot.core.colonyz.colony import STAR, Face, Link
from bot.core.colonyz.view import ColonyView, Keeper
from bot.messages.words import Words
from rendering.canvas import HEIGHT, MARGIN, WIDTH, Canvas
from rendering.colonyz.bugz import GROUND, flipped_bug
from rendering.colonyz.colony import draw_colony, fitting_width
from rendering.colonyz.race import draw_race
from rendering.font import cut, fit_name, measure, size_to_fit
from rendering.headline import WINNERS_HEIGHT, draw_winners, headline, player_line
from rendering.lettering import Writing, fitted, name_lettering, written
from rendering.palette import GOLD, INK, PAPER, TEAL, WHITE
from rendering.pen import slab
from rendering.seats import SeatScore, draw_standings, name_of, say, standings_height, token
from rendering.shapes import Box, spread
from rendering.sprite import Sprite, passing

_HEADER: Final = 96
_LINK: Final = 76
_STEP: Final = 32
_BESIDE: Final = 360  # for whose turn it is, beside a hand
_MOST_BESIDE: Final = 6
_MOST_IN_ROW: Final = 11


def draw_colonyz(view: ColonyView, words: Words) -> Canvas:
    if not view.colony.bugz and view.turn is None and not view.winners:
        return draw_race(view, words)
    canvas = Canvas(GROUND)
    keeper = next((k for k in view.keepers if k.colour == view.turn), None)
    hand = _hand(keeper.flipped if keeper else ())
    top = WINNERS_HEIGHT if view.winners else _tray_height(hand)
    bottom = HEIGHT - standings_height(len(view.keepers))
    draw_colony(canvas, view, Box(0, top, WIDTH, bottom - (_LINK if view.newest else 0)))
    if view.newest:
        label = link_label(view.newest, WIDTH - 2 * MARGIN)
        canvas.put(label, (WIDTH / 2, bottom - _LINK / 2 - 4))
    canvas.fill(Box(0, 0, WIDTH, top), PAPER)
    if view.winners:
        draw_winners(canvas, [k for k in view.keepers if k.colour in view.winners], words)
    elif keeper is None:
        headline(canvas, say(words, "picture-over"), top / 2)
    elif hand:
        _tray(canvas, keeper, hand, view.needed, words)
    else:
        player_line(canvas, "picture-turn", keeper, (WIDTH / 2, top / 2), words)
    counts = [SeatScore(one, one.left, in_bugz=True) for one in view.keepers]
    draw_standings(canvas, counts, view.winners or [view.turn], words)
    return canvas


Hand = list[list[Sprite]]


def _hand(faces: Sequence[Face]) -> Hand:
    """Flipped Bugz in one row or two, as large as will fit."""
    in_row = len(faces) if len(faces) <= _MOST_IN_ROW else (len(faces) + 1) // 2
    rows = [row for row in (faces[:in_row], faces[in_row:]) if row]
    room = WIDTH - MARGIN - (_BESIDE if len(faces) <= _MOST_BESIDE else 0)
    width = fitting_width(min(156 if len(rows) == 1 else 90, room / max(in_row, 1)))
    return [[flipped_bug(face, width) for face in row] for row in rows]


def _is_beside(hand: Hand) -> bool:
    return sum(map(len, hand)) <= _MOST_BESIDE


def _tray_height(hand: Hand) -> int:
    if hand and _is_beside(hand):
        return 188
    return _HEADER + sum(row[0].height + 4 for row in hand)


def _tray(canvas: Canvas, keeper: Keeper, hand: Hand, needed: int, words: Words) -> None:
    task = say(words, "picture-link", needed=needed)
    height = _tray_height(hand)
    room = _BESIDE - MARGIN
    name = name_lettering(*fit_name(name_of(keeper, words), room - 76, 50), INK, PAPER)
    who = [token(keeper.colour, 68, PAPER), name]
    what = fitted(task, room if _is_beside(hand) else WIDTH / 2, 92, 50, TEAL, PAPER)
    if _is_beside(hand):
        middle = (_BESIDE + MARGIN) / 2
        canvas.put_row(who, (middle, height / 2 - 42), 4)
        canvas.put(what, (middle, height / 2 + 40))
        canvas.put_row(hand[0], ((_BESIDE + WIDTH) / 2, height / 2))
        return
    canvas.put_row([*who, what], (WIDTH / 2, _HEADER / 2), 28)
    step = hand[0][0].height + 4
    for y, row in zip(spread(len(hand), step, (_HEADER + height) / 2 - 6), hand, strict=True):
        canvas.put_row(row, (WIDTH / 2, y))


def link_label(link: Link, room: int) -> Sprite:
    stars = [f"★ = {one.named}" for one in (*link.used, *link.laid) if one.face == STAR]
    # A sequence has no signs, and `2 3 4` must not pass for 234.
    said = link.calculation if "=" in link.calculation else ", ".join(link.calculation.split())
    return _link_label(said, "  ".join(stars), room)


@passing
def _link_label(calculation: str, stars: str, room: int) -> Sprite:
    """In the gold of the newest link's tiles, with what each ★ stood for at its end."""
    size = size_to_fit(calculation + stars, room - 4 * _STEP, 54)
    stars = cut(stars, size, room / 2)
    note = _padded(stars, size) if stars else 0
    calculation = cut(calculation, size, room - note - 2 * _STEP)
    width, height = _padded(calculation, size) + note, _LINK - 8
    canvas = Canvas(GROUND, width, height)
    label = slab("link", width, height, 24, GOLD, GROUND)
    canvas.put(label, (width / 2, height / 2))
    writings = [Writing((-note / 2, 0), calculation, size, INK)]
    if stars:
        inset = slab("link", note, height - 10, 20, INK, GOLD)
        canvas.put(inset, (width - note / 2 - 5, height / 2))
        writings.append(Writing(((width - note) / 2 - 5, 0), stars, size, WHITE))
    return written(replace(label, image=canvas.image), f"{calculation}  {stars}".strip(), *writings)


def _padded(text: str, size: int) -> int:
    """Labels come in few widths, so that their blanks can be kept."""
    return (ceil(measure(text, size) / _STEP) + 1) * _STEP

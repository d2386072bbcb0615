"""The layouts of a Colonyz picture: the opening race, a turn, and a win."""

from collections.abc import Sequence
from typing import Final

from bot.core.colonyz.colony import STAR, Face, Link
from bot.core.colonyz.view import ColonyView, Keeper
from bot.messages.words import Words
from rendering.canvas import HEIGHT, MARGIN, WIDTH, Canvas
from rendering.colonyz.bugz import GROUND, TALL, Look, bug
from rendering.colonyz.comb import draw_colony, fitting_width
from rendering.font import cut, measure, size_to_fit
from rendering.headline import WINNERS_HEIGHT, draw_winners, headline, player_line
from rendering.palette import FOREST, GOLD, INK, PAPER, WHITE, Rgb
from rendering.pen import Pen, lettering
from rendering.seats import Standing, draw_standings, name_of, say, standings_height, token
from rendering.shapes import Box, spread
from rendering.sprite import Sprite, kept

_HEADER: Final = 96
_LINK: Final = 84
_MOST_IN_ROW: Final = 10


def draw_colonyz(view: ColonyView, words: Words) -> Canvas:
    if not view.colony.bugz and view.turn is None and not view.winners:
        return _race(view, words)
    canvas = Canvas(GROUND)
    top = _header(canvas, view, words)
    bottom = HEIGHT - standings_height(len(view.keepers))
    if view.newest:
        bottom -= _LINK
        canvas.put(link_label(view.newest, WIDTH - 2 * MARGIN), (WIDTH / 2, bottom + _LINK / 2 - 6))
    draw_colony(canvas, view, Box(0, top, WIDTH, bottom).inset(6), sockets=not view.winners)
    standings = [Standing(keeper, keeper.left) for keeper in view.keepers]
    draw_standings(canvas, standings, view.winners or [view.turn], words)
    return canvas


def _header(canvas: Canvas, view: ColonyView, words: Words) -> int:
    """Draw what is above the Colony, and return where it ends."""
    if view.winners:
        draw_winners(canvas, [k for k in view.keepers if k.colour in view.winners], words)
        return WINNERS_HEIGHT
    keeper = next((k for k in view.keepers if k.colour == view.turn), None)
    rows, width = hand_layout(keeper.flipped if keeper else (), WIDTH - 2 * MARGIN, 156)
    bottom = _HEADER + len(rows) * round(width * TALL + 4) + (8 if rows else 0)
    canvas.fill(Box(0, 0, WIDTH, bottom), PAPER)
    if keeper is None:
        headline(canvas, say(words, "picture-over"), _HEADER / 2)
    else:
        key = "picture-link" if rows else "picture-turn"
        player_line(canvas, key, keeper, (WIDTH / 2, _HEADER / 2), words, needed=view.needed)
    for n, row in enumerate(rows):
        y = _HEADER + (n + 0.5) * round(width * TALL + 4)
        draw_hand(canvas, row, width, (WIDTH / 2, y), PAPER)
    return bottom


def hand_layout(faces: Sequence[Face], room: int, largest: int) -> tuple[list[Sequence[Face]], int]:
    """Flipped Bugz in one row or two, and how wide each can be."""
    in_row = len(faces) if len(faces) <= _MOST_IN_ROW else (len(faces) + 1) // 2
    rows = [row for row in (faces[:in_row], faces[in_row:]) if row]
    return rows, fitting_width(min(largest if len(rows) == 1 else 90, room / max(in_row, 1)))


def draw_hand(
    canvas: Canvas, faces: Sequence[Face], width: int, at: tuple[float, float], on: Rgb
) -> None:
    canvas.put_row([bug(Look(face), width, on) for face in faces], at)


def link_label(link: Link, room: int) -> Sprite:
    stars = [f"★ = {one.named}" for one in (*link.used, *link.laid) if one.face == STAR]
    return _link_label(link.calculation, "  ".join(stars), room)


@kept
def _link_label(calculation: str, stars: str, room: int) -> Sprite:
    """In the gold of the newest link's tiles, with what each ★ stood for at its end."""
    size = size_to_fit(calculation + stars, room - 96, 54)
    stars = cut(stars, size, room / 2)
    note = measure(stars, size) + 36 if stars else 0
    calculation = cut(calculation, size, room - note - 56)
    width, height = measure(calculation, size) + 56 + note, _LINK - 12
    pen = Pen(width, height)
    pen.slab((0, 0), width, height, 24, GOLD)
    pen.text((-note / 2, 0), calculation, size, INK)
    if stars:
        middle = (width - note) / 2 - 5
        pen.slab((middle, 0), note, height - 10, 20, INK)
        pen.text((middle, 0), stars, size, WHITE)
    return pen.sprite("link", f"{calculation}  {stars}".strip(), GROUND)


def _race(view: ColonyView, words: Words) -> Canvas:
    """Everyone's five, a row each."""
    roomy = len(view.keepers) <= 3
    width, step = (184, 330) if roomy else (134, 190)
    canvas = Canvas(GROUND, height=_HEADER + step * len(view.keepers) + MARGIN)
    canvas.fill(Box(0, 0, WIDTH, _HEADER), PAPER)
    headline(canvas, say(words, "picture-race"), _HEADER / 2)
    middle = (_HEADER + canvas.image.height) / 2
    for y, keeper in zip(spread(len(view.keepers), step, middle), view.keepers, strict=True):
        canvas.put(_lane(step - 14), (WIDTH / 2, y))
        if roomy:
            canvas.put_row(_entrant(keeper, 52, 800, words), (WIDTH / 2, y - 110), 14)
            draw_hand(canvas, keeper.flipped, width, (WIDTH / 2, y + 38), _LANE)
        else:
            mark, name = _entrant(keeper, 42, 300, words)
            canvas.put(mark, (190, y - 30))
            canvas.put(name, (190, y + 44))
            draw_hand(canvas, keeper.flipped, width, (700, y), _LANE)
    return canvas


_LANE: Final = FOREST[3]


def _entrant(keeper: Keeper, size: int, room: int, words: Words) -> list[Sprite]:
    name = cut(name_of(keeper, words), size, room)
    return [token(keeper.colour, 76, _LANE), lettering(name, size, WHITE, _LANE)]


@kept
def _lane(height: int) -> Sprite:
    pen = Pen(WIDTH - 2 * MARGIN, height)
    pen.slab((0, 0), WIDTH - 2 * MARGIN, height, 32, _LANE)
    return pen.sprite("backdrop", on=GROUND)

"""The layouts of a Colonyz picture: the opening race, a turn, and a win."""

from dataclasses import replace
from math import ceil
from typing import Final

from bot.core.colonyz.colony import STAR, Link
from bot.core.colonyz.view import ColonyView
from bot.messages.words import Words
from rendering.canvas import FOR_PAGE, HEIGHT, MARGIN, WIDTH, Canvas
from rendering.colonyz.cells import GROUND
from rendering.colonyz.colony import draw_colony
from rendering.colonyz.computers import LINE, draw_played, played_lines
from rendering.colonyz.grid import Grid
from rendering.colonyz.hand import draw_tray, hand_of, tray_height
from rendering.colonyz.pieces import add_pieces
from rendering.colonyz.race import draw_race
from rendering.font import cut, measure, size_to_fit
from rendering.headline import WINNERS_HEIGHT, draw_winners, headline, player_line
from rendering.lettering import Writing, written
from rendering.palette import GOLD, INK, PAPER, WHITE
from rendering.pen import slab
from rendering.seats import SeatScore, draw_standings, say, standings_height
from rendering.shapes import Box
from rendering.sprite import Sprite, passing

_LINK: Final = 76
_STEP: Final = 32
# What a Colony is left beside the largest hand of one row and the tallest standings.
_USUAL_ROOM: Final = Box(0, 0, WIDTH, 866)
_TALLEST: Final = 1800


def draw_colonyz(view: ColonyView, words: Words) -> Canvas:
    if not view.colony.bugz and view.turn is None and not view.winners:
        return draw_race(view, words)
    # A page fits the Colony to its own screen, so the rest of its picture never has to give way.
    for_page = FOR_PAGE.get()
    grid = Grid(view, _USUAL_ROOM) if view.colony.bugz and not for_page else None
    slim = grid is not None and grid.tiled
    keeper = next((k for k in view.keepers if k.colour == view.turn), None)
    hand = hand_of(keeper.flipped if keeper else (), slim=slim)
    played = played_lines(view, words)
    top = WINNERS_HEIGHT if view.winners else tray_height(hand)
    news = LINE * len(played) or (_LINK if view.newest else 0)
    below = news + standings_height(len(view.keepers), slim=slim or for_page)
    # A tall Colony makes the picture narrower for its height, rather than its numbers smaller.
    wanted = top + grid.readable_height + below if grid and not view.winners else 0
    height = min(max(HEIGHT, wanted), _TALLEST)
    canvas = Canvas(GROUND, height=height)
    draw_colony(
        canvas, view, Box(0, top, WIDTH, height - below), Box(0, top, WIDTH, height - below + news)
    )
    with canvas.layer("top"):
        canvas.fill(Box(0, 0, WIDTH, top), INK if view.winners else PAPER)
        if view.winners:
            draw_winners(canvas, [k for k in view.keepers if k.colour in view.winners], words)
        elif keeper is None:
            headline(canvas, say(words, "picture-over"), top / 2)
        elif hand:
            with canvas.layer("hand"):
                draw_tray(canvas, keeper, hand, view.needed, words)
        else:
            player_line(canvas, "picture-turn", keeper, (WIDTH / 2, top / 2), words)
    with canvas.layer("foot"):
        if played:
            with canvas.layer("played"):
                draw_played(canvas, played, height - below)
        elif view.newest:
            label = link_label(view.newest, WIDTH - 2 * MARGIN)
            canvas.put(label, (WIDTH / 2, height - below + _LINK / 2 - 2), key="link")
        counts = [SeatScore(one, one.left, in_bugz=True) for one in view.keepers]
        with canvas.layer("standings"):
            draw_standings(
                canvas, counts, view.winners or [view.turn], words, slim=slim or for_page
            )
    add_pieces(canvas, view, top, below)
    if height > HEIGHT:
        canvas.shrink(WIDTH * HEIGHT // height, HEIGHT)
    return canvas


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
    writings = [Writing((-note / 2, 0), calculation, size, INK, on=GOLD)]
    label = slab("link", width, height, 24, GOLD, GROUND)
    if stars:
        canvas = Canvas(GROUND, width, height)
        canvas.put(label, (width / 2, height / 2))
        inset = slab("link", note, height - 10, 20, INK, GOLD)
        canvas.put(inset, (width - note / 2 - 5, height / 2))
        label = replace(label, image=canvas.image)
        writings.append(Writing(((width - note) / 2 - 5, 0), stars, size, WHITE, on=INK))
    return written(label, f"{calculation}  {stars}".strip(), *writings)


def _padded(text: str, size: int) -> int:
    """Labels come in few widths, so that their blanks can be kept."""
    return (ceil(measure(text, size) / _STEP) + 1) * _STEP

"""A puzzle's picture: the hand, the Colony, and the links so far."""

from collections.abc import Iterator
from typing import Final

from bot.core.colonyz.colony import show_faces
from bot.core.colonyz.tapping import told
from bot.core.colonyz.view import PuzzleView
from bot.messages.words import Words
from rendering.canvas import MARGIN, WIDTH, Canvas
from rendering.colonyz.bugz import flipped_bug
from rendering.colonyz.cells import GROUND
from rendering.colonyz.colony import draw_colony
from rendering.colonyz.grid import fitting_width
from rendering.colonyz.picture import link_label
from rendering.colonyz.pieces import add_pieces
from rendering.lettering import fitted
from rendering.palette import GOLD, INK, PAPER
from rendering.seats import say
from rendering.shapes import Box

_HEIGHT: Final = 1080
_TITLE: Final = 96
_SOLVED: Final = 170
_LINK: Final = 76
_LARGEST: Final = 156
_MOST_LINKS: Final = 4  # the latest


def draw_puzzle(view: PuzzleView, words: Words) -> Canvas:
    canvas, [keeper] = Canvas(GROUND, height=_HEIGHT), view.keepers
    width = fitting_width(min(_LARGEST, (WIDTH - MARGIN) / max(1, len(keeper.flipped))))
    hand = [flipped_bug(face, width) for face in keeper.flipped]
    title = _TITLE if hand else _SOLVED
    top = title + (hand[0].height + 12 if hand else 0)
    links = view.links[-_MOST_LINKS:]
    bottom = _HEIGHT - _LINK * len(links) - MARGIN // 2
    draw_colony(canvas, view, Box(0, top, WIDTH, bottom), Box(0, top, WIDTH, _HEIGHT))
    with canvas.layer("foot"):
        if links:
            canvas.fill(Box(0, bottom, WIDTH, _HEIGHT), GROUND)
        for row, link in enumerate(links):
            canvas.put(
                link_label(link, WIDTH - 2 * MARGIN), (WIDTH / 2, bottom + _LINK * (row + 0.5))
            )
    with canvas.layer("top"):
        paper = GOLD if view.is_best and not hand else PAPER
        canvas.fill(Box(0, 0, WIDTH, top), paper)
        text = say(words, "picture-puzzle", left=len(hand), links=len(view.links))
        heading = fitted(text, WIDTH - 2 * MARGIN, title - 8, 60 if hand else 84, INK, paper)
        canvas.put(heading, (WIDTH / 2, title / 2))
        with canvas.layer("hand"):
            canvas.put_row(hand, (WIDTH / 2, (title + top) / 2 - 6))
    add_pieces(canvas, view, top, _HEIGHT - bottom)
    return canvas


def describe_puzzle(view: PuzzleView, words: Words) -> str:
    return " ".join(_sentences(view, words))


def _sentences(view: PuzzleView, words: Words) -> Iterator[str]:
    numbers = sorted(bug.number or 0 for bug in view.colony.bugz)
    yield say(words, "alt-puzzle", faces=show_faces(numbers))
    for number, link in enumerate(view.links, 1):
        yield say(words, "alt-puzzle-link", number=number, calculation=told(link))
    if hand := view.keepers[0].flipped:
        yield say(words, "alt-puzzle-hand", faces=show_faces(hand))
    if view.spots:
        yield say(words, "alt-spots", letters=", ".join(letter for letter, _ in view.spots))

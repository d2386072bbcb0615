"""Pictures: a view in, image bytes and alt text out."""

from collections.abc import Callable
from functools import cache
from typing import Final

from bot.challenges.sprint.view import SprintView
from bot.core.colonyz.view import ColonyView, PuzzleView
from bot.core.plyt.mountain import FULL_CLIMB, SHORT_CLIMB
from bot.core.plyt.view import MountainView
from bot.core.sheet import Sheet
from bot.messages.structure import Picture
from bot.messages.words import Words
from bot.progress.ending import EndingView
from bot.progress.facts import FactsView
from rendering.alt import describe
from rendering.canvas import FOR_PAGE, Canvas
from rendering.colonyz.picture import draw_colonyz
from rendering.colonyz.puzzle import describe_puzzle, draw_puzzle
from rendering.ending import describe_ending, draw_ending
from rendering.facts import describe_facts, draw_facts
from rendering.layout import layout_of
from rendering.plyt.land import land
from rendering.plyt.picture import draw_mountain
from rendering.png import encode_raster
from rendering.sheet import draw_sheet
from rendering.sprint import describe_sprint, draw_sprint, scene

__all__ = ["paint", "warm"]

View = MountainView | ColonyView | Sheet | FactsView | EndingView | SprintView
# For each kind of view, what draws it and what describes it.
PAINTERS: Final[dict[type, tuple[Callable[..., Canvas], Callable[..., str]]]] = {
    MountainView: (draw_mountain, describe),
    ColonyView: (draw_colonyz, describe),
    PuzzleView: (draw_puzzle, describe_puzzle),
    Sheet: (draw_sheet, describe),
    FactsView: (draw_facts, describe_facts),
    EndingView: (draw_ending, describe_ending),
    SprintView: (draw_sprint, describe_sprint),
}


def paint(view: object, words: Words, *, for_page: bool = False) -> Picture:
    """Draw any view in `PAINTERS`. Safe in several threads at once.

    `for_page` gives a layout in place of the PNG.
    """
    if type(view) not in PAINTERS:
        raise TypeError(f"There is no picture for a {type(view).__name__}")
    alt = PAINTERS[type(view)][1](view, words)

    def png() -> bytes:
        return encode_raster(draw(view, words).raster)

    if for_page:
        return Picture(b"", alt, layout_of(draw(view, words, for_page=True), cache(png)))
    return Picture(png(), alt)


def draw(view: object, words: Words, *, for_page: bool = False) -> Canvas:
    before = FOR_PAGE.set(for_page)
    try:
        return PAINTERS[type(view)][0](view, words)
    finally:
        FOR_PAGE.reset(before)


def warm() -> None:
    """Draw the slowest parts ahead of the first picture that needs them."""
    for mountain in (FULL_CLIMB, SHORT_CLIMB):
        land(mountain)
    scene()

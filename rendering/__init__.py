"""Pictures: a view in, image bytes and alt text out."""

from bot.core.colonyz.view import ColonyView
from bot.core.plyt.mountain import FULL_CLIMB, SHORT_CLIMB
from bot.core.plyt.view import MountainView
from bot.core.sheet import Sheet
from bot.messages.structure import Picture
from bot.messages.words import Words
from rendering.alt import describe
from rendering.canvas import Canvas
from rendering.colonyz.picture import draw_colonyz
from rendering.plyt.land import land
from rendering.plyt.picture import draw_mountain
from rendering.png import encode
from rendering.sheet import draw_sheet

__all__ = ["paint", "warm"]


def paint(view: object, words: Words) -> Picture:
    """Draw a game's view or a sheet of examples. Safe to call from several threads at once."""
    if not isinstance(view, MountainView | ColonyView | Sheet):
        raise TypeError(f"There is no picture for a {type(view).__name__}")
    return Picture(encode(draw(view, words).image), describe(view, words))


def draw(view: MountainView | ColonyView | Sheet, words: Words) -> Canvas:
    if isinstance(view, MountainView):
        return draw_mountain(view, words)
    if isinstance(view, ColonyView):
        return draw_colonyz(view, words)
    return draw_sheet(view, words)


def warm() -> None:
    """Draw the slowest parts ahead of the first picture that needs them."""
    for mountain in (FULL_CLIMB, SHORT_CLIMB):
        land(mountain)

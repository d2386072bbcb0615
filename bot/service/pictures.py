"""Pictures, drawn off the event loop."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from inspect import signature
from typing import Final

from bot.messages.structure import Picture
from bot.messages.words import Words
from bot.ports import BROWSER, Painter
from bot.tasks import log

# Threads of their own: a move never queues behind pictures, and every thread that has ever drawn
# keeps some megabytes.
_PAINTERS: Final = ThreadPoolExecutor(2, "painter")


class Pictures:
    def __init__(self, painter: Painter, counts: Counter[str]) -> None:
        self._painter = painter
        # A painter need not offer layouts. Pages are then sent its PNGs.
        lays_out = callable(painter) and "for_page" in signature(painter).parameters
        any_painter: Callable[..., Picture] = painter
        self._page_painter = partial(any_painter, for_page=True) if lays_out else painter
        self._counts = counts

    async def paint(
        self, view: Callable[[], object], words: Words, platform: str = ""
    ) -> Picture | None:
        """For the `platform` that will show it. A failure costs the picture, never the move."""
        painter = self._page_painter if platform == BROWSER else self._painter

        def draw() -> Picture:
            return replace(painter(seen := view(), words), view=seen)

        try:
            return await asyncio.wrap_future(_PAINTERS.submit(draw))
        except Exception:
            log.exception("A picture could not be drawn")
            self._counts["pictures_failed"] += 1
            return None

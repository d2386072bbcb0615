"""Pictures, drawn off the event loop."""

import asyncio
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from bot.messages.structure import Picture
from bot.messages.words import Words
from bot.ports import Painter
from bot.tasks import log

# Threads of their own: a move never queues behind pictures, and every thread that has ever drawn
# keeps some megabytes.
_PAINTERS: Final = ThreadPoolExecutor(2, "painter")


class Pictures:
    def __init__(self, painter: Painter, counts: Counter[str]) -> None:
        self._painter = painter
        self._counts = counts

    async def paint(self, view: Callable[[], object], words: Words) -> Picture | None:
        """A failure costs the picture, never the move."""
        try:
            return await asyncio.wrap_future(_PAINTERS.submit(lambda: self._painter(view(), words)))
        except Exception:
            log.exception("A picture could not be drawn")
            self._counts["pictures_failed"] += 1
            return None

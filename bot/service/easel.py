"""Pictures, drawn off the event loop."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from typing import Final

from bot.messages.structure import Picture
from bot.messages.words import Words
from bot.ports import Painter

log = logging.getLogger("sumhill")

# Fewer than the thread pool holds, so that a move never queues behind pictures.
_AT_ONCE: Final = 2


class Easel:
    def __init__(self, painter: Painter, counts: Counter[str]) -> None:
        self._painter = painter
        self._counts = counts
        self._turn = asyncio.Semaphore(_AT_ONCE)

    async def paint(self, view: Callable[[], object], words: Words) -> Picture | None:
        """A failure costs the picture, never the move."""
        try:
            async with self._turn:
                return await asyncio.to_thread(lambda: self._painter(view(), words))
        except Exception:
            log.exception("A picture could not be drawn")
            self._counts["pictures_failed"] += 1
            return None

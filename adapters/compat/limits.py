"""The chat adapters' own limiters and task sets, from before they shared the bot's."""

import logging
from collections.abc import Coroutine
from typing import Final

from adapters.telegram.reply_queue import ReplyQueue
from bot.rate_limits import Pace, Windows
from bot.tasks import Tasks

__all__ = ["MOST_KEYS", "Asides", "Errands", "Pace", "Ration", "log"]

log = logging.getLogger("sumhill.discord")

MOST_KEYS: Final = 10_000
Errands, Ration = Tasks, Windows


class Asides(ReplyQueue):
    def spawn(self, work: Coroutine[object, object, None]) -> None:
        self.tasks.start(work)

    async def close(self, seconds: float) -> None:
        await self.tasks.finish(seconds)

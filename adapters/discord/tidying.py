"""Deleting and rewriting the bot's old messages, with requests that no move needs."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

import discord
from cachetools import LRUCache

from adapters.discord import errors
from adapters.discord.application import FAILURES, describe, log
from bot.ports import Address, TryLater
from bot.rate_limits import MOST_KEYS
from bot.tasks import Locks, Tasks

MOST_WAITING: Final = 2000  # in all channels; beyond that, a message is left as it is
_MOST_REPLIES: Final = 20  # remembered in one channel


class Tidier:
    """A channel's edits and deletions have limits of their own, which posts do not share."""

    def __init__(
        self,
        channel: Callable[[Address], discord.PartialMessageable],
        spare_turn: Callable[[], Awaitable[None]],
    ) -> None:
        self.tasks = Tasks()
        self._channel = channel
        self._spare_turn = spare_turn
        self._room = asyncio.Semaphore(MOST_WAITING)
        self._in_order = Locks()
        self._replies = LRUCache[Address, deque[tuple[int, str | None]]](MOST_KEYS)

    def note_reply(self, address: Address, id: int, content: str | None) -> None:
        """A public reply, to be tidied along with the next announcement."""
        self._replies.setdefault(address, deque(maxlen=_MOST_REPLIES)).append((id, content))

    def tidy(self, address: Address, id: int, content: str | None) -> None:
        """Leave that text and no buttons; with None, leave nothing."""
        self.tasks.start(self._in_turn(address, id, content))
        replies = self._replies.get(address)
        while replies and replies[0][0] < id:
            self.tasks.start(self._in_turn(address, *replies.popleft()))

    async def _in_turn(self, address: Address, id: int, content: str | None) -> None:
        if self._room.locked():
            return
        async with self._room, self._in_order[address]:
            await self._spare_turn()
            try:
                message = self._channel(address).get_partial_message(id)
                await (message.delete() if content is None else self._rewrite(message, content))
            except (TryLater, *FAILURES) as error:
                log.debug("A message in channel %s stays: %s", address.place, describe(error))

    async def _rewrite(self, message: discord.PartialMessage, content: str) -> None:
        """An edit that does not name the attachments keeps them."""
        edit = partial(message.edit, view=None, allowed_mentions=discord.AllowedMentions.none())
        try:
            await edit(content=content)
        except discord.HTTPException as error:
            if error.code != errors.AUTOMOD:
                raise
            await self._spare_turn()
            await edit()

"""Making sure that no event is still on its way.

Discord acknowledges each heartbeat in order, behind the events that it has already sent.
"""

import asyncio
from contextlib import suppress
from typing import Final

import discord

from adapters.discord import undocumented
from adapters.discord.application import FAILURES
from bot.ports import TryLater
from bot.rate_limits import Pace

BEATS_A_SECOND: Final = 1  # half of the 120 a minute that Discord lets a connection send
# The wait is counted in steps, so that a stall of our own uses up only one.
STEP: Final = 1.0  # seconds
MOST_STEPS: Final = 5


class Heartbeats:
    """For one connection, from when it has replayed what the bot missed."""

    def __init__(self, client: discord.Client) -> None:
        self._line = undocumented.line_of(client)
        self._pace = Pace(BEATS_A_SECOND)
        self._sending = asyncio.Lock()
        self._ended = False

    def end(self) -> None:
        """Its events no longer reach the bot."""
        self._ended = True

    async def round_trip(self) -> None:
        """Return once all that Discord had sent has been passed on, or raise `TryLater`."""
        needed = self._line.beats + 1  # so callers who wait together share a heartbeat
        with suppress(discord.ConnectionClosed, *FAILURES):
            await self._send(needed)
        if not await self._acknowledged(needed):
            self._line.hang_up()
            raise TryLater
        await asyncio.sleep(0)  # the last event's handler has run, and started the task that is due
        if self._ended:
            raise TryLater

    async def _send(self, needed: int) -> None:
        async with self._sending:
            if self._line.beats < needed:
                await self._pace.turn()
                await self._line.beat()

    async def _acknowledged(self, needed: int) -> bool:
        for _ in range(MOST_STEPS):
            with suppress(TimeoutError):
                async with asyncio.timeout(STEP):
                    return await self._line.acknowledged(needed)
        return False

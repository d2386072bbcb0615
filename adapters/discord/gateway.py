"""Staying connected to Discord's gateway.

The library's own loop logs a traceback for each failed attempt, backs off for up to 17 minutes,
and does not count its identifies, though too many in a day make Discord reset the token.
"""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Final

import discord

from adapters.discord import undocumented
from adapters.discord.application import BAD_TOKEN, FAILURES, describe, log, proxy_url
from adapters.discord.config import Config
from adapters.keepalive import probe_when_quiet
from bot.ports import CannotStart

# In seconds.
FIRST_PAUSE: Final = 0.2
LONGEST_PAUSE: Final = 30.0
IDENTIFY_GAP: Final = 5.0
HANDSHAKE: Final = 15.0
ALLOWANCE_STALE: Final = 60.0

SPARE_IDENTIFIES: Final = 20  # left unused, as other processes may be drawing on them too
MOST_RESUMES: Final = 12  # failures in a row, after which the session's own address is given up

_BAD_SHARDS: Final = "Discord refused the shard settings. Remove them, or raise the shard count."
_BAD_VERSION: Final = "Discord no longer accepts this version of the bot. Upgrade Sumhill."
_CURES: Final = {
    4004: BAD_TOKEN,
    4010: _BAD_SHARDS,
    4011: _BAD_SHARDS,
    4012: _BAD_VERSION,
    4013: _BAD_VERSION,
    4014: _BAD_VERSION,  # only when no privileged intent was asked for
}


class ContentRefused(Exception):
    """The content intent was asked for, and the application does not have it after all."""


def own_shards(config: Config, advised: int) -> tuple[Sequence[int], int]:
    """The shards that this process runs, and how many there are in all."""
    if config.shard_ids and not config.shard_count:
        raise CannotStart("Discord's shard ids need a shard count. Set both, or neither.")
    count = config.shard_count or advised
    ids = sorted(set(config.shard_ids or range(count)))
    if not ids or ids[0] < 0 or ids[-1] >= count:
        raise CannotStart("Discord's shard ids must be from 0 to one less than the shard count.")
    return ids, count


class Outage:
    """Backs off between attempts. One line is logged when it begins, and one when it ends."""

    def __init__(self) -> None:
        self.failures = 0
        self._logged = False

    async def pause(self, error: BaseException) -> None:
        # Discord asks every bot to reconnect now and then, which is not worth a line.
        routine = isinstance(error, undocumented.ReconnectWebSocket) and self.failures < 2
        if not (routine or self._logged):
            self._logged = True
            log.warning(
                "Discord cannot be reached (%s). Its games wait while the bot keeps trying. "
                "If this lasts, check the network.",
                describe(error),
            )
        seconds = min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** min(self.failures, 16))
        self.failures += 1
        asked = error.retry_after if isinstance(error, discord.RateLimited) else 0
        await asyncio.sleep(max(asked, seconds * random.uniform(0.5, 1)))

    def end(self) -> None:
        if self._logged:
            log.info("Discord can be reached again.")
        self.failures, self._logged = 0, False


class Gateway:
    """Where shards connect, and the allowance of new sessions that they share."""

    def __init__(self, config: Config) -> None:
        self._fixed_url = config.gateway_url
        self._url = ""
        self._left = 0
        self._at_once = 1
        self._renewed_at = self._read_at = 0.0
        self._next_identify: dict[int, float] = defaultdict(float)
        self._turn = asyncio.Lock()

    async def look_up(self, client: discord.Client) -> int:
        """Read the address and the allowance. Returns the number of shards that Discord advises."""
        advised, self._url, starts = await undocumented.gateway_details(client)
        self._left, self._at_once = starts["remaining"], starts["max_concurrency"]
        self._read_at = time.monotonic()
        self._renewed_at = self._read_at + starts["reset_after"] / 1000
        return advised

    async def listen(
        self, client: discord.Client, outage: Outage, lost: Callable[[], None]
    ) -> None:
        """Feed the client its events until cancelled. Raises `CannotStart` or `ContentRefused`."""
        while True:
            try:
                await self._connect(client, may_resume=outage.failures <= MOST_RESUMES)
                await undocumented.read_events(client)
            except (undocumented.ReconnectWebSocket, discord.ConnectionClosed, *FAILURES) as error:
                lost()
                _raise_if_final(error, client)
                await outage.pause(error)

    async def _connect(self, client: discord.Client, may_resume: bool) -> None:
        resume_url = undocumented.resume_url(client) if may_resume else None
        if not resume_url:
            await self._wait_to_identify(client)
        url = self._fixed_url or resume_url or self._url
        async with asyncio.timeout(HANDSHAKE):
            if line := await undocumented.connect(client, url, bool(resume_url), proxy_url(url)):
                probe_when_quiet(line)

    async def _wait_to_identify(self, client: discord.Client) -> None:
        async with self._turn:
            if self._left <= SPARE_IDENTIFIES or time.monotonic() > self._read_at + ALLOWANCE_STALE:
                await self.look_up(client)
            while self._left <= SPARE_IDENTIFIES:
                seconds = max(IDENTIFY_GAP, self._renewed_at - time.monotonic())
                log.warning(
                    "The bot has used up Discord's daily connections, and will connect in %d "
                    "minutes. Find out what keeps restarting it.",
                    seconds // 60 + 1,
                )
                await asyncio.sleep(seconds)
                await self.look_up(client)
            lane = (client.shard_id or 0) % self._at_once
            await asyncio.sleep(max(0, self._next_identify[lane] - time.monotonic()))
            self._next_identify[lane] = time.monotonic() + IDENTIFY_GAP
            self._left -= 1


def _raise_if_final(error: BaseException, client: discord.Client) -> None:
    if isinstance(error, discord.ConnectionClosed):
        if error.code == 4014 and client.intents.message_content:
            raise ContentRefused from None
        if error.code in _CURES:
            raise CannotStart(_CURES[error.code]) from None
    if isinstance(error.__cause__, discord.HTTPException) and error.__cause__.status == 401:
        raise CannotStart(BAD_TOKEN) from None

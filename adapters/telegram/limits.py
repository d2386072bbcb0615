"""Keeping inside Telegram's flood limits, in which an edit costs as much as a new message."""

import asyncio
from typing import Final

from cachetools import TTLCache

from bot.ports.clock import Clock
from bot.rate_limits import Window

# Each window is a little longer than Telegram's, which counts a request when it arrives.
_OVERALL: Final = (30, 1.05)
_IN_CHAT: Final = (3, 3.1)  # one a second, in short bursts
_IN_GROUP: Final = (20, 61.0)
_ASIDES_IN_GROUP: Final = (14, 61.0)  # whatever people ask for, a game keeps the other six

_GIVE_WAY_SECONDS: Final = 0.25
_MOST_CHATS: Final = 20_000
_IDLE_SECONDS: Final = 300


class _Allowance:
    """One chat's. Its topics share it."""

    __slots__ = ("announcing", "asides", "barred_until", "burst", "is_group", "minute")

    def __init__(self, is_group: bool) -> None:
        self.is_group = is_group
        self.burst = Window(*_IN_CHAT)
        self.minute = Window(*_IN_GROUP)
        self.asides = Window(*_ASIDES_IN_GROUP)
        self.barred_until = 0.0
        self.announcing = asyncio.Lock()  # held while an announcement waits; topics take turns

    def wait(self, now: float, aside: bool) -> float:
        wait = max(self.barred_until - now, self.burst.wait(now), self.minute.even_wait(now))
        if not aside:
            return wait
        give_way = _GIVE_WAY_SECONDS if self.announcing.locked() else 0
        return max(wait, give_way, self.asides.wait(now))

    def record(self, now: float, aside: bool) -> None:
        self.burst.record(now)
        if self.is_group:
            self.minute.record(now)
            if aside:
                self.asides.record(now)


class Limits:
    """An aside is anything that one person asked for. Announcements go ahead of asides."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._overall = Window(*_OVERALL)
        self._queue = asyncio.Lock()  # for the overall limit; nobody waits in it for their own chat
        self._chats = TTLCache[int, _Allowance, float](_MOST_CHATS, _IDLE_SECONDS, clock.now)

    async def ready(self, chat: int) -> None:
        """Wait until an announcement could go, without spending anything."""
        allowance = self._allowance(chat)
        async with allowance.announcing:
            await self._wait(allowance, aside=False)

    async def spend(self, chat: int, *, aside: bool) -> None:
        """Wait until a message can go, and count it as gone."""
        allowance = self._allowance(chat)
        if aside:
            await self._wait(allowance, aside)
        else:
            async with allowance.announcing:
                await self._wait(allowance, aside)
        now = self._clock.now()
        allowance.record(now, aside)
        self._overall.record(now)

    def bar(self, chat: int, seconds: float) -> None:
        """Telegram has asked this chat, and no other, to wait."""
        self._allowance(chat).barred_until = self._clock.now() + seconds

    async def _wait(self, allowance: _Allowance, aside: bool) -> None:
        clock = self._clock
        while True:
            while (seconds := allowance.wait(clock.now(), aside)) > 0:
                await clock.sleep(seconds)
            async with self._queue:
                while (seconds := self._overall.wait(clock.now())) > 0:
                    await clock.sleep(seconds)
            if allowance.wait(clock.now(), aside) <= 0:
                return

    def _allowance(self, chat: int) -> _Allowance:
        allowance = self._chats.get(chat) or _Allowance(is_group=chat < 0)
        self._chats[chat] = allowance  # setting it again puts off its expiry
        return allowance

"""Keeping inside Telegram's flood limits, in which an edit costs as much as a new message."""

import asyncio
from typing import Final

from cachetools import TTLCache

from bot.ports.clock import Clock, steady
from bot.rate_limits import Window

# Each window is a little longer than Telegram's, which counts a request when it arrives.
_OVERALL: Final = (30, 1.05)
_IN_CHAT: Final = (3, 3.1)  # one a second, in short bursts
_IN_GROUP: Final = (20, 61.0)
_REPLIES_IN_GROUP: Final = (14, 61.0)  # whatever people ask for, a game keeps the other six

# Tidying gets only time that has already gone unused, at a pace a little under each limit. It is
# spread out, and stops short of the limits, so that play can speed up at any moment.
_PACE_IN_CHAT: Final = 1.1
_PACE_IN_GROUP: Final = 3.4
_TIDYING_IN_GROUP: Final = (1, 2 * _PACE_IN_GROUP)
_CALM_IN_GROUP: Final = (12, 61.0)
_CALM_OVERALL: Final = (15, 1.05)

_GIVE_WAY_SECONDS: Final = 0.25
_MOST_CHATS: Final = 20_000
_IDLE_SECONDS: Final = 300


class _Allowance:
    """One chat's. Its topics share it."""

    __slots__ = (
        *("announcing", "barred_until", "burst", "calm", "is_group", "minute"),
        *("pace", "play", "replies", "tidying", "used_until"),
    )

    def __init__(self, is_group: bool) -> None:
        self.is_group = is_group
        self.burst = Window(*_IN_CHAT)
        self.minute = Window(*_IN_GROUP)
        self.play = Window(*_IN_GROUP)  # without tidying, which must not slow it
        self.replies = Window(*_REPLIES_IN_GROUP)
        self.tidying = Window(*_TIDYING_IN_GROUP)
        self.calm = Window(*_CALM_IN_GROUP)
        self.pace = _PACE_IN_GROUP if is_group else _PACE_IN_CHAT
        self.used_until = -float("inf")  # had all messages gone at that pace
        self.barred_until = 0.0
        self.announcing = asyncio.Lock()  # held while an announcement waits; topics take turns

    def wait(self, now: float, reply: bool) -> float:
        wait = max(self.barred_until - now, self.burst.wait(now))
        wait = max(wait, self.minute.wait(now), self.play.even_wait(now))
        if not reply:
            return wait
        give_way = _GIVE_WAY_SECONDS if self.announcing.locked() else 0
        return max(wait, give_way, self.replies.wait(now))

    def record(self, now: float, reply: bool) -> None:
        self.burst.record(now)
        self.count(now, self.play, *([self.replies] if reply else []))

    def spare_wait(self, now: float) -> float:
        give_way = self.pace if self.announcing.locked() else 0
        free = max(self.barred_until, self.used_until + self.pace)
        return max(free - now, give_way, self.tidying.wait(now), self.calm.wait(now))

    def count(self, now: float, *in_group: Window) -> None:
        self.used_until = max(self.used_until + self.pace, now)
        for window in (self.minute, self.calm, *in_group) if self.is_group else ():
            window.record(now)


class Limits:
    """Announcements go ahead of replies, which are anything that one person asked for.

    Tidying comes last.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._now = steady(clock)
        self._overall = Window(*_OVERALL)
        self._calm = Window(*_CALM_OVERALL)
        self._queue = asyncio.Lock()  # for the overall limit; nobody waits in it for their own chat
        self._chats = TTLCache[int, _Allowance, float](_MOST_CHATS, _IDLE_SECONDS, self._now)

    async def ready(self, chat: int) -> None:
        """Wait until an announcement could go, without spending anything."""
        allowance = self._allowance(chat)
        async with allowance.announcing:
            await self._wait(allowance, reply=False)

    async def spend(self, chat: int, *, reply: bool) -> None:
        """Wait until a message can go, and count it as gone."""
        allowance = self._allowance(chat)
        if reply:
            await self._wait(allowance, reply)
        else:
            async with allowance.announcing:
                await self._wait(allowance, reply)
        now = self._now()
        allowance.record(now, reply)
        self._overall.record(now)
        self._calm.record(now)

    async def spend_spare(self, chat: int) -> None:
        """Like `spend`, but with allowance that play is not using, however long that takes."""
        while True:
            allowance, now = self._allowance(chat), self._now()
            if (seconds := allowance.spare_wait(now)) <= 0 and self._calm.take(now):
                allowance.count(now, allowance.tidying)
                self._overall.record(now)
                return
            await self._clock.sleep(seconds if seconds > 0 else allowance.pace)

    def bar(self, chat: int, seconds: float) -> None:
        """Telegram has asked this chat, and no other, to wait."""
        self._allowance(chat).barred_until = self._now() + seconds

    async def _wait(self, allowance: _Allowance, reply: bool) -> None:
        while True:
            while (seconds := allowance.wait(self._now(), reply)) > 0:
                await self._clock.sleep(seconds)
            async with self._queue:
                while (seconds := self._overall.wait(self._now())) > 0:
                    await self._clock.sleep(seconds)
            if allowance.wait(self._now(), reply) <= 0:
                return

    def _allowance(self, chat: int) -> _Allowance:
        allowance = self._chats.get(chat) or _Allowance(is_group=chat < 0)
        self._chats[chat] = allowance  # setting it again puts off its expiry
        return allowance

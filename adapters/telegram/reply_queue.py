"""The queue, in each chat, of what people asked for. Everyone sees these, so they are rationed."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from typing import Final, NamedTuple

from cachetools import TTLCache

from adapters.telegram.client import log
from adapters.telegram.places import Place
from bot.ports import TryLater, Undelivered
from bot.ports.clock import Clock
from bot.rate_limits import Window

Job = Callable[[], Awaitable[object]]

# How many a minute.
_NOTICES_EACH: Final = 3
_NOTICES_IN_GROUP: Final = 6
_NOTICES_ON_TURN: Final = 10
_REPLIES_EACH: Final = 10

_MOST_WAITING: Final = 8
_STALE_SECONDS: Final = 60
_RETRY_SECONDS: Final = 1
_MOST_RATIONS: Final = 20_000


class _Aside(NamedTuple):
    job: Job
    urgent: bool  # someone's clock is running
    stale_at: float


class Asides:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._rations = TTLCache[Hashable, Window, float](_MOST_RATIONS, 60, clock.now)
        self._waiting: dict[int, dict[Hashable, _Aside]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def may_notice(self, place: Place, user: int, text: str, *, on_turn: bool) -> bool:
        """The player who is being asked has a ration that no bystander can use up."""
        chat = place.chat
        if place.is_private:
            return True
        if on_turn:
            return self._take({("turn", chat, user): _NOTICES_ON_TURN})
        return self._take(
            {
                ("same", chat, user, hash(text)): 1,
                ("notice", chat, user): _NOTICES_EACH,
                ("notice", chat): _NOTICES_IN_GROUP,
            }
        )

    def may_reply(self, place: Place, user: int) -> bool:
        return place.is_private or self._take({("reply", place.chat, user): _REPLIES_EACH})

    def add(self, chat: int, key: Hashable, job: Job, *, urgent: bool = False) -> None:
        """Queue a job, in place of any with the same key that is still waiting."""
        if chat not in self._waiting:
            self._waiting[chat] = {}
            self.spawn(self._work_through(chat))
        waiting = self._waiting[chat]
        if (
            key in waiting
            or sum(aside.urgent == urgent for aside in waiting.values()) < _MOST_WAITING
        ):
            waiting[key] = _Aside(job, urgent, self._clock.now() + _STALE_SECONDS)

    def drop(self, chat: int) -> None:
        self._waiting.get(chat, {}).clear()

    def spawn(self, work: Coroutine[object, object, None]) -> None:
        """Run something outside every queue."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self, seconds: float) -> None:
        """Give what is left a moment to go."""
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=seconds)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _take(self, rations: dict[Hashable, int]) -> bool:
        now = self._clock.now()
        windows = {key: self._rations.get(key) or Window(most, 60) for key, most in rations.items()}
        if any(window.wait(now) for window in windows.values()):
            return False
        for key, window in windows.items():
            window.record(now)
            self._rations[key] = window
        return True

    async def _work_through(self, chat: int) -> None:
        try:
            waiting = self._waiting[chat]
            while waiting:
                await self._run(waiting.pop(max(waiting, key=lambda key: waiting[key].urgent)))
        finally:
            del self._waiting[chat]

    async def _run(self, aside: _Aside) -> None:
        for last_try in (False, True):
            if self._clock.now() > aside.stale_at:
                return
            try:
                await aside.job()
            except TryLater as later:
                if not last_try:
                    await self._clock.sleep(min(later.seconds or _RETRY_SECONDS, _STALE_SECONDS))
                    continue
            except Undelivered as error:
                log.debug("A reply was dropped: %s", error)
            except Exception:
                log.exception("A reply was dropped because of a bug")
            return

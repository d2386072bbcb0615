"""The queue, in each chat, of what people asked for. Everyone sees these, so they are rationed."""

from collections.abc import Awaitable, Callable, Hashable
from typing import Final, NamedTuple

from adapters.telegram.client import log
from adapters.telegram.places import Topic
from bot.ports import TryLater, Undelivered
from bot.ports.clock import Clock, steady
from bot.rate_limits import Windows
from bot.tasks import Tasks

Job = Callable[[], Awaitable[object]]

_MOST_WAITING: Final = 8
_STALE_SECONDS: Final = 60
_RETRY_SECONDS: Final = (1, 2, 4, 8, 15)  # only an urgent one gets more than the first


class _Reply(NamedTuple):
    job: Job
    urgent: bool  # someone's clock is running
    stale_at: float


class ReplyQueue:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._now = steady(clock)
        self._same_notice = Windows(1, 60, self._now)
        self._notices_each = Windows(3, 60, self._now)
        self._notices_in_group = Windows(6, 60, self._now)
        self._on_turn = Windows(10, 60, self._now)
        self._replies_each = Windows(10, 60, self._now)
        self._waiting: dict[int, dict[Hashable, _Reply]] = {}
        self.tasks = Tasks()

    def may_notice(self, place: Topic, user: int, text: str, *, on_turn: bool) -> bool:
        """The player who is being asked has a ration that no bystander can use up."""
        chat = place.chat
        if place.is_private:
            return True
        if on_turn:
            return self._on_turn.take((chat, user))
        keys = {
            self._same_notice: (chat, user, hash(text)),
            self._notices_each: (chat, user),
            self._notices_in_group: chat,
        }
        has_room = all(limit.has_room(key) for limit, key in keys.items())
        return has_room and all(limit.take(key) for limit, key in keys.items())

    def may_reply(self, place: Topic, user: int) -> bool:
        return place.is_private or self._replies_each.take((place.chat, user))

    def add(self, chat: int, key: Hashable, job: Job, *, urgent: bool = False) -> None:
        """Queue a job, in place of any with the same key that is still waiting."""
        if chat not in self._waiting:
            self._waiting[chat] = {}
            self.tasks.start(self._work_through(chat))
        waiting = self._waiting[chat]
        if (
            key in waiting
            or sum(reply.urgent == urgent for reply in waiting.values()) < _MOST_WAITING
        ):
            waiting[key] = _Reply(job, urgent, self._now() + _STALE_SECONDS)

    def drop(self, chat: int) -> None:
        self._waiting.get(chat, {}).clear()

    async def _work_through(self, chat: int) -> None:
        try:
            waiting = self._waiting[chat]
            while waiting:
                await self._run(waiting.pop(max(waiting, key=lambda key: waiting[key].urgent)))
        finally:
            del self._waiting[chat]

    async def _run(self, reply: _Reply) -> None:
        for seconds in (*_RETRY_SECONDS[: None if reply.urgent else 1], None):
            if self._now() > reply.stale_at:
                return
            try:
                await reply.job()
            except TryLater as later:
                if seconds:
                    await self._clock.sleep(min(later.seconds or seconds, _STALE_SECONDS))
                    continue
            except Undelivered as error:
                unexplained = type(error) is Undelivered
                (log.warning if unexplained else log.debug)("A reply was dropped: %s", error)
            except Exception:
                log.exception("A reply was dropped because of a bug")
            return

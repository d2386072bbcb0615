"""Fetching updates so that none is lost and none waits for another.

Asking from an offset confirms, for good, every update below it. So the offset stays at the oldest
update still being handled, and Telegram sends that one again along with any newer ones.

A long poll's silence proves nothing, as its line may have died. So before anyone's time runs out,
it is given up for a request that Telegram answers at once.
"""

import asyncio
import warnings
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Final

from telegram import Bot, Update
from telegram.error import Conflict, TelegramError

from adapters.telegram.client import Unreadable, log, reading_answer
from adapters.telegram.dispatch import Dispatcher
from bot.ports.clock import Clock, wait_at_most

_KINDS: Final = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER)
_BATCH: Final = 100  # the most that Telegram sends at once

# Telegram answers the same offset with one update only, if it is asked again within half a second.
_SAME_OFFSET_SECONDS: Final = 0.6
_BATCH_SECONDS: Final = 0.1  # asking sooner would mostly fetch the same batch again
_GATHER_SECONDS: Final = 0.1  # clocks that run out this close together share one request
_STUCK_SECONDS: Final = 60
_STUCK_STEPS: Final = 6
_CONFIRM_SECONDS: Final = 1  # it is the request that confirms; its answer may be held back


class Inbox:
    def __init__(self, client: Bot, dispatcher: Dispatcher, clock: Clock) -> None:
        self._client = client
        self._dispatcher = dispatcher
        self._clock = clock
        self._unconfirmed: dict[int, asyncio.Task[None] | None] = {}  # in order of arrival
        self._asked_from = 1  # no update has a lower id
        self._last_sent: int | None = None  # the offset of the last request, answered or not
        self._rested = False  # since then, for long enough to be sent a whole batch
        self._long_poll: asyncio.Timeout | None = None
        self._stray_poll = False  # one that we gave up may yet arrive, and end ours like a rival's
        self._catching_up: list[asyncio.Future[None]] = []
        self.is_behind = False  # the last batch was full, so more may be waiting

    async def fetch(self, seconds: int, *, backlog: bool) -> None:
        """Wait up to `seconds` for updates, and start on those that are new."""
        if all(waiter.done() for waiter in self._catching_up):
            await self._fetch_patiently(seconds, backlog)
            return
        waiting, offset = list(self._catching_up), self._offset()
        # Telegram would sit on a repeated offset for 3 s. Given none, it sends all that it holds.
        if await self._fetch(None if offset == self._last_sent else offset, 0, backlog):
            for waiter in waiting:
                if not waiter.done():
                    waiter.set_result(None)

    async def caught_up(self, chat: int) -> None:
        """Wait until the bot has been given all that was sent there before now."""
        waiter = asyncio.get_running_loop().create_future()
        self._catching_up.append(waiter)
        alarm = self._clock.call_later(_GATHER_SECONDS, self._end_long_poll)
        try:
            await waiter
        finally:
            alarm.cancel()
            self._catching_up.remove(waiter)
        await self._dispatcher.unchanging(chat)

    def cancel_catching_up(self) -> None:
        for waiter in self._catching_up:
            waiter.cancel()

    async def pause(self) -> None:
        """Wait until it is worth asking again: the oldest update is done, or is being slow."""
        await self.settle(_BATCH_SECONDS)
        if self._offset() == self._asked_from and (oldest := self._in_flight()[:1]):
            await self._wait(oldest, _SAME_OFFSET_SECONDS)
            self._rested = not oldest[0].done()

    @property
    def is_blocked(self) -> bool:
        """A whole batch stands behind one slow update, so nothing newer can be fetched."""
        return self.is_behind and bool(self._in_flight()) and self._offset() == self._asked_from

    async def unblocked(self) -> None:
        await self._wait(self._in_flight()[:1], _STUCK_SECONDS)

    async def settle(self, seconds: float) -> None:
        await self._wait(self._in_flight(), seconds)

    async def close(self, seconds: float) -> None:
        """Let what is in flight finish, and confirm it. The rest will come again next time."""
        await self.settle(seconds)
        offset, unfinished = self._offset(), self._in_flight()
        for task in unfinished:
            task.cancel()
        await asyncio.gather(*unfinished, return_exceptions=True)
        if seconds and offset != self._asked_from:
            with suppress(TelegramError, TimeoutError), reading_answer():
                async with asyncio.timeout(_CONFIRM_SECONDS):
                    await self._client.get_updates(offset, 1, 0, _KINDS)

    async def _fetch_patiently(self, seconds: int, backlog: bool) -> None:
        try:
            async with asyncio.timeout(None) as timeout:
                self._long_poll = timeout if seconds else None
                await self._fetch(self._offset(), seconds, backlog)
            self._stray_poll = False
        except TimeoutError:
            self._stray_poll = True
        except Conflict:
            if not (self._stray_poll and seconds):
                raise
            self._stray_poll = False
        finally:
            self._long_poll = None

    def _end_long_poll(self) -> None:
        if self._long_poll and not self._long_poll.expired():
            self._long_poll.reschedule(0)

    async def _fetch(self, offset: int | None, seconds: int, backlog: bool) -> bool:
        """Whether that was all that Telegram had."""
        rested, self._rested, self._last_sent = self._rested, False, offset
        try:
            with reading_answer():
                updates = await self._client.get_updates(offset, _BATCH, seconds, _KINDS)
        except Unreadable:
            rested, updates = False, await self._get_one_by_one(offset)
        if offset is not None:
            self._asked_from = offset
            # Known by id, not by a highest id: after a quiet week the ids start again anywhere.
            self._unconfirmed = {n: task for n, task in self._unconfirmed.items() if n >= offset}
        backlog = backlog or self.is_behind
        self.is_behind = len(updates) >= _BATCH
        for update in updates:
            if update.update_id not in self._unconfirmed:
                self._unconfirmed[update.update_id] = self._start(update, backlog)
        return not self.is_behind and (rested or len(updates) != 1)

    def _start(self, update: Update, backlog: bool) -> asyncio.Task[None] | None:
        try:
            task = self._dispatcher.start(update, backlog=backlog)
        except Exception:
            log.exception("An update was dropped because of a bug")
            return None
        if task:
            self._watch(task, _STUCK_STEPS)
        return task

    def _watch(self, task: asyncio.Task[None], steps: int) -> None:
        """In steps, so that a stall of the whole process, however long, uses up only one."""
        then = partial(self._watch, task, steps - 1) if steps > 1 else partial(_give_up, task)
        alarm = self._clock.call_later(_STUCK_SECONDS / _STUCK_STEPS, then)
        task.add_done_callback(lambda _: alarm.cancel())

    def _in_flight(self) -> list[asyncio.Task[None]]:
        return [task for task in self._unconfirmed.values() if task and not task.done()]

    def _offset(self) -> int:
        unfinished = (n for n, task in self._unconfirmed.items() if task and not task.done())
        last = next(reversed(self._unconfirmed), self._asked_from - 1)
        return min(unfinished, default=last + 1)

    async def _get_one_by_one(self, offset: int | None) -> tuple[Update, ...]:
        """The library gives up on a whole batch if it cannot read one update in it."""
        with reading_answer():
            with warnings.catch_warnings(action="ignore"):  # it would rather we used get_updates
                batch = await self._client.do_api_request("getUpdates", {"offset": offset})
            return tuple(self._parsed(data["update_id"], data) for data in batch)

    def _parsed(self, number: int, data: dict[str, object]) -> Update:
        try:
            with reading_answer():
                return Update.de_json(data, self._client)
        except Unreadable:
            log.warning("Skipped an update that python-telegram-bot cannot read. Try upgrading it.")
            return Update(number)

    async def _wait(self, tasks: Collection[asyncio.Task[None]], seconds: float) -> None:
        """`asyncio.wait`, by our own clock."""
        if tasks and seconds:
            await wait_at_most(self._clock, seconds, asyncio.create_task(asyncio.wait(tasks)))


def _give_up(task: asyncio.Task[None]) -> None:
    """Otherwise one stuck table would, a batch later, stop every other."""
    log.error("Gave up on an update that was still not handled after %d s.", _STUCK_SECONDS)
    task.cancel()

"""Clearing away what a turn no longer needs. No move ever waits for this.

Deleting is outside a group's allowance, so it is done at once. Rewriting waits for spare allowance.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from typing import Final, NamedTuple, Self

from cachetools import LRUCache

from adapters.telegram.client import log
from adapters.telegram.layout import rewritten
from adapters.telegram.limits import Limits
from adapters.telegram.places import Topic
from adapters.telegram.poster import Poster
from bot.messages.structure import Message
from bot.ports import MessageGone, TryLater, Undelivered
from bot.ports.clock import Clock, steady, wait_at_most
from bot.tasks import Tasks

TEXT, CAPTION, REPLY_BOX = "", "c", "r"  # the last cannot be edited

_MOST_PLACES: Final = 10_000
_MOST_WAITING: Final = 100  # rewrites in a chat, and asides in a place; then the oldest is left
_READING_SECONDS: Final = 10
_MENU_SECONDS: Final = 60  # since it was last used; after that it is taken to be finished with
_RETRY_SECONDS: Final = 5

Job = Callable[[], Awaitable[None]]


class Posted(NamedTuple):
    """An announcement's posts. As text it is the message's id, which outlasts a restart."""

    chat: int
    words: int  # the post that has them
    form: str  # of that post
    others: tuple[int, ...] = ()  # a picture before it, or the reply box after it

    def __str__(self) -> str:
        return ",".join((f"{self.chat}:{self.words}{self.form}", *map(str, self.others)))

    @classmethod
    def read(cls, message_id: str) -> Self:
        chat, words, *others = map(int, re.findall(r"-?\d+", message_id))
        return cls(chat, words, re.sub("[^a-z]", "", message_id), tuple(others))


@dataclass
class _Turn:
    newest: int = 0  # the last announcement's post
    typists: frozenset[str] = frozenset()  # whom it asked to type
    goes_on: bool = False  # the one before asked one of them too
    by_reply: bool = False  # only replies are heard
    asides: dict[int, float] = field(default_factory=dict)  # each post, to when it will be read
    menus: dict[int, float] = field(default_factory=dict)  # likewise


class Tidier:
    def __init__(self, poster: Poster, limits: Limits, clock: Clock) -> None:
        self._poster = poster
        self._limits = limits
        self._clock = clock
        self._now = steady(clock)
        self._turns = LRUCache[Topic, _Turn](_MOST_PLACES)
        self._rewrites: dict[int, list[Job]] = {}
        self._deleting, self._rewriting = Tasks(), Tasks()
        self._closing = asyncio.Event()

    def announced(self, place: Topic, post: int, typists: Collection[str], by_reply: bool) -> None:
        turn = self._turn(place)
        # After a restart, it may well be the same question again.
        turn.goes_on = not turn.typists.isdisjoint(typists) if turn.newest else bool(typists)
        turn.newest, turn.typists, turn.by_reply = post, frozenset(typists), by_reply

    def aside(self, place: Topic, post: int, *, to_read: bool = False) -> None:
        """That post of ours is to go when the turn is over."""
        self._note(self._turn(place).asides, post, _READING_SECONDS * to_read)

    def menu(self, place: Topic, post: int) -> None:
        """That post of ours is to lose its buttons when play has left it behind."""
        self._note(self._turn(place).menus, post, _MENU_SECONDS)

    def tidy(self, place: Topic, posted: Posted, kept: Message | None) -> None:
        if posted.chat != place.chat or self._closing.is_set():
            return  # a supergroup numbers its messages afresh, and the old ones are out of reach
        turn, chat = self._turn(place), place.chat
        going = sorted(n for n in (posted.words, *posted.others) if not kept or n > posted.words)
        if going and turn.goes_on and turn.by_reply:
            self.aside(place, going.pop())  # a reply that is being typed to it would not be heard
        for post in going:
            self._deleting.start(self._delete(chat, post))
        for post in [n for n in turn.asides if n < turn.newest and not turn.goes_on]:
            self._deleting.start(self._delete(chat, post, turn.asides.pop(post) - self._now()))
        for post in [n for n, until in turn.menus.items() if until <= self._now()]:
            del turn.menus[post]
            self._take_buttons(chat, post)
        if kept and posted.form != REPLY_BOX:
            caption = posted.form == CAPTION
            words = rewritten(kept, caption=caption)
            self._queue(chat, partial(self._poster.rewrite, chat, posted.words, words, caption))

    def drop(self, chat: int) -> None:
        self._rewrites.get(chat, []).clear()

    async def close(self, seconds: float) -> None:
        """Deleting gets that long to finish. Rewriting could take minutes, so it is dropped."""
        self._closing.set()
        await self._deleting.finish(seconds)
        await self._rewriting.cancel()

    def _turn(self, place: Topic) -> _Turn:
        return self._turns.setdefault(place, _Turn())

    def _note(self, posts: dict[int, float], post: int, seconds: float) -> None:
        posts[post] = self._now() + seconds
        if len(posts) > _MOST_WAITING:
            del posts[min(posts)]

    async def _delete(self, chat: int, post: int, wait: float = 0) -> None:
        for _ in range(2):
            if wait > 0:
                await wait_at_most(self._clock, wait, asyncio.create_task(self._closing.wait()))
            try:
                await self._poster.remove(chat, post)
            except TryLater as later:
                wait = later.seconds or _RETRY_SECONDS
                continue
            except MessageGone:
                pass
            except Undelivered:  # as after 48 hours. It can still lose its buttons
                self._take_buttons(chat, post)
            return

    def _take_buttons(self, chat: int, post: int) -> None:
        self._queue(chat, partial(self._poster.rewrite, chat, post, None, False))

    def _queue(self, chat: int, rewrite: Job) -> None:
        if chat not in self._rewrites:
            self._rewrites[chat] = []
            self._rewriting.start(self._work_through(chat))
        self._rewrites[chat].append(rewrite)
        del self._rewrites[chat][:-_MOST_WAITING]

    async def _work_through(self, chat: int) -> None:
        waiting, put_off = self._rewrites[chat], None
        try:
            while waiting:
                await self._limits.spend_spare(chat)
                if not waiting:
                    return
                rewrite = waiting.pop()  # the newest is the one that is still on people's screens
                try:
                    await rewrite()
                except Undelivered as error:
                    log.debug("An old message was not rewritten: %s", error)
                    if isinstance(error, TryLater) and rewrite is not put_off:
                        waiting.append(put_off := rewrite)
        finally:
            del self._rewrites[chat]

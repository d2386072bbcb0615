"""Announcements and panels."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import replace
from typing import Final

import telegram
from cachetools import LRUCache
from telegram import Bot, ForceReply

from adapters.telegram.anonymous import Claims
from adapters.telegram.ephemeral import Ephemerals
from adapters.telegram.layout import Hearing, Post, depends_on_hearing, lay_out, mentions_in
from adapters.telegram.limits import Limits
from adapters.telegram.permissions import Permissions
from adapters.telegram.places import Topic
from adapters.telegram.poster import Poster
from adapters.telegram.tidier import CAPTION, REPLY_BOX, TEXT, Posted, Tidier
from bot.messages.structure import Message
from bot.messages.words import Words
from bot.ports import (
    Address,
    Inlet,
    MessageGone,
    NotAllowed,
    Person,
    PlaceGone,
    Receipt,
    Undelivered,
)
from bot.ports.clock import Clock, RealClock
from bot.ports.own_places import Way

_MOST_PLACES: Final = 10_000


class TelegramOutlet:
    def __init__(
        self,
        client: Bot,
        inlet: Inlet,
        poster: Poster,
        limits: Limits,
        permissions: Permissions,
        catch_up: Callable[[int], Awaitable[None]] | None = None,
        clock: Clock | None = None,
    ) -> None:
        self.words = inlet.words
        self.claims = Claims(inlet)
        self.tidier = Tidier(poster, limits, clock or RealClock())
        self.ephemerals = Ephemerals(permissions, clock or RealClock())
        self._inlet = inlet
        self._client = client
        self._poster = poster
        self._limits = limits
        self._permissions = permissions
        self._catch_up = catch_up
        self._pinged = LRUCache[Topic, str](_MOST_PLACES)

    def serves(self, address: Address) -> bool:
        return True  # a token has one owner

    async def ready(self, address: Address) -> None:
        await self._limits.ready(Topic.at(address).chat)

    async def send(self, address: Address, message: Message, key: str) -> Receipt:
        """Telegram cannot be told that a post is a repeat, so `key` is of no use."""
        place, sent = Topic.at(address), list[tuple[Post, telegram.Message]]()
        posts = await self.posts_for(place, message, await self.words(address))
        worded = next((post for post in posts if post.html), None)
        if worded is None:
            raise NotAllowed("the message had no words")
        try:
            for post in posts:
                sounds = message.sounds and post is worded
                if made := await self._poster.post(
                    place, replace(post, sounds=sounds), reply=False
                ):
                    place = Topic(made.chat.id, place.topic)  # it may just have become a supergroup
                    sent.append((post, made))
                    await self._check_topic(place, made)
                    if post is worded:
                        self.claims.announced(place, message)
        except Undelivered:  # it will all be sent again
            for _, made in sent:
                self.tidier.aside(Topic(made.chat.id, place.topic), made.id)
            raise
        # Dated by the first words: an answer may beat the post that opens the reply box.
        words = next(made for post, made in sent if post is worded)
        opens_box = isinstance(worded.keyboard, ForceReply)
        form = REPLY_BOX if opens_box else CAPTION if words.photo else TEXT
        others = (made.id for _, made in sent if made is not words and made.chat == words.chat)
        self._announced(place, message, words.id)
        return Receipt(
            str(Posted(words.chat.id, words.id, form, (*others,))), words.date.timestamp()
        )

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        place, posted = Topic.at(address), Posted.read(message_id)
        if posted.chat != place.chat:
            # A supergroup numbers its messages afresh, so the old number is another message's.
            raise MessageGone("the group became a supergroup")
        [post] = await self.posts_for(place, message, await self.words(address))
        await self._poster.edit(place.chat, posted.words, post, reply=False)

    def tidy(self, address: Address, message_id: str, kept: Message | None) -> None:
        self.tidier.tidy(Topic.at(address), Posted.read(message_id), kept)

    async def own_place(
        self, hall: Address, person: Person, last: Address | None, code: str
    ) -> Way:
        """Always by a link: it opens their chat, and works if they never started or blocked us."""
        if self.is_private(hall):
            return Way(hall)
        return Way(None, f"https://t.me/{self._client.username}?start={code}")

    def is_private(self, address: Address) -> bool:
        return Topic.at(address).is_private

    def aside(self, place: Topic, post: int, *, to_read: bool) -> None:
        """A reply that everyone sees, and that will be clutter once the turn is over."""
        if self._inlet.table_at(place.address) is not None:
            self.tidier.aside(place, post, to_read=to_read)

    def menu(self, place: Topic, post: int) -> None:
        """A reply with buttons that everyone sees, which has just been posted or used."""
        if not place.is_private and self._inlet.table_at(place.address) is not None:
            self.tidier.menu(place, post)

    async def caught_up(self, address: Address, users: Collection[str]) -> bool:
        """False if an answer may have come that could not be counted.

        Telegram does not say whether someone's own line is working.
        """
        place = Topic.at(address)
        if self._catch_up:
            await self._catch_up(place.chat)
        return not (self.claims.were_offered(place) or self._permissions.is_switched_off(place))

    def last_pinged(self, place: Topic) -> str | None:
        return self._pinged.get(place)

    async def posts_for(
        self, place: Topic, message: Message, words: Words, quoting: str | None = None
    ) -> list[Post]:
        matters = depends_on_hearing(message)
        hearing = await self._permissions.hearing(place) if matters else Hearing.HEARS
        forum = hearing is Hearing.DEAF and await self._permissions.is_forum(place)
        return lay_out(message, words, hearing, self._client.username, quoting, forum=forum)

    def _announced(self, place: Topic, message: Message, post: int) -> None:
        typists = message.box.users if message.box else ()
        self.tidier.announced(place, post, typists, self._permissions.is_deaf(place))
        if mentions := mentions_in(message.lines):
            self._pinged[place] = mentions[-1].user

    async def _check_topic(self, place: Topic, post: telegram.Message) -> None:
        """With topics off, a topic's posts land in the main chat, where answers miss its table."""
        self._permissions.saw(post.chat)
        if not self._permissions.is_switched_off(place):
            return
        main, words = Topic(place.chat), await self.words(place.address)
        [why] = await self.posts_for(main, Message(words.lines("telegram-topics-off")), words)
        with suppress(Undelivered):
            await self._poster.post(main, why, reply=False)
        raise PlaceGone("the group's topics were switched off")

"""Announcements and panels."""

from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Final

from cachetools import LRUCache
from telegram import Bot

from adapters.telegram.anonymous import Claims
from adapters.telegram.layout import Hearing, Post, depends_on_hearing, lay_out, mentions_in
from adapters.telegram.limits import Limits
from adapters.telegram.permissions import Permissions
from adapters.telegram.places import Topic
from adapters.telegram.poster import Poster
from bot.messages.structure import Message
from bot.messages.words import Words
from bot.ports import Address, Inlet, MessageGone, NotAllowed, PlaceGone, Receipt, Undelivered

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
    ) -> None:
        self.words = inlet.words
        self.claims = Claims(inlet)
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
        place = Topic.at(address)
        receipt = None
        for post in await self.posts_for(place, message, await self.words(address)):
            if sent := await self._poster.post(place, post, reply=False):
                place = Topic(sent.chat.id, place.topic)  # it may just have become a supergroup
                self._permissions.saw(sent.chat)
                if self._permissions.is_switched_off(place):
                    await self._say_switched_off(place)
                    raise PlaceGone("the group's topics were switched off")
                # Dated by the first words: an answer may beat the post that opens the reply box.
                if receipt is None and post.html:
                    receipt = Receipt(f"{sent.chat.id}:{sent.id}", sent.date.timestamp())
                    self.claims.announced(place, message)
        if receipt is None:
            raise NotAllowed("there was only a picture, and pictures are not allowed")
        if mentions := mentions_in(message.lines):
            self._pinged[place] = mentions[-1].user
        return receipt

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        place = Topic.at(address)
        chat, _, number = message_id.partition(":")
        if chat != address.community:
            # A supergroup numbers its messages afresh, so the old number is another message's.
            raise MessageGone("the group became a supergroup")
        [post] = await self.posts_for(place, message, await self.words(address))
        await self._poster.edit(place.chat, int(number), post, reply=False)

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

    async def _say_switched_off(self, place: Topic) -> None:
        """The topic's posts now land in the main chat, where answers do not reach its table."""
        main, words = Topic(place.chat), await self.words(place.address)
        [post] = await self.posts_for(main, Message(words.lines("telegram-topics-off")), words)
        with suppress(Undelivered):
            await self._poster.post(main, post, reply=False)

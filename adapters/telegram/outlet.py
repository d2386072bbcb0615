"""Announcements and panels."""

from collections.abc import Awaitable, Callable, Collection
from typing import Final

from cachetools import LRUCache
from telegram import Bot

from adapters.telegram.layout import Hearing, Post, depends_on_hearing, lay_out, mentions_in
from adapters.telegram.limits import Limits
from adapters.telegram.permissions import Permissions
from adapters.telegram.places import Topic
from adapters.telegram.poster import Poster
from bot.messages.structure import Message
from bot.messages.words import Words
from bot.ports import Address, Inlet, MessageGone, NotAllowed, Receipt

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
                # Dated by the first words: an answer may beat the post that opens the reply box.
                if receipt is None and post.html:
                    receipt = Receipt(f"{sent.chat.id}:{sent.id}", sent.date.timestamp())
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
        """Telegram does not say whether someone's own line is working."""
        if self._catch_up:
            await self._catch_up(Topic.at(address).chat)
        return True

    def last_pinged(self, place: Topic) -> str | None:
        return self._pinged.get(place)

    async def posts_for(
        self, place: Topic, message: Message, words: Words, quoting: str | None = None
    ) -> list[Post]:
        matters = depends_on_hearing(message)
        hearing = await self._permissions.hearing(place) if matters else Hearing.HEARS
        return lay_out(message, words, hearing, self._client.username, quoting)

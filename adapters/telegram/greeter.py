"""Saying hello on being added to a group."""

import asyncio
from functools import partial
from typing import Final

from cachetools import TTLCache

from adapters.telegram.places import Topic
from adapters.telegram.responder import Shared
from bot.messages.structure import Message
from bot.ports import Inlet
from bot.ports.clock import steady, wait_at_most

# Becoming a supergroup looks like being added, and a link that adds the bot sends /start too.
# Either shows itself in an update of its own, just before or after.
_WAIT_SECONDS: Final = 2
_LATELY_SECONDS: Final = 15
_MOST_CHATS: Final = 1000


class Greeter:
    def __init__(self, inlet: Inlet, shared: Shared) -> None:
        self._inlet = inlet
        self._shared = shared
        now = steady(shared.clock)
        self._needless = TTLCache[int, asyncio.Event, float](_MOST_CHATS, _LATELY_SECONDS, now)
        self._greeted = TTLCache[int, bool, float](_MOST_CHATS, _LATELY_SECONDS, now)

    async def greet(self, chat: int, language: str | None) -> None:
        place, needless = Topic(chat), self._needless.setdefault(chat, asyncio.Event())
        await wait_at_most(self._shared.clock, _WAIT_SECONDS, asyncio.create_task(needless.wait()))
        hello = None if needless.is_set() else await self._inlet.greeting(place.address, language)
        if hello and not needless.is_set():
            self._greeted[chat] = True
            self._shared.replies.add(chat, "hello", partial(self._post, place, hello))

    def call_off(self, chat: int) -> None:
        self._needless.setdefault(chat, asyncio.Event()).set()

    def answers_start(self, chat: int) -> bool:
        """Whether a hello has just done what /start would. If not, none is to follow it."""
        self.call_off(chat)
        return self._greeted.pop(chat, False)

    async def _post(self, place: Topic, hello: Message) -> None:
        outlet = self._shared.outlet
        for post in await outlet.posts_for(place, hello, await outlet.words(place.address)):
            await self._shared.poster.post(place, post, reply=True)

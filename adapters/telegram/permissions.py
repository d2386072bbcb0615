"""What the bot, and the people who talk to it, may do in a group."""

import asyncio
from collections.abc import Awaitable
from typing import Final, TypeVar

from cachetools import LRUCache, TTLCache
from telegram import Bot, Chat, ChatFullInfo, ChatMember, ChatMemberRestricted
from telegram.error import TelegramError

from adapters.telegram.client import describe, log, reading_answer
from adapters.telegram.layout import Hearing
from adapters.telegram.places import Topic
from bot.ports import Obstacle
from bot.ports.clock import Clock, steady

_T = TypeVar("_T")
_ADMINS: Final = (ChatMember.OWNER, ChatMember.ADMINISTRATOR)
_LOOK_UP_SECONDS: Final = 3  # a move may be waiting
_MOST_CHATS: Final = 20_000
_TRUST_SECONDS: Final = 3600  # Telegram reports changes, so this only mends a missed one
_PROOF: Final = 3  # overheard messages; one may be a reply to something that has been deleted


class Permissions:
    def __init__(self, client: Bot, clock: Clock) -> None:
        self._client = client
        self._hearing = TTLCache[int, Hearing, float](_MOST_CHATS, _TRUST_SECONDS, steady(clock))
        self._overheard = TTLCache[int, int, float](_MOST_CHATS, _TRUST_SECONDS, steady(clock))
        self._promoted = TTLCache[int, bool, float](_MOST_CHATS, _TRUST_SECONDS, steady(clock))
        self._forums = LRUCache[int, bool](_MOST_CHATS)

    async def hearing(self, place: Topic) -> Hearing:
        if place.is_private:
            return Hearing.HEARS
        if place.chat not in self._hearing:
            await self._own_membership(place)
        return self._hearing.get(place.chat, self._as_member())

    def is_deaf(self, place: Topic) -> bool:
        """As far as is known without asking."""
        hearing = self._hearing.get(place.chat, self._as_member())
        return not place.is_private and hearing is Hearing.DEAF

    async def is_promoted(self, place: Topic) -> bool:
        """Whether the bot is an admin there."""
        if place.chat not in self._promoted:
            await self._own_membership(place)
        return self._promoted.get(place.chat, False)

    def overheard(self, chat: int) -> None:
        """A message arrived that privacy mode seems bound to have held back."""
        self._overheard[chat] = self._overheard.get(chat, 0) + 1
        if self._overheard[chat] >= _PROOF and self._as_member() is Hearing.LIKELY:
            self._hearing[chat] = Hearing.HEARS

    def saw(self, chat: Chat | ChatFullInfo) -> None:
        """No update says that topics were switched on or off, but every message shows it."""
        self._forums[chat.id] = bool(chat.is_forum)

    async def is_forum(self, place: Topic) -> bool:
        if place.chat not in self._forums and not place.topic:
            await self._chat(place)
        return self._forums.get(place.chat, bool(place.topic))

    def is_switched_off(self, place: Topic) -> bool:
        """Whether it is a topic of a group that no longer has any."""
        return bool(place.topic) and not (place.is_private or self._forums.get(place.chat, True))

    def changed(self, chat: int, member: ChatMember) -> None:
        self._overheard.pop(chat, None)
        self._promoted[chat] = member.status in _ADMINS
        self._hearing[chat] = Hearing.HEARS if member.status in _ADMINS else self._as_member()

    async def is_admin(self, place: Topic, user: int) -> bool:
        if place.is_private:
            return True
        member = await _looked_up(self._client.get_chat_member(place.chat, user))
        if member:
            return member.status in _ADMINS
        # That fails where a group hides its members.
        admins = await _looked_up(self._client.get_chat_administrators(place.chat))
        return any(admin.user.id == user for admin in admins or ())

    async def obstacles(self, place: Topic) -> set[Obstacle]:
        if place.is_private:
            return set()
        member, chat = await asyncio.gather(self._own_membership(place), self._chat(place))
        # An admin is bound by nothing; anyone else by their own restrictions and the group's.
        own = member if isinstance(member, ChatMemberRestricted) else None
        shared = chat.permissions if chat and member and member.status not in _ADMINS else None
        rights = [given for given in (own, shared) if given]
        found = {
            Obstacle.CANNOT_POST: any(given.can_send_messages is False for given in rights),
            Obstacle.CANNOT_ATTACH: any(given.can_send_photos is False for given in rights),
            Obstacle.CANNOT_HEAR: self.is_deaf(place),
            Obstacle.SLOW_MODE: bool(chat and chat.slow_mode_delay),
        }
        return {obstacle for obstacle, present in found.items() if present}

    async def _chat(self, place: Topic) -> ChatFullInfo | None:
        if chat := await _looked_up(self._client.get_chat(place.chat)):
            self.saw(chat)
        return chat

    async def _own_membership(self, place: Topic) -> ChatMember | None:
        member = await _looked_up(self._client.get_chat_member(place.chat, self._client.id))
        if member and (member.status in _ADMINS or place.chat not in self._hearing):
            self.changed(place.chat, member)
        elif member:
            self._promoted[place.chat] = False
        return member

    def _as_member(self) -> Hearing:
        return Hearing.LIKELY if self._client.bot.can_read_all_group_messages else Hearing.DEAF


async def _looked_up(call: Awaitable[_T]) -> _T | None:
    try:
        async with asyncio.timeout(_LOOK_UP_SECONDS):
            with reading_answer():
                return await call
    except TelegramError as error:
        log.debug("A look-up failed: %s", describe(error))
    except TimeoutError:
        log.debug("A look-up was not answered in time.")
    return None

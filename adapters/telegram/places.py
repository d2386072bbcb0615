"""Telegram's chats and topics, to and from the bot's addresses."""

from typing import NamedTuple, Self

from telegram import MaybeInaccessibleMessage, Message

from adapters.telegram.client import PLATFORM
from bot.ports import Address


class Topic(NamedTuple):
    """A topic of a chat, or the whole of a chat that has none."""

    chat: int
    topic: int | None = None  # None for a chat without topics, and for General

    @classmethod
    def at(cls, address: Address) -> Self:
        return cls(int(address.community), int(address.place) if address.place else None)

    @classmethod
    def of(cls, message: MaybeInaccessibleMessage) -> Self:
        # An ordinary chain of replies has a thread id too, but is no topic.
        if isinstance(message, Message) and message.is_topic_message:
            return cls(message.chat.id, message.message_thread_id)
        return cls(message.chat.id)

    @property
    def address(self) -> Address:
        return Address(PLATFORM, str(self.chat), str(self.topic or ""))

    @property
    def is_private(self) -> bool:
        return self.chat > 0

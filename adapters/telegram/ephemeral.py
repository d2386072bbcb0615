"""Messages in a group that only one member sees (Bot API 10.3, newer than python-telegram-bot).

Telegram does not promise that one arrives, and an older server posts it for everyone. So they carry
nothing that a clock is waiting for, and nothing secret.
"""

from typing import Any, Final, NamedTuple

import telegram
from cachetools import TTLCache

from adapters.telegram.permissions import Permissions
from adapters.telegram.places import Topic
from bot.ports.clock import Clock, steady

_REPLY_SECONDS: Final = 12  # Telegram allows 15
_MOST_CHATS: Final = 20_000
_REFUSED_SECONDS: Final = 120  # then one is tried again

Parameters = dict[str, Any]


def ephemeral_id(message: telegram.Message) -> int | None:
    """None for a message that everyone sees. An ephemeral one's ordinary id is 0."""
    name = "ephemeral_message_id"
    return getattr(message, name, None) or message.api_kwargs.get(name)


class Cause(NamedTuple):
    """A press or an ephemeral message, which any bot may answer in kind for a few seconds."""

    at: float  # by the steady clock
    press: str | None = None
    message: int | None = None


class Ephemerals:
    """When one may be sent."""

    def __init__(self, permissions: Permissions, clock: Clock) -> None:
        self._permissions = permissions
        self._now = steady(clock)
        self._refused = TTLCache[int, bool, float](_MOST_CHATS, _REFUSED_SECONDS, self._now)
        self._understood = True

    async def parameters(self, place: Topic, user: int, cause: Cause | None) -> Parameters | None:
        """What to add to a post so that only that user sees it; None if that cannot be done."""
        if place.is_private or place.chat in self._refused or not self._understood:
            return None
        receiver: Parameters = {"receiver_user_id": user}
        parameters = {"ephemeral_message_parameters": receiver}
        if cause is None or self._has_lapsed(cause):
            return parameters if await self._permissions.is_promoted(place) else None
        if cause.press:
            receiver["callback_query_id"] = cause.press
        else:
            parameters["reply_parameters"] = {"ephemeral_message_id": cause.message}
        return parameters

    def refused(self, place: Topic, cause: Cause | None) -> None:
        if cause is None or not self._has_lapsed(cause):  # or it only waited too long to go
            self._refused[place.chat] = True

    def ignored(self) -> None:
        self._understood = False

    def _has_lapsed(self, cause: Cause) -> bool:
        return self._now() - cause.at > _REPLY_SECONDS

"""What Discord's error codes mean for a message."""

from typing import Final

import discord

from adapters.discord.application import describe
from bot.ports import MessageGone, NotAllowed, PlaceGone, TryLater, Undelivered

NO_ACCESS: Final = 50001
NO_PERMISSION: Final = 50013
NO_HISTORY: Final = 160002
TOO_MANY_THREADS: Final = 160006
UNKNOWN_MESSAGE: Final = 10008
ALREADY_ACKNOWLEDGED: Final = 40060
AUTOMOD: Final = 200000
MALFORMED: Final = frozenset({50035, 50006, 40005})  # a bad body, an empty one, one too large
TOKEN_SPENT: Final = frozenset({10062, 10015, 50027, 40094})

_PLACE_GONE: Final = frozenset({10003, 10004})
# Too many edits of an old message; an archived thread, which a new message reopens.
_POST_ANEW: Final = frozenset({UNKNOWN_MESSAGE, 30046, 50083, AUTOMOD}) | MALFORMED
# A token that was refused is not the table's fault, and the gateway reports it.
_PASSING: Final = frozenset({401, 408, 429})


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def undelivered(error: BaseException, *, editing: bool = False) -> Undelivered:
    if isinstance(error, discord.RateLimited):
        return TryLater(error.retry_after)
    if not isinstance(error, discord.HTTPException):
        return TryLater()
    # An error with no code comes from a proxy on the way, which knows nothing of the channel.
    if error.status >= 500 or error.status in _PASSING or not error.code:
        wait = error.response.headers.get("Retry-After", "")
        return TryLater(int(wait) if wait.isdecimal() else None)
    if error.code in _PLACE_GONE:
        return PlaceGone(describe(error))
    if editing and error.code in _POST_ANEW:
        return MessageGone(describe(error))
    return NotAllowed(describe(error))

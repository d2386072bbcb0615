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
UPLOADS_LIMITED: Final = 400001  # in the whole server, by Discord itself
MALFORMED: Final = frozenset({50035, 50006, 40005})  # a bad body, an empty one, one too large
TOKEN_SPENT: Final = frozenset({10062, 10015, 50027, 40094})

_PLACE_GONE: Final = frozenset({10003, 10004})
# Also a locked thread, and two ways in which a person takes no direct messages.
FORBIDDEN: Final = frozenset({NO_ACCESS, NO_PERMISSION, 160005, 50007, 50278})
# Too many edits of an old message; an archived thread, which a new message reopens.
_POST_ANEW: Final = frozenset({UNKNOWN_MESSAGE, 30046, 50083, AUTOMOD}) | MALFORMED
# A token that was refused is not the table's fault, and the gateway reports it.
_PASSING: Final = frozenset({401, 408, 429})
_KNOWN: Final = _PLACE_GONE | _POST_ANEW | FORBIDDEN | TOKEN_SPENT | {NO_HISTORY, TOO_MANY_THREADS}


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def is_unexplained(error: BaseException) -> bool:
    """A refusal that may be of something in the message, and does not say what."""
    if not isinstance(error, discord.HTTPException):
        return False
    return error.status < 500 and error.status not in _PASSING and error.code not in _KNOWN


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
    if editing and (error.code in _POST_ANEW or is_unexplained(error)):
        return MessageGone(describe(error))
    return NotAllowed(describe(error))

"""python-telegram-bot, set up so that it keeps the token to itself, and what its errors mean."""

import logging
import os
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Final

from telegram import Bot
from telegram.error import InvalidToken, RetryAfter, TelegramError

from adapters.proxy import proxy_for
from adapters.telegram.transport import Transport
from bot.ports import CannotStart

PLATFORM: Final = "telegram"
log: Final = logging.getLogger("sumhill.telegram")

# Telegram sits out flood waits of up to 8 s before it answers.
_SEND_SECONDS: Final = 20
_POLL_MARGIN_SECONDS: Final = 5
_TOKEN = re.compile(r"[A-Za-z0-9:_-]+")
_TOKEN_IN_URL = re.compile(r"bot\d+(:|%3A)[\w-]+", re.IGNORECASE)
_NEW_TOKEN: Final = "Send /token to @BotFather and put what it gives you in TELEGRAM_TOKEN."


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    api_url: str | None = field(default=None, repr=False)  # the part before /bot<token>


@asynccontextmanager
async def open_client(config: Config) -> AsyncIterator[Bot]:
    """A client that has made no request yet."""
    if not _TOKEN.fullmatch(config.token):
        raise CannotStart(f"TELEGRAM_TOKEN does not look like a token. {_NEW_TOKEN}")
    # It logs its URL, which holds the token, and whole updates, which hold people's chat.
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)
    os.environ.setdefault("PTB_TIMEDELTA", "1")  # or every 429 prints a deprecation warning
    root = _root(config)
    async with (
        Transport(root, _SEND_SECONDS) as request,
        Transport(root, _POLL_MARGIN_SECONDS) as polling,
    ):
        yield Bot(
            config.token,
            base_url=f"{root}/bot",
            base_file_url=f"{root}/file/bot",
            request=request,
            get_updates_request=polling,
        )


def _root(config: Config) -> str:
    return (config.api_url or "https://api.telegram.org").rstrip("/")


class Unreadable(TelegramError):
    def __init__(self) -> None:
        super().__init__("its answer cannot be read by this version of python-telegram-bot")


@contextmanager
def reading_answer() -> Iterator[None]:
    """At an answer that it does not expect, the library raises whatever it trips over."""
    try:
        yield
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise Unreadable from None


def what_to_check(config: Config) -> str:
    """When Telegram cannot be reached."""
    suspects = ("the network", config.api_url and "TELEGRAM_API_URL", proxy_for(_root(config)))
    return " and ".join(str(suspect) for suspect in suspects if suspect)


def describe(error: TelegramError) -> str:
    """Fit for a log. A proxy's error page may be long, and may quote the URL."""
    first_sentence = error.message.split(". ")[0]
    return " ".join(_TOKEN_IN_URL.sub("bot<token>", first_sentence).split())[:120]


def says(error: TelegramError, *phrases: str) -> bool:
    """Telegram tells most of its errors apart only by their text."""
    text = error.message.lower()
    return any(phrase in text for phrase in phrases)


def seconds_asked(error: RetryAfter) -> float:
    asked = error.retry_after
    return asked.total_seconds() if isinstance(asked, timedelta) else asked


def is_revoked(error: TelegramError) -> bool:
    """The library reports any 404 as a bad token too, and a restarting proxy gives those."""
    return isinstance(error, InvalidToken) and not says(error, "not found")


def token_cure(error: InvalidToken, config: Config) -> str:
    if config.api_url and not is_revoked(error):
        return (
            "No Telegram bot was found at TELEGRAM_API_URL. "
            "It must be the part before /bot<token>; check TELEGRAM_TOKEN too."
        )
    return f"Telegram refused the token: it is mistyped or was revoked. {_NEW_TOKEN}"

"""Logs that hold no token, no password and nothing that anyone typed.

Our own messages are written with that in mind. An exception's text and a library's arguments
are not, so they are left out: a traceback keeps its types and its lines of code.
"""

import logging
import os
import re
import sys
import traceback
from collections.abc import Collection, Iterator
from copy import copy

from bot.ports import CannotStart, StoreDown, Undelivered

OURS = ("sumhill", "adapters", "bot", "rendering", "storage")
FIT_TO_SHOW = (CannotStart, StoreDown, Undelivered, ImportError)
HIDDEN = "[hidden]"


def start_logging(level: str, secrets: Collection[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(secrets))
    # Below warnings, the libraries log whole requests.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    handler.setLevel(level)
    for name in OURS:
        logging.getLogger(name).setLevel(level)
    log = logging.getLogger("sumhill")
    sys.excepthook = lambda *error: log.critical("Sumhill stopped on a bug.", exc_info=error)


def redact(text: str, secrets: Collection[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        # A short one, such as the password "sumhill", is a secret only as part of an address.
        exact = re.escape(secret)
        pattern = exact if len(secret) >= 12 else f"(?<=:){exact}(?=@)|(?<=password=){exact}"
        text = re.sub(pattern, HIDDEN, text)
    return text


class Discreet(logging.Formatter):
    def __init__(self, secrets: Collection[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        record = copy(record)
        record.exc_info = record.exc_text = None
        if record.name.partition(".")[0] not in OURS:
            record.msg, record.args = f"{record.name}: {_without_arguments(record)}", ()
        lines = [super().format(record), *(_trace(error, set()) if error else ())]
        return redact("\n".join(lines), self._secrets)


def _without_arguments(record: logging.LogRecord) -> str:
    """Numbers stay. Later lines go too: asyncio puts an exception's text there."""
    arguments = iter(record.args if isinstance(record.args, tuple) else ())

    def fill(_: re.Match[str]) -> str:
        argument = next(arguments, None)
        return str(round(argument, 2)) if isinstance(argument, int | float) else HIDDEN

    return re.sub(r"%[.\d]*[srdf]", fill, str(record.msg).partition("\n")[0])


def _trace(error: BaseException, seen: set[int]) -> Iterator[str]:
    if id(error) in seen:
        return
    seen.add(id(error))
    earlier = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for inner in (earlier, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())):
        if inner:
            yield from _trace(inner, seen)
    yield "Traceback (most recent call last):"
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    yield f"{type(error).__name__}: {_text(error)}"


def _text(error: BaseException) -> str:
    if isinstance(error, OSError) and isinstance(error.errno, int):
        return os.strerror(error.errno)  # aiohttp's own text quotes the URL
    return str(error) if isinstance(error, FIT_TO_SHOW) else HIDDEN

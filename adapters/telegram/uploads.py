"""Fetching the file that came with a command."""

import asyncio
from typing import Final

import telegram
from telegram import Bot, Document
from telegram.error import TelegramError

from adapters.telegram.client import describe, log, reading_answer
from bot.commands.catalogue import COMMANDS
from bot.messages.structure import File
from bot.ports import Called

_TAKE_FILES: Final = frozenset(command.name for command in COMMANDS if command.takes_file)
_PATIENCE_SECONDS: Final = 15


def document_with(message: telegram.Message, called: Called) -> Document | None:
    """The one that the command is the caption of, or else replies to."""
    if called.name not in _TAKE_FILES:
        return None
    quoted = message.reply_to_message
    return message.document or (quoted.document if quoted else None)


async def fetch(client: Bot, document: Document) -> File | None:
    """None if it cannot be had. The transport stops reading one that is too large."""
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            with reading_answer():
                url = (await client.get_file(document.file_id)).file_path or ""
            # A self-hosted server may give a path on its disk, which the library would open.
            if not url.startswith(f"{client.base_file_url}/"):
                return None
            return File(document.file_name or "", await client.request.retrieve(url))
    except TelegramError as error:
        log.debug("A file was not fetched: %s", describe(error))
    except TimeoutError:
        log.debug("A file was not fetched in time.")
    return None

"""Fetching the file that came with a command."""

import asyncio
from typing import Final, NamedTuple

import aiohttp
from yarl import URL

from adapters.discord import undocumented
from adapters.discord.application import proxy_url
from bot.messages.structure import File
from bot.ports import LARGEST_UPLOAD, CannotStart

_DISCORD: Final = URL("https://discord.com")
_DISCORDS_FILES: Final = URL("https://cdn.discordapp.com")
_PATIENCE: Final = aiohttp.ClientTimeout(total=15)


class Upload(NamedTuple):
    name: str
    url: str


async def fetch(upload: Upload) -> File | None:
    """None if it cannot be had. The library's own reader would take a file of any size."""
    try:
        url = URL(upload.url, encoded=True)  # its signature covers the exact spelling
        if url.origin() != home_of_files(undocumented.api_url()):
            return None
        async with (
            aiohttp.ClientSession(timeout=_PATIENCE) as session,
            session.get(url, allow_redirects=False, proxy=proxy_url(upload.url)) as response,
        ):
            if response.status != 200:
                return None
            return File(upload.name, await response.content.readexactly(LARGEST_UPLOAD + 1))
    except asyncio.IncompleteReadError as whole:
        return File(upload.name, whole.partial)
    except (ValueError, OSError, aiohttp.ClientError, CannotStart):
        return None


def home_of_files(api_url: str) -> URL:
    origin = URL(api_url).origin()
    return _DISCORDS_FILES if origin == _DISCORD else origin

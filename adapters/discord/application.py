"""Signing in, and what Discord's developer portal says about the bot."""

import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

import aiohttp
import discord

from adapters.discord import undocumented
from adapters.discord.config import Config
from adapters.proxy import proxy_for
from bot.ports import CannotStart

log = logging.getLogger("sumhill.discord")

# Whatever the library raises when a request fails. A timeout is an OSError.
FAILURES: Final = (
    OSError,
    json.JSONDecodeError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.RateLimited,
    discord.GatewayNotFound,
)
# The library sleeps through shorter rate limits, and accepts no lower figure.
LONGEST_WAIT: Final = 30.0
REQUEST_TIMEOUT: Final = aiohttp.ClientTimeout(total=60, sock_connect=10, sock_read=15)

PERMISSIONS: Final = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)

BAD_TOKEN: Final = (
    "Discord refused DISCORD_TOKEN. At https://discord.com/developers/applications open your "
    "application, choose Bot, press Reset Token, and put the new token in .env."
)
BAD_API_URL: Final = (
    "DISCORD_API_URL does not lead to Discord's API. Remove it, or make it end in /api/v10."
)
ENDPOINT_SET: Final = (
    "Discord sends this bot's commands and buttons to a web address. In the developer portal, "
    "under General Information, empty the Interactions Endpoint URL."
)
NO_CONTENT: Final = (
    "Discord hides ordinary messages from this bot, so players answer by button, command or reply. "
    "To let them just type, switch on Message Content Intent under Bot in the developer portal, "
    "then restart."
)


@asynccontextmanager
async def signed_in(config: Config) -> AsyncIterator[tuple[discord.Client, discord.AppInfo]]:
    """A client for requests alone. Raises `CannotStart`, or one of `FAILURES`."""
    _prepare_library(config)
    intents = discord.Intents(guilds=True)
    async with discord.Client(intents=intents, max_ratelimit_timeout=LONGEST_WAIT) as client:
        await sign_in(client, config)
        assert client.application
        yield client, client.application


async def sign_in(client: discord.Client, config: Config) -> None:
    if not (config.token.isascii() and config.token.strip().isprintable()):
        raise CannotStart(BAD_TOKEN)
    undocumented.set_proxy(client, proxy_url(undocumented.api_url()))
    undocumented.set_timeout(client, REQUEST_TIMEOUT)
    try:
        await client.login(config.token)
    except discord.LoginFailure:
        raise CannotStart(BAD_TOKEN) from None
    except (discord.NotFound, aiohttp.InvalidURL, aiohttp.NonHttpUrlClientError, TypeError):
        # A TypeError is the library reading a web page as if it were JSON.
        if config.api_url:
            raise CannotStart(BAD_API_URL) from None
        raise


def proxy_url(address: str) -> str | None:
    """Raises `CannotStart` for a proxy that cannot be used."""
    proxy = proxy_for(address)
    return proxy.url if proxy else None


def has_content_intent(application: discord.AppInfo) -> bool:
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def invite_link(application: discord.AppInfo) -> str:
    scopes = ("bot", "applications.commands")
    return discord.utils.oauth_url(application.id, permissions=PERMISSIONS, scopes=scopes)


def describe(error: BaseException) -> str:
    """Fit for a log. An error's own text can hold chat, or an address with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}" + (f", code {error.code}" if error.code else "")
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy answered HTTP {error.status}"
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return "the proxy does not answer"
    return type(error).__name__


def _prepare_library(config: Config) -> None:
    """The library keeps these for the whole process."""
    undocumented.api_url(config.api_url)
    # Below WARNING it logs every message that it sees.
    logging.getLogger("discord").setLevel(logging.WARNING)
    # The client's warnings are about voice, which is not used, or repeat ours.
    logging.getLogger("discord.client").setLevel(logging.ERROR)

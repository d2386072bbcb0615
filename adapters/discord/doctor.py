"""Discord's part of `sumhill doctor`. It changes nothing, and is safe beside a running bot."""

import asyncio
from typing import Final

import discord

from adapters.discord import application as portal
from adapters.discord import undocumented
from adapters.discord.config import Config
from adapters.discord.gateway import SPARE_IDENTIFIES, own_shards
from adapters.proxy import proxy_for
from bot.ports import CannotStart, Finding

PATIENCE: Final = 15  # seconds


async def examine(config: Config) -> list[Finding]:
    try:
        async with asyncio.timeout(PATIENCE), portal.signed_in(config) as (client, application):
            advised, _, starts = await undocumented.gateway_details(client)
            own_shards(config, advised)
            return [
                Finding(True, f"Discord accepts the token, for the bot {client.user}."),
                _content_intent(application),
                *_mistakes(application, starts["remaining"]),
                *_add_app(application),
                await _servers(client, application),
            ]
    except CannotStart as problem:
        return [Finding(False, str(problem))]
    except portal.FAILURES as error:
        route = proxy_for(undocumented.api_url()) or "the network"
        cure = f"Check {route}" + (" and DISCORD_API_URL." if config.api_url else ".")
        return [Finding(False, f"Discord cannot be reached ({portal.describe(error)}). {cure}")]


def _content_intent(application: discord.AppInfo) -> Finding:
    if portal.has_content_intent(application):
        return Finding(True, "Message Content Intent is on, so players can just type an answer.")
    return Finding(None, portal.NO_CONTENT)


def _mistakes(application: discord.AppInfo, identifies_left: int) -> list[Finding]:
    found = []
    if application.interactions_endpoint_url:
        found.append(Finding(False, portal.ENDPOINT_SET))
    if application.bot_require_code_grant:
        cure = "In the developer portal, under Bot, switch off Requires OAuth2 Code Grant."
        found.append(Finding(False, f"The invite link will not work. {cure}"))
    if identifies_left <= SPARE_IDENTIFIES:
        cure = "Find out what keeps restarting it; it will connect when the allowance is renewed."
        found.append(Finding(False, f"The bot has used up Discord's daily connections. {cure}"))
    return found


def _add_app(application: discord.AppInfo) -> list[Finding]:
    in_servers = application.guild_integration_config
    defaults = (in_servers and in_servers.oauth2_install_params) or application.install_params
    if application.custom_install_url or not defaults or "bot" in defaults.scopes:
        return []
    warning = (
        "Discord's Add App button would install the commands without the bot. In the developer "
        "portal, under Installation, set Install Link to None, or add the bot scope "
        "to Guild Install."
    )
    return [Finding(None, warning)]


async def _servers(client: discord.Client, application: discord.AppInfo) -> Finding:
    link = portal.invite_link(application)
    # The application's own count may include servers that have only its commands.
    if [guild async for guild in client.fetch_guilds(limit=1, with_counts=False)]:
        return Finding(True, f"The bot is in a server. To add it to another, open {link}")
    return Finding(None, f"The bot is in no server yet. To add it to one, open {link}")

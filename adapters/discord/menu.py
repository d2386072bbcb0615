"""The slash commands, generated from the catalogue."""

import logging
from typing import Any, Final

import discord

from adapters.discord.application import describe
from bot.commands.catalogue import MENU, Command, Option
from bot.messages.words import Words, words_for

log = logging.getLogger("sumhill.discord")

_SERVER_INSTALL: Final = 0  # installed by a user, there would be no bot in the channel to announce
_IN_SERVERS: Final = 0
_IN_BOT_DMS: Final = 1


async def sync_menu(client: discord.Client) -> dict[str, str]:
    """Replace Discord's list of commands. Returns their ids by name."""
    assert client.application_id
    commands = [_command(command, words_for()) for command in MENU]
    try:
        synced = await client.http.bulk_upsert_global_commands(client.application_id, commands)
    except discord.DiscordServerError:
        raise
    except (discord.HTTPException, discord.RateLimited) as error:
        # Games matter more than a fresh menu, and the last one usually still fits.
        log.warning(
            "Discord would not update the slash commands (%s), so it keeps the old ones. "
            "Restart the bot tomorrow to try again.",
            describe(error),
        )
        return {}
    return {command["name"]: str(command["id"]) for command in synced}


def _command(command: Command, words: Words) -> dict[str, Any]:
    return {
        "type": discord.AppCommandType.chat_input.value,
        "name": command.name,
        "description": command.description(words),
        "options": [_option(o, command.description(words, o)) for o in command.options],
        "integration_types": [_SERVER_INSTALL],
        "contexts": [_IN_SERVERS, _IN_BOT_DMS],
    }


def _option(option: Option, description: str) -> dict[str, Any]:
    kinds = discord.AppCommandOptionType
    fields: dict[str, Any] = {"type": kinds.string.value}
    if option.numbers:
        low, high = option.numbers[0], option.numbers[-1]
        fields = {"type": kinds.integer.value, "min_value": low, "max_value": high}
    elif option.choices:
        fields["choices"] = [{"name": choice, "value": choice} for choice in option.choices]
    return {"name": option.name, "description": description, "required": False, **fields}

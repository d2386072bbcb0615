"""The slash commands, generated from the catalogue."""

import asyncio
import re
from typing import Any, Final

import discord

from adapters.discord import undocumented
from adapters.discord.application import describe, log
from bot.commands.catalogue import MENU, Command
from bot.messages.names import shortened
from bot.messages.words import ENGLISH, language_for, words_for
from bot.ports import Option, Takes

_SERVER_INSTALL: Final = 0  # installed by a user, there would be no bot in the channel to announce
_IN_SERVERS: Final = 0
_IN_BOT_DMS: Final = 1
_MOST_DESCRIPTION: Final = 100
_MOST_CHOICES: Final = 25
_ENTRY_POINT: Final = 4  # a type of command that the portal makes, and that no sync may leave out
_TOO_MANY_TODAY: Final = 30034
_REFUSED_FIELD: Final = re.compile(r"^In (\d+)\.?", re.MULTILINE)


async def sync_menu(client: discord.Client) -> dict[str, str]:
    """Replace Discord's list of commands. Returns their ids by name."""
    # Reading every language is slow, and another platform's games may be running.
    commands = await asyncio.to_thread(lambda: [_command(command) for command in MENU])
    current = []
    try:
        current = await undocumented.fetch_commands(client)
        commands += [command for command in current if command["type"] == _ENTRY_POINT]
        current = await undocumented.replace_commands(client, commands)
    except discord.DiscordServerError:
        raise
    except (discord.HTTPException, discord.RateLimited) as error:
        # Games matter more than a fresh menu, and the last one usually still fits.
        cause, cure = _refusal(error, [command["name"] for command in commands])
        meanwhile = "it keeps the old ones" if current else "they may have to be typed as messages"
        text = "Discord would not update the slash commands (%s), so %s. %s"
        log.warning(text, cause, meanwhile, cure)
    return {command["name"]: str(command["id"]) for command in current}


def _refusal(
    error: discord.HTTPException | discord.RateLimited, names: list[str]
) -> tuple[str, str]:
    """Its cause and its cure. Discord's own words are safe to log here, being about our menu."""
    if isinstance(error, discord.RateLimited):
        minutes = int(error.retry_after // 60) + 1
        return "too many updates", f"Restart the bot in {minutes} minutes to try again."
    if error.code == _TOO_MANY_TODAY:
        return "too many new commands today", "Restart the bot tomorrow to try again."
    if not error.code:  # from something on the way, whose text is a web page
        return describe(error), "Check any proxy or filter on the way, and restart the bot."
    by_number = {str(number): f"In /{name} " for number, name in enumerate(names)}
    said = _REFUSED_FIELD.sub(lambda field: by_number.get(field[1], field[0]), error.text)
    cause = f"{describe(error)}: {'; '.join(said.splitlines())}"
    return cause, "Upgrade Sumhill, or else please report this."


def _command(command: Command) -> dict[str, Any]:
    return {
        "type": discord.AppCommandType.chat_input.value,
        "name": command.name,
        **_described(command),
        "options": [_option(command, option) for option in command.options],
        "integration_types": [_SERVER_INSTALL],
        "contexts": [_IN_SERVERS, _IN_BOT_DMS],
    }


def _option(command: Command, option: Option) -> dict[str, Any]:
    kinds = discord.AppCommandOptionType
    kind = {
        Takes.TEXT: kinds.string,
        Takes.FILE: kinds.attachment,
        Takes.ROLE: kinds.role,
        Takes.USER: kinds.user,
    }
    fields: dict[str, Any] = {"type": kind[option.takes].value}
    if option.numbers:
        low, high = option.numbers[0], option.numbers[-1]
        fields = {"type": kinds.integer.value, "min_value": low, "max_value": high}
    elif 0 < len(option.choices) <= _MOST_CHOICES:  # with more, it has to be typed
        fields["choices"] = [{"name": choice, "value": choice} for choice in option.choices]
    return {"name": option.name, **_described(command, option), "required": False, **fields}


def _described(command: Command, option: Option | None = None) -> dict[str, Any]:
    """A language serves each of its locales, such as es-ES and es-419."""

    def description(language: str) -> str:
        # One that is too long would have the whole menu refused.
        return shortened(command.description(words_for(language), option), _MOST_DESCRIPTION)

    ours = {locale.value: language_for(locale.value) for locale in discord.Locale}
    localised = {tag: description(code) for tag, code in ours.items() if code != ENGLISH}
    return {"description": description(ENGLISH), "description_localizations": localised}

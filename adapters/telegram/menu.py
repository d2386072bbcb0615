"""The command menu, generated from the catalogue."""

import asyncio

from telegram import Bot, BotCommand, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats
from telegram.error import TelegramError

from adapters.telegram.client import describe, log
from adapters.telegram.markup import clip
from bot.commands.catalogue import MENU
from bot.messages.words import ENGLISH, languages, words_for


async def set_menu(client: Bot) -> None:
    try:
        for language in languages():
            if len(language) == 2:  # Telegram takes no other kind of code
                await _set_in(client, language)
    except TelegramError as error:
        log.warning(
            "Telegram's command menu was not updated (%s). Typed commands still work, "
            "and the next start tries again.",
            describe(error),
        )


async def _set_in(client: Bot, language: str) -> None:
    words = await asyncio.to_thread(words_for, language)  # slow at first, and games are running
    most = BotCommand.MAX_DESCRIPTION
    menu = [BotCommand(command.name, clip(command.description(words), most)) for command in MENU]
    code = None if language == ENGLISH else language  # English is for everyone else too
    # Both, because either would hide a default list.
    for scope in (BotCommandScopeAllGroupChats(), BotCommandScopeAllPrivateChats()):
        await client.set_my_commands(menu, scope, code)

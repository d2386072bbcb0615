"""The command menu: the few that players use most. /help all lists the rest, which work too."""

import asyncio
from typing import Final

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import TelegramError

from adapters.telegram.client import describe, log
from adapters.telegram.markup import clip
from bot.commands.catalogue import GAME_NAMES, MENU
from bot.messages.words import ENGLISH, languages, words_for

# In a group, only the sender sees these. That lets a bot that is no admin answer in the same way.
_PERSONAL: Final = frozenset({"level", "settings", "hint", "homework", "stats", "rules", "help"})
_EVERYWHERE: Final = _PERSONAL | {*GAME_NAMES, "daily", "guest", "board"}
_IN_GROUPS: Final = _EVERYWHERE | {"sprint", "leave", "leaderboard"}
# Telegram shows the first list that applies, and merges none.
_MENUS: Final = (
    (BotCommandScopeAllPrivateChats(), _EVERYWHERE | {"practice", "stop"}, frozenset[str]()),
    (BotCommandScopeAllGroupChats(), _IN_GROUPS, _PERSONAL),
    (
        BotCommandScopeAllChatAdministrators(),
        _IN_GROUPS | {"pause", "stop", "roster", "language"},
        _PERSONAL,
    ),
)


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
    code = None if language == ENGLISH else language  # English is for everyone else too
    for scope, shown, ephemeral in _MENUS:
        menu = [
            BotCommand(
                command.name,
                clip(command.description(words), BotCommand.MAX_DESCRIPTION),
                api_kwargs={"is_ephemeral": True} if command.name in ephemeral else None,
            )
            for command in MENU
            if command.name in shown
        ]
        await client.set_my_commands(menu, scope, code)

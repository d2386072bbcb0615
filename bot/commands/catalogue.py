"""Every command. Each platform's menu is generated from this list."""

import pkgutil
from importlib import import_module
from typing import Final

from bot import commands
from bot.commands.command import MOVES, Command, in_order
from bot.commands.levels import every
from bot.core.table.dials import SKILL
from bot.core.table.seating import seat_dials, table_dials
from bot.games.registry import GAMES
from bot.messages.pickers import value_name
from bot.messages.words import Words, words_for
from bot.ports import Option

__all__ = ["COMMANDS", "GAME_NAMES", "MENU", "MOVES", "Command", "choice_name"]

for _module in pkgutil.iter_modules(commands.__path__):  # importing one declares its commands
    import_module(f"{commands.__name__}.{_module.name}")

COMMANDS: Final = in_order()
MENU: Final = tuple(command for command in COMMANDS if command.listed)
GAME_NAMES: Final = tuple(GAMES)
_DIALS: Final = {dial.name: dial for dial in (SKILL, *every(seat_dials), *every(table_dials))}


def choice_name(words: Words, option: Option, value: str) -> str:
    if option.name in _DIALS:
        return value_name(words, _DIALS[option.name], value)
    if option.name == "language":
        return words_for(value).text("language-name")
    keys: tuple[str, ...] = (f"game-{value}", f"dial-colour.{value}", f"web-choice.{value}")
    keys += (f"dial-preset.{value}",)
    return next((words.text(key) for key in keys if words.has(key)), value)

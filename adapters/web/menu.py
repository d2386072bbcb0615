"""Every command as a button, and its options as a form, so that nobody has to learn syntax."""

from functools import cache
from typing import Final

from adapters.web.frames import Json
from bot.commands.catalogue import MENU, Command, Option, Takes
from bot.core.games import GAMES
from bot.core.table.dials import SKILL
from bot.core.table.seating import seat_dials, table_dials
from bot.messages.pickers import value_name
from bot.messages.words import Words, words_for

BY_NAME: Final = {command.name: command for command in MENU}

# A command that is not named here is listed under "more".
_SECTIONS: Final = {
    "play": (*GAMES, "level", "computer", "guest", "join", "begin", "rematch", "leave"),
    "learn": ("rules", "practice", "check", "help", "stats", "coach", "leaderboard"),
    "host": ("pause", "resume", "settings", "skip", "kick", "stop", "invite", "screen"),
    "teach": ("class", "roster", "report"),
    "moves": ("board", "hint", *(verb for game in GAMES.values() for verb in game.verbs)),
}
_FOR_CHATS: Final = ("teachers",)  # a browser has no roles
# A pupil's table is dealt for them, and run by the teacher.
_NOT_FOR_PUPILS: Final = (*GAMES, "computer", "guest", "begin", "rematch", *_SECTIONS["host"])
_FORM_FIRST: Final = ("check", "class")  # the others need no option, or ask for it with buttons
_CONFIRMED: Final = ("stop", "leave")
_DIALS: Final = {
    dial.name: dial
    for game in GAMES.values()
    for dial in (SKILL, *seat_dials(game), *table_dials(game))
}


@cache
def menu(words: Words, *, admin: bool, in_class: bool) -> list[Json]:
    hidden = set(_FOR_CHATS)
    if not admin:
        hidden.update(_SECTIONS["teach"], _NOT_FOR_PUPILS if in_class else ())
    placed = {name for names in _SECTIONS.values() for name in names}
    sections = {**_SECTIONS, "more": tuple(name for name in BY_NAME if name not in placed)}
    return [
        {
            "title": words.text(f"web-section.{section}"),
            "commands": [_command(words, BY_NAME[name]) for name in shown],
        }
        for section, names in sections.items()
        if (shown := [name for name in names if name in BY_NAME and name not in hidden])
    ]


def games(words: Words) -> list[Json]:
    return [
        {
            "name": game,
            "title": words.text(f"game-{game}"),
            "about": words.text(f"web-about.{game}"),
        }
        for game in GAMES
    ]


def _command(words: Words, command: Command) -> Json:
    options = (option for option in command.options if option.takes is not Takes.ROLE)
    return {
        "name": command.name,
        "description": command.description(words),
        "options": [_option(words, command, option) for option in options],
        "formFirst": command.name in _FORM_FIRST,
        "confirmed": command.name in _CONFIRMED,
    }


def _option(words: Words, command: Command, option: Option) -> Json:
    numbers = option.numbers
    return {
        "name": option.name,
        "label": command.description(words, option),
        "choices": [[value, _choice(words, option, value)] for value in option.choices],
        "range": numbers and [numbers[0], numbers[-1]],
        "file": option.takes is Takes.FILE,
    }


def _choice(words: Words, option: Option, value: str) -> str:
    if option.name in _DIALS:
        return value_name(words, _DIALS[option.name], value)
    if option.name == "language":
        return words_for(value).text("language-name")
    keys = (f"game-{value}", f"dial-colour.{value}", f"web-choice.{value}")
    return next((words.text(key) for key in keys if words.has(key)), value)

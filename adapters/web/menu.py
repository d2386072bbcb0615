"""Every command as a button, and its options as a form, so that nobody has to learn syntax."""

from functools import cache
from typing import Final

from adapters.web.frames import Json
from bot.commands.catalogue import GAME_NAMES, MENU, MOVES, Command, choice_name
from bot.commands.own_place import OF_USE, OF_USE_BARE
from bot.messages.words import Words
from bot.ports import Option, Takes

BY_NAME: Final = {command.name: command for command in MENU}

# A command that is not named here is listed under "more".
_SECTIONS: Final = {
    "play": (*GAME_NAMES, "level", "computer", "guest", "join", "begin", "rematch", "leave"),
    "learn": (
        *("homework", "daily", "rules", "practice", "check", "help"),
        *("stats", "coach", "leaderboard"),
    ),
    "host": (
        "sprint",
        "pause",
        "resume",
        "settings",
        "even",
        "skip",
        "kick",
        "stop",
        "invite",
        "screen",
        "timezone",
    ),
    "teach": ("class", "register", "roster", "report"),
    "moves": ("board", "hint", *MOVES),
}
_FOR_CHATS: Final = ("claim", "classes", "teachers")  # a browser has codes, and no channels
_FOR_CLASSES: Final = ("class", "register")
_IN_OWN_ROOM: Final = (*OF_USE, *OF_USE_BARE)
_NO_OPTIONS: Final = ("daily",)  # they are for posting it, and a page has its card instead
# A pupil's table is dealt for them, and run by the teacher.
_NOT_FOR_PUPILS: Final = (*GAME_NAMES, "computer", "guest", "begin", "rematch", *_SECTIONS["host"])
_FORM_FIRST: Final = ("check", "class")  # the others need no option, or ask for it with buttons
_CONFIRMED: Final = ("stop", "leave")


@cache
def usable(*, admin: bool, in_class: bool, in_own_room: bool = False) -> frozenset[str]:
    names = set(BY_NAME).difference(_FOR_CHATS, () if in_class else _FOR_CLASSES)
    if not admin:
        names.difference_update(_SECTIONS["teach"], _NOT_FOR_PUPILS if in_class else ())
    if in_own_room:  # whoever is there may stop their own game
        return frozenset({*names.intersection(_IN_OWN_ROOM), "stop", "daily"})
    return frozenset(names)


@cache
def menu(words: Words, *, admin: bool, in_class: bool) -> list[Json]:
    theirs = usable(admin=admin, in_class=in_class)
    placed = {name for names in _SECTIONS.values() for name in names}
    sections = {**_SECTIONS, "more": tuple(name for name in BY_NAME if name not in placed)}
    return [
        {
            "title": words.text(f"web-section.{section}"),
            "commands": [_command(words, BY_NAME[name]) for name in shown],
        }
        for section, names in sections.items()
        if (shown := [name for name in names if name in theirs])
    ]


def games(words: Words) -> list[Json]:
    return [
        {
            "name": game,
            "title": words.text(f"game-{game}"),
            "about": words.text(f"game-{game}.about"),
        }
        for game in GAME_NAMES
    ]


def _command(words: Words, command: Command) -> Json:
    offered = () if command.name in _NO_OPTIONS else command.options
    options = (option for option in offered if option.takes is not Takes.ROLE)
    return {
        "name": command.name,
        "description": command.description(words),
        "options": [_option(words, command, option) for option in options],
        "formFirst": command.name in _FORM_FIRST,
        "inOwnRoom": command.name in _IN_OWN_ROOM,
        "confirmed": command.name in _CONFIRMED,
    }


def _option(words: Words, command: Command, option: Option) -> Json:
    numbers = option.numbers
    return {
        "name": option.name,
        "label": command.description(words, option),
        "choices": [[value, choice_name(words, option, value)] for value in option.choices],
        "range": numbers and [numbers[0], numbers[-1]],
        "file": option.takes is Takes.FILE,
    }

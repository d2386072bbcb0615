"""The headings and values that a list may have, in every one of the bot's languages."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Final

from bot.core.refusal import Refusal
from bot.messages import spreadsheet
from bot.messages.names import tidy_name
from bot.messages.pickers import value_name
from bot.messages.spreadsheet import as_heading, fold
from bot.messages.words import Words, languages, words_for
from bot.roster.pupils import SETTINGS, Edit

ID: Final = "id"
NAME: Final = "name"
LOCK: Final = ".locked"
STANDARD: Final = "plyt-standard"
LEVELS: Final = tuple(name + half for name in SETTINGS for half in ("", LOCK))
OURS: Final = (ID, NAME, *LEVELS)  # each is also the end of its heading's Fluent key
# Schools' columns. Each is an attribute of `list-words`.
PUPIL: Final = "pupil"
FIRST: Final = "first"
LAST: Final = "last"
LEVEL: Final = "level"
ROLE: Final = "role"


def heading(words: Words, column: str) -> str:
    return words.text(f"roster-column-{column}")


def listed(key: str) -> list[str]:
    texts = (words.text(f"list-words.{key}") for words in _every_language())
    return [word.strip() for text in texts for word in text.split(",")]


@cache
def headings() -> Mapping[str, str]:
    schools = {word: kind for kind in (PUPIL, FIRST, LAST, LEVEL, ROLE) for word in listed(kind)}
    return schools | {heading(words, each): each for words in _every_language() for each in OURS}


def named(cell: str) -> str:
    """The column that it is the heading of, if any."""
    return cell and (_columns().get(as_heading(cell)) or _columns().get(_damaged(cell), ""))


def value(setting: str, cell: str) -> str | None:
    spelling = fold(cell)
    if setting == STANDARD:  # `6`, `6s` and `6 times table`, in any language
        rest = " ".join(word for word in spelling.split() if word not in _times_table())
        if rest.isdecimal():
            spelling = f"times {rest}"
    return _values(setting).get(spelling)


def wanted(name: str, cells: Mapping[str, str]) -> Iterator[Edit]:
    """What a row asks for, for nobody yet. An empty cell leaves things as they are."""
    for setting in SETTINGS:
        typed, ticked = cells.get(setting, ""), cells.get(setting + LOCK, "")
        chosen = value(setting, typed) if typed else None
        lock = _truths().get(fold(ticked)) if ticked else None
        if chosen is None and typed and fold(typed):
            raise Refusal("row", setting, name=name, typed=tidy_name(typed))
        if lock is None and ticked and fold(ticked):
            raise Refusal("row", "lock", name=name, typed=tidy_name(ticked))
        if chosen is not None or lock is not None:
            yield Edit(0, setting, chosen, lock)


def _every_language() -> list[Words]:
    """English comes last, so that it prevails."""
    return [words_for(language) for language in reversed(languages())]


@cache
def _columns() -> Mapping[str, str]:
    known = headings().items()
    return {
        key: column
        for way in (_damaged, as_heading)
        for text, column in known
        if (key := way(text))
    }


def _damaged(text: str) -> str:
    """Less any letter that a wrong code page spoils: without Prénom, Nom is a whole name."""
    return as_heading(re.sub(r"(?<=[a-zA-Z])[^ -~]+(?=[a-zA-Z])", "", text)) if text else ""


@cache
def _times_table() -> frozenset[str]:
    return frozenset(word for words in listed("times-table") for word in fold(words).split())


@cache
def _values(setting: str) -> Mapping[str, str]:
    dial = SETTINGS[setting].dial
    spellings = {
        value_name(words, dial, value): value
        for words in _every_language()
        for value in dial.values
    }
    if "off" in dial.values:  # a spreadsheet may make it FALSE
        spellings |= {word: "off" for word, truth in _truths().items() if not truth}
    spellings |= {**dial.aliases, **{value: value for value in dial.values}}
    return {fold(spelling): str(value) for spelling, value in spellings.items()}


@cache
def _truths() -> Mapping[str, bool]:
    said = {"roster-yes": True, "roster-no": False}
    ours = {fold(words.text(key)): said[key] for words in _every_language() for key in said}
    return spreadsheet.truths() | ours

"""Reading what follows /level, /guest, /computer and /settings."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final

from bot.core.refusal import Refusal
from bot.core.table.dials import Dial
from bot.games import presets
from bot.games.registry import GAMES

_WORD: Final = re.compile(r"#\d{1,18}|[^\W\d_]+|-?\d+(?:[.,]\d+)?|[×÷]|\+(?= ?\d)")
_FILLER: Final = {"s", "sec", "secs", "seconds", "dice", "table", "to", "function", "climb"}
_WITHIN: Final = re.compile(r"\b(?:number )?(bonds?) to\b|\b(divid[a-z]+) by\b")
_NAMES: Final = {"color": "colour", "spare": "spares", "time": "timer", "hint": "hints"}
PRESET: Final = re.compile(
    r"\b(?P<no>no )?(?:(?P<fair>fair(?: ?play)?)|(?P<quick>quick)|(?P<days>(?:over ?|wait )?days))"
    r"\b(?: (?:on|yes|(?P<off>off))\b)?",
    re.IGNORECASE,
)
_LONGEST: Final = 200
_ECHOED: Final = 30


@dataclass
class Chosen:
    game: str | None = None
    seat: int | None = None
    choices: dict[str, str] = field(default_factory=dict)
    page: Dial[Any] | None = None  # named, but with no value yet
    group: str = ""
    refusal: Refusal | None = None  # then `page` shows what could have been meant


def read_choices(text: str, dials: Sequence[Dial[Any]]) -> Chosen:
    """Such as `times 6`, `spares 2 timer off` or `#2 colour blue`."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST]).casefold()
    words = _WORD.findall(_WITHIN.sub(r"\1\2", text))
    by_name = {dial.name: dial for dial in dials}
    chosen = Chosen()
    while words and not chosen.refusal:
        word = _NAMES.get(words[0], words[0])
        if word in GAMES:
            chosen.game = words.pop(0)
        elif word.startswith("#"):
            chosen.seat = int(words.pop(0)[1:])
        elif word in by_name:
            del words[0]
            _after_name(chosen, by_name[word], words)
        elif any(_take(chosen, dial, words) for dial in dials if dial.bare):
            continue
        elif word in _FILLER:
            del words[0]
        elif not _number_first(chosen, by_name, words):
            chosen.refusal = Refusal("dial-unknown", typed=" ".join(words)[:_ECHOED])
    if chosen.refusal:
        chosen.choices.clear()
    return chosen


def spelt_out(text: str, game: str) -> str:
    """With the settings that each preset stands for in its place: `quick`, `fair play off`."""

    def settings(said: re.Match[str]) -> str:
        name = next(name for name in presets.NAMES if said[name])
        choices = presets.turned(game, name, on=not (said["no"] or said["off"]))
        return " ".join(f"{dial} {value}" for dial, value in choices.items())

    return PRESET.sub(settings, " ".join(text[:_LONGEST].split()))


def _after_name(chosen: Chosen, dial: Dial[Any], words: list[str]) -> None:
    if not _take(chosen, dial, words):
        chosen.page = dial
        if words:
            chosen.refusal = Refusal("dial-value", typed=" ".join(words)[:_ECHOED])


def _take(chosen: Chosen, dial: Dial[Any], words: list[str]) -> bool:
    if words[:1] == ["+"] and not dial.bare:  # `bonus +5`
        del words[0]
    for length in (2, 1):
        if value := dial.spelling(" ".join(words[:length])):
            chosen.choices[dial.name] = str(value)
            del words[:length]
            return True
    if not words or words[0] not in map(dial.group_of, dial.offered):
        return False
    chosen.page, chosen.group = dial, words.pop(0)
    if words:
        typed = f"{chosen.group} {words[0]}"[:_ECHOED]
        chosen.refusal = Refusal("dial-value", typed=typed)
    return True


def _number_first(chosen: Chosen, by_name: dict[str, Dial[Any]], words: list[str]) -> bool:
    """`2 spares`, `no timer`, `short climb`: as the bot itself says them."""
    dial = by_name.get(_NAMES.get(words[1], words[1])) if words[1:] else None
    value = dial.spelling(words[0]) if dial else None
    if dial is None or value is None:
        return False
    chosen.choices[dial.name] = str(value)
    del words[:2]
    return True

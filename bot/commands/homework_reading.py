"""Reading what follows /homework: its parts in any order, with or without commas.

A number may belong to a level, a date or the amount, so every way of cutting the text into parts
is tried. The way that guesses least is taken, and if two are as good, neither is.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import Any, Final

from babel.dates import get_day_names, get_month_names

from bot.challenges.homework import HOMEWORK
from bot.commands.choosing import read_choices
from bot.core.maths.spelling import spelt_number
from bot.core.refusal import Refusal
from bot.games.registry import games_for, level_dial
from bot.messages.pickers import value_name
from bot.messages.words import ENGLISH, Words, words_for

OWN: Final = "own"  # in place of a level
_TOKEN: Final = re.compile(
    r"(?i)\d+(?:[:.]\d\d)? ?[ap]m\b|\d+:\d\d|"  # a time of day, so that it is left out whole
    r"\d+(?:-\d+-\d+|(?:[./]\d+){1,2})|(?<!\w)-\d+|\d+|[^\W\d_]+|[×÷+,;]"
)
_YEAR_FIRST: Final = re.compile(r"(\d{4})[-./](\d\d?)[-./](\d\d?)")
_YEAR_LAST: Final = re.compile(r"(\d\d?)([-./])(\d\d?)(?:\2(?:20)?(\d\d))?")
_LONGEST: Final = 200
_LONGEST_PART: Final = 5  # tokens
_KEPT: Final = 40  # ways of reading up to each token
_ECHOED: Final = 30
_LATELY: Final = timedelta(60)  # a day with no year that is so recent has passed
_DAYS_AHEAD: Final = {"today": 0, "tomorrow": 1, "after-tomorrow": 2}
_KEYWORDS: Final = (
    *("own", "weekly", "once", "next", "next-week", "days", "weeks", "ordinal", "filler"),
    *_DAYS_AHEAD,
)
# What each guess costs.
_SURE, _LIKELY, _LOOSE, _WRONG, _UNKNOWN = 0, 1, 2, 3, 100

_Parts = Mapping[str, Any]


@dataclass(frozen=True)
class Draft:
    """Homework, as far as a teacher has described it."""

    game: str | None = None
    level: str | None = None
    group: str = ""  # of levels, such as `times`, if none of them has been named
    amount: int | None = None
    days: tuple[date, ...] = ()  # on which it might be due
    weekly: bool = False
    doubt: Refusal | None = None  # about what has been left out
    meant: tuple[date, ...] = ()  # days to offer, if the doubt is between them

    def __str__(self) -> str:
        """As a button carries it."""
        amount = self.amount and f"amount {self.amount}"
        game = self.game if self.level in (None, OWN) else None
        parts = game, self.level, amount, *self.days, self.weekly and "weekly"
        return " ".join(str(part) for part in parts if part)


def read_draft(text: str, words: Words, today: date) -> Draft:
    typed = _tokens(text[:_LONGEST])
    (parts, (cost, skipped)), *others = _ways([*map(_plain, typed)], words, today)
    unknown = " ".join(typed[at] for at in skipped)[:_ECHOED]
    doubt = Refusal("homework", "unknown", typed=unknown) if skipped else None
    if rivals := [other for other, (price, _) in others if price == cost]:
        parts, doubt = parts.intersection(*rivals), doubt or Refusal("homework", "two-ways")
    found = dict(parts)
    days = _days(found, today)
    if "dates" in found and not days:
        doubt = Refusal("homework", "weekday" if found["dates"] else "no-such-day")
    if "no-such-level" in found:
        doubt = Refusal("dial-value", typed=found["no-such-level"][:_ECHOED])
    level, amount = found.get("level"), found.get("amount")
    group, weekly = found.get("group", ""), found.get("weekly", False)
    if "game" in found and amount is not None and not (level or group or doubt):
        level = OWN  # "3 puzzles"
    return Draft(found.get("game"), level, group, amount, days, weekly, doubt)


def _ways(
    tokens: Sequence[str], words: Words, today: date
) -> list[tuple[frozenset[tuple[str, Any]], tuple[int, tuple[int, ...]]]]:
    """Each set of parts, with its cost and the tokens that it skips. The cheapest first."""
    reached: list[dict[frozenset[tuple[str, Any]], tuple[int, tuple[int, ...]]]]
    reached = [{frozenset(): (0, ())}, *({} for _ in tokens)]
    for start in range(len(tokens)):
        steps: list[tuple[int, _Parts, int]] = [(start + 1, {}, _UNKNOWN)]
        for end in range(start + 1, min(start + _LONGEST_PART, len(tokens)) + 1):
            steps += ((end, *each) for each in _meanings(tokens[start:end], words, today))
        for parts, (cost, skipped) in sorted(reached[start].items(), key=_cost)[:_KEPT]:
            for end, more, price in steps:
                both = parts.union(more.items())
                way = cost + price, (*skipped, start) if price == _UNKNOWN else skipped
                if len(dict(both)) == len(both):  # nothing has two values
                    reached[end][both] = min(way, reached[end].get(both, way))
    return sorted(reached[-1].items(), key=_cost)


def _cost(way: tuple[object, tuple[int, tuple[int, ...]]]) -> int:
    return way[1][0]


def _meanings(tokens: Sequence[str], words: Words, today: date) -> Iterator[tuple[_Parts, int]]:
    """What these tokens could be, as one part."""
    if {",", ";"} & {*tokens}:
        yield from [] if tokens[1:] else [({}, _SURE)]
        return
    first, phrase, rest = tokens[0], " ".join(tokens), " ".join(tokens[1:])
    known, number = _vocabulary(words), _number(first, words)
    simple: Mapping[str, _Parts] = {
        "filler": {},
        "own": {"level": OWN},
        "weekly": {"weekly": True},
        "once": {"weekly": False},
        **{key: {key: True} for key in ("next", "next-week")},
        **{key: {"dates": (today + timedelta(ahead),)} for key, ahead in _DAYS_AHEAD.items()},
    }
    yield from ((parts, _SURE) for key, parts in simple.items() if phrase in known[key])
    if first == "amount" and (amount := _number(rest, words)) is not None:
        yield {"amount": amount}, _SURE
    if phrase.isdecimal():
        yield {"amount": number}, _LOOSE
    for game in games_for(HOMEWORK.name):
        if phrase in known[game]:
            yield {"game": game}, _LIKELY
        if number is not None and rest in known[game]:
            yield {"game": game, "amount": number}, _SURE
        yield from _levels(game, phrase, words)
    for unit, length in ("days", 1), ("weeks", 7):
        if number is not None and rest in known[unit]:
            yield {"dates": (today + timedelta(number * length),)}, _SURE
    yield from (({"weekday": day}, _SURE) for day in _named(phrase, _weekdays(words)))
    yield from (({"dates": dates}, _SURE) for dates in _dates(tokens, words, today))


def _levels(game: str, phrase: str, words: Words) -> Iterator[tuple[_Parts, int]]:
    dial = level_dial(game)
    chosen = read_choices(phrase, [dial])
    level = _level_names(game, words).get(phrase) or chosen.choices.get(dial.name)
    if chosen.game not in (None, game):
        return
    if level:
        yield {"game": game, "level": level}, _SURE
    elif chosen.group and not chosen.refusal:
        yield {"game": game, "group": chosen.group}, _LOOSE
    elif chosen.group and re.fullmatch(r"\D+ \d+", phrase):  # `times 13`
        yield {"game": game, "group": chosen.group, "no-such-level": phrase}, _WRONG


def _dates(tokens: Sequence[str], words: Words, today: date) -> Iterator[tuple[date, ...]]:
    """For each date that is written there, the days that it could be: none for 31 February."""
    known, phrase = _vocabulary(words), " ".join(tokens)
    if iso := _YEAR_FIRST.fullmatch(phrase):
        yield _on(today, int(iso[3]), int(iso[2]), int(iso[1]))
    elif figures := _YEAR_LAST.fullmatch(phrase):
        a, b, year = int(figures[1]), int(figures[3]), figures[4] and 2000 + int(figures[4])
        day_first, month_first = _on(today, a, b, year or None), _on(today, b, a, year or None)
        either = words.language == ENGLISH and figures[2] != "."
        yield tuple(sorted({*day_first, *month_first})) if either else day_first or month_first
    elif tokens[0] not in known["ordinal"] and tokens[-1] not in known["filler"]:
        match [each for each in tokens if each not in known["ordinal"] | known["filler"]]:
            case [day] if day.isdecimal() and tokens[-1] in known["ordinal"]:
                coming = (today + timedelta(ahead) for ahead in range(62))
                yield tuple(each for each in coming if each.day == int(day))[:1]
            case [one, other, *years] if re.fullmatch(r"(20\d\d)?", " ".join(years)):
                day, name = (one, other) if one.isdecimal() else (other, one)
                for month in _named(name, _months(words)) if day.isdecimal() else ():
                    yield _on(today, int(day), month, *map(int, years))


def _on(today: date, day: int, month: int, year: int | None = None) -> tuple[date, ...]:
    for each in [year] if year else range(today.year - 1, today.year + 2):
        with suppress(ValueError, OverflowError):
            if (found := date(each, month, day)) > today - _LATELY or year:
                return (found,)
    return ()


def _days(parts: _Parts, today: date) -> tuple[date, ...]:
    weekday = parts.get("weekday")
    if "dates" in parts:
        return tuple(day for day in parts["dates"] if weekday in (None, day.weekday()))
    if weekday is None:
        return (today + timedelta(7),) if "next-week" in parts else ()
    coming = today + timedelta((weekday - today.weekday() - 1) % 7 + 1)
    next_weeks = today + timedelta(weekday - today.weekday() + 7)
    if "next-week" in parts:
        return (next_weeks,)
    return tuple(sorted({coming, next_weeks})) if "next" in parts else (coming,)


def _number(word: str, words: Words) -> int | None:
    if re.fullmatch(r"-?\d{1,5}", word):
        return int(word)
    number = spelt_number(word, words.language) if word.isalpha() else None
    return number if number and number < 1000 else None


def _named(word: str, names: Mapping[str, int]) -> set[int]:
    """By a name, its start (`thurs`), or the name with another ending (`пятницу`)."""
    if word in names:
        return {names[word]}
    return {
        number
        for name, number in names.items()
        if (len(word) >= 3 and name.startswith(word))
        or (len(name) >= 5 and re.fullmatch(rf"{re.escape(name[:-1])}[^\W\d]{{1,2}}", word))
    }


@cache
def _weekdays(words: Words) -> Mapping[str, int]:
    return {"weds": 2, **_calendar(get_day_names, words)}


@cache
def _months(words: Words) -> Mapping[str, int]:
    return _calendar(get_month_names, words)


def _calendar(names: Any, words: Words) -> Mapping[str, int]:
    return {
        _phrase(name): number
        for language in (ENGLISH, words.language)
        for width in ("abbreviated", "wide")
        for number, name in names(width, locale=language).items()
    }


@cache
def _vocabulary(words: Words) -> Mapping[str, frozenset[str]]:
    """English works in every chat."""
    both = words_for(), words
    return {
        key: frozenset(
            _phrase(phrase)
            for each in both
            for phrase in each.text(f"homework-typed.{key}").split(",")
        )
        for key in (*_KEYWORDS, *games_for(HOMEWORK.name))
    }


@cache
def _level_names(game: str, words: Words) -> Mapping[str, str]:
    """As the bot itself says them."""
    dial = level_dial(game)
    return {_phrase(value_name(words, dial, level)): level for level in dial.values}


def _tokens(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFKC", text)[:_LONGEST])


def _phrase(text: str) -> str:
    return " ".join(map(_plain, _tokens(text)))


def _plain(token: str) -> str:
    """People leave off capitals and accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", token.casefold()))

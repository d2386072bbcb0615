"""A day's message. It gives nobody's level, links, hints or time, and names only who solved it."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Final, NamedTuple

from bot.challenges.daily.state import DAILY, Day
from bot.challenges.hall import day_name
from bot.games.pages import HelpPage
from bot.games.registry import GAMES, level_dial
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, joined, length, rows
from bot.messages.pickers import value_name
from bot.messages.structure import MOST_TEXT, Button, Line, Message, Style
from bot.messages.words import Words

LEVEL, GUEST, SOLUTION = "level", "guest", "solution"  # what may follow /daily
_NAMES_ROOM: Final = 450  # for each of the two lists


class Solver(NamedTuple):
    name: str
    best: bool  # in the fewest links that their own level allows


def solution(words: Words, game: str, day: date, level: str) -> HelpPage:
    """It may have to make the puzzle, which is too slow for the event loop."""
    solve = GAMES[game].on_their_own.solution
    return solve(day.isoformat(), {level_dial(game).name: level}, words) if solve else HelpPage(())


def daily_button(words: Words, name: str, text: str) -> Button:
    return button(words.text(f"button-daily-{name}"), Key(DAILY, text))


def start_button(words: Words, key: Key) -> Button:
    return button(words.text("button-daily-start"), key, Style.PRIMARY)


def open_message(
    words: Words, day: Day, solvers: Sequence[Solver], start: Key, *, in_class: bool, zoned: bool
) -> Message:
    lines = words.lines("daily-title", date=day_name(words, day.date))
    lines += (*words.lines("daily-about"), GAP)
    for key, best in (("daily-stars", True), ("daily-solvers", False)):
        if names := [each.name for each in solvers if each.best is best]:
            lines += words.lines(key, names=_listed(words, names))
    lines += _streak(words, day) or (() if solvers else words.lines("daily-nobody-yet"))
    lines += () if zoned else words.lines("daily-no-zone")
    others = [daily_button(words, "my-level", LEVEL)]
    others += [] if in_class else [daily_button(words, "child", GUEST)]
    if day.previous:
        lines += _solutions(words, day, day.previous, MOST_TEXT - length(lines))
        others.append(daily_button(words, "last", f"{SOLUTION} {day.previous}"))
    return Message(lines, ((start_button(words, start),), *rows(others)))


def closed_message(words: Words, day: Day, solvers: int) -> Message:
    """With no names, since nothing will come back to take an erased one off."""
    lines = words.lines("daily-title", date=day_name(words, day.date))
    lines += words.lines("daily-closed", solvers=solvers)
    lines += _streak(words, day) if day.solved else ()
    see = daily_button(words, "solution", f"{SOLUTION} {day.date}")
    return Message(lines, ((daily_button(words, "today", ""), see),))


def _streak(words: Words, day: Day) -> tuple[Line, ...]:
    key = "daily-streak" if day.solved else "daily-streak.waiting"
    return words.lines(key, days=day.streak) if day.streak else ()


def _listed(words: Words, names: Iterable[str]) -> Line:
    """By the alphabet, so that nobody is last."""
    shown = sorted(names, key=str.casefold)
    more = 0
    while length([joined(shown, ", ")]) + len(shown) > _NAMES_ROOM:
        shown, more = shown[:-1], more + 1
    return joined([*shown, words.text("daily-more", count=more) if more else ""], ", ")


def _solutions(words: Words, day: Day, previous: date, room: int) -> tuple[Line, ...]:
    """As many as fit. The button has them all."""
    dial = level_dial(day.game)
    lines = heading = (GAP, *words.lines("daily-solutions", date=day_name(words, previous)))
    for level in (each for each in dial.values if each in day.revealed):
        links = joined(solution(words, day.game, previous, level).lines)
        line = words.line("daily-solutions.one", level=value_name(words, dial, level), links=links)
        lines += (line,) if length((*lines, line)) <= room else ()
    return () if lines == heading else lines

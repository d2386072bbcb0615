"""Homework in words: its post, a pupil's own progress, and what the teacher sees."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Final

from babel.dates import format_date

from bot.challenges.assignment import MOST_IDLE, Assignment, Attempt
from bot.challenges.hall import day_name
from bot.games.registry import level_dial
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, joined, paged
from bot.messages.pickers import value_name
from bot.messages.spreadsheet import Cell, write
from bot.messages.structure import MOST_TEXT, File, Line, Message, Style
from bot.messages.words import Words
from bot.ports import Person

_STATUSES: Final = ("not-started", "started", "done")  # whoever needs a word comes first
_COLUMNS: Final = ("name", "status", "level", "done", "amount", "right", "hints", "day", "late")
_NAMES_ACROSS: Final = 8


def level_name(words: Words, game: str, level: str | None) -> str:
    dial = level_dial(game)
    return value_name(words, dial, level) if level else words.text("homework-own-level")


def amount_name(words: Words, game: str, amount: int) -> str:
    return words.text(f"homework-amount.{game}", count=amount)


def title(words: Words, work: Assignment) -> Line:
    amount = amount_name(words, work.game, work.amount)
    return joined((amount, level_name(words, work.game, work.level)))


def standing(words: Words, work: Assignment, today: date) -> Line:
    """When it is due, or that it has ended."""
    state = work.ending_by(today) or ("late" if today > work.due else "due")
    days = {"due": day_name(words, work.due), "last": day_name(words, work.last_day)}
    return words.line(f"homework-standing.{state}", **days)


def repeating(words: Words, work: Assignment) -> tuple[Line, ...]:
    if work.weekly:
        weekday = format_date(work.set_on, "EEEE", locale=words.language)
        return words.lines("homework-repeats", weekday=weekday)
    return words.lines("homework-repeats.idle", weeks=MOST_IDLE) if work.idle >= MOST_IDLE else ()


def heading(words: Words, work: Assignment, today: date) -> tuple[Line, ...]:
    first = words.line("homework-title", title=title(words, work))
    return first, standing(words, work, today), *repeating(words, work)


def post(words: Words, work: Assignment, today: date, start: Key) -> Message:
    """It names nobody, and counts nobody."""
    lines = heading(words, work, today)
    if work.ending:
        return Message(lines)
    lines += words.lines(f"homework-about.{work.game}") + words.lines("homework-about")
    return Message(lines, ((button(words.text("homework-button.start"), start, Style.PRIMARY),),))


def progress(words: Words, work: Assignment, attempt: Attempt | None) -> Line:
    """With no marks, since not every chat has private replies."""
    done = attempt.score.done if attempt else 0
    return words.line(f"homework-mine.{_status(attempt)}", done=done, amount=work.amount)


def results(
    words: Words,
    work: Assignment,
    pupils: Sequence[Person],
    attempts: Mapping[int, Attempt],
    around: tuple[Sequence[Line], Sequence[Line]],
) -> list[tuple[Line, ...]]:
    """As pages, between the lines that go `around` them."""
    those = {s: [p for p in pupils if _status(attempts.get(p.id)) == s] for s in _STATUSES}
    counts = {status.replace("-", "_"): len(each) for status, each in those.items()}
    lines = [*around[0], *words.lines("homework-counts", **counts)]
    for status, people in those.items():
        lines += [GAP, words.line(f"homework-those.{status}")] if people else []
        if status == "not-started":
            starts = range(0, len(people), _NAMES_ACROSS)
            names = [person.name for person in people]
            lines += (joined(names[at : at + _NAMES_ACROSS], ", ") for at in starts)
        else:
            lines += (_result(words, work, each, attempts[each.id]) for each in people)
    return paged([*lines, *([GAP] if around[1] else []), *around[1]], MOST_TEXT)


def results_file(
    words: Words, work: Assignment, pupils: Sequence[Person], attempts: Mapping[int, Attempt]
) -> File:
    names = (work.game if name == "right" else name for name in _COLUMNS)
    rows: list[list[Cell]] = [[words.text(f"homework-column.{name}") for name in names]]
    for pupil in pupils:
        attempt = attempts.get(pupil.id)
        row: list[Cell] = [pupil.name, words.text(f"homework-status.{_status(attempt)}")]
        if attempt:
            score, day = attempt.score, attempt.finished_on
            row += [level_name(words, work.game, attempt.level), score.done, work.amount]
            row += [score.right, score.hints]
            row += [str(day), _days_late(work, attempt)] if day else []
        rows.append(row + [None] * (len(_COLUMNS) - len(row)))
    return File(f"sumhill-homework-{work.due}.csv", write(rows, words))


def _status(attempt: Attempt | None) -> str:
    return "not-started" if attempt is None else "done" if attempt.finished else "started"


def _days_late(work: Assignment, attempt: Attempt) -> int:
    return max(0, ((attempt.finished_on or work.due) - work.due).days)


def _result(words: Words, work: Assignment, pupil: Person, attempt: Attempt) -> Line:
    score, late = attempt.score, _days_late(work, attempt)
    facts = {"done": score.done, "right": score.right, "amount": work.amount}
    return joined(
        (
            words.line(f"homework-result.{work.game}-{_status(attempt)}", name=pupil.name, **facts),
            words.line("homework-result.hints", count=score.hints) if score.hints else "",
            words.line("homework-result.rushed", count=score.rushed) if score.rushed else "",
            "" if work.level else level_name(words, work.game, attempt.level),
            words.line("homework-result.late", count=late) if late else "",
        )
    )

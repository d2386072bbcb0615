"""How each pupil got on in one lesson, day or week."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import StrEnum
from typing import Final

from bot.games.registry import GAMES
from bot.ports import Person
from bot.ports.records import Miss, Missed, PastLesson, Period, Records, Work
from bot.progress.ending import by_person, total
from bot.progress.performance import Score

_FEWEST_TURNS: Final = 3  # one or two misses show nothing
_COPING: Final = 0.6  # right, with no hint


class Note(StrEnum):
    """In the order of a report's rows."""

    HELP = "help"
    IDLE = "idle"
    NONE = "none"
    ABSENT = "absent"


@dataclass(frozen=True)
class PupilRow:
    person: Person
    note: Note
    work: Sequence[Work]
    missed: Sequence[Missed]


@dataclass(frozen=True)
class PeriodReport:
    rows: Sequence[PupilRow]  # those who need help first
    missed: Sequence[Missed]  # what most needs teaching again first


def days_to(now: datetime, *, week: bool) -> Period:
    """Today, or the week from Monday, by the clock of `now`'s time zone."""
    first = now.date() - timedelta(now.weekday() if week else 0)
    ends = (datetime.combine(day, time(), now.tzinfo) for day in (first, now.date() + timedelta(1)))
    since, until = (end.timestamp() for end in ends)
    return Period(since, until)


def percent(work: Sequence[Work]) -> int:
    return Score(sum(each.turns for each in work), sum(each.right for each in work)).percent


async def period_report(
    records: Records, community: int, pupils: Iterable[Person], about: PastLesson | Period
) -> PeriodReport:
    """Someone who came to the class after a lesson was not absent from it, and has no row."""
    period = about.period if isinstance(about, PastLesson) else about
    work = by_person(await records.work(community, period, tuple(GAMES)))
    misses = defaultdict(list)
    for miss in await records.misses(community, period):
        misses[miss.person].append(miss)
    rows = [
        PupilRow(pupil, note, work.get(pupil.id, ()), _gathered(misses[pupil.id]))
        for pupil in pupils
        if (note := _note(pupil.id, work.get(pupil.id, ()), about))
    ]
    rows.sort(key=lambda row: (list(Note).index(row.note), _unaided_share(row.work)))
    return PeriodReport(rows, _gathered(miss for row in rows for miss in misses[row.person.id]))


def _note(person: int, work: Sequence[Work], about: PastLesson | Period) -> Note | None:
    if work:
        struggling = total(work).turns >= _FEWEST_TURNS and _unaided_share(work) < _COPING
        return Note.HELP if struggling else Note.NONE
    if isinstance(about, Period) or person in about.present:
        return Note.IDLE
    return Note.ABSENT if person in about.absent else None


def _unaided_share(work: Sequence[Work]) -> float:
    return total(work).unaided / total(work).turns if work else 0


def _gathered(misses: Iterable[Miss]) -> list[Missed]:
    """By how many missed it, so that no one pupil sets the list; then by wrong answers given."""
    given: defaultdict[tuple[str, int], Counter[int | None]] = defaultdict(Counter)
    pupils = defaultdict(set)
    for person, question, answer, said in misses:
        given[question, answer][said] += 1
        pupils[question].add(person)

    def weight(key: tuple[str, int]) -> tuple[int, int, int, str]:
        times = given[key].total()
        return -len(pupils[key[0]]), given[key][None] - times, -times, key[0]

    def answers(key: tuple[str, int]) -> list[tuple[int | None, int]]:
        return sorted(given[key].items(), key=lambda each: (each[0] is None, -each[1], each[0]))

    return [
        Missed(*key, given[key].total(), len(pupils[key[0]]), answers(key))
        for key in sorted(given, key=weight)
    ]

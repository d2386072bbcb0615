"""Reading the records. Single turns are read only over a short time, or if they were missed."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Row,
    Select,
    Table,
    bindparam,
    exists,
    func,
    select,
    text,
    update,
)
from sqlalchemy.exc import IntegrityError

from bot.ports.records import Effort, Fact, Miss, Missed, PastLesson, Period, Tally, Turn, Work
from bot.ports.store import Gone
from storage.chats import IS_MEMBER, upsert
from storage.database import Database, T, rows_of
from storage.recording import tried_scope
from storage.schema import MISSED, days, facts, past_lessons, people, person_choices, turns

Query = Select[*tuple[Any, ...]]
AnyRow = Row[*tuple[Any, ...]]

_WHOSE = (days.c.person_id, days.c.game, days.c.level)
_TALLIED = days.c["turns", "correct", "hinted", "seconds", "linked", "games", "wins"]
_RANKED = days.c["ranked_turns", "ranked_unaided", "ranked_wins"]
_HAS_PLAYED = select(
    exists().where(*(column == bindparam(column.name) for column in _WHOSE), days.c.turns > 0)
    | exists().where(
        person_choices.c.owner_id == bindparam("person_id"),
        person_choices.c.scope == bindparam("scope"),
    )
)


class SqlRecords:
    """See `bot.ports.records.Records` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._long_read = asyncio.Lock()

    async def has_played(self, person: int, game: str, level: str) -> bool:
        key = {"person_id": person, "game": game, "level": level, "scope": tried_scope(game, level)}
        return bool(await self._database.read(lambda db: db.scalar(_HAS_PLAYED, key)))

    async def recent(self, person: int, game: str, most: int) -> Sequence[Turn]:
        query = select(turns).filter_by(person_id=person, game=game).order_by(turns.c.id.desc())
        return (await self._each(query.limit(most), _turn, person))[::-1]

    async def totals(self, community: int, person: int | None = None) -> Sequence[Tally]:
        sums = (func.sum(column) for column in _TALLIED)
        query = select(*_WHOSE, func.max(days.c.day), *sums).where(_of(days, community, person))
        query = query.group_by(*_WHOSE).order_by(func.max(days.c.at))
        return await self._each(query, Tally._make, person)

    async def days(self, community: int, since: int, person: int | None = None) -> Sequence[Tally]:
        query = select(*_WHOSE, days.c.day, *_TALLIED).order_by(*days.primary_key)
        query = query.where(_of(days, community, person), days.c.day >= since)
        return await self._each(query, Tally._make, person)

    async def facts(
        self, community: int, person: int | None = None
    ) -> Mapping[int, Mapping[Fact, bool]]:
        known: dict[int, dict[Fact, bool]] = {}

        def note(row: AnyRow) -> None:
            whose, low, high, owed = row
            known.setdefault(whose, {})[low, high] = not owed

        query = select(*facts.c["person_id", "low", "high", "owed"])
        await self._each(query.where(_of(facts, community, person)), note, person)
        return known

    async def missed(
        self, community: int, since: float, person: int | None = None, without: Collection[int] = ()
    ) -> Sequence[Missed]:
        wrong = select(turns.c.question).where(_of(turns, community, person))
        wrong = wrong.where(text(MISSED), turns.c.at >= since, turns.c.person_id.not_in(without))
        wrong, times = wrong.group_by(turns.c.question), func.count()
        answers = wrong.add_columns(turns.c.given, times).group_by(turns.c.given)
        answers = answers.order_by(times.desc(), turns.c.given.nulls_last())
        given = defaultdict(list)
        for question, *pair in await self._each(answers, tuple, person):
            given[question].append(tuple(pair))
        pupils = func.count(turns.c.person_id.distinct())
        questions = wrong.add_columns(func.max(turns.c.answer), times, pupils)
        questions = questions.order_by(times.desc(), turns.c.question)
        return await self._each(questions, lambda row: Missed._make((*row, given[row[0]])), person)

    async def work(self, community: int, period: Period, games: Collection[str]) -> Sequence[Work]:
        whose, right = turns.c["person_id", "game", "level"], turns.c.correct
        kinds = right, right & ~turns.c.hinted, turns.c.hinted, turns.c.late & ~right
        amounts = turns.c.seconds, turns.c.linked + func.coalesce(turns.c.climbed, 0)
        query = select(
            *whose,
            func.count(),
            *(func.count().filter(kind) for kind in kinds),
            *(func.coalesce(func.sum(amount).filter(right), 0) for amount in amounts),
        )
        query = query.where(_during(community, period), turns.c.game.in_(games)).group_by(*whose)
        return await self._each(query.order_by(func.max(turns.c.at)), Work._make, None)

    async def misses(self, community: int, period: Period) -> Sequence[Miss]:
        query = select(*turns.c["person_id", "question", "answer", "given"])
        query = query.where(_during(community, period), text(MISSED))
        return await self._each(query, Miss._make, None)

    async def keep_lesson(self, community: int, lesson: PastLesson) -> None:
        key = {"community_id": community, "tag": lesson.tag}
        row: dict[str, Any] = {"game": lesson.game, **vars(lesson.period)}
        row |= {"present": json.dumps(lesson.present), "absent": json.dumps(lesson.absent)}
        try:
            await self._database.write(partial(upsert, table=past_lessons, key=key, **row))
        except IntegrityError:
            raise Gone from None

    async def lessons(self, community: int) -> Sequence[PastLesson]:
        query = select(past_lessons).filter_by(community_id=community)
        return await self._each(query.order_by(past_lessons.c.until.desc()), _lesson, None)

    async def efforts(self, community: int, since: int) -> Sequence[Effort]:
        query = select(*_WHOSE, days.c.day, *_RANKED).order_by(*days.primary_key)
        query = query.where(_is_ranked_in(community), days.c.day >= since)
        return await self._each(query, Effort._make, None)

    async def reset_efforts(self, community: int) -> None:
        ranked = update(days).where(_is_ranked_in(community))
        reset = ranked.values(dict.fromkeys(_RANKED.keys(), 0))
        await self._database.write(lambda connection: connection.execute(reset).close())

    async def _each(self, query: Query, make: Callable[[AnyRow], T], person: int | None) -> list[T]:
        """Reads of everyone's records take turns, which leaves connections for the games."""
        async with self._long_read if person is None else nullcontext():
            return await self._database.read(lambda db: [*map(make, rows_of(query, db))])


def _of(table: Table, community: int, person: int | None) -> ColumnElement[bool]:
    who = IS_MEMBER if person is None else people.c.id == person
    return table.c.person_id.in_(_everyone_in(community).where(who))


def _during(community: int, period: Period) -> ColumnElement[bool]:
    during = _of(turns, community, None) & (turns.c.at >= period.since)
    during &= turns.c.at < period.until
    return during if period.hall is None else during & (turns.c.lesson == period.hall)


def _everyone_in(community: int) -> Query:
    return select(people.c.id).filter_by(community_id=community)


def _is_ranked_in(community: int) -> ColumnElement[bool]:
    ranked = days.c.ranked_turns + days.c.ranked_wins > 0
    return days.c.person_id.in_(_everyone_in(community)) & ranked


def _turn(row: AnyRow) -> Turn:
    values = row._asdict()
    del values["id"]
    fact = values.pop("low"), values.pop("high")
    person, right = values.pop("person_id"), values.pop("correct")
    return Turn(person=person, right=right, fact=fact if fact[0] else None, **values)


def _lesson(row: AnyRow) -> PastLesson:
    present, absent = tuple(json.loads(row.present)), tuple(json.loads(row.absent))
    return PastLesson(row.tag, row.game, Period(row.since, row.until, row.hall), present, absent)

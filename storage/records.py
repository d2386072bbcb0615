"""Reading the records. Only `recent` and `missed` read single turns; the rest are kept summed."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, func, select, text, update

from bot.ports.records import Effort, Fact, Missed, Tally, Turn
from storage.database import Database, T
from storage.schema import MISSED, days, facts, people, turns

Query = Select[*tuple[Any, ...]]
AnyRow = Row[*tuple[Any, ...]]

_WHOSE = (days.c.person_id, days.c.game, days.c.level)
_TALLIED = days.c["turns", "correct", "hinted", "seconds", "linked", "games", "wins"]
_RANKED = days.c["ranked_turns", "ranked_unaided", "ranked_wins"]


class SqlRecords:
    """See `bot.ports.records.Records` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def recent(self, person: int, game: str, most: int) -> Sequence[Turn]:
        query = select(turns).filter_by(person_id=person, game=game).order_by(turns.c.id.desc())
        return [_turn(row) for row in reversed(await self._rows(query.limit(most)))]

    async def totals(self, community: int, person: int | None = None) -> Sequence[Tally]:
        sums = (func.sum(column) for column in _TALLIED)
        query = select(*_WHOSE, func.max(days.c.day), *sums).where(_of(days, community, person))
        return await self._each(query.group_by(*_WHOSE).order_by(func.max(days.c.at)), Tally._make)

    async def days(self, community: int, since: int, person: int | None = None) -> Sequence[Tally]:
        query = select(*_WHOSE, days.c.day, *_TALLIED).order_by(*days.primary_key)
        return await self._each(
            query.where(_of(days, community, person), days.c.day >= since), Tally._make
        )

    async def facts(
        self, community: int, person: int | None = None
    ) -> Mapping[int, Mapping[Fact, bool]]:
        query = select(*facts.c["person_id", "low", "high", "owed"])
        return await self._database.read(
            partial(_knows, query.where(_of(facts, community, person)))
        )

    async def missed(
        self, community: int, since: float, person: int | None = None
    ) -> Sequence[Missed]:
        wrong = select(turns.c.question).where(
            _of(turns, community, person), text(MISSED), turns.c.at >= since
        )
        wrong, times = wrong.group_by(turns.c.question), func.count()
        answers = wrong.add_columns(turns.c.given, times).group_by(turns.c.given)
        given = defaultdict(list)
        for question, *pair in await self._rows(
            answers.order_by(times.desc(), turns.c.given.nulls_last())
        ):
            given[question].append(tuple(pair))
        pupils = func.count(turns.c.person_id.distinct())
        questions = wrong.add_columns(func.max(turns.c.answer), times, pupils)
        rows = await self._rows(questions.order_by(times.desc(), turns.c.question))
        return [Missed._make((*row, given[row.question])) for row in rows]

    async def efforts(self, community: int, since: int) -> Sequence[Effort]:
        query = select(*_WHOSE, days.c.day, *_RANKED).order_by(*days.primary_key)
        query = query.where(_of(days, community), days.c.day >= since, _is_ranked())
        return await self._each(query, Effort._make)

    async def reset_efforts(self, community: int) -> None:
        ranked = update(days).where(_of(days, community), _is_ranked())
        reset = ranked.values(dict.fromkeys(_RANKED.keys(), 0))
        await self._database.write(lambda connection: connection.execute(reset).close())

    async def _rows(self, query: Query) -> list[AnyRow]:
        return await self._each(query, lambda row: row)

    async def _each(self, query: Query, make: Callable[[AnyRow], T]) -> list[T]:
        """Rows are dropped as they are read: kept, they would busy the garbage collector."""
        return await self._database.read(lambda connection: [*map(make, connection.execute(query))])


def _knows(query: Query, connection: Connection) -> dict[int, dict[Fact, bool]]:
    known: defaultdict[int, dict[Fact, bool]] = defaultdict(dict)
    for whose, low, high, owed in connection.execute(query):
        known[whose][low, high] = not owed
    return dict(known)


def _of(table: Table, community: int, person: int | None = None) -> ColumnElement[bool]:
    only = {} if person is None else {"id": person}
    return table.c.person_id.in_(select(people.c.id).filter_by(community_id=community, **only))


def _is_ranked() -> ColumnElement[bool]:
    return days.c.ranked_turns + days.c.ranked_wins > 0


def _turn(row: AnyRow) -> Turn:
    values = row._asdict()
    del values["id"]
    fact = values.pop("low"), values.pop("high")
    person, right = values.pop("person_id"), values.pop("correct")
    return Turn(person=person, right=right, fact=fact if fact[0] else None, **values)

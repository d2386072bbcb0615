"""Adding a move's records, in its transaction. Each is written by key, so none gets dearer."""

from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Insert, Table, bindparam, case, insert, select
from sqlalchemy.dialects import postgresql, sqlite

from bot.ports.records import TO_MEND, Entries, Result, Turn, day_of
from storage.schema import COUNTERS, days, facts, people, people_seen, turns

ADD_TURN = insert(turns)
# The lock keeps them from being erased before this transaction ends.
STILL_KNOWN = (
    select(people.c.id)
    .where(people.c.id.in_(bindparam("ids", expanding=True)))
    .with_for_update(read=True, key_share=True)
)


def add(entries: Entries, at: float, connection: Connection) -> None:
    ids = {*entries.seen, *(turn.person for turn in entries.turns)}
    ids |= {result.person for result in entries.results}
    if not ids:
        return
    known = set(connection.scalars(STILL_KNOWN, {"ids": list(ids)}))
    taken = [turn for turn in entries.turns if turn.person in known]
    results = [result for result in entries.results if result.person in known]
    dialect = connection.dialect.name
    for statement, rows in (
        (ADD_TURN, [_turn_row(turn) for turn in taken]),
        (_merging(dialect, days), [_day_row(each) for each in taken]),
        (_merging(dialect, days), [_day_row(each) for each in results]),
        (_merging(dialect, facts), [_fact_row(turn) for turn in taken if turn.fact]),
        (
            _merging(dialect, people_seen),
            [{"owner_id": person, "at": at} for person in sorted(known & entries.seen)],
        ),
    ):
        if rows:
            connection.execute(statement, rows)


def add_days(rows: list[dict[str, Any]], connection: Connection) -> None:
    if rows:
        connection.execute(_merging(connection.dialect.name, days), rows)


@cache
def _merging(dialect: str, table: Table) -> Insert:
    """Adds a row, or folds it into the one that has its key."""
    adding: sqlite.Insert | postgresql.Insert
    adding = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    old, new = table.c, adding.excluded
    values: dict[str, ColumnElement[Any]] = {"at": new.at}
    if table is days:
        values |= {name: old[name] + new[name] for name in (*COUNTERS, "seconds")}
    if table is facts:
        values["owed"] = case((new.owed > 0, new.owed), (old.owed > 0, old.owed - 1), else_=0)
    return adding.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)


def _turn_row(turn: Turn) -> dict[str, Any]:
    row = dict(vars(turn))
    row["low"], row["high"] = row.pop("fact") or (None, None)
    row["person_id"], row["correct"] = row.pop("person"), row.pop("right")
    return row


def _day_row(entry: Turn | Result) -> dict[str, Any]:
    if isinstance(entry, Result):
        counted = {"games": True, "wins": entry.won, "ranked_wins": entry.won and entry.ranked}
        seconds = 0.0
    else:
        counted = {
            "turns": True,
            "correct": entry.right,
            "hinted": entry.hinted,
            "ranked_turns": entry.ranked,
            "ranked_unaided": entry.ranked and entry.right and not entry.hinted,
        }
        seconds = entry.seconds if entry.right else 0.0
    key = {"person_id": entry.person, "game": entry.game, "level": entry.level}
    row = {name: int(counted.get(name, 0)) for name in COUNTERS}
    if isinstance(entry, Turn) and entry.right:
        row["linked"] = entry.linked
    return {**key, **row, "day": day_of(entry.at), "at": entry.at, "seconds": seconds}


def _fact_row(turn: Turn) -> dict[str, Any]:
    low, high = turn.fact or (0, 0)
    owed = 0 if turn.right and not turn.hinted else TO_MEND
    return {"person_id": turn.person, "low": low, "high": high, "owed": owed, "at": turn.at}

"""Adding a move's records, in its transaction. Each is written by key, so none gets dearer."""

from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, Connection, Insert, Table, bindparam, case, select
from sqlalchemy.dialects import postgresql, sqlite

from bot.ports.records import TO_MEND, Entries, Result, Turn, day_of
from storage.prepared import write
from storage.schema import (
    COUNTERS,
    RECORDS,
    days,
    facts,
    people,
    people_seen,
    person_choices,
    turns,
)


def add(entries: Entries, at: float, connection: Connection) -> None:
    """Whatever is about someone who has been erased, or is not recorded, is left out."""
    _add(turns, [_turn_row(turn) for turn in entries.turns], connection)
    add_days([*map(_day_row, entries.turns), *map(_day_row, entries.results)], connection)
    _add(facts, [_fact_row(turn) for turn in entries.turns if turn.fact], connection)
    _add(people_seen, [{"owner_id": id, "at": at} for id in sorted(entries.seen)], connection)
    tried = [
        {"owner_id": id, "scope": tried_scope(game, level), "chosen": "{}"}
        for id, game, level in entries.tried
    ]
    _add(person_choices, tried, connection)


def tried_scope(game: str, level: str) -> str:
    return f"{game} tried {level}"


def add_days(rows: list[dict[str, Any]], connection: Connection) -> None:
    _add(days, rows, connection)


def _add(table: Table, rows: list[dict[str, Any]], connection: Connection) -> None:
    if rows:
        write(connection, _adding(connection.dialect.name, table), *rows)


@cache
def _adding(dialect: str, table: Table) -> Insert:
    """Adds a row if its person is still known, or folds it into the one that has its key."""
    row = {each: bindparam(each.name, type_=each.type) for each in table.c if each.name != "id"}
    [owner] = table.foreign_keys
    known = select(*row.values()).where(people.c.id == row[owner.parent])
    if table in RECORDS:
        known = known.where(people.c.recorded)
    adding: sqlite.Insert | postgresql.Insert
    adding = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    # The lock keeps them from being erased before this transaction ends.
    adding = adding.from_select(list(row), known.with_for_update(read=True, key_share=True))
    if table is turns:
        return adding
    if table is person_choices:
        return adding.on_conflict_do_nothing()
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
    seconds = 0.0
    if isinstance(entry, Result):
        counted = {"games": 1, "wins": entry.won, "ranked_wins": entry.won and entry.ranked}
    else:
        counted = {"turns": 1, "hinted": entry.hinted, "ranked_turns": entry.ranked}
        if entry.right:
            unaided, seconds = entry.ranked and not entry.hinted, entry.seconds
            counted |= {"correct": 1, "linked": entry.linked, "ranked_unaided": unaided}
    key = {"person_id": entry.person, "game": entry.game, "level": entry.level}
    row = {name: int(counted.get(name, 0)) for name in COUNTERS}
    return {**key, **row, "day": day_of(entry.at), "at": entry.at, "seconds": seconds}


def _fact_row(turn: Turn) -> dict[str, Any]:
    low, high = turn.fact or (0, 0)
    owed = 0 if turn.right and not turn.hinted else TO_MEND
    return {"person_id": turn.person, "low": low, "high": high, "owed": owed, "at": turn.at}

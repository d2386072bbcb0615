"""Queries about tables. Every move runs some of them, so the statements are built only once."""

from collections.abc import Set
from hashlib import blake2b
from typing import Any

from sqlalchemy import (
    Connection,
    Table,
    bindparam,
    delete,
    func,
    insert,
    null,
    select,
    text,
    tuple_,
    union_all,
    update,
)
from sqlalchemy.exc import IntegrityError

from bot.ports import Place
from bot.ports import store as port
from bot.ports.store import Cause, Change, Gone, Outdated, Repeated, SavedEvent, Subscription
from storage import recording
from storage.chats import PLACE_COLUMNS, place_in
from storage.packing import EVENT, PACKED, state_in, unpack
from storage.prepared import write
from storage.schema import (
    OPEN,
    WAITING,
    causes,
    communities,
    events,
    own_games,
    packed_games,
    people,
    places,
    subscriptions,
    tables,
)

# Telegram redelivers for a day; Discord for minutes.
KEEP_CAUSES = 3 * 24 * 3600.0
# Enough for a minute at the platforms' limits, and few enough that no move notices.
PRUNE_AT_MOST = 5000

ADD_CAUSE = insert(causes)
ADD_EVENT = insert(events)
ADD_TABLE = insert(tables).returning(tables.c.id)
SUBSCRIBE = insert(subscriptions)

ADVANCE = update(tables).where(
    tables.c.id == bindparam("table"),
    tables.c.version == bindparam("from_version"),
    tables.c.is_open | bindparam("closing"),
)
RELEASE_PLACES = (
    update(subscriptions)
    .where(subscriptions.c.table_id == bindparam("table"))
    .values(
        final_news=select(tables.c.last_news)
        .where(tables.c.id == subscriptions.c.table_id)
        .scalar_subquery()
    )
)
TELL = update(subscriptions).where(
    subscriptions.c.table_id == bindparam("table"),
    subscriptions.c.place_id == bindparam("place"),
    subscriptions.c.told <= bindparam("upto"),
)
PRUNE = delete(causes).where(
    tuple_(causes.c.platform, causes.c.id).in_(
        select(causes.c.platform, causes.c.id)
        .where(causes.c.at < bindparam("before"))
        .limit(PRUNE_AT_MOST)
        .with_for_update(skip_locked=True)
    )
)

HAS_CAUSED = select(causes.c.at).filter_by(platform=bindparam("platform"), id=bindparam("id"))
# One statement, so that it finds each event once even while they are being packed.
EVENTS = union_all(
    select(*EVENT, null().label("packed")).where(
        events.c.table_id == bindparam("table"),
        events.c.version > bindparam("after"),
        events.c.version <= bindparam("upto"),
    ),
    select(*(null() for _ in EVENT), packed_games.c.data).filter_by(table_id=bindparam("table")),
)
_NEWEST_HERE = select(func.max(subscriptions.c.table_id)).filter_by(place_id=bindparam("place"))
# The open table is the newest, unless two communities have been merged.
LAST_TABLE = select(
    func.coalesce(_NEWEST_HERE.where(text(OPEN)).scalar_subquery(), _NEWEST_HERE.scalar_subquery())
)
TABLE_BEFORE = _NEWEST_HERE.where(subscriptions.c.table_id < bindparam("before"))
_SUBSCRIPTIONS = select(subscriptions, *PLACE_COLUMNS).select_from(
    subscriptions.join(tables).join(places).join(communities)
)
LOAD = (
    _SUBSCRIPTIONS.add_columns(tables.c.version, tables.c.game, tables.c.state, PACKED)
    .where(subscriptions.c.table_id == bindparam("table"))
    .order_by(subscriptions.c.place_id)
)
_UNTOLD = (tables.c.last_news > subscriptions.c.told).label("untold")
WAITING_PLACES = (
    _SUBSCRIPTIONS.add_columns(*tables.c["is_open", "wake_at", "timed", "changed_at"], _UNTOLD)
    .where(text(WAITING))
    .order_by(subscriptions.c.table_id)
)


def open_table(place: Place, game: str, change: Change, connection: Connection) -> int:
    _use_cause(change, connection)
    row = {"game": game, "last_news": 0} | _columns(1, change)
    table: int = connection.execute(ADD_TABLE, row).scalar_one()
    _subscribe(table, place, 0, connection)
    _record(table, 1, change, connection)
    if change.own:
        ids = {"table_id": table, "challenge_id": change.own[0], "person_id": change.own[1]}
        connection.execute(insert(own_games), ids)
    return table


def _subscribe(table: int, place: Place, told: int, connection: Connection) -> None:
    _need(places, {place.id}, connection)
    try:
        connection.execute(SUBSCRIBE, {"table_id": table, "place_id": place.id, "told": told})
    except IntegrityError:
        raise Outdated from None


def _need(table: Table, ids: Set[int], connection: Connection) -> None:
    """The lock keeps them from being erased before this transaction ends."""
    found = select(table.c.id).where(table.c.id.in_(ids)).with_for_update(read=True, key_share=True)
    if set(connection.scalars(found)) != ids:
        raise Gone


def commit(table: int, version: int, change: Change, prune: bool, connection: Connection) -> None:
    """A closed table may change, but not open again: its place may have another by now."""
    _use_cause(change, connection)
    condition = {"table": table, "from_version": version, "closing": not change.open}
    if not write(connection, ADVANCE, condition | _columns(version + 1, change)):
        raise Outdated
    _record(table, version + 1, change, connection)
    if prune:
        connection.execute(PRUNE, {"before": change.at - KEEP_CAUSES})


def _use_cause(change: Change, connection: Connection) -> None:
    if cause := change.cause:
        try:
            write(connection, ADD_CAUSE, _key(cause) | {"at": change.at})
        except IntegrityError:
            raise Repeated from None


def _key(cause: Cause) -> dict[str, Any]:
    """Only a digest is kept, since an event's id may hold a user's."""
    digest = blake2b(cause.id.encode(errors="replace"), digest_size=12).hexdigest()
    return {"platform": cause.platform, "id": digest}


def _columns(version: int, change: Change) -> dict[str, Any]:
    return {
        "version": version,
        "state": change.state,
        "is_open": change.open,
        "timed": change.timed,
        "wake_at": change.wake_at,
        "changed_at": change.at,
        **({"last_news": version} if change.news else {}),
    }


def _record(table: int, version: int, change: Change, connection: Connection) -> None:
    if change.seated:
        _need(people, change.seated, connection)
    if change.events:
        shared = {"table_id": table, "version": version, "at": change.at}
        rows = [
            shared | {"position": position, "kind": event.kind, "data": event.data}
            for position, event in enumerate(change.events)
        ]
        write(connection, ADD_EVENT, *rows)
    recording.add(change.entries, change.at, connection)
    if change.joins:
        _subscribe(table, change.joins, version - 1, connection)
    for place in change.parts:
        connection.execute(delete(subscriptions).filter_by(table_id=table, place_id=place))
    if change.told:
        tell(table, change.told, connection)
    if not change.open:
        connection.execute(RELEASE_PLACES, {"table": table})


def tell(table: int, subscription: Subscription, connection: Connection) -> None:
    """A cursor behind the stored one is stale, and so is the panel that comes with it."""
    which = {"table": table, "place": subscription.place.id, "upto": subscription.told}
    columns = ("told", "panel", "newest", "since", "stays")
    write(connection, TELL, which | {name: getattr(subscription, name) for name in columns})


def has_caused(cause: Cause, connection: Connection) -> bool:
    return connection.scalar(HAS_CAUSED, _key(cause)) is not None


def load(table: int, connection: Connection) -> port.SavedTable | None:
    rows = connection.execute(LOAD, {"table": table}).all()
    if not rows:  # an own game outlives the private chat that it was played in
        alone = select(*tables.c["version", "game", "state"], PACKED).join(own_games)
        row = connection.execute(alone.where(tables.c.id == table)).first()
        return _saved(table, row, ()) if row else None
    subscribed = tuple(
        Subscription(place_in(r), r.told, r.panel, r.newest, r.since or 0, bool(r.stays))
        for r in rows
    )
    return _saved(table, rows[0], subscribed)


def _saved(table: int, row: Any, subscribed: tuple[Subscription, ...]) -> port.SavedTable:
    state = state_in(row.state, row.packed)
    return port.SavedTable(table, row.version, row.game, state, subscribed)


def last_table(place: Place, connection: Connection, before: int | None = None) -> int | None:
    query = LAST_TABLE if before is None else TABLE_BEFORE
    table: int | None = connection.scalar(query, {"place": place.id, "before": before})
    return table


def events_between(table: int, after: int, upto: int, connection: Connection) -> list[SavedEvent]:
    found = connection.execute(EVENTS, {"table": table, "after": after, "upto": upto})
    rows: list[Any] = []
    for *event, packed in found:
        rows += unpack(packed)["events"] if packed else [event]
    return [SavedEvent(*row[3:]) for row in sorted(rows) if after < row[0] <= upto]


def waiting(platform: str, connection: Connection) -> list[port.Waiting]:
    return [
        port.Waiting(
            row.table_id,
            place_in(row),
            row.is_open,
            row.wake_at,
            row.timed,
            row.untold,
            row.changed_at,
        )
        for row in connection.execute(WAITING_PLACES)
        # Given this condition, SQLite starts from the platform and reads every game played on it.
        if row.platform == platform
    ]


def waiting_tables(connection: Connection) -> set[int]:
    return set(connection.scalars(select(subscriptions.c.table_id).where(text(WAITING))))

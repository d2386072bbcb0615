"""Exporting, erasing and expiring. Whatever belongs to a person or a community cascades."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any, Final

import sqlalchemy
from sqlalchemy import ColumnElement, Connection, Select, Table, delete, exists, select
from sqlalchemy.dialects import postgresql, sqlite

from bot.ports import Address
from bot.ports.archive import ERASURE, Describe, Erased, Seats, StillSeated
from bot.ports.own_places import LAST_PLACE
from bot.ports.records import DAY
from storage import packing, schema
from storage.chats import CHAT_ADDRESS, family_of, find_place
from storage.database import Database, Work, rows_of
from storage.schema import (
    OPEN,
    challenges,
    communities,
    own_games,
    passes,
    people,
    places,
    subscriptions,
    tables,
)
from storage.tables import KEEP_CAUSES

Condition = ColumnElement[bool]

# How many go in one transaction, so that no move waits long for it.
ROWS_AT_ONCE: Final = 500
OWNERS_AT_ONCE: Final = 20  # each takes many rows with it
GAMES_AT_ONCE: Final = 5  # they are compressed on the event loop

PACK_AFTER: Final = 3600.0  # seconds from a game's end, by when its ending has been read

_LAST_SEEN: Final = schema.people_seen.c.at.label("last_seen")
_IS_OWN_GAME: Final = exists().where(own_games.c.table_id == tables.c.id)
_NEWER: Final = subscriptions.alias()
_HAS_NEWER_THERE: Final = exists().where(
    subscriptions.c.table_id == own_games.c.table_id,
    _NEWER.c.place_id == subscriptions.c.place_id,
    _NEWER.c.table_id > subscriptions.c.table_id,
)


class SqlArchive:
    """See `bot.ports.archive.Archive` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def people_of(self, platform: str, user: str) -> Sequence[int]:
        return await self._ids(select(people.c.id).where(_is_account(platform, user)))

    async def open_tables(self, ids: Collection[int], /) -> Sequence[int]:
        found: set[int] = set()
        for some in _lots(list(ids), ROWS_AT_ONCE):
            found.update(
                await self._ids(select(tables.c.id).where(_open_to(people.c.id.in_(some))))
            )
        return sorted(found)

    async def export(self, person: int, describe: Describe | None = None) -> Mapping[str, object]:
        return await self._database.read(partial(_export, person, describe))

    async def erase_account(self, platform: str, user: str, seats: Seats | None = None) -> Erased:
        work = partial(_erase_account, platform, user)
        return await self._erase(partial(_unless_seated, _is_account(platform, user), seats, work))

    async def erase_child(self, child: int, seats: Seats | None = None) -> Erased:
        who = (people.c.id == child) & people.c.adult_id.is_not(None)
        return await self._erase(partial(_unless_seated, who, seats, partial(_erase_people, who)))

    async def erase_community(self, community: int, seats: Seats | None = None) -> Erased:
        # A school's year is too much for one transaction. The names go last, with the chat.
        family = await self._ids(family_of(community))
        members = select(people.c.id).where(people.c.community_id.in_(family_of(community)))
        await self._purge(schema.turns, schema.turns.c.person_id.in_(members), ROWS_AT_ONCE)
        played = _only_in(family) & ~_IS_OWN_GAME
        await self._purge(tables, played & ~tables.c.is_open, OWNERS_AT_ONCE)
        # The newest at each private place stays for now, or that place would not be found.
        superseded = tables.c.id.in_(_set_in(family).where(_HAS_NEWER_THERE))
        await self._purge(tables, superseded & ~tables.c.is_open, OWNERS_AT_ONCE)
        work = partial(_erase_communities, communities.c.id.in_(family_of(community)))
        return await self._erase(partial(_unless_seated, people.c.id.in_(members), seats, work))

    async def expire(self, before: float, now: float) -> Sequence[int]:
        await self._database.write(partial(_start_clocks, now))
        long_over = ~tables.c.is_open & (tables.c.changed_at < before)
        await self._purge(tables, long_over, OWNERS_AT_ONCE)
        lessons, ended = schema.lessons, ~challenges.c.is_open & (challenges.c.changed_at < before)
        await self._purge(tables, tables.c.id.in_(_set_by(ended)), OWNERS_AT_ONCE)
        for table, old in (
            *((each, each.c.at < before) for each in (schema.turns, schema.days, schema.facts)),
            (lessons, ~lessons.c.is_open & (lessons.c.changed_at < before)),
            (challenges, ended),
            (schema.past_lessons, schema.past_lessons.c.until < before),
            (passes, passes.c.expires <= now),
            (schema.causes, schema.causes.c.at < now - KEEP_CAUSES),
        ):
            await self._purge(table, old, ROWS_AT_ONCE)
        for some in _lots(await self._ids(packing.due(now - PACK_AFTER)), GAMES_AT_ONCE):
            await self._database.write(partial(packing.pack, some))
        return await self._ids(select(people.c.id).where(_is_idle(before)))

    async def erase_idle(self, ids: Collection[int], before: float, now: float, /) -> Erased:
        gone: set[int] = set()
        for some in _lots(list(ids), OWNERS_AT_ONCE):
            idle = people.c.id.in_(some) & _is_idle(before)
            gone |= (await self._erase(partial(_erase_people, idle))).people
        empty, closed = _is_empty(before, now), set[int]()
        for some in _lots(await self._ids(select(communities.c.id).where(empty)), OWNERS_AT_ONCE):
            still = communities.c.id.in_(some) & empty
            closed |= (await self._erase(partial(_erase_communities, still))).communities
        return Erased(frozenset(gone), frozenset(closed))

    async def scrub(self) -> None:
        await self._database.scrub()

    async def _erase(self, work: Work[Erased]) -> Erased:
        return await self._database.write(work, ERASURE)

    async def _ids(self, query: Select[Any]) -> Sequence[int]:
        return await self._database.read(lambda connection: connection.scalars(query).all())

    async def _purge(self, table: Table, unwanted: Condition, at_once: int) -> None:
        """The search is a read, so only the deleting holds up the moves."""
        some = select(*table.primary_key).where(unwanted).limit(at_once)
        while keys := await self._database.read(lambda connection: connection.execute(some).all()):
            await self._database.write(partial(_delete, table, unwanted, keys))


def _delete(table: Table, unwanted: Condition, keys: Sequence[Any], connection: Connection) -> None:
    first, *others = table.primary_key
    # SQLite finds rows by the first of these conditions, but would scan for the second.
    found: Condition = first.in_({key[0] for key in keys})
    if others:
        found &= sqlalchemy.tuple_(first, *others).in_(keys)
    connection.execute(delete(table).where(found, unwanted))


def _lots(ids: Sequence[int], size: int) -> Iterator[Sequence[int]]:
    return (ids[at : at + size] for at in range(0, len(ids), size))


def _on(platform: str) -> Select[Any]:
    return select(communities.c.id).filter_by(platform=platform)


def _is_account(platform: str, user: str) -> Condition:
    return (people.c.account == user) & people.c.community_id.in_(_on(platform))


def _places_in(owners: Select[Any] | Sequence[int]) -> Select[Any]:
    return select(places.c.id).where(places.c.community_id.in_(owners))


def _tables_in(owners: Select[Any] | Sequence[int]) -> Select[Any]:
    return select(subscriptions.c.table_id).where(subscriptions.c.place_id.in_(_places_in(owners)))


def _guests_of(who: Condition) -> Condition:
    return people.c.adult_id.in_(select(people.c.id).where(who).correlate(None))


def _own_games_of(who: Condition) -> Select[Any]:
    ids = (select(people.c.id).where(each).correlate(None) for each in (who, _guests_of(who)))
    return select(own_games.c.table_id).where(own_games.c.person_id.in_(sqlalchemy.union(*ids)))


def _set_by(which: Condition) -> Select[Any]:
    theirs = own_games.c.challenge_id.in_(select(challenges.c.id).where(which))
    return select(own_games.c.table_id).where(theirs)


def _set_in(owners: Sequence[int]) -> Select[Any]:
    """Even if their players have since been brought into another class."""
    return _set_by(challenges.c.place_id.in_(_places_in(owners)))


def _open_to(who: Condition) -> Condition:
    """The open tables in their communities, and their own games, wherever those are."""
    there = _tables_in(select(people.c.community_id).where(who)).where(sqlalchemy.text(OPEN))
    return tables.c.id.in_(there.union(_own_games_of(who))) & tables.c.is_open


def _only_in(owners: Sequence[int]) -> Condition:
    elsewhere = subscriptions.c.place_id.not_in(_places_in(owners))
    shared = exists().where(subscriptions.c.table_id == tables.c.id, elsewhere)
    return tables.c.id.in_(_tables_in(owners)) & ~shared


def _unseen(seen: Table, owner: sqlalchemy.Column[int], since: float) -> Condition:
    return exists().where(seen.c.owner_id == owner, seen.c.at < since)


def _is_idle(before: float) -> Condition:
    played = exists().where(schema.days.c.person_id == people.c.id)
    return _unseen(schema.people_seen, people.c.id, before) & ~played


def _is_empty(before: float, now: float) -> Condition:
    """A chat that has only ever asked for help holds nothing, so it need not wait so long."""
    id = communities.c.id

    def has(table: Table) -> Condition:
        return exists().where(table.c.place_id == places.c.id, places.c.community_id == id)

    used = exists().where(people.c.community_id == id) | has(subscriptions) | has(schema.lessons)
    classes = communities.alias()
    used |= has(challenges) | exists().where(classes.c.parent_id == id)
    set_up = has(passes) | exists().where(schema.community_choices.c.owner_id == id)
    set_up |= communities.c.name.is_not(None)
    unseen = partial(_unseen, schema.communities_seen, id)
    return ~used & (unseen(before) | (~set_up & unseen(now - DAY / 2)))


def _start_clocks(now: float, connection: Connection) -> None:
    """For those that have never been seen at a table, the time runs from now."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    for owners, seen in ((people, schema.people_seen), (communities, schema.communities_seen)):
        unknown = ~exists().where(seen.c.owner_id == owners.c.id)
        new = select(owners.c.id, sqlalchemy.literal(now)).where(unknown)
        adding = dialect.insert(seen).from_select(["owner_id", "at"], new)
        connection.execute(adding.on_conflict_do_nothing())


def _unless_seated(
    who: Condition, seats: Seats | None, erase: Work[Erased], connection: Connection
) -> Erased:
    """The locks keep anyone from being added or seated, by any process, until this has ended."""
    if seats:
        theirs = select(people.c.community_id).where(who)
        chats = select(communities.c.id).where(communities.c.id.in_(theirs)).order_by("id")
        connection.execute(chats.with_for_update())
        ids = set(connection.scalars(select(people.c.id).where(who).with_for_update()))
        states = select(tables.c.game, tables.c.state).where(_open_to(who))
        for game, state in connection.execute(states).all():
            if not ids.isdisjoint(seats(game, state)):
                raise StillSeated
    return erase(connection)


def _erase_account(platform: str, user: str, connection: Connection) -> Erased:
    theirs = passes.c.place_id.in_(_places_in(_on(platform)))
    connection.execute(delete(passes).where(passes.c.subject == user, theirs))
    erased = _erase_people(_is_account(platform, user), connection)
    private = (communities.c.platform == platform) & (communities.c.address == user)
    chat = _erase_communities(private, connection)
    return Erased(erased.people | chat.people, erased.communities | chat.communities)


def _erase_people(which: Condition, connection: Connection) -> Erased:
    children = connection.scalars(select(people.c.id).where(_guests_of(which))).all()  # cascade
    private = _last_places(which, connection) | _erase_games(_own_games_of(which), connection)
    gone = connection.execute(delete(people).where(which).returning(people)).all()
    for person in gone:
        there = passes.c.place_id.in_(_places_in([person.community_id]))
        connection.execute(delete(passes).where(passes.c.subject == person.account, there))
    chats = _erase_unused(private, connection)
    return Erased(frozenset(person.id for person in gone).union(children), chats)


def _erase_communities(which: Condition, connection: Connection) -> Erased:
    ids = connection.scalars(select(communities.c.id).where(which).with_for_update()).all()
    members = connection.scalars(select(people.c.id).where(people.c.community_id.in_(ids))).all()
    private = _last_places(theirs := people.c.community_id.in_(ids), connection)
    for games in (_own_games_of(theirs), _set_in(ids)):
        private |= _erase_games(games, connection)
    # What another community set stays theirs, unless it is open and would have nowhere to go on.
    connection.execute(delete(tables).where(_only_in(ids), tables.c.is_open | ~_IS_OWN_GAME))
    connection.execute(delete(communities).where(communities.c.id.in_(ids)))
    return Erased(frozenset(members), _erase_unused(private, connection).union(ids))


def _erase_games(games: Select[Any], connection: Connection) -> set[int]:
    """Returns the places where they were played."""
    at = select(subscriptions.c.place_id).where(subscriptions.c.table_id.in_(games))
    played_at = set(connection.scalars(at))
    connection.execute(delete(tables).where(tables.c.id.in_(games)))
    return played_at


def _last_places(who: Condition, connection: Connection) -> set[int]:
    """The private places that they were last given, whose games may have expired."""
    choices = schema.person_choices
    kept = select(communities.c.platform, choices.c.chosen).where(
        who, choices.c.scope == LAST_PLACE
    )
    found = set()
    for platform, chosen in connection.execute(
        kept.join_from(choices, people).join(communities)
    ).all():
        at = json.loads(chosen)
        if place := find_place(Address(platform, at["chat"], at["place"]), connection):
            found.add(place.id)
    return found


def _erase_unused(private: Collection[int], connection: Connection) -> frozenset[int]:
    """Those places, if they hold nothing now; and likewise their chats, which it returns."""
    held = (subscriptions, challenges, schema.lessons, passes)
    unused = (~exists().where(each.c.place_id == places.c.id) for each in held)
    erasing = delete(places).where(places.c.id.in_(private), *unused)
    chats = connection.scalars(erasing.returning(places.c.community_id)).all()
    owners = (places.c.community_id, people.c.community_id, schema.community_choices.c.owner_id)
    classes = communities.alias().c.parent_id
    empty = (~exists().where(owner == communities.c.id) for owner in (*owners, classes))
    erasing = delete(communities).where(communities.c.id.in_(chats), *empty)
    return frozenset(connection.scalars(erasing.returning(communities.c.id)))


def _export(person: int, describe: Describe | None, connection: Connection) -> dict[str, object]:
    about = select(
        communities.c.platform,
        CHAT_ADDRESS.label("chat"),
        communities.c.name.label("class"),
        sqlalchemy.case((people.c.teacher, True)).label("teacher"),
        people.c.account,
        people.c.name,
        people.c.account_name,
        _LAST_SEEN,
    ).select_from(people.join(communities).outerjoin(schema.people_seen))
    row = connection.execute(about.where(people.c.id == person)).first()
    if row is None:
        return {}
    exported = _readable(row._asdict()) | _kept_for(person, describe, connection)
    theirs = select(people.c.id, people.c.name, people.c.recorded, _LAST_SEEN)
    theirs = theirs.outerjoin(schema.people_seen).where(people.c.adult_id == person)
    if guests := connection.execute(theirs.order_by(people.c.id)).all():
        exported["guests"] = [
            _readable(g._asdict()) | _kept_for(g.id, describe, connection) for g in guests
        ]
    return exported


def _kept_for(person: int, describe: Describe | None, connection: Connection) -> dict[str, object]:
    chosen = connection.execute(select(schema.person_choices).filter_by(owner_id=person))
    exported: dict[str, object] = {"choices": {row.scope: json.loads(row.chosen) for row in chosen}}
    for table in schema.RECORDS:
        rows = rows_of(select(table).filter_by(person_id=person).order_by(table.c.at), connection)
        exported[table.name] = [_readable(each._asdict()) for each in rows]
    # A game that was carried on has all that came before it.
    newest = select(sqlalchemy.func.max(own_games.c.table_id)).filter_by(person_id=person)
    newest = newest.group_by(own_games.c.challenge_id).correlate(None)
    own = select(*challenges.c["kind", "state"], *tables.c["game", "state", "changed_at"])
    own = own.add_columns(packing.PACKED).select_from(own_games.join(tables).join(challenges))
    own = own.where(own_games.c.table_id.in_(newest)).order_by(own_games.c.table_id)
    if games := [
        _readable({"kind": kind, "game": game, "at": at})
        | dict(describe(kind, challenge, game, packing.state_in(state, packed)) if describe else {})
        for kind, challenge, game, state, at, packed in rows_of(own, connection)
    ]:
        exported["own_games"] = games
    return exported


def _readable(row: dict[str, Any]) -> dict[str, object]:
    return {
        name: datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds")
        if name in ("at", "last_seen")
        else value
        for name, value in row.items()
        if value is not None and name not in ("id", "person_id", "day")
    }

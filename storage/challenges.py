"""Queries about challenges. See `bot.ports.challenges.ChallengeStore` for what each promises."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final

from sqlalchemy import Connection, Row, Select, func, insert, select, text, update

from bot.ports import Place
from bot.ports.challenges import SavedChallenge
from bot.ports.store import Gone
from storage.chats import PLACE_COLUMNS, place_in
from storage.database import Database, Write
from storage.schema import LARGEST_ID, challenges, communities, own_games, places

_ALL: Final = select(
    challenges.c.id.label("challenge"),
    *challenges.c["kind", "state", "is_open", "panel", "place_id"],
    *PLACE_COLUMNS,
).select_from(challenges.join(places).join(communities))


class SqlChallenges:
    def __init__(self, database: Database, write: Write) -> None:
        self._read = database.read
        self._write = write

    async def add(self, hall: Place, kind: str, tag: str, state: str, at: float) -> SavedChallenge:
        key = {"place_id": hall.id, "kind": kind, "tag": tag}
        same = _ALL.where(*(challenges.c[name] == value for name, value in key.items()))

        def add(connection: Connection) -> SavedChallenge:
            if not _found(same, connection):
                row = {**key, "is_open": True, "changed_at": at, "state": state}
                connection.execute(insert(challenges), row)
            return _found(same, connection)[0]

        return await self._write(add)

    async def save(self, challenge: SavedChallenge, at: float) -> None:
        row = {"state": challenge.state, "is_open": challenge.open, "panel": challenge.panel}
        saving = update(challenges).filter_by(id=challenge.id).values(**row, changed_at=at)
        if not await self._write(lambda connection: connection.execute(saving).rowcount):
            raise Gone

    async def get(self, id: int) -> SavedChallenge | None:
        # The id may come from a button's data, which can be any number at all.
        found = await self._find(_ALL.where(challenges.c.id == id)) if 0 < id <= LARGEST_ID else ()
        return next(iter(found), None)

    async def latest(self, community: int, kind: str, most: int) -> Sequence[SavedChallenge]:
        theirs = _ALL.where(places.c.community_id == community, challenges.c.kind == kind)
        return await self._find(theirs.order_by(challenges.c.id.desc()).limit(most))

    async def at_hall(self, hall: Place, since: float) -> Sequence[tuple[SavedChallenge, float]]:
        recent = challenges.c.is_open | (challenges.c.changed_at >= since)
        query = _ALL.add_columns(challenges.c.changed_at).order_by(challenges.c.id)
        query = query.where(challenges.c.place_id == hall.id, recent)
        rows = await self._read(lambda connection: connection.execute(query).all())
        return [(_saved(row), row.changed_at) for row in rows]

    async def of_tables(self, tables: Collection[int]) -> Collection[int]:
        query = select(own_games.c.challenge_id).where(own_games.c.table_id.in_(tables))
        return await self._read(lambda connection: set(connection.scalars(query)))

    async def open_on(self, platform: str) -> Sequence[SavedChallenge]:
        # SQLite uses the index only for this spelling, and only if it cannot start from a platform.
        found = await self._find(_ALL.where(text("is_open")).order_by(challenges.c.id))
        return [each for each in found if each.hall.address.platform == platform]

    async def tables(self, challenge: int) -> Mapping[int, int]:
        newest = select(own_games.c.person_id, func.max(own_games.c.table_id))
        newest = newest.filter_by(challenge_id=challenge).group_by(own_games.c.person_id)
        return await self._read(lambda connection: dict(connection.execute(newest).all()))

    async def _find(self, query: Select[Any]) -> Sequence[SavedChallenge]:
        return await self._read(lambda connection: _found(query, connection))


def _found(query: Select[Any], connection: Connection) -> list[SavedChallenge]:
    return [_saved(row) for row in connection.execute(query)]


def _saved(row: Row[Any]) -> SavedChallenge:
    return SavedChallenge(row.challenge, place_in(row), row.kind, row.state, row.is_open, row.panel)

"""Queries about named classes."""

import secrets
from collections.abc import Collection, Sequence
from functools import partial

from sqlalchemy import Connection, bindparam, delete, select, update

from bot.ports import Address, Place
from bot.ports.classes import Class
from bot.ports.store import Gone
from storage.chats import family_of, storable, upsert
from storage.database import Database, Write
from storage.merging import merge_people
from storage.schema import communities, lessons, passes, people, people_seen, places

_COLUMNS = communities.c["id", "name", "parent_id", "channel", "platform"]
_CLASSES = select(*_COLUMNS).order_by(communities.c.id)
_CLASS = _CLASSES.filter_by(id=bindparam("id"))


class SqlClasses:
    """See `bot.ports.classes.NamedClasses` for what each method promises."""

    def __init__(self, database: Database, write: Write) -> None:
        self._read = database.read
        self._write = write

    async def get(self, community: int) -> Class:
        return await self._read(partial(_get, community))

    async def beside(self, community: int) -> Sequence[Class]:
        return await self._read(partial(_beside, community))

    async def add(self, chat: int, name: str, channel: Address) -> Place:
        return await self._write(partial(_add, chat, storable(name), channel))

    async def rename(self, community: int, name: str) -> None:
        renamed = update(communities).filter_by(id=community).values(name=storable(name))
        await self._write(lambda connection: connection.execute(renamed).rowcount)

    async def move(self, community: int, channel: Address) -> Place:
        return await self._write(partial(_move, community, channel))

    async def adopt(self, community: int, thread: Address) -> Place:
        return await self._write(partial(_adopt, community, thread))

    async def bring(self, people: Collection[int], community: int) -> None:
        await self._write(partial(_bring, list(people), community))

    async def last_lesson(self, community: int, channel: Address) -> str | None:
        there = select(lessons.c.state).join(places)
        there = there.filter_by(community_id=community, address=channel.place)
        state: str | None = await self._read(lambda connection: connection.scalar(there))
        return state

    async def set_teacher(self, person: int, teacher: bool, now: float) -> None:
        await self._write(partial(_set_teacher, person, teacher, now))


def _get(community: int, connection: Connection) -> Class:
    row = connection.execute(_CLASS, {"id": community}).first()
    return Class(*row) if row else Class(community)


def _beside(community: int, connection: Connection) -> list[Class]:
    family = family_of(_get(community, connection).chat)
    return [Class(*row) for row in connection.execute(_CLASSES.where(communities.c.id.in_(family)))]


def _add(chat: int, name: str, channel: Address, connection: Connection) -> Place:
    # No platform's id is like this, so nothing finds the class but through its chat.
    key = {"platform": channel.platform, "address": f"\x1f{secrets.token_hex(12)}"}
    added = upsert(connection, communities, key, parent_id=chat, name=name)
    return _move(added.id, channel, connection)


def _move(community: int, channel: Address, connection: Connection) -> Place:
    connection.execute(update(communities).filter_by(id=community).values(channel=channel.place))
    connection.execute(update(places).filter_by(community_id=community).values(former=True))
    return _adopt(community, channel, connection)


def _adopt(community: int, address: Address, connection: Connection) -> Place:
    family = family_of(_get(community, connection).chat)
    there = places.c.community_id.in_(family) & (places.c.address == address.place)
    connection.execute(update(places).where(there).values(former=True))
    key = {"community_id": community, "address": address.place}
    place = upsert(connection, places, key, former=False)
    # A screen follows its address, so it would show another class.
    former = select(places.c.id).where(places.c.community_id.in_(family), places.c.former)
    connection.execute(
        delete(passes).where(passes.c.kind == "screen", passes.c.place_id.in_(former))
    )
    return Place(place.id, community, address)


def _bring(ids: Sequence[int], community: int, connection: Connection) -> None:
    theirs = people.c.id.in_(ids) | people.c.adult_id.in_(ids)
    coming = select(people).where(theirs, people.c.community_id != community).with_for_update()
    # Guests first: merging an adult hands over those who are left.
    for row in connection.execute(coming.order_by(people.c.adult_id.is_(None))).all():
        twin = select(people.c.id).filter_by(community_id=community, account=row.account)
        if already := connection.scalar(twin):
            merge_people(connection, already, row.id)
        else:
            connection.execute(update(people).filter_by(id=row.id).values(community_id=community))


def _set_teacher(person: int, teacher: bool, now: float, connection: Connection) -> None:
    if not connection.execute(update(people).filter_by(id=person).values(teacher=teacher)).rowcount:
        raise Gone
    upsert(connection, people_seen, {"owner_id": person}, at=now)

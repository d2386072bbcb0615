"""Queries that move a teacher's name for a pupil between a stand-in and an account."""

from collections.abc import Mapping
from functools import partial

from sqlalchemy import Connection, delete, insert, select, update

from bot.ports import Person
from bot.ports.names import Chosen
from bot.ports.store import Gone
from storage.chats import find_people, save_members_choices
from storage.database import Database, Write
from storage.schema import communities, people, person_choices


class SqlNames:
    """See `bot.ports.names.Names` for what each method promises."""

    def __init__(self, database: Database, write: Write) -> None:
        self._read = database.read
        self._write = write

    async def match(self, person: int, listed: int, chosen: Chosen) -> None:
        await self._write(partial(_match, person, listed, chosen))

    async def unmatch(self, person: int, chosen: Chosen, stand_in: str, listed: Chosen) -> None:
        await self._write(partial(_unmatch, person, chosen, stand_in, listed))

    async def known_as(self, platform: str, user: str) -> Mapping[int, Person]:
        return await self._read(partial(_known_as, platform, user))


def _match(person: int, listed: int, chosen: Chosen, connection: Connection) -> None:
    """Of two who want one name, only the first finds it there to delete."""
    both = select(people.c.id, people.c.name).where(people.c.id.in_([person, listed]))
    free = both.filter_by(account_name=None).order_by(people.c.id).with_for_update()
    names = dict(connection.execute(free).all())
    if len(names) < 2:
        raise Gone
    connection.execute(delete(people).filter_by(id=listed))
    renamed = {"name": names[listed], "account_name": names[person]}
    connection.execute(update(people).filter_by(id=person).values(renamed))
    _replace_choices(person, chosen, connection)


def _unmatch(
    person: int, chosen: Chosen, stand_in: str, listed: Chosen, connection: Connection
) -> None:
    row = connection.execute(select(people).filter_by(id=person).with_for_update()).first()
    if row is None or row.account_name is None:
        raise Gone
    renamed = {"name": row.account_name, "account_name": None}
    connection.execute(update(people).filter_by(id=person).values(renamed))
    _replace_choices(person, chosen, connection)
    new = insert(people).values(community_id=row.community_id, account=stand_in, name=row.name)
    added = connection.execute(new.returning(people.c.id)).scalar_one()
    _replace_choices(added, listed, connection)


def _replace_choices(person: int, chosen: Chosen, connection: Connection) -> None:
    connection.execute(delete(person_choices).filter_by(owner_id=person))
    save_members_choices({(person, scope): each for scope, each in chosen.items()}, connection)


def _known_as(platform: str, user: str, connection: Connection) -> dict[int, Person]:
    there = select(people.c.id, people.c.community_id).join_from(people, communities)
    query = there.where(communities.c.platform == platform, people.c.account == user)
    homes = dict(connection.execute(query).all())
    return {homes[id]: person for id, person in find_people(homes, connection).items()}

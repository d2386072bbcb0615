"""Queries about communities, their places and people, and what they have chosen."""

import json
import re
from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Connection, Row, Select, Table, bindparam, func, select, update
from sqlalchemy.dialects import postgresql, sqlite

from bot.ports import Address, Person, Place, Sender
from storage.schema import communities, community_choices, people, person_choices, places

_CHATS = communities.alias("chats")
_PARENT = select(_CHATS.c.address).where(_CHATS.c.id == communities.c.parent_id).scalar_subquery()
CHAT_ADDRESS = func.coalesce(_PARENT, communities.c.address)  # a named class goes by its chat's
# What `place_in` needs, besides a `place_id`.
PLACE_COLUMNS = (
    places.c.community_id,
    communities.c.platform,
    CHAT_ADDRESS.label("community"),
    places.c.address.label("place"),
)
FIND_PLACE = (
    select(places.c.id, places.c.community_id)
    .select_from(_CHATS)
    .join(communities, (communities.c.id == _CHATS.c.id) | (communities.c.parent_id == _CHATS.c.id))
    .join(places, places.c.community_id == communities.c.id)
    .where(
        _CHATS.c.platform == bindparam("platform"),
        _CHATS.c.address == bindparam("community"),
        places.c.address == bindparam("place"),
        ~places.c.former,
    )
)
PEOPLE = select(
    *people.c["id", "account", "name", "adult_id", "recorded", "teacher", "account_name"]
)
FIND_PERSON = PEOPLE.where(
    people.c.community_id == bindparam("community"),
    people.c.account == bindparam("account"),
    func.coalesce(people.c.account_name, people.c.name) == bindparam("name"),
)
FIND_PEOPLE = PEOPLE.where(people.c.id.in_(bindparam("ids", expanding=True)))
FIND_CHOICES = {
    table: select(table.c.chosen).filter_by(owner_id=bindparam("owner"), scope=bindparam("scope"))
    for table in (community_choices, person_choices)
}
IS_MEMBER = people.c.adult_id.is_(None)  # a named guest is no member of the chat
_MEMBERS = PEOPLE.where(IS_MEMBER)


def storable(name: str) -> str:
    """PostgreSQL takes no NUL, and neither database takes half of a surrogate pair."""
    return re.sub("[\0\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", name)


def family_of(chat: int) -> Select[Any]:
    """The ids of a community, and of the named classes that are within it."""
    return select(_CHATS.c.id).where((_CHATS.c.id == chat) | (_CHATS.c.parent_id == chat))


def place_in(row: Row[Any]) -> Place:
    return Place(row.place_id, row.community_id, Address(row.platform, row.community, row.place))


def find_place(address: Address, connection: Connection) -> Place | None:
    wanted = {"platform": address.platform, "community": address.community, "place": address.place}
    row = connection.execute(FIND_PLACE, wanted).first()
    return Place(row.id, row.community_id, address) if row else None


def add_place(address: Address, connection: Connection) -> Place:
    key = {"platform": address.platform, "address": address.community}
    community = upsert(connection, communities, key)
    if taken := find_place(address, connection):  # by a class, since it was looked for
        return taken
    there = {"community_id": community.id, "address": address.place}
    place = upsert(connection, places, there, former=False)
    return Place(place.id, community.id, address)


def find_person(community: int, sender: Sender, connection: Connection) -> Person | None:
    """None if they are new, or have a new name."""
    wanted = {"community": community, "account": sender.id, "name": sender.name}
    found = connection.execute(FIND_PERSON, wanted).first()
    return Person(*found) if found else None


def save_person(community: int, sender: Sender, connection: Connection) -> Person:
    key = {"community_id": community, "account": sender.id}
    named = update(people).filter_by(**key).where(people.c.account_name.is_not(None))
    renamed = named.values(account_name=sender.name).returning(*PEOPLE.selected_columns)
    if row := connection.execute(renamed).first():  # their teacher's name for them stays
        return Person(*row)
    saved = upsert(connection, people, key, name=sender.name)
    return Person(saved.id, sender.id, sender.name, teacher=saved.teacher)


def find_people(ids: Collection[int], connection: Connection) -> dict[int, Person]:
    return {row.id: Person(*row) for row in connection.execute(FIND_PEOPLE, {"ids": list(ids)})}


def find_choices(
    community: int, person: int | None, scope: str, connection: Connection
) -> dict[str, str]:
    table, owner = _chooser(community, person)
    chosen = connection.scalar(FIND_CHOICES[table], {"owner": owner, "scope": scope})
    return json.loads(chosen) if chosen else {}


def save_choices(
    community: int,
    person: int | None,
    scope: str,
    choices: Mapping[str, str],
    connection: Connection,
) -> None:
    table, owner = _chooser(community, person)
    upsert(connection, table, {"owner_id": owner, "scope": scope}, chosen=json.dumps(choices))


def find_member(community: int, user: str, connection: Connection) -> Person | None:
    row = connection.execute(_MEMBERS.filter_by(community_id=community, account=user)).first()
    return Person(*row) if row else None


def find_members(community: int, connection: Connection) -> list[Person]:
    query = _MEMBERS.filter_by(community_id=community)
    return [Person(*row) for row in connection.execute(query.order_by(people.c.id))]


def find_members_choices(
    community: int, connection: Connection
) -> dict[tuple[int, str], dict[str, str]]:
    query = select(person_choices).join(people).where(people.c.community_id == community, IS_MEMBER)
    return {(row.owner_id, row.scope): json.loads(row.chosen) for row in connection.execute(query)}


def save_members_choices(
    choices: Mapping[tuple[int, str], Mapping[str, str]], connection: Connection
) -> None:
    """In one statement, since a roster's hundreds would hold up every move."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    insert = dialect.insert(person_choices)
    key, changed = list(person_choices.primary_key), {"chosen": insert.excluded.chosen}
    rows = [
        {"owner_id": person, "scope": scope, "chosen": json.dumps(dict(chosen))}
        for (person, scope), chosen in choices.items()
    ]
    if rows:
        connection.execute(insert.on_conflict_do_update(index_elements=key, set_=changed), rows)


def _chooser(community: int, person: int | None) -> tuple[Table, int]:
    return (community_choices, community) if person is None else (person_choices, person)


def upsert(
    connection: Connection,
    table: Table,
    key: dict[str, Any],
    if_new: dict[str, Any] | None = None,
    **values: Any,
) -> Row[Any]:
    """Insert or update in one statement, which another process cannot get in the middle of."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    insert = dialect.insert(table).values(**key, **(if_new or {}), **values)
    # With nothing to update, the key is written again: otherwise no row would be returned.
    either = insert.on_conflict_do_update(index_elements=list(key), set_=values or key)
    row: Row[Any] = connection.execute(either.returning(table)).one()
    return row

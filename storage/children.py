"""Queries about named guests. Each is a row of `people` that goes when its adult's does."""

from sqlalchemy import Connection, delete, select, update

from bot.ports import Person
from bot.ports.store import Gone
from storage.chats import PEOPLE, upsert
from storage.schema import RECORDS, people


def find(adult: int, connection: Connection) -> list[Person]:
    query = PEOPLE.filter_by(adult_id=adult).order_by(people.c.id)
    return [Person(*row) for row in connection.execute(query)]


def add(adult: int, name: str, connection: Connection) -> Person:
    query = select(people).filter_by(id=adult).with_for_update(read=True, key_share=True)
    keeper = connection.execute(query).first()
    if keeper is None:
        raise Gone
    # No platform's id holds this separator. The same child has the same key in a merged chat.
    key = {"community_id": keeper.community_id, "account": f"{keeper.account}\x1f{name.casefold()}"}
    new = {"name": name, "adult_id": adult, "recorded": False}
    row = upsert(connection, people, key, if_new=new)
    return Person(row.id, row.account, row.name, row.adult_id, row.recorded)


def set_recorded(child: int, recorded: bool, connection: Connection) -> None:
    """The lock orders this with her moves, so none can add a record after the erasing."""
    if connection.scalar(select(people.c.id).filter_by(id=child).with_for_update()) is None:
        raise Gone
    connection.execute(update(people).filter_by(id=child).values(recorded=recorded))
    for table in () if recorded else RECORDS:
        connection.execute(delete(table).filter_by(person_id=child))

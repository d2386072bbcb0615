"""Queries about lessons."""

from sqlalchemy import Connection, select

from bot.ports import Place
from storage.chats import PLACE_COLUMNS, place_in, upsert
from storage.schema import communities, lessons, places


def save(hall: Place, state: str, open: bool, at: float, connection: Connection) -> None:
    upsert(connection, lessons, {"place_id": hall.id}, is_open=open, changed_at=at, state=state)


def find(hall: Place, connection: Connection) -> str | None:
    state: str | None = connection.scalar(select(lessons.c.state).filter_by(place_id=hall.id))
    return state


def find_open(platform: str, connection: Connection) -> list[tuple[Place, str]]:
    joined = lessons.join(places).join(communities)
    query = select(lessons, *PLACE_COLUMNS).select_from(joined)
    query = query.where(lessons.c.is_open, communities.c.platform == platform)
    return [(place_in(row), row.state) for row in connection.execute(query)]

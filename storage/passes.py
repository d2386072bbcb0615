"""Queries about passes."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, or_, select

from bot.ports import Place
from bot.ports.store import Pass
from storage.chats import PLACE_COLUMNS, place_in, upsert
from storage.schema import communities, passes, places

_PASSES = select(passes, *PLACE_COLUMNS).select_from(passes.join(places).join(communities))


def issue(issued: Pass, connection: Connection) -> None:
    rest = {"place_id": issued.place.id, "subject": issued.subject, "expires": issued.expires}
    upsert(connection, passes, {"kind": issued.kind, "code": issued.code}, None, **rest)


def redeem(kind: str, code: str, now: float, connection: Connection) -> Pass | None:
    row = connection.execute(_PASSES.where(_valid(kind, now), passes.c.code == code)).first()
    return _pass(row) if row else None


def held_by(kind: str, place: Place, now: float, connection: Connection) -> list[Pass]:
    query = _PASSES.where(_valid(kind, now), passes.c.place_id == place.id).order_by(passes.c.code)
    return [_pass(row) for row in connection.execute(query)]


def starting(kind: str, start: str, now: float, connection: Connection) -> list[Pass]:
    # SQLite finds a range by the key, and would read every pass of that kind for a LIKE. In
    # PostgreSQL a range depends on the collation.
    begins: ColumnElement[bool]
    if connection.dialect.name == "sqlite":
        begins = passes.c.code.between(start, f"{start}\U0010ffff")
    else:
        begins = passes.c.code.startswith(start, autoescape=True)
    query = _PASSES.where(_valid(kind, now), begins).order_by(passes.c.place_id, passes.c.code)
    return [_pass(row) for row in connection.execute(query)]


def revoke(kind: str, place: Place, subject: str | None, connection: Connection) -> None:
    only = {} if subject is None else {"subject": subject}
    connection.execute(delete(passes).filter_by(kind=kind, place_id=place.id, **only))


def revoke_all(community: int, but: Collection[str], connection: Connection) -> None:
    there = passes.c.place_id.in_(select(places.c.id).filter_by(community_id=community))
    connection.execute(delete(passes).where(there, passes.c.kind.not_in(but)))


def _valid(kind: str, now: float) -> ColumnElement[bool]:
    return (passes.c.kind == kind) & or_(passes.c.expires.is_(None), passes.c.expires > now)


def _pass(row: Row[Any]) -> Pass:
    return Pass(row.kind, row.code, place_in(row), row.subject, row.expires)

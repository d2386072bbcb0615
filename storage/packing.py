"""A finished game is seldom read again, so its state and events are kept as one compressed value.

That is a stored format: zlib over the JSON of a `Game`. Its table's own `state` is then empty,
unless the table has changed since.
"""

import json
import zlib
from collections.abc import Collection
from typing import Any, Final, TypedDict

from sqlalchemy import Connection, Select, delete, exists, insert, select, update

from storage.schema import events, packed_games, tables

EVENT: Final = events.c["version", "position", "at", "kind", "data"]
_ITS: Final = packed_games.c.table_id == tables.c.id
# To select with a table, for `state_in`.
PACKED: Final = select(packed_games.c.data).where(_ITS).scalar_subquery().label("packed")
_UNPACKED: Final = ~exists().where(_ITS)


class Game(TypedDict):
    state: str
    events: list[tuple[int, int, float, str, str]]  # each an EVENT


def due(before: float) -> Select[Any]:
    """Each is packed once. Whatever little follows is stored as usual."""
    over = select(tables.c.id).where(~tables.c.is_open, tables.c.changed_at < before)
    return over.where(_UNPACKED).order_by(tables.c.id)


def pack(ids: Collection[int], connection: Connection) -> None:
    """The lock keeps them from being changed, erased or packed elsewhere until this has ended."""
    whole = select(tables.c.id, tables.c.state).where(tables.c.id.in_(ids), tables.c.state != "")
    for id, state in connection.execute(
        whole.where(_UNPACKED).with_for_update(skip_locked=True)
    ).all():
        taking = delete(events).filter_by(table_id=id).returning(*EVENT)
        game = Game(state=state, events=sorted(map(tuple, connection.execute(taking))))
        data = zlib.compress(json.dumps(game, separators=(",", ":")).encode())
        connection.execute(insert(packed_games), {"table_id": id, "data": data})
        # Setting the key makes SQLite move the row. One that shrank in place would free no page.
        connection.execute(update(tables).filter_by(id=id).values(id=id, state=""))


def unpack(data: bytes) -> Game:
    game: Game = json.loads(zlib.decompress(data))
    return game


def state_in(state: str, packed: bytes | None) -> str:
    return unpack(packed)["state"] if packed and not state else state

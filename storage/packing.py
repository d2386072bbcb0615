"""A finished game's events are seldom read again, so they are kept as one compressed row.

Its data is zlib over a JSON list of `[version, position, at, kind, data]`: a stored format.
"""

import json
import zlib
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Select, delete, exists, insert, select

from storage.schema import events, packed_events, tables

_UNPACKED = ~exists().where(packed_events.c.table_id == tables.c.id)


def due(before: float) -> Select[Any]:
    """Each is packed once. The few events that may follow stay as rows."""
    over = select(tables.c.id).where(~tables.c.is_open, tables.c.changed_at < before)
    return over.where(_UNPACKED).order_by(tables.c.id)


def pack(ids: Collection[int], connection: Connection) -> None:
    """The lock keeps them from being erased, or packed by another process, until this has ended."""
    free = select(tables.c.id).where(tables.c.id.in_(ids), _UNPACKED)
    for table in connection.scalars(free.with_for_update(skip_locked=True)).all():
        taking = delete(events).filter_by(table_id=table)
        taking = taking.returning(*events.c["version", "position", "at", "kind", "data"])
        if rows := sorted(map(tuple, connection.execute(taking))):
            data = zlib.compress(json.dumps(rows, separators=(",", ":")).encode())
            connection.execute(insert(packed_events), {"table_id": table, "data": data})


def unpack(data: bytes) -> list[list[Any]]:
    rows: list[list[Any]] = json.loads(zlib.decompress(data))
    return rows

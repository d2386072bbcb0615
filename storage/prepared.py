"""The writes of every move, which are compiled only once.

On SQLite they then go straight to aiosqlite. SQLAlchemy's work around each statement, on
parameters and on a result that nobody reads, costs several times what SQLite's own does.
"""

import sqlite3
from functools import cache
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.dml import UpdateBase


def write(connection: Connection, statement: UpdateBase, *rows: dict[str, Any]) -> int:
    """Run it for each row, and return how many it changed.

    The statement must be one that is kept, with no RETURNING, and the values plain numbers or text.
    """
    if connection.dialect.driver != "aiosqlite":
        return connection.execute(statement, rows).rowcount
    sql, constants = _compiled(statement, *rows[0])
    values = [constants | row for row in rows]
    try:
        cursor = connection.connection.run_async(lambda it: it.kept.executemany(sql, values))
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error
    return int(cursor.rowcount)


@cache
def _compiled(statement: UpdateBase, *keys: str) -> tuple[str, dict[str, Any]]:
    compiled = statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=keys)
    constants = {name: it.value for it, name in compiled.bind_names.items() if not it.required}
    return str(compiled), constants

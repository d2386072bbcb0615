"""From a DATABASE_URL to a database that is ready for use."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from bot.ports.store import Store
from storage.database import Database
from storage.sqlite import open_sqlite
from storage.store import SqlStore
from storage.urls import parse_url, sqlite_path


def open_database(url: str, *, serving: bool = False) -> AbstractAsyncContextManager[Database]:
    """Created and migrated as needed. Raises `CannotStart`, or `StoreDown` if waiting may help.

    Only one process at a time may be `serving` from a SQLite file.
    """
    parsed = parse_url(url)
    if parsed.drivername == "sqlite":
        return open_sqlite(sqlite_path(parsed), serving=serving)
    from storage.postgres import open_postgres

    return open_postgres(parsed)


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    """As `open_database`. The URL `sqlite://` gives a store that is thrown away afterwards."""
    async with open_database(url) as database:
        yield SqlStore(database)

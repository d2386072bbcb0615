"""A SQLite file: making it, connecting to it, and saying what is wrong with it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, Self

import aiosqlite
from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.ports import CannotStart, StoreDown
from storage.database import Unusable
from storage.migrate import is_current, upgrade

LOCK_WAIT = 1.0  # seconds for which a move waits for someone else's lock
START_WAIT = 30.0  # and a start, for someone else's migration
_OLDEST = (3, 35)  # the first SQLite with RETURNING

# Alembic keeps the running migration in module globals, and `prepare` runs on threads.
alembic_in_use = Lock()

PASSING = {
    sqlite3.SQLITE_BUSY: "the database is locked by another program",
    sqlite3.SQLITE_PROTOCOL: "the database is locked by another program",
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_NOMEM: "memory has run out",
}
LASTING = {
    sqlite3.SQLITE_CANTOPEN: "the database file cannot be opened",
    sqlite3.SQLITE_READONLY: "the database file or its folder is read-only",
    sqlite3.SQLITE_PERM: "the database file or its folder is read-only",
    sqlite3.SQLITE_CORRUPT: "the database file is damaged",
    sqlite3.SQLITE_NOTADB: "the file is not a SQLite database",
}


@contextmanager
def outages() -> Iterator[None]:
    """Turn the file's troubles into `StoreDown`, and let our own bugs through."""
    try:
        yield
    except TimeoutError:
        raise StoreDown("the database is too slow") from None
    except (DBAPIError, sqlite3.Error) as error:
        code = _code(error)
        if code in PASSING:
            raise StoreDown(PASSING[code]) from None
        if code in LASTING:
            raise Unusable(LASTING[code]) from None
        raise


def _code(error: Exception) -> int:
    extended: int = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)
    return extended & 0xFF


def uri(path: Path) -> str:
    """One that never makes an empty file in the place of one that has gone."""
    return f"{path.as_uri()}?mode=rw"


def _open(path: Path, wait: float | None = None, *, durable: bool) -> sqlite3.Connection:
    raw = sqlite3.connect(uri(path), wait or LOCK_WAIT, isolation_level=None, uri=True)
    raw.execute(f"PRAGMA synchronous={'FULL' if durable else 'OFF'}")
    raw.execute("PRAGMA fullfsync=ON")  # on macOS, a plain fsync stops at the drive's cache
    raw.execute("PRAGMA secure_delete=ON")
    return raw


def connect(path: Path, wait: float | None = None, *, durable: bool = True) -> Connection:
    """Synchronous, for preparing, checking and backing up. Otherwise as `engine_for`."""
    creator = partial(_open, path, wait, durable=durable)
    engine = create_engine("sqlite://", creator=creator, poolclass=NullPool, hide_parameters=True)
    return engine.connect()


class _EagerCursor(sqlite3.Cursor):
    rows: list[Any]

    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        self.rows = super().execute(sql, parameters).fetchall()
        return self


class _KeptCursor(aiosqlite.Cursor):
    _cursor: _EagerCursor

    async def fetchall(self) -> list[Any]:
        rows, self._cursor.rows = self._cursor.rows, []
        return rows

    async def close(self) -> None:
        """The next statement will use it."""


class _OneCursor(aiosqlite.Connection):
    """Spares each statement three trips to aiosqlite's thread: to open a cursor, fetch and close.

    One is enough, as SQLAlchemy fetches all rows at once. Never ask it to stream them.
    """

    kept: _KeptCursor

    async def keep_cursor(self) -> None:
        on_its_thread: Any = self._execute
        self.kept = _KeptCursor(self, await on_its_thread(self._conn.cursor, _EagerCursor))

    def cursor(self) -> Any:
        return nullcontext(self.kept)

    async def close(self) -> None:
        with suppress(ValueError):  # it is closed already
            await aiosqlite.Cursor.close(self.kept)  # or its statement could keep the file open
        await super().close()


async def _connect_async(path: Path, durable: bool) -> _OneCursor:
    # Made by a daemon thread, its own thread is one too, and so never keeps the process alive.
    made, opener = SimpleQueue[_OneCursor](), partial(_open, path, durable=durable)
    Thread(target=lambda: made.put(_OneCursor(opener, iter_chunk_size=64)), daemon=True).start()
    await (connection := made.get())
    await connection.keep_cursor()
    await connection.kept.execute("PRAGMA foreign_keys=ON")
    return connection


def engine_for(path: Path, durable: bool, **options: Any) -> AsyncEngine:
    """On aiosqlite, for a running bot. Its user must run BEGIN IMMEDIATE before writing."""
    creator = partial(_connect_async, path, durable)
    return create_async_engine(
        "sqlite+aiosqlite://", async_creator=creator, hide_parameters=True, **options
    )


def is_sound(connection: Connection) -> bool:
    return connection.exec_driver_sql("PRAGMA quick_check").scalars().all() == ["ok"]


def prepare(path: Path, durable: bool) -> None:
    """Create and migrate. Foreign keys stay off, so that rebuilding a table deletes nothing."""
    with at_start(path):
        _create(path)
        with connect(path, START_WAIT, durable=durable) as connection:
            current = is_current(connection)
            _use_wal(connection)
            if not current:
                with alembic_in_use:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                    upgrade(connection)
                    connection.commit()


def _create(path: Path) -> None:
    """For its owner's eyes only, as it will hold names."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)


def _use_wal(connection: Connection) -> None:
    """Two processes that switch at once are refused without the usual wait."""
    deadline = time.monotonic() + START_WAIT
    while True:
        try:
            connection.exec_driver_sql("PRAGMA journal_mode=WAL").all()
            return
        except DBAPIError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.05)


@contextmanager
def at_start(path: Path) -> Iterator[None]:
    """Name the cure for whatever waiting will not mend."""
    if sqlite3.sqlite_version_info < _OLDEST:
        raise CannotStart(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Sumhill needs 3.35 or later. "
            "Use a newer system, the Docker image or PostgreSQL."
        )
    try:
        with outages():
            yield
    except (Unusable, OSError) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise CannotStart(
            f"Cannot use {path}: {why}. Check the file and its permissions, restore a backup, "
            "or set DATABASE_URL to another file."
        ) from None


@contextmanager
def only_server(path: Path) -> Iterator[None]:
    """Lock an empty database beside the real one: SQLite's locks end with their process."""
    marker = path.with_name(f"{path.name}-lock")
    with at_start(path):
        _create(marker)
        lock = sqlite3.connect(marker, timeout=LOCK_WAIT, isolation_level=None)
    with closing(lock):
        with at_start(path):
            try:
                lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if _code(error) != sqlite3.SQLITE_BUSY:
                    raise
                raise CannotStart(
                    f"Another copy of Sumhill is already running on {path}. "
                    "Stop that one first, or give this one its own DATABASE_URL."
                ) from None
        yield

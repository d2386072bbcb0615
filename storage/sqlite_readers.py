"""Reading on threads of its own, so that a read costs one trip off the event loop."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Final

from sqlalchemy import QueuePool, create_engine

from bot.ports import StoreDown
from storage.database import T, Work
from storage.sqlite_file import LOCK_WAIT, outages, uri

_AT_ONCE: Final = 2  # so that a move does not wait behind a long report


class Readers:
    def __init__(self, path: Path) -> None:
        self._engine = create_engine(
            "sqlite://",
            creator=lambda: sqlite3.connect(
                uri(path), LOCK_WAIT, check_same_thread=False, uri=True
            ),
            isolation_level="AUTOCOMMIT",
            poolclass=QueuePool,
            pool_size=_AT_ONCE,
            hide_parameters=True,
        )
        self._threads = ThreadPoolExecutor(_AT_ONCE, "sqlite-reader")
        self._closed = False

    def submit(self, work: Work[T]) -> asyncio.Future[T]:
        if self._closed:
            raise StoreDown("the database has been closed")
        return asyncio.wrap_future(self._threads.submit(self._read, work))

    async def close(self) -> None:
        self._closed = True
        await asyncio.to_thread(self._threads.shutdown)
        self._engine.dispose()

    def _read(self, work: Work[T]) -> T:
        with outages(), self._engine.connect() as connection:
            return work(connection)

"""Reading from a SQLite file, which the write-ahead log allows while the writer commits."""

import asyncio
from pathlib import Path
from typing import Final

from sqlalchemy import NullPool
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import Shielded, T, Work
from storage.sqlite_file import engine_for, outages

_AT_ONCE: Final = 3  # reports share one of them, and an export or the daily expiry may have another
_PATIENCE: Final = 30  # seconds that a read waits for one


class Readers:
    """A read sees every commit that was reported before it began, and waits for no write.

    A connection is opened when it is needed and then kept, as a pool's lending costs a read again.
    """

    def __init__(self, path: Path) -> None:
        engine = engine_for(path, True, poolclass=NullPool)
        self._idle = asyncio.LifoQueue[AsyncConnection]()
        for _ in range(_AT_ONCE):
            self._idle.put_nowait(engine.connect())
        self._tasks = Shielded()

    def submit(self, work: Work[T]) -> asyncio.Future[T]:
        return self._tasks.start(lambda: self._read(work))

    async def close(self) -> None:
        await self._tasks.close()
        while not self._idle.empty():
            if (connection := self._idle.get_nowait()).sync_connection:
                await connection.close()

    async def _read(self, work: Work[T]) -> T:
        with outages():
            async with asyncio.timeout(_PATIENCE):
                connection = await self._idle.get()
            try:
                if not connection.sync_connection:
                    await connection.start()
                return await connection.run_sync(work)
            finally:
                if connection.sync_connection and connection.invalidated:
                    await connection.rollback()  # which lets it open again
                self._idle.put_nowait(connection)

"""Reading from a SQLite file, which the write-ahead log allows while the writer commits."""

import asyncio
from pathlib import Path
from typing import Final

from sqlalchemy import AsyncAdaptedQueuePool

from storage.database import Shielded, T, Work
from storage.sqlite_file import engine_for, outages

_AT_ONCE: Final = 3  # reports share one of them, and an export or the daily expiry may have another


class Readers:
    """A read sees every commit that was reported before it began, and waits for no write."""

    def __init__(self, path: Path) -> None:
        pool = {"poolclass": AsyncAdaptedQueuePool, "pool_size": _AT_ONCE, "max_overflow": 0}
        self._engine = engine_for(path, True, skip_autocommit_rollback=True, **pool)
        self._tasks = Shielded()

    def submit(self, work: Work[T]) -> asyncio.Future[T]:
        return self._tasks.start(lambda: self._read(work))

    async def close(self) -> None:
        await self._tasks.close()
        await self._engine.dispose()

    async def _read(self, work: Work[T]) -> T:
        with outages():
            async with self._engine.connect() as connection:
                return await connection.run_sync(work)

"""The one writer, which commits whatever has queued while the disk was busy with the last lot."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, NullPool

from bot.ports import StoreDown
from storage.database import Shielded, T, Work
from storage.schema import IDENTIFYING
from storage.sqlite_file import engine_for, outages


@dataclass
class Job:
    work: Work[Any]
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    """Jobs run in order. Each is reported after its commit, and one that fails spoils no other."""

    def __init__(self, path: Path, durable: bool) -> None:
        self._path = path
        self._file = path.stat().st_ino
        self._engine = engine_for(path, durable, poolclass=NullPool)
        self._connection = self._engine.connect()  # opened by the first write, and then kept
        self._turn = asyncio.Lock()
        self._tasks = Shielded()
        self._queue: list[Job] = []

    def submit(self, work: Work[T]) -> asyncio.Future[T]:
        self._tasks.start(self._drain)
        self._queue.append(job := Job(work, asyncio.get_running_loop().create_future()))
        return job.done

    async def scrub(self) -> None:
        await self._tasks.start(self._scrub)

    async def close(self) -> None:
        await self._tasks.close()
        if self._connection.sync_connection:
            await self._connection.close()

    async def _drain(self) -> None:
        async with self._turn:
            batch, self._queue = self._queue, []
            if batch:
                await self._settle(batch)
        for job in batch:
            if job.done.cancelled():
                continue
            if job.error:
                job.done.set_exception(job.error)
            else:
                job.done.set_result(job.result)

    async def _settle(self, batch: list[Job]) -> None:
        """Commit the batch. If a job fails, halve the batch until that job stands alone."""
        try:
            with outages():
                self._check_file()
                if not self._connection.sync_connection:
                    await self._connection.start()
                await self._connection.run_sync(_commit, batch)
        except StoreDown as error:
            for job in batch:
                job.error = StoreDown(*error.args)
        except Exception as error:
            if len(batch) == 1:
                batch[0].error = error
            else:
                await self._settle(batch[: len(batch) // 2])
                await self._settle(batch[len(batch) // 2 :])

    async def _scrub(self) -> None:
        with outages():
            async with self._turn, self._engine.connect() as connection:
                await connection.run_sync(_rewrite_names)

    def _check_file(self) -> None:
        """SQLite would go on writing to a deleted file, and those moves would be lost."""
        with suppress(OSError):
            if self._path.stat().st_ino == self._file:
                return
        raise StoreDown(f"{self._path} has gone or been replaced: put it back, or restart")


def _commit(connection: Connection, batch: list[Job]) -> None:
    try:
        connection.begin()
        connection.connection.run_async(lambda it: it.kept.execute("BEGIN IMMEDIATE"))
        for job in batch:
            job.result = job.work(connection)
        connection.commit()
    except Exception:
        # After a failed COMMIT, SQLAlchemy takes the transaction to be over. SQLite may not.
        connection.connection.rollback()
        raise
    finally:
        connection.rollback()


def _rewrite_names(connection: Connection) -> None:
    """`secure_delete` misses the copies that rows leave when they move between pages.

    So the tables with names and ids are written afresh, which is far quicker than VACUUM.
    """
    run = connection.exec_driver_sql
    run("PRAGMA foreign_keys=OFF")  # so that nothing cascades; the connection is not used again
    run("PRAGMA temp_store=MEMORY")
    run("BEGIN IMMEDIATE")
    for table in IDENTIFYING:
        run(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
        run(f"DELETE FROM {table}")
        run(f"INSERT INTO {table} SELECT * FROM kept")
        run("DROP TABLE kept")
    connection.commit()
    if run("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]:
        raise StoreDown("another program is reading the database")

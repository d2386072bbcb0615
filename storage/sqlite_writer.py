"""The one writer, which commits whatever has queued while the disk was busy with the last lot.

It has a thread and a plain connection of its own, so a whole batch costs one trip off the event
loop.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from bot.ports import StoreDown
from storage.database import T, Work
from storage.schema import IDENTIFYING
from storage.sqlite_file import connect, outages


@dataclass
class Job:
    work: Work[Any]
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class Writer:
    def __init__(self, path: Path, durable: bool) -> None:
        self._path = path
        self._file = path.stat().st_ino
        self._durable = durable
        self._connection: Connection | None = None  # touched only on the thread
        self._thread = ThreadPoolExecutor(1, "sqlite-writer")
        self._queue: list[Job] = []
        self._draining: asyncio.Task[None] | None = None
        self._closed = False

    def submit(self, work: Work[T]) -> asyncio.Future[T]:
        if self._closed:
            raise StoreDown("the database has been closed")
        job = Job(work, asyncio.get_running_loop().create_future())
        self._queue.append(job)
        if not self._draining or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return job.done

    async def scrub(self) -> None:
        if self._closed:
            raise StoreDown("the database has been closed")
        await asyncio.wrap_future(self._thread.submit(self._scrub))

    async def close(self) -> None:
        self._closed = True
        if self._draining:
            await asyncio.wait([self._draining])
        await asyncio.wrap_future(self._thread.submit(self._disconnect))
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            await asyncio.wrap_future(self._thread.submit(self._settle, batch))
            for job in batch:
                if job.done.cancelled():
                    continue
                if job.error:
                    job.done.set_exception(job.error)
                else:
                    job.done.set_result(job.result)

    def _settle(self, batch: list[Job]) -> None:
        """Commit the batch. If a job fails, halve the batch until that job stands alone."""
        try:
            with outages():
                self._commit(batch)
        except StoreDown as error:
            for job in batch:
                job.error = StoreDown(*error.args)
        except Exception as error:
            if len(batch) == 1:
                batch[0].error = error
            else:
                self._settle(batch[: len(batch) // 2])
                self._settle(batch[len(batch) // 2 :])

    def _commit(self, batch: list[Job]) -> None:
        connection = self._connect()
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            for job in batch:
                job.result = job.work(connection)
            connection.commit()
        except Exception:
            connection.rollback()
            # After a failed COMMIT, SQLAlchemy takes the transaction to be over. SQLite may not.
            connection.connection.rollback()
            raise

    def _scrub(self) -> None:
        """`secure_delete` misses the copies that rows leave when they move between pages.

        So the tables with names and ids are written afresh, which is far quicker than VACUUM.
        """
        with outages(), connect(self._path, durable=self._durable) as connection:
            run = connection.exec_driver_sql  # foreign keys are off, so nothing cascades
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

    def _connect(self) -> Connection:
        # SQLite would go on writing to a deleted file, and those moves would be lost.
        if not self._file_is_there():
            raise StoreDown(f"{self._path} has gone or been replaced: put it back, or restart")
        if not self._connection:
            self._connection = connect(self._path, durable=self._durable)
            self._connection.exec_driver_sql("PRAGMA foreign_keys=ON")
        return self._connection

    def _file_is_there(self) -> bool:
        with suppress(OSError):
            return self._path.stat().st_ino == self._file
        return False

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()

"""PostgreSQL: any number of processes, each move in a transaction of its own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from sqlalchemy import URL, Connection, bindparam, func, select

from bot.ports import StoreDown
from storage.database import InDoubt, Share, Shielded, T, Unusable, Work
from storage.migrate import is_current, upgrade
from storage.postgres_listener import CHANNEL, Listener
from storage.postgres_owner import owning
from storage.postgres_server import OWN_IT, Server, at_start, outages
from storage.tables import waiting_tables

NOTIFY = select(func.pg_notify(CHANNEL, bindparam("payload")))
MAY_CREATE = select(func.has_schema_privilege(func.current_schema(), "CREATE"))
MIGRATION_LOCK = int.from_bytes(b"Sumhill")


class Postgres:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._engine = server.engine()
        self._reading = self._engine.execution_options(isolation_level="AUTOCOMMIT")
        self._listener = Listener(server, lambda: self.read(waiting_tables))
        self._writes = Shielded()

    async def start(self) -> None:
        with at_start():
            if not await self.read(is_current):
                with outages():
                    async with self._engine.begin() as connection:
                        await connection.run_sync(_migrate)
            await self._listener.start()

    async def close(self) -> None:
        await self._writes.close()
        await self._listener.close()
        await self._engine.dispose()

    async def read(self, work: Work[T]) -> T:
        async with self._server.promptly(), self._reading.connect() as connection:
            return await connection.run_sync(work)

    async def write(self, work: Work[T], table: int | None = None) -> T:
        return await self._writes.start(lambda: self._transact(work, table))

    async def _transact(self, work: Work[T], table: int | None) -> T:
        committing = False
        try:
            async with self._server.promptly(), self._engine.begin() as connection:
                result = await connection.run_sync(work)
                if table is not None:
                    await connection.execute(NOTIFY, {"payload": self._listener.payload(table)})
                committing = True
        except StoreDown as error:
            if not committing:
                raise
            self._listener.catch_up_soon()
            raise InDoubt(*error.args) from None
        return result

    async def scrub(self) -> None:
        """The server's files are its own affair: autovacuum reuses what has been deleted."""

    def watch(self, changed: Callable[[int], None]) -> None:
        self._listener.watchers.append(changed)

    def owning(self, share: Share) -> AbstractAsyncContextManager[asyncio.Event]:
        return owning(self._server, share)


def _migrate(connection: Connection) -> None:
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
    connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
    upgrade(connection)


@asynccontextmanager
async def open_postgres(url: URL) -> AsyncIterator[Postgres]:
    database = Postgres(Server(url))
    try:
        await database.start()
        yield database
    finally:
        await database.close()


async def inspect_postgres(url: URL) -> bool:
    """Whether it is up to date. Raises what a start would, but changes nothing."""
    database = Postgres(Server(url))
    try:
        with at_start():
            if await database.read(is_current):
                return True
            if not await database.read(lambda connection: connection.scalar(MAY_CREATE)):
                raise Unusable(f"PostgreSQL will not let DATABASE_URL's user make tables. {OWN_IT}")
            return False
    finally:
        await database.close()

"""One owner for each platform connection, by advisory locks that last as long as a session.

A lock's first key stands for the platform. Its second holds a part's number and how many parts
there are, since shard 1 of 2 and shard 1 of 4 are different locks on some of the same servers.
"""

import asyncio
import logging
import random
import zlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import asyncpg

from bot.ports import StoreDown
from storage import postgres_server
from storage.database import MOST_PARTS, Share
from storage.postgres_server import Server

log = logging.getLogger("sumhill.storage")

# Seconds. After a longer stall the locks may be another's, so they are given up without asking.
_LEASE = 10.0

TAKE = "SELECT bool_and(pg_try_advisory_lock($1, key)) FROM unnest($2::int[]) AS key"
SPLIT_OTHERWISE = """
    SELECT EXISTS (
        SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database
        WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2
            AND classid::bigint = $1 AND objid::bigint / $2 <> $3
    )
"""


@asynccontextmanager
async def owning(server: Server, share: Share) -> AsyncIterator[asyncio.Event]:
    session = await _wait_for(server, share)
    lost = asyncio.Event()
    keeping = asyncio.create_task(_keep(server, session, lost))
    try:
        yield lost
    finally:
        keeping.cancel()
        session.terminate()


async def _keep(server: Server, session: asyncpg.Connection, lost: asyncio.Event) -> None:
    try:
        with suppress(StoreDown, TimeoutError):
            while True:
                async with asyncio.timeout(_LEASE):
                    await server.heartbeat(session)
    finally:
        lost.set()


async def _wait_for(server: Server, share: Share) -> asyncpg.Connection:
    """The session that holds the locks."""
    standing_by = False
    while True:
        session = None
        try:
            session = await server.session()
            while not await _take(server, session, share):
                if not standing_by:
                    log.info("Another process has %s. This one is standing by.", share)
                    standing_by = True
                await _pause()
            return session
        except BaseException as error:
            if session:
                session.terminate()
            if not isinstance(error, StoreDown):
                raise
        await _pause()


async def _take(server: Server, session: asyncpg.Connection, share: Share) -> bool:
    """All of the share or none of it, so that overlapping shares cannot block each other."""
    platform = zlib.crc32(f"sumhill {share.platform}".encode()) >> 1
    keys = [share.out_of * MOST_PARTS + part for part in share.parts]
    async with server.promptly():
        if await session.fetchval(TAKE, platform, keys) and not await session.fetchval(
            SPLIT_OTHERWISE, platform, MOST_PARTS, share.out_of
        ):
            return True
        await session.execute("SELECT pg_advisory_unlock_all()")
        return False


async def _pause() -> None:
    """Uneven, so that two processes that collided do not collide again."""
    await asyncio.sleep(postgres_server.HEARTBEAT * random.uniform(0.5, 1))

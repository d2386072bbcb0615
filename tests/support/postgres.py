"""Scratch databases on the PostgreSQL server that TEST_POSTGRES_URL names, and a line to cut."""

import asyncio
import os
import secrets
from contextlib import asynccontextmanager, suppress

import asyncpg
import pytest
from sqlalchemy import make_url

SERVER = os.environ.get("TEST_POSTGRES_URL")

# A plain `skip` is reported once a file, where `skipif` is reported once a test.
WHY_NOT = "needs PostgreSQL: set TEST_POSTGRES_URL, or run .ci/run"
needs_postgres = pytest.mark.skipif(False, reason=WHY_NOT) if SERVER else pytest.mark.skip(WHY_NOT)


def changed(url, **parts):
    return make_url(url).set(**parts).render_as_string(hide_password=False)


@asynccontextmanager
async def connected(url):
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


@asynccontextmanager
async def scratch_database():
    """The URL of a new, empty database."""
    name = f"sumhill_test_{secrets.token_hex(6)}"
    async with connected(SERVER) as server:
        await server.execute(f"CREATE DATABASE {name}")
        try:
            yield changed(SERVER, database=name)
        finally:
            await server.execute(f"DROP DATABASE {name} WITH (FORCE)")


async def end_sessions(url):
    """Do to every connection to that database what a restart of the server would."""
    async with connected(url) as connection:
        await connection.execute(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
            " WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )


class Line:
    """A relay on loopback to the test's database, which fails as networks do. Use its `url`."""

    def __init__(self, url):
        self._target = make_url(url)
        self._writers = set()
        self._relays = set()
        self._flowing = asyncio.Event()
        self._flowing.set()
        self._refusing = False
        self._at_commit = None

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        port = self._server.sockets[0].getsockname()[1]
        self.url = changed(self._target, host="127.0.0.1", port=port, query={"sslmode": "disable"})
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()
        self._flowing.set()
        await asyncio.gather(*self._relays)

    def cut(self):
        self._refusing = True
        for writer in self._writers:
            writer.close()

    def freeze(self):
        """Nothing gets through, and neither end is told."""
        self._flowing.clear()

    def mend(self):
        self._refusing = False
        self._flowing.set()

    def drop_at_commit(self, *, arrives, for_good=False):
        """Drop the next connection to send COMMIT, before it can hear the reply."""
        self._at_commit = arrives, for_good

    async def _relay(self, client, to_client):
        self._relays.add(asyncio.current_task())
        server, to_server = await asyncio.open_connection(self._target.host, self._target.port)
        self._writers |= {to_client, to_server}
        if self._refusing:
            self.cut()
        await asyncio.gather(
            self._pump(client, to_server, to_client), self._pump(server, to_client)
        )

    async def _pump(self, reader, writer, back=None):
        with suppress(OSError):
            while data := await reader.read(2**16):
                await self._flowing.wait()
                if back and self._at_commit and b"COMMIT;" in data:
                    (arrives, for_good), self._at_commit = self._at_commit, None
                    back.close()
                    if arrives:
                        writer.write(data)
                    if for_good:
                        self.cut()
                    break
                writer.write(data)
        await self._flowing.wait()
        writer.close()

"""Putting a release's database where a user would have it, and starting the bot on it."""

import shutil
from contextlib import asynccontextmanager

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, make_url, select
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.pool import NullPool

from storage import open_store
from storage.migrate import MIGRATIONS
from tests.bot.lessons.school import School
from tests.support.clock import FakeClock

DOWNTIME = 200  # seconds: longer than any turn, and shorter than an invitation or a last round


async def restore(release, url):
    """Into an empty database. It is left at the release's revision, for opening to migrate."""
    url = make_url(url)
    if url.drivername == "sqlite":
        shutil.copy(release.path, url.database)
        return
    engine = create_async_engine(url.set(drivername="postgresql+asyncpg"), poolclass=NullPool)
    async with engine.begin() as connection:
        await connection.run_sync(_create_schema, release)
        await connection.run_sync(_copy_rows, release)


def _create_schema(connection, release):
    [revision] = release.column("SELECT version_num FROM alembic_version")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def _copy_rows(connection, release):
    source = f"sqlite:///{release.path.as_uri()}?immutable=1&uri=true"
    last_ids = dict(release.query("SELECT name, seq FROM sqlite_sequence"))
    with create_engine(source, poolclass=NullPool).connect() as released:
        schema = MetaData()
        schema.reflect(released, only=list(release.columns()))
        for table in schema.sorted_tables:
            rows = released.execute(table.select()).mappings().all()
            if rows:
                connection.execute(table.insert(), rows)
            if rows and table.primary_key.columns.keys() == ["id"]:
                last = last_ids.get(table.name) or max(row["id"] for row in rows)
                sequence = func.pg_get_serial_sequence(table.name, "id")
                connection.execute(select(func.setval(sequence, last)))


def clock_after(release):
    [stopped] = release.column("SELECT max(changed_at) FROM game_tables")
    return FakeClock(stopped + DOWNTIME)


@asynccontextmanager
async def restarted(release, url):
    """A chat whose bot has just started on that release's data."""
    await restore(release, url)
    async with open_store(url) as store:
        chat = School(store)
        chat.clock = clock_after(release)
        try:
            yield await chat.start()
        finally:
            await chat.close()

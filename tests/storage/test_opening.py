import asyncio
import re
import sqlite3
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from bot.ports import CannotStart
from storage import open_database, open_store
from storage.doctor import examine
from storage.migrate import MIGRATIONS
from storage.schema import REVISION, metadata
from storage.urls import parse_url, shown
from tests.storage.samples import CHAT, on_sqlite, sql

# What Alembic's comparison leaves out, such as an index's condition.
DEFINITIONS = {
    "sqlite": "SELECT sql FROM sqlite_master WHERE sql NOT LIKE '%alembic%'",
    "postgresql": "SELECT indexdef FROM pg_indexes WHERE indexname NOT LIKE 'alembic%'",
}
# ALTER writes this foreign key within its column, where SQLAlchemy does not read its options.
OWN_KEY = re.compile(r" (CONSTRAINT (?:people|communities)_(adult_id|parent_id)_fk)(?= REF)")
START_ON_CUE = """
import asyncio, sys, alembic.command, storage
async def main():
    print(flush=True)
    input()
    async with storage.open_store(sys.argv[1]) as store:
        await store.waiting("discord")
asyncio.run(main())
"""


def test_the_newest_migration_is_the_one_that_the_schema_names():
    assert ScriptDirectory(str(MIGRATIONS)).get_heads() == [REVISION]


async def test_the_migrations_build_the_schema(url):
    def definitions(connection):
        query = DEFINITIONS[connection.dialect.name]
        found = connection.exec_driver_sql(query).scalars()
        found = (OWN_KEY.sub(r", \1 FOREIGN KEY(\2)", each) for each in found)
        parts = (each.replace(", ", "\n").split("\n") for each in found)  # as ALTER leaves them
        return sorted(sorted(filter(None, map(str.strip, each))) for each in parts)

    def compare(connection):
        differences = compare_metadata(MigrationContext.configure(connection), metadata)
        if connection.dialect.name == "sqlite":  # the definitions compare these keys
            added = {"adult_id", "parent_id"}
            differences = [d for d in differences if added.isdisjoint(d[1].columns.keys())]
        assert differences == []
        migrated = definitions(connection)
        metadata.drop_all(connection)
        metadata.create_all(connection)
        assert migrated == definitions(connection)

    async with open_database(url) as database:
        await database.write(compare)


@pytest.mark.slow
async def test_two_processes_can_start_at_once(url):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    command = (sys.executable, "-c", START_ON_CUE, url)
    both = [await asyncio.create_subprocess_exec(*command, **pipes) for _ in range(2)]
    for process in both:
        await process.stdout.readline()
    assert await asyncio.gather(*(each.communicate(b"\n") for each in both)) == [(b"", b"")] * 2
    assert await sql(url, "SELECT * FROM alembic_version") == [(REVISION,)]


async def test_a_newer_database_is_refused_untouched(url, path):
    await sql(url, "UPDATE alembic_version SET version_num = '9999'")
    before = path.exists() and path.read_bytes()
    for _ in range(2):
        with pytest.raises(CannotStart, match=r"newer Sumhill \(schema 9999.*Upgrade Sumhill"):
            await sql(url, "SELECT 1")
    assert before == (path.exists() and path.read_bytes())
    [finding] = await examine(url)
    assert finding.ok is False
    assert "newer Sumhill" in finding.text


@on_sqlite
@pytest.mark.parametrize("table", ["events (id)", "alembic_version (version_num)"])
async def test_another_programs_database_is_refused_untouched(url, path, table):
    with closing(sqlite3.connect(path)) as other:
        other.execute(f"CREATE TABLE {table}")
    before = path.read_bytes()
    with pytest.raises(CannotStart, match="another program's tables"):
        await sql(url, "SELECT 1")
    assert path.read_bytes() == before


async def test_the_doctor_looks_without_setting_anything_up(url):
    for _ in range(2):
        assert (await examine(url))[0].text.startswith("The database will be set up")
    await sql(url, "SELECT 1")
    assert (await examine(url))[0].text.startswith("The database is up to date")


@pytest.mark.parametrize("name", ["notes.txt", "notes.txt/sumhill.db", "."])
async def test_a_file_that_cannot_be_a_database_is_named(tmp_path, name):
    (tmp_path / "notes.txt").write_text("Milk, eggs and six dice. " * 20)
    url = f"sqlite:///{tmp_path}/{name}"
    with pytest.raises(CannotStart, match=f"Cannot use {tmp_path}.*DATABASE_URL"):
        await sql(url, "SELECT 1")
    assert (await examine(url))[0].ok is False


async def test_a_file_is_made_with_its_folders_whatever_their_names(tmp_path):
    await sql(f"sqlite+aiosqlite:///{tmp_path}/Zoë's games #1/100%25/sumhill.db", "SELECT 1")
    assert (tmp_path / "Zoë's games #1/100%/sumhill.db").stat().st_mode & 0o077 == 0


@on_sqlite
async def test_a_commit_is_flushed_past_the_drives_cache_on_macos_too(url):
    assert await sql(url, "PRAGMA fullfsync") == [(1,)]


@on_sqlite
async def test_a_sqlite_too_old_for_returning_is_named_before_a_file_is_made(
    url, path, monkeypatch
):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(CannotStart, match=r"needs 3\.35"):
        await sql(url, "SELECT 1")
    assert "needs 3.35" in (await examine(url))[0].text
    assert not path.exists()


@pytest.mark.parametrize("nowhere", ["sqlite://", "sqlite+aiosqlite:///:memory:"])
async def test_a_store_without_a_file_is_new_each_time(nowhere):
    async with open_store(nowhere) as one, open_store(nowhere) as two:
        place = await one.place(CHAT)
        await one.remember(place.community, None, "plyt", {"a": "b"})
        assert await one.choices(place.community, None, "plyt") == {"a": "b"}
        assert await two.choices(place.community, None, "plyt") == {}


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_postgres_has_many_names_and_is_shown_without_its_password(scheme):
    url = f"{scheme}://me:hunter2@127.0.0.1:5/games?password=hunter2"
    assert shown(url) == "postgresql://127.0.0.1:5/games"


@pytest.mark.parametrize(
    ("bad", "cure"),
    [
        ("sumhill.db", "should look like sqlite:///"),
        ("mysql://me:hunter2@127.0.0.1/games", "should look like"),
        ("postgresql://me:hunter2@127.0.0.1:port/games", "should look like"),
        ("postgresql://me:hunter2@x@127.0.0.1/games", "%40"),
        ("postgresql://me:a?hunter2&b@127.0.0.1/games?sslmode:require&port=1", "sslmode=value"),
        ("sqlite://sumhill.db", "three slashes"),
    ],
)
def test_a_bad_url_gets_its_cure(bad, cure):
    with pytest.raises(CannotStart, match=cure) as refusal:
        parse_url(bad)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("unreadable", ["~no_such_user/sumhill.db", "\ud800.db"])
async def test_a_path_that_the_system_cannot_read_gets_its_cure(unreadable):
    with pytest.raises(CannotStart, match="Write it in full"):
        await sql(f"sqlite:///{unreadable}", "SELECT 1")


def test_postgres_without_its_extra_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(CannotStart, match=r"\[postgres\]"):
        parse_url("postgresql://127.0.0.1/games")

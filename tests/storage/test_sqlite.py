import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Engine, event

from bot.ports import Address, CannotStart, StoreDown
from bot.ports.store import Cause, Subscription
from storage import open_database
from storage.store import SqlStore
from tests.storage.samples import ANN, CHAT, change, history, on_sqlite, outcomes

pytestmark = on_sqlite


@pytest.fixture
async def database(url):
    async with open_database(url) as database:
        yield database


@pytest.fixture
def store(database):
    return SqlStore(database)


@pytest.fixture
async def table(store, place):
    return await store.open_table(place, "plyt", change("a"))


@pytest.fixture
def statements():
    """Each statement that is run from here on, with its parameters."""
    seen = []

    def record(_connection, _cursor, statement, parameters, _context, _many):
        seen.append((statement, parameters))

    event.listen(Engine, "before_cursor_execute", record)
    yield seen
    event.remove(Engine, "before_cursor_execute", record)


async def pragma(database, text):
    return await database.write(lambda db: db.exec_driver_sql(f"PRAGMA {text}").scalar())


async def test_commits_reach_the_disk(database):
    assert await pragma(database, "journal_mode") == "wal"
    assert await pragma(database, "synchronous") == 2  # FULL


async def test_whatever_has_queued_is_one_transaction(store, statements):
    places = [await store.place(Address("discord", "1", str(n))) for n in range(30)]
    statements.clear()
    await asyncio.gather(*(store.open_table(place, "plyt", change()) for place in places))
    assert statements.count(("BEGIN IMMEDIATE", ())) == 1


async def test_no_query_reads_through_the_games_stored(path, store, statements):
    place = await store.place(CHAT)
    ann = await store.person(place.community, ANN)
    await store.people([ann.id])
    await store.choices(place.community, ann.id, "plyt")
    table = await store.open_table(place, "plyt", change(cause="1"))
    await store.commit(table, 1, change(cause="2", open=False, told=Subscription(place, 1)))
    await store.has_caused(Cause("telegram", "1"))
    await store.load(await store.last_table(place))
    await store.events(table, 0, 1)
    with closing(sqlite3.connect(path)) as db:

        def plans():
            explained = (db.execute(f"EXPLAIN QUERY PLAN {sql}", on) for sql, on in statements)
            return [step[3] for plan in explained for step in plan]

        assert len(plans()) > 15
        assert {step for step in plans() if step.startswith("SCAN")} <= {"SCAN CONSTANT ROW"}
        statements.clear()
        await store.waiting("telegram")
        assert "subscriptions_waiting" in plans()[0]


async def test_a_full_disk_refuses_the_move_until_there_is_room(database, store, table):
    await pragma(database, "max_page_count = 1")
    with pytest.raises(StoreDown, match="the disk is full"):
        await store.commit(table, 1, change("b" * 50_000, "7"))
    assert (await store.load(table)).state == "a"
    await pragma(database, "max_page_count = 10000")
    await store.commit(table, 1, change("b", "7"))
    assert await history(store, table) == ["a", "b"]


async def test_a_locked_database_refuses_moves_until_it_is_free(path, store, table):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        calls = store.commit(table, 1, change("b", "7")), store.place(Address("discord", "1"))
        assert await outcomes(*calls) == [StoreDown, StoreDown]
        assert await history(store, table) == ["a"]
    await store.commit(table, 1, change("b", "7"))
    assert await history(store, table) == ["a", "b"]


async def test_a_file_that_has_gone_takes_no_moves_until_it_is_back(path, store, table):
    away = path.rename(path.with_name("away"))
    with pytest.raises(StoreDown, match="has gone"):
        await store.commit(table, 1, change("lost"))
    await outcomes(*(store.load(table) for _ in range(3)))  # these open another connection
    assert not path.exists()
    away.rename(path)
    await store.commit(table, 1, change("b"))
    assert await history(store, table) == ["a", "b"]


async def test_one_process_serves_from_a_file(url, store):
    async with open_database(url, serving=True):
        with pytest.raises(CannotStart, match="Another copy of Sumhill is already running"):
            async with open_database(url, serving=True):
                pass
        await store.place(CHAT)
    async with open_database(url, serving=True):
        pass

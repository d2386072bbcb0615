import asyncio
import logging
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import aiosqlite
import pytest
from sqlalchemy.exc import IntegrityError

from bot.ports import Address, CannotStart, StoreDown
from bot.ports.store import Cause, Subscription
from storage import open_database
from storage.store import SqlStore
from tests.storage.samples import ANN, CHAT, change, history, on_sqlite, outcomes
from tests.support.chat import Chat

pytestmark = on_sqlite

NEVER_CLOSED = """
import asyncio, sys, storage
opening = storage.open_database(sys.argv[1])
async def main():
    database = await opening.__aenter__()
    for use in database.read, database.write:
        await use(lambda db: db.exec_driver_sql("SELECT 1").all())
asyncio.new_event_loop().run_until_complete(main())
"""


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
def statements(monkeypatch):
    """Each statement that aiosqlite runs from here on, with its first row of parameters."""
    seen = []
    execute, executemany = aiosqlite.Cursor.execute, aiosqlite.Cursor.executemany

    def one(cursor, sql, row=()):
        seen.append((sql, row))
        return execute(cursor, sql, row)

    def many(cursor, sql, rows):
        seen.append((sql, rows[0]))
        return executemany(cursor, sql, rows)

    monkeypatch.setattr(aiosqlite.Cursor, "execute", one)
    monkeypatch.setattr(aiosqlite.Cursor, "executemany", many)
    return seen


async def pragma(database, text):
    return await database.write(lambda db: db.exec_driver_sql(f"PRAGMA {text}").scalar())


class Gate:
    """Work that keeps its connection until the gate is opened."""

    def __init__(self):
        self.reached, self.opened = asyncio.Event(), asyncio.Event()

    def __call__(self, db):
        self.reached.set()
        db.connection.run_async(lambda _: self.opened.wait())
        return db.exec_driver_sql("SELECT 1").scalar()


async def test_commits_reach_the_disk(database):
    assert await pragma(database, "journal_mode") == "wal"
    assert await pragma(database, "synchronous") == 2  # FULL


async def test_whatever_has_queued_is_one_transaction(store, statements):
    places = [await store.place(Address("discord", "1", str(n))) for n in range(30)]
    statements.clear()
    await asyncio.gather(*(store.open_table(place, "plyt", change()) for place in places))
    assert statements.count(("BEGIN IMMEDIATE", ())) == 1


async def test_an_answer_and_its_delivery_take_ten_statements(store, statements, caplog):
    chat = await Chat(store).start()
    await chat.begin("plyt")
    while "= ?" not in chat.last.text:
        await chat.move()
    statements.clear()
    with caplog.at_level(logging.DEBUG, "aiosqlite"):
        await chat.move()
    await chat.close()
    trips = [line for line in caplog.messages if line.startswith("executing")]
    assert (len(statements), len(trips)) == (10, 12)  # a trip for each, and for two commits


async def test_a_read_is_one_trip_to_its_thread(store, table, caplog):
    with caplog.at_level(logging.DEBUG, "aiosqlite"):
        await store.load(table)
    assert sum(line.startswith("executing") for line in caplog.messages) == 1


async def test_reports_leave_a_connection_for_the_games(database, store, table, monkeypatch):
    gate = Gate()
    monkeypatch.setattr(database, "read", lambda _, read=database.read: read(gate))
    reports = asyncio.gather(*(store.records.totals(community) for community in range(9)))
    await gate.reached.wait()
    try:
        assert await asyncio.wait_for(store.load(table), 10)
    finally:
        gate.opened.set()
        await reports


@pytest.mark.parametrize("kind", ["read", "write"])
async def test_closing_waits_for_work_whose_caller_was_cancelled(url, kind):
    gate, done = Gate(), []
    async with open_database(url) as database:
        call = asyncio.create_task(getattr(database, kind)(lambda db: done.append(gate(db))))
        await gate.reached.wait()
        call.cancel()
        await asyncio.wait([call])
        gate.opened.set()
    assert done == [1]
    with pytest.raises(StoreDown, match="closed"):
        await getattr(database, kind)(gate)


async def test_closing_leaves_no_thread_and_no_log(url, path):
    before = set(threading.enumerate())
    async with open_database(url) as database:
        store = SqlStore(database)
        await store.place(CHAT)
        await store.archive.scrub()
        add = "INSERT INTO causes VALUES ('a', ?, 0)"
        await database.write(lambda db: db.exec_driver_sql(add, [("1",), ("2",)]))
        ours = {each for each in threading.enumerate() if each.daemon} - before
    for thread in ours:
        thread.join(10)
    assert ours and not any(thread.is_alive() for thread in ours)
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.slow
def test_a_database_that_is_never_closed_lets_the_process_end(url):
    subprocess.run([sys.executable, "-c", NEVER_CLOSED, url], check=True, timeout=60)


async def test_a_commit_that_fails_is_rolled_back(database, store, table):
    def orphan(db):
        db.exec_driver_sql("PRAGMA defer_foreign_keys=ON")
        db.exec_driver_sql("INSERT INTO people_seen VALUES (99, 0)")

    await store.archive.scrub()  # which turns foreign keys off for itself alone
    calls = database.write(orphan), store.commit(table, 1, change("b"))
    assert await outcomes(*calls) == [IntegrityError, None]
    assert await history(store, table) == ["a", "b"]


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
    await store.challenges.latest(place.community, "daily", 10)
    await store.challenges.at_hall(place, 0)
    await store.challenges.tables(1)
    await store.challenges.of_tables([table])
    with closing(sqlite3.connect(path)) as db:

        def plans():
            explained = (db.execute(f"EXPLAIN QUERY PLAN {sql}", on) for sql, on in statements)
            return [step[3] for plan in explained for step in plan]

        assert len(plans()) > 15
        assert {step for step in plans() if step.startswith("SCAN")} <= {"SCAN CONSTANT ROW"}
        statements.clear()
        await store.waiting("telegram")
        assert "subscriptions_waiting" in plans()[0]
        statements.clear()
        await store.challenges.open_on("telegram")
        assert "challenges_open" in plans()[0]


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


async def test_a_file_that_has_been_replaced_takes_no_moves(path, store, table):
    shutil.copy(path.rename(path.with_name("away")), path)
    with pytest.raises(StoreDown, match="been replaced"):
        await store.commit(table, 1, change("lost"))


async def test_one_process_serves_from_a_file(url, store):
    async with open_database(url, serving=True):
        with pytest.raises(CannotStart, match="Another copy of Sumhill is already running"):
            async with open_database(url, serving=True):
                pass
        await store.place(CHAT)
    async with open_database(url, serving=True):
        pass

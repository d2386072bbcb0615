import asyncio
from contextlib import AsyncExitStack

import pytest

from bot.ports import CannotStart, StoreDown
from bot.ports.store import Repeated
from storage import open_database, open_store, postgres_owner, postgres_server
from storage.database import Share
from tests.storage.samples import change, history, on_postgres, sql
from tests.support.postgres import Line, changed, connected, end_sessions

pytestmark = on_postgres

TELEGRAM = Share("telegram")


@pytest.fixture
async def line(url):
    async with Line(url) as line:
        yield line


@pytest.fixture
async def remote(line):
    """A second process's store, at the far end of the line."""
    async with open_store(line.url) as store:
        yield store


@pytest.fixture
async def table(store, place):
    return await store.open_table(place, "plyt", change("a"))


def watching(store):
    heard = asyncio.Queue()
    store.watch(heard.put_nowait)
    return heard


async def soon(awaitable):
    return await asyncio.wait_for(awaitable, 20)


async def test_a_change_is_heard_of_by_the_other_process_only(store, remote, place, table):
    here, there = watching(store), watching(remote)
    await store.commit(table, 1, change(open=False))
    assert await soon(there.get()) == table
    second = await remote.open_table(place, "plyt", change())
    await remote.commit(second, 1, change())
    assert await soon(here.get()) == second


async def test_changes_made_while_the_line_was_down_are_heard_of_later(store, line, remote, table):
    heard = watching(remote)
    line.cut()
    await store.commit(table, 1, change(open=False))
    line.mend()
    assert await soon(heard.get()) == table


@pytest.mark.parametrize("fault", [Line.cut, Line.freeze])
async def test_a_lost_server_refuses_moves_until_it_is_back(line, remote, table, fault):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(postgres_server, "PATIENCE", 0.2)
        fault(line)
        for call in remote.commit(table, 1, change("b", "7")), remote.load(table):
            with pytest.raises(StoreDown):
                await soon(call)
    line.mend()
    await remote.commit(table, 1, change("b", "7"))
    assert await history(remote, table) == ["a", "b"]


async def test_a_restart_between_moves_refuses_none(url, store, table):
    await end_sessions(url)
    await store.commit(table, 1, change("b"))
    assert await history(store, table) == ["a", "b"]


async def test_a_locked_row_refuses_the_move_until_it_is_free(url, store, table):
    async with connected(url) as other, other.transaction():
        await other.execute("SELECT FROM game_tables FOR UPDATE")
        with pytest.raises(StoreDown, match="lock timeout"):
            await store.commit(table, 1, change("b", "7"))
    await store.commit(table, 1, change("b", "7"))
    assert await history(store, table) == ["a", "b"]


async def test_a_full_disk_is_an_outage(url, store, table):
    await sql(
        url,
        "CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql",
        "CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION fail()",
    )
    with pytest.raises(StoreDown, match="disk_full"):
        await store.commit(table, 1, change("b", "7"))
    await sql(url, "DROP TRIGGER no_room ON events")
    await store.commit(table, 1, change("b", "7"))
    assert await history(store, table) == ["a", "b"]


@pytest.mark.parametrize("arrives", [True, False])
async def test_a_commit_whose_reply_is_lost_counts_once(line, remote, place, arrives):
    line.drop_at_commit(arrives=arrives)
    table = await remote.open_table(place, "plyt", change("a", "1"))
    line.drop_at_commit(arrives=arrives)
    await remote.commit(table, 1, change("b", "2"))
    line.drop_at_commit(arrives=arrives)
    await remote.commit(table, 2, change("c"))
    assert await history(remote, table) == ["a", "b", "c"]


async def test_a_commit_that_stays_in_doubt_is_safe_to_retry_and_is_heard_of(line, remote, table):
    heard = watching(remote)
    line.drop_at_commit(arrives=True, for_good=True)
    with pytest.raises(StoreDown):
        await remote.commit(table, 1, change("b", "7"))
    line.mend()
    assert await soon(heard.get()) == table
    with pytest.raises(Repeated):
        await remote.commit(table, 1, change("b", "7"))
    assert await history(remote, table) == ["a", "b"]


@pytest.mark.parametrize(
    ("mistake", "cure"),
    [
        ({"database": "no_such_database"}, "createdb"),
        ({"username": "no_such_user", "password": "hunter2"}, "user and the password"),
        ({"query": {"sslmode": "perhaps"}}, "options in DATABASE_URL"),
        ({"query": {"no_such_option": "1"}}, "options in DATABASE_URL"),
    ],
)
async def test_a_mistake_in_the_url_gets_its_cure(url, mistake, cure):
    with pytest.raises(CannotStart, match=cure) as refusal:
        await sql(changed(url, **mistake), "SELECT 1")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("first", "second", "clash"),
    [
        (TELEGRAM, TELEGRAM, True),
        (TELEGRAM, Share("discord"), False),
        (Share("discord", (0, 1), 4), Share("discord", (2, 3), 4), False),
        (Share("discord", (0, 1), 4), Share("discord", (1, 2), 4), True),
        (Share("discord"), Share("discord", (3,), 4), True),
    ],
    ids=str,
)
async def test_a_connection_has_one_owner_and_a_standby_takes_over(url, first, second, clash):
    async with open_database(url) as one, open_database(url) as two, AsyncExitStack() as stack:
        async with one.owning(first):
            taking = asyncio.create_task(stack.enter_async_context(two.owning(second)))
            await asyncio.wait([taking], timeout=0.3 if clash else 20)
            assert taking.done() != clash
        assert not (await soon(taking)).is_set()


async def test_an_owner_that_is_cut_off_knows_before_its_standby_takes_over(url, line, monkeypatch):
    async with open_database(line.url) as owner, open_database(url) as standby:
        monkeypatch.setattr(postgres_server, "SILENCE", "1500ms")
        async with owner.owning(TELEGRAM) as lost:
            monkeypatch.setattr(postgres_server, "PATIENCE", 0.3)
            line.freeze()
            async with asyncio.timeout(20), standby.owning(TELEGRAM):
                assert lost.is_set()
        line.mend()


async def test_an_owner_long_unheard_lets_go_without_waiting_to_be_told(line, monkeypatch):
    """As one does that wakes from a stall, and has its players' old moves still to read."""
    monkeypatch.setattr(postgres_server, "PATIENCE", 600)
    monkeypatch.setattr(postgres_owner, "_LEASE", 0.2)
    async with open_database(line.url) as owner, owner.owning(TELEGRAM) as lost:
        line.freeze()
        await soon(lost.wait())


async def test_an_owner_whose_session_ends_is_told_and_can_own_again(url):
    async with open_database(url) as database:
        async with database.owning(TELEGRAM) as lost:
            await end_sessions(url)
            await soon(lost.wait())
        async with asyncio.timeout(20), database.owning(TELEGRAM) as lost:
            assert not lost.is_set()

import asyncio
from dataclasses import replace

import pytest

from bot.ports import Address
from bot.ports.store import Cause, Outdated, Repeated, SavedEvent, SavedTable, Subscription, Waiting
from storage import open_store
from tests.storage.samples import NOON, change, history, outcomes

DAY = 24 * 3600


async def test_a_table_outlives_its_process(url, store, place):
    table = await store.open_table(place, "plyt", change("lobby"))
    await store.commit(table, 1, change("7 × 3 🏆", told=Subscription(place, 1, "m1")))
    async with open_store(url) as again:
        subscribed = (Subscription(place, 1, "m1"),)
        assert await again.load(table) == SavedTable(table, 2, "plyt", "7 × 3 🏆", subscribed)
        assert await again.last_table(place) == table


async def test_what_was_never_stored_is_none(store, place):
    assert [await store.load(table) for table in (1, 0, -1, 2**40, 10**30)] == [None] * 5
    assert await store.last_table(place) is None


async def test_events_come_in_order_between_two_versions(store, place):
    many = tuple(SavedEvent("rolled", str(n)) for n in range(12))
    table = await store.open_table(place, "plyt", change("first"))
    await store.commit(table, 1, change(events=many))
    await store.commit(table, 2, change(events=()))
    await store.commit(table, 3, change("last"))
    assert await store.events(table, 1, 3) == list(many)
    assert await store.events(table, 2, 4) == [SavedEvent("moved", "last")]
    assert await store.events(table, 4, 4) == []


async def test_a_stale_change_writes_nothing(store, place):
    table = await store.open_table(place, "plyt", change("a"))
    await store.commit(table, 1, change("b"))
    with pytest.raises(Outdated):
        await store.commit(table, 1, change("c", "7", told=Subscription(place, 2)))
    assert await history(store, table) == ["a", "b"]
    assert (await store.load(table)).subscriptions == (Subscription(place),)
    assert not await store.has_caused(Cause("telegram", "7"))


async def test_a_cause_has_one_change_and_says_so_before_anything_else(store, place):
    table = await store.open_table(place, "plyt", change(cause="7"))
    assert await store.has_caused(Cause("telegram", "7"))
    assert (
        await outcomes(
            store.commit(table, 1, change(cause="7")),
            store.commit(table, 9, change(cause="7")),
            store.open_table(place, "plyt", change(cause="7")),
        )
        == [Repeated] * 3
    )
    await store.commit(table, 1, replace(change(), cause=Cause("discord", "7")))


async def test_of_changes_made_together_one_wins(store, place):
    table = await store.open_table(place, "plyt", change("a"))
    results = await outcomes(*(store.commit(table, 1, change(n, n)) for n in "12345"))
    assert results.count(Outdated) == 4
    winner = "12345"[results.index(None)]
    assert await history(store, table) == ["a", winner]
    assert [n for n in "12345" if await store.has_caused(Cause("telegram", n))] == [winner]


async def test_a_place_has_one_open_table_at_a_time(store, place):
    results = await outcomes(*(store.open_table(place, "plyt", change()) for _ in range(4)))
    [first] = [result for result in results if result is not Outdated]
    await store.commit(first, 1, change(open=False))
    assert await store.last_table(place) == first
    second = await store.open_table(place, "colonyz", change())
    assert await store.last_table(place) == second > first
    await store.commit(first, 2, change(open=False))
    with pytest.raises(Outdated):
        await store.commit(first, 3, change(open=True))


async def test_a_failing_change_spoils_none_of_those_beside_it(store):
    places = [await store.place(Address("discord", "1", str(n))) for n in range(9)]
    tables = [await store.open_table(place, "plyt", change("a")) for place in places]
    changes = [change("b", str(n)) for n in range(9)]
    changes[2] = replace(changes[2], events=(SavedEvent("fine", "b"), SavedEvent(None, "b")))
    results = await outcomes(
        *(store.commit(tables[n], 5 if n == 6 else 1, changes[n]) for n in range(9))
    )
    for n, table in enumerate(tables):
        failed = n in (2, 6)
        assert (results[n] is not None) == failed
        assert await history(store, table) == (["a"] if failed else ["a", "b"])
        assert (await store.load(table)).version == (1 if failed else 2)
        assert await store.has_caused(Cause("telegram", str(n))) != failed


async def test_cancelling_a_caller_leaves_its_change_whole(store, place):
    table = await store.open_table(place, "plyt", change("1"))
    for version, turns in enumerate(range(1, 25, 3), start=1):
        move = change(str(version + 1), str(version))
        calls = [asyncio.create_task(store.commit(table, version, move))]
        calls.append(asyncio.create_task(store.load(table)))
        for _ in range(turns):
            await asyncio.sleep(0)
        for call in calls:
            call.cancel()
        assert await outcomes(store.commit(table, version, move)) in ([None], [Repeated])
        await asyncio.wait(calls)
    assert await history(store, table) == [str(version) for version in range(1, 10)]


async def test_closing_waits_for_changes_in_flight(url, store, place):
    table = await store.open_table(place, "plyt", change("a"))
    async with open_store(url) as closing:
        call = asyncio.create_task(closing.commit(table, 1, change("b")))
        await asyncio.sleep(0)
    await call
    assert await history(store, table) == ["a", "b"]


async def test_a_cursor_never_moves_back(store, place):
    table = await store.open_table(place, "plyt", change())
    await store.tell(table, Subscription(place, 3, "old"))
    await store.tell(table, Subscription(place, 3, "new"))
    await store.tell(table, Subscription(place, 2, "stale"))
    await store.commit(table, 1, change(told=Subscription(place, 1)))
    assert (await store.load(table)).subscriptions == (Subscription(place, 3, "new"),)


async def test_a_table_waits_while_it_is_open_or_has_untold_news(store, place):
    table = await store.open_table(place, "plyt", change())
    assert await store.waiting("discord") == []
    assert await store.waiting("telegram") == [Waiting(table, place, True, None, False, True)]

    delivered = change(news=False, timed=True, wake_at=NOON + 30, told=Subscription(place, 1))
    await store.commit(table, 1, delivered)
    assert await store.waiting("telegram") == [Waiting(table, place, True, NOON + 30, True, False)]

    await store.commit(table, 2, change(open=False))
    await store.commit(table, 3, change(open=False, news=False))
    assert await store.waiting("telegram") == [Waiting(table, place, False, None, False, True)]

    await store.tell(table, Subscription(place, 3))
    assert await store.waiting("telegram") == []


async def test_causes_are_forgotten_after_a_few_days(store, place):
    table = await store.open_table(place, "plyt", change(cause="old"))
    await store.commit(table, 1, change(cause="recent", at=NOON + 2 * DAY))
    assert await store.has_caused(Cause("telegram", "old"))
    await store.commit(table, 2, change(at=NOON + 4 * DAY))
    assert not await store.has_caused(Cause("telegram", "old"))
    assert await store.has_caused(Cause("telegram", "recent"))

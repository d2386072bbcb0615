import asyncio
import re
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest

from bot.ports import Address, StoreDown
from bot.ports.archive import ERASURE
from bot.ports.records import DAY
from bot.ports.store import Pass, SavedEvent
from storage import archive, open_database, open_store, packing
from tests.bot.progress.seeding import NOW, asked, enrol, record
from tests.storage.samples import ANN, CHAT, change, history, on_postgres, on_sqlite, sql


def files(path):
    return b"".join(each.read_bytes() for each in path.parent.iterdir())


@on_sqlite
async def test_no_copy_of_an_id_stays_in_the_files_though_its_row_has_moved(
    store, place, url, path
):
    """With this seed, `secure_delete` by itself leaves one behind."""
    chance = Random(1)
    ids = [f"id{chance.getrandbits(48):012x}" for _ in range(3000)]
    leavers = set(chance.sample(ids, 1500))
    rows = ", ".join(f"({place.community}, '{id}', '{'x' * chance.randrange(30)}')" for id in ids)
    await sql(
        url,
        f"INSERT INTO people (community_id, account, name) VALUES {rows}",
        *(
            f"DELETE FROM people WHERE community_id = 1 AND account = '{id}'"
            for id in ids
            if id in leavers
        ),
    )
    await store.archive.scrub()
    held = {id.decode() for id in re.findall(rb"id[0-9a-f]{12}", files(path))}
    assert held & set(ids) == set(ids) - leavers
    assert (await store.person(place.community, ANN)).id == len(ids) + 1  # ids are not reused


@on_sqlite
async def test_scrubbing_keeps_everything_else_and_says_when_a_reader_is_in_its_way(
    store, place, path, url
):
    [ann] = await enrol(store, CHAT, "Ann")
    await record(store, asked(ann))
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        with pytest.raises(StoreDown, match="reading"):
            await store.archive.scrub()
    await store.archive.scrub()
    assert await store.records.recent(ann, "plyt", 9) == [asked(ann)]
    assert await sql(url, "PRAGMA foreign_key_check") == []


async def test_an_account_takes_its_passes_and_leaves_its_namesake_on_another_platform(
    store, place
):
    abroad = await store.place(Address("discord", "1"))
    people = [await store.person(each.community, ANN) for each in (place, abroad)]
    await store.issue(Pass("pupil", "a", place, ANN.id))
    await store.issue(Pass("pupil", "b", place, "someone else"))
    await store.issue(Pass("pupil", "c", abroad, ANN.id))
    erased = await store.archive.erase_account("telegram", ANN.id)
    assert erased.people == {people[0].id} and not erased.communities
    assert [code for code in "abc" if await store.redeem("pupil", code, NOW)] == ["b", "c"]
    assert await store.members(abroad.community) == people[1:]


async def test_what_is_old_expires_a_batch_at_a_time(store, place, monkeypatch):
    monkeypatch.setattr(archive, "ROWS_AT_ONCE", 2)
    monkeypatch.setattr(archive, "OWNERS_AT_ONCE", 2)
    [ann] = await enrol(store, CHAT, "Ann")
    await record(store, *(asked(ann, 2, n, days_ago=30 + n) for n in range(2, 7)), asked(ann))
    then = NOW - 31 * DAY
    old = [await store.open_table(place, "plyt", change(open=False, at=then)) for _ in range(3)]
    recent = await store.open_table(place, "plyt", change(open=False))
    still_open = await store.open_table(place, "plyt", change(at=then))
    halls = [await store.place(Address("telegram", "-100", name)) for name in "abc"]
    for hall, is_open, at in zip(halls, (False, True, False), (then, then, NOW), strict=True):
        await store.save_lesson(hall, "{}", open=is_open, at=at)
    for code, expires in ("spent", NOW), ("good", NOW + 1), ("lasting", None):
        await store.issue(Pass("screen", code, place, expires=expires))

    assert await store.archive.expire(NOW - 30 * DAY, NOW) == []
    assert [id for id in (*old, recent, still_open) if await store.load(id)] == [recent, still_open]
    assert not await store.events(old[0], 0, 9)
    assert await store.records.recent(ann, "plyt", 9) == [asked(ann)]
    assert [each.turns for each in await store.records.totals(place.community)] == [1]
    assert await store.records.facts(place.community) == {ann: {(7, 8): True}}
    assert [await store.lesson(hall) for hall in halls] == [None, "{}", "{}"]
    assert [each.code for each in await store.passes("screen", place, 0)] == ["good", "lasting"]


async def finished(store, place, at=NOW - DAY):
    """Its first version has twelve events, whose order is not that of their text."""
    events = tuple(SavedEvent("moved", f'{{"{n}": "Zoë ★ \\n"}}') for n in range(12, 0, -1))
    table = await store.open_table(place, "plyt", change(events=events, at=at))
    await store.commit(table, 1, change("second", at=at))
    await store.commit(table, 2, change("third", at=at, open=False))
    return table


async def held(url, name):
    return sorted(id for (id,) in await sql(url, f"SELECT DISTINCT table_id FROM {name}"))


async def test_finished_games_are_packed_and_read_as_before(store, place, url, monkeypatch):
    monkeypatch.setattr(archive, "GAMES_AT_ONCE", 2)
    old = [await finished(store, place) for _ in range(3)]
    just_over = await finished(store, place, at=NOW)
    dozing = await store.open_table(place, "plyt", change(at=NOW - DAY))

    async def everything():
        return [
            (await store.load(id), await store.events(id, *versions))
            for id in (*old, just_over, dozing)
            for versions in ((0, 9), (0, 1), (1, 2), (2, 3), (3, 9))
        ]

    before = await everything()
    await store.archive.expire(0, NOW)
    assert await held(url, "packed_games") == old
    assert await held(url, "events") == [just_over, dozing]
    assert await everything() == before

    await store.commit(old[0], 3, change("afterwards", at=NOW - DAY, open=False))
    await store.archive.expire(0, NOW)
    assert (await store.load(old[0])).state == "afterwards"
    assert (await history(store, old[0]))[11:] == [
        *('{"1": "Zoë ★ \\n"}', "second", "third", "afterwards")
    ]


@on_sqlite
async def test_packing_frees_the_pages_that_the_states_took(store, place, url):
    state = change("x" * 2300, events=(), at=NOW - DAY, open=False)  # each has a page to itself
    for _ in range(20):
        await store.open_table(place, "plyt", state)
    await store.archive.expire(0, NOW)
    [(free,)] = await sql(url, "PRAGMA freelist_count")
    assert free >= 15


async def test_packed_games_expire_and_are_erased(store, place, url):
    await finished(store, place, at=NOW - 9 * DAY)
    newer = await finished(store, place)
    await store.archive.expire(0, NOW)
    await store.archive.expire(NOW - 2 * DAY, NOW)
    assert await held(url, "packed_games") == [newer]
    await store.archive.erase_community(place.community)
    assert await held(url, "packed_games") == []


async def test_packing_twice_at_once_or_what_has_gone_does_no_harm(store, place, url):
    tables = [await finished(store, place) for _ in range(3)]
    before, work = await history(store, tables[0]), partial(packing.pack, [*tables, 99])
    async with open_database(url) as database:
        await asyncio.gather(*(database.write(work) for _ in range(3)))
    assert await held(url, "packed_games") == tables
    assert [await history(store, table) for table in tables] == [before] * 3


async def test_idle_people_and_empty_communities_get_their_full_time(store, place, url):
    [ann] = await enrol(store, CHAT, "Ann")
    await store.issue(Pass("pupil", "a", place, "Ann"))
    await store.place(Address("telegram", "only asked for help"))
    set_up = await store.place(Address("telegram", "chose a language"))
    await store.remember(set_up.community, None, "chat", {"language": "fr"})

    async def sweep(day):
        before, now = NOW + (day - 30) * DAY, NOW + day * DAY
        erased = await store.archive.erase_idle(
            await store.archive.expire(before, now), before, now
        )
        return erased.people, len(await sql(url, "SELECT id FROM communities"))

    assert await sweep(0) == (set(), 3)
    assert await sweep(1) == (set(), 2)
    assert await sweep(30) == (set(), 2)
    assert await sweep(31) == ({ann}, 0)


@on_postgres
async def test_other_processes_hear_of_an_erasure(store, place, url):
    heard = asyncio.Queue()
    async with open_store(url) as other:
        other.watch(heard.put_nowait)
        await store.archive.erase_community(place.community)
        assert await asyncio.wait_for(heard.get(), 10) == ERASURE

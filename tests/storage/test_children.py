"""Named guests in the database."""

import asyncio
from dataclasses import replace

import pytest

from bot.ports.records import DAY, Entries
from bot.ports.store import Gone
from storage import open_store
from tests.bot.progress.seeding import NOW, asked, enrol, record
from tests.storage.released import RELEASES
from tests.storage.released.restoring import restore
from tests.storage.samples import CHAT, change, on_postgres, sql

SUPERGROUP = replace(CHAT, community="-1009")


async def recorded_child(store, adult, name="Lily"):
    child = (await store.child(adult, name)).id
    await store.set_recorded(child, True)
    await record(store, asked(child, given=54))
    return child


async def test_she_is_found_only_through_her_adult_and_goes_with_them(store, place):
    mum, dad = await enrol(store, CHAT, "Mum", "Dad")
    lily, records, chat = await recorded_child(store, mum), store.records, place.community
    await store.remember(chat, lily, "plyt", {"standard": "count"})
    again = await store.child(mum, "LILY")
    assert (again.id, again.name, again.recorded) == (lily, "Lily", True)
    assert [each.id for each in await store.members(chat)] == [mum, dad]
    assert not await store.member(chat, again.user) and not await store.members_choices(chat)
    assert not (await records.totals(chat) or await records.facts(chat))
    assert not await records.missed(chat, 0) and await records.missed(chat, 0, lily)
    assert [each.person for each in await records.efforts(chat, 0)] == [lily]
    assert not await store.archive.erase_child(dad)
    assert (await store.archive.erase_account(CHAT.platform, "Mum")).people == {mum, lily}
    assert not await store.people([lily]) and not await records.recent(lily, "plyt", 9)
    with pytest.raises(Gone):
        await store.child(mum, "Tom")


async def test_she_expires_by_herself_or_with_her_chat(store, place):
    [mum] = await enrol(store, CHAT, "Mum")
    lily, tom = [(await store.child(mum, name)).id for name in ("Lily", "Tom")]
    await store.archive.expire(0, NOW)
    later = NOW + 9 * DAY
    seen = Entries(seen=frozenset({mum, tom}), tried=((tom, "plyt", "count"),) * 2)
    await store.open_table(place, "plyt", change(at=later, open=False, entries=seen))
    assert [await store.records.has_played(id, "plyt", "count") for id in (lily, tom)] == [0, 1]
    idle = await store.archive.expire(later - DAY, later)
    assert (await store.archive.erase_idle(idle, later - DAY, later)).people == {lily}
    assert (await store.archive.erase_community(place.community)).people == {mum, tom}
    assert not await store.people([tom])


async def test_a_supergroup_keeps_the_children_of_both_and_the_first_choice(store):
    [mum], [twin] = await enrol(store, CHAT, "Mum"), await enrol(store, SUPERGROUP, "Mum")
    lily, sam = await recorded_child(store, mum), (await store.child(mum, "Sam")).id
    *_, tom = [await recorded_child(store, twin, name) for name in ("lily", "Sam", "Tom")]
    await store.move_community(CHAT.platform, CHAT.community, SUPERGROUP.community)
    children = await store.children(mum)
    turns = {each.id: len(await store.records.recent(each.id, "plyt", 9)) for each in children}
    assert turns == {lily: 2, sam: 0, tom: 1}


@on_postgres
async def test_no_move_outlasts_the_choice_to_stop_recording(store, url):
    [mum] = await enrol(store, CHAT, "Mum")
    lily = await recorded_child(store, mum)
    async with open_store(url) as other:
        for _ in range(8):
            await store.set_recorded(lily, True)
            await asyncio.gather(record(other, asked(lily)), store.set_recorded(lily, False))
            assert not await store.records.recent(lily, "plyt", 9)


@pytest.mark.parametrize("release", [r for r in RELEASES if str(r).startswith("0.1")], ids=str)
async def test_people_from_before_named_guests_are_still_recorded_and_can_name_a_guest(
    release, url
):
    await restore(release, url)
    async with open_store(url) as store:
        people = await store.people(release.column("SELECT id FROM people"))
        assert all(each.recorded and each.adult is None for each in people.values())
        lily = await recorded_child(store, min(people))
        await sql(url, f"DELETE FROM people WHERE id = {min(people)}")
        assert not await store.people([lily])

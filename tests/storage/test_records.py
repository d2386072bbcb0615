import asyncio
from dataclasses import replace

import pytest

from bot.ports import Address
from bot.ports.records import DAY, Effort, Entries, Missed, Result, Tally, Turn, day_of
from bot.ports.store import Outdated, Repeated
from storage import archive
from storage import records as sql_records
from tests.bot.progress.seeding import NOW, asked, enrol, record
from tests.storage.samples import CHAT, change, sql

TODAY = day_of(NOW)
SUPERGROUP = Address("telegram", "-1009")


async def test_turns_come_back_as_they_went_in_and_are_summed(store, place):
    ann, ben = await enrol(store, CHAT, "Ann", "Ben")
    linked = Turn(ann, "colonyz", NOW, "one", True, 30.5, 90, flipped=4, linked=3, spares=1)
    lost = replace(linked, right=False, late=True, linked=1)
    turns = [
        asked(ann, days_ago=1, level="times 7"),
        asked(ann, given=54),
        asked(ann, hinted=True, extra=1, allowed=30),
        asked(ann, given=None, late=True, ranked=False),
    ]
    await record(store, *turns, linked, lost, asked(ben))
    await record(store, Result(ann, "plyt", NOW + 1, "multiply 2", won=True, ranked=True))
    records, community = store.records, place.community
    assert await records.recent(ann, "plyt", 3) == turns[1:]
    assert await records.recent(ann, "colonyz", 9) == [linked, lost]
    assert await records.totals(community, ann) == [
        Tally(ann, "plyt", "times 7", TODAY - 1, 1, 1, 0, 5.0, 0, 0, 0),
        Tally(ann, "colonyz", "one", TODAY, 2, 1, 0, 30.5, 3, 0, 0),
        Tally(ann, "plyt", "multiply 2", TODAY, 3, 1, 1, 5.0, 0, 1, 1),
    ]
    assert len(await records.days(community, TODAY)) == 3
    missed = Missed("7 × 8 = ?", 56, 2, 1, [(54, 1), (None, 1)])
    assert await records.missed(community, NOW - DAY) == [missed]
    assert not await records.missed(community, NOW + 1) and not await records.missed(
        community, 0, ben
    )
    assert await records.efforts(community, TODAY) == [
        Effort(ann, "plyt", "multiply 2", TODAY, 2, 0, 1),
        Effort(ben, "plyt", "multiply 2", TODAY, 1, 1, 0),
    ]


async def test_a_fact_is_known_until_missed_and_again_after_two_right_unaided(store, place):
    [ann] = await enrol(store, CHAT, "Ann")
    right, wrong, helped = asked(ann), asked(ann, given=54), asked(ann, hinted=True)
    for turn, known in (
        *((right, True), (wrong, False), (right, False), (helped, False)),
        *((right, False), (right, True), (right, True)),
    ):
        await record(store, turn)
        assert await store.records.facts(place.community) == {ann: {(7, 8): known}}


async def test_a_move_that_is_not_stored_leaves_no_record(store, place):
    [ann] = await enrol(store, CHAT, "Ann")
    entries = Entries((asked(ann), asked(ann + 99)))  # the second has been erased
    table = await store.open_table(place, "plyt", change())
    await store.commit(table, 1, change(cause="a", entries=entries))
    with pytest.raises(Repeated):
        await store.commit(table, 2, change(cause="a", entries=entries))
    with pytest.raises(Outdated):
        await store.commit(table, 1, change(entries=entries))
    with pytest.raises(Outdated):  # found out only after the records are written
        await store.commit(table, 2, change(entries=entries, joins=place))
    assert await store.records.recent(ann, "plyt", 9) == [asked(ann)]
    assert [each.turns for each in await store.records.totals(place.community)] == [1]


async def test_nothing_is_recorded_for_someone_who_has_been_erased(store, place, url):
    [ann] = await enrol(store, CHAT, "Ann")
    both = ann + 99, ann
    results = tuple(Result(each, "plyt", NOW, "one", won=True, ranked=True) for each in both)
    entries = Entries(tuple(map(asked, both)), results, frozenset(both))
    await store.open_table(place, "plyt", change(entries=entries))
    for query in (
        *(f"SELECT DISTINCT person_id FROM {table}" for table in ("turns", "days", "facts")),
        "SELECT owner_id FROM people_seen",
    ):
        assert await sql(url, query) == [(ann,)]


async def test_one_community_neither_reads_nor_resets_the_records_of_another(store, place):
    [ann], [twin] = await enrol(store, CHAT, "Ann"), await enrol(store, SUPERGROUP, "Ann")
    await record(store, asked(ann, given=54))
    records, other = store.records, (await store.place(SUPERGROUP)).community
    for person in None, twin, ann:
        assert not await records.totals(other, person)
        assert not await records.days(other, 0, person)
        assert not await records.facts(other, person)
    assert not await records.missed(other, 0) and not await records.efforts(other, 0)
    await records.reset_efforts(other)
    assert await records.efforts(place.community, 0)
    await records.reset_efforts(place.community)
    assert not await records.efforts(place.community, 0)
    assert await records.totals(place.community)


@pytest.mark.parametrize("reading", ["recent", "export"])
async def test_a_long_read_gives_way_to_the_event_loop(store, monkeypatch, reading):
    [ann] = await enrol(store, CHAT, "Ann")
    await record(store, *[asked(ann)] * 1000)
    module, name = (sql_records, "_turn") if reading == "recent" else (archive, "_readable")
    make, in_a_row, runs = getattr(module, name), [], []

    def counted(row):
        in_a_row.append(row)
        runs.append(len(in_a_row))
        asyncio.get_running_loop().call_soon(in_a_row.clear)
        return make(row)

    monkeypatch.setattr(module, name, counted)
    await (
        store.records.recent(ann, "plyt", 1000)
        if reading == "recent"
        else store.archive.export(ann)
    )
    assert len(runs) >= 1000 and max(runs) <= 100


async def test_a_group_that_becomes_a_supergroup_keeps_the_records_of_both(store, place):
    [ann], (twin, ben) = await enrol(store, CHAT, "Ann"), await enrol(store, SUPERGROUP, "Ann", "B")
    await record(store, asked(ann, given=54), asked(twin), asked(twin, 2, 3, 6), asked(ben))
    await store.move_community("telegram", CHAT.community, SUPERGROUP.community)
    community = (await store.place(SUPERGROUP)).community
    totals = await store.records.totals(community)
    assert {each.person: (each.turns, each.right) for each in totals} == {ann: (3, 2), ben: (1, 1)}
    assert (await store.records.facts(community))[ann] == {(7, 8): False, (2, 3): True}
    assert len(await store.records.recent(ann, "plyt", 9)) == 3

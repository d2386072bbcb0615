"""The records of a lesson, a day or a week."""

from dataclasses import replace

import pytest

from bot.ports import Address
from bot.ports.records import Miss, PastLesson, Period, Work
from bot.ports.store import Gone
from tests.bot.progress.seeding import NOW, asked, enrol, record

HALL = Address("test", "school")


async def test_a_period_has_its_own_turns_summed(store):
    hall, [ada] = await store.place(HALL), await enrol(store, HALL, "Ada")
    kinds = {"climbed": 7}, {"climbed": 5, "hinted": True}, {"given": 54}
    turns = [asked(ada, lesson=hall.id, **each) for each in (*kinds, {"given": None, "late": True})]
    await record(store, *turns, asked(ada), asked(ada, given=1, days_ago=1, lesson=hall.id))
    period, records = Period(NOW, NOW + 1, hall.id), store.records
    assert await records.work(hall.community, period, ["plyt"]) == [
        Work(ada, "plyt", "multiply 2", 4, 2, 1, 1, 1, 10.0, 12)
    ]
    [anywhere] = await records.work(hall.community, replace(period, hall=None), ["plyt"])
    assert (anywhere.turns, repr(anywhere.gained)) == (5, "12")
    assert set(await records.misses(hall.community, period)) == {
        Miss(ada, "7 × 8 = ?", 56, given) for given in (54, None)
    }
    assert await records.missed(hall.community, 0, without=[ada]) == []


async def test_a_lesson_is_kept_once_and_only_for_a_class_that_exists(store):
    hall = await store.place(HALL)
    first = PastLesson("#1", "plyt", Period(NOW, NOW + 60, hall.id), (1, 2), (3,))
    second = PastLesson("#2", "colonyz", Period(NOW + 70, NOW + 90, hall.id), (1,), ())
    for lesson in first, second, first:
        await store.records.keep_lesson(hall.community, lesson)
    assert await store.records.lessons(hall.community) == [second, first]
    with pytest.raises(Gone):
        await store.records.keep_lesson(hall.community + 1, first)

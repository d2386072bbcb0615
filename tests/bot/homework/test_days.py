"""The due day, late work and weekly repeats. It is set on Monday 11 January at 15:00 UTC."""

from dataclasses import replace

import pytest

from bot.challenges.challenge import Challenge
from bot.ports import MessageGone, NotAllowed, PlaceGone, StoreDown, TryLater
from tests.bot.homework.conftest import DAY, HOUR
from tests.bot.lessons.school import TEACHER
from tests.support.chat import HERE

WEEKLY = "times 7, 3 questions, every Friday"


async def test_days_are_the_chats_own(class_):
    await class_.say(TEACHER, "/timezone Auckland")  # where it is 04:00 on Tuesday
    await class_.set("times 7 3 tomorrow")
    await class_.days_pass(43.9 / 24)
    assert "Due Wed, Jan 13" in class_.last_at().text
    await class_.wait(HOUR / 10)
    assert "Was due Wed, Jan 13. Still open until Wed, Jan 20" in class_.last_at().text


async def test_late_work_is_taken_for_a_week(class_, store):
    await class_.set()
    post = class_.last_at()
    await class_.days_pass(11)
    for name in "Ada", "Ben":
        await class_.begin_work(name)
    await class_.work("Ada", right=3)
    await class_.days_pass(1)
    assert "Closed" in class_.last_at().text and "has closed" in class_.last_for("Ben").text
    assert "has closed" in (await class_.begin_work("Cy", post)).text
    assert "no homework" in (await class_.say("Ben", "/homework")).text
    assert "Ada: 3 of 3 right · 7 days late" in (await class_.set("who")).text
    assert not await store.challenges.open_on(HERE.platform)


async def test_it_repeats_once_at_seven_when_the_clocks_have_changed(class_):
    await class_.days_pass(70)  # 22 March; London's clocks go forward on the 28th
    await class_.say(TEACHER, "/timezone London")
    await class_.set(WEEKLY)
    await class_.days_pass(7 - 9.1 / 24)
    assert len(class_.posted) == 1
    await class_.wait(HOUR / 10)
    assert "Due Fri, Apr 2\n🔁" in class_.last_at().text and "🔁" not in class_.posted[0].text
    for jump in -DAY, DAY, 0:
        class_.clock.jump(jump)
        await class_.start()
        await class_.wait(HOUR)
    assert len(class_.posted) == 2


async def test_a_crash_between_setting_the_next_and_noting_it(class_, monkeypatch):
    async def down(*_, **__):
        raise StoreDown

    await class_.set(WEEKLY)
    with monkeypatch.context() as patch:
        patch.setattr(Challenge, "change", down)
        await class_.days_pass(7)
    await class_.days_pass(1)
    await class_.start()
    assert ["Due Fri, Jan 22" in each.text for each in class_.posted] == [False, True]


@pytest.mark.parametrize(("days", "due"), [(22, "Feb 5"), (26, "Feb 12")])
async def test_weeks_that_an_outage_took_are_left_out(class_, days, due):
    await class_.set(WEEKLY)
    await class_.close()
    class_.clock.stall(days * DAY)
    await class_.start()
    await class_.days_pass(2)
    old, new = class_.posted
    assert "Closed" in old.text and f"Due Fri, {due}" in new.text


async def test_it_outlasts_a_fortnights_holiday_but_not_the_summer(class_, store):
    await class_.set(WEEKLY)
    for week in range(9):
        if week == 2:
            await class_.begin_work("Ada")
        await class_.days_pass(7)
    assert len(class_.posted) == 6
    assert "Nobody started it for 3 weeks" in (await class_.set("")).text
    assert not await store.challenges.open_on(HERE.platform)


async def test_last_weeks_button_stops_the_repeat(class_):
    await class_.set(WEEKLY)
    old = await class_.set("who")
    await class_.days_pass(7)
    await class_.tap("Stop repeating", old)
    assert class_.last_at().buttons and "🔁" not in class_.last_at().text
    await class_.days_pass(7)
    assert len(class_.posted) == 2


@pytest.mark.parametrize("fault", [TryLater(), NotAllowed()])
async def test_a_post_that_fails_is_tried_again(class_, fault):
    class_.faults = [fault]
    await class_.set()
    assert not class_.posted
    await class_.wait(HOUR)
    assert len(class_.posted) == 1


async def test_a_deleted_channel_ends_it(class_, store):
    class_.faults = [PlaceGone()]
    await class_.set(WEEKLY)
    assert not await store.challenges.open_on(HERE.platform)


async def test_a_deleted_message_comes_back_only_while_it_can_be_started(class_, monkeypatch):
    async def deleted(*_):
        raise MessageGone

    await class_.set()
    monkeypatch.setattr(class_, "edit", deleted)
    await class_.days_pass(5)
    await class_.days_pass(7)
    assert ["Was due" in each.text for each in class_.posted] == [False, True]


async def test_it_follows_a_chat_that_gets_a_new_id(class_):
    await class_.set(WEEKLY)
    for _ in range(2):
        await class_.bot.moved(HERE.platform, HERE.community, "bigger")
        await class_.bot.settled()
    await class_.days_pass(7)
    there = replace(HERE, community="bigger")
    assert [post.address for post in class_.posts] == [HERE, there, there]


async def test_it_does_not_repeat_in_a_channel_that_is_now_another_classs(class_):
    await class_.set(WEEKLY)
    await class_.say(TEACHER, "/classes new 7B")
    await class_.days_pass(7)
    [post] = class_.posted
    assert "🔁" not in post.text

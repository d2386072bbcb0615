"""`/daily on`."""

import asyncio
from collections import Counter
from datetime import UTC, datetime, time

import pytest

from bot.challenges.daily.schedule import LOOK_EVERY
from bot.commands.daily_posts import read_time
from bot.ports import Address, NotAllowed, PlaceGone, TryLater
from tests.bot.challenges.dailies import DAY, HOUR, finish, messages, start
from tests.support.chat import HERE


@pytest.fixture
async def chat(chat):
    chat.admins.add("Mum")
    return chat


async def switch_on(chat, at="9", zone="London"):
    await chat.say("Mum", f"/timezone {zone}")
    return await chat.say("Mum", f"/daily on {at}")


def dates(chat):
    return [int(each.text.splitlines()[0].split()[-1]) for each in messages(chat)]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *(("8", time(8)), ("at 7pm", time(19)), ("17:30 every day", time(17, 30))),
        *(("12 am", time(0)), ("7h", time(7)), ("25", None), ("8:75", None), ("soon", None)),
    ],
)
def test_times(text, meant):
    assert read_time(text) == meant


async def test_by_buttons_it_asks_for_the_hour_and_the_zone_and_posts_silently(chat):
    assert "Only a chat admin" in (await chat.say("Ben", "/daily on 7")).text
    hours = await chat.say("Mum", "/daily on")
    zone = await chat.press("Mum", "07:00", hours.messages[0])
    assert "What time is it where you are?" in zone.text
    await chat.press("Mum", "03:00", zone.messages[0])
    await chat.wait(4 * HOUR - 1)
    assert chat.posts == []
    await chat.wait(2)
    assert dates(chat) == [15]
    assert not chat.last.sounds
    assert "Only a chat admin" in (await chat.say("Ben", "/daily off")).text
    await chat.say("Mum", "/daily off")
    await chat.wait(2 * DAY)
    assert dates(chat) == [15]


async def test_an_admin_is_offered_it_with_the_first_puzzle_only(chat):
    assert "every day" in (await chat.say("Mum", "/daily")).text
    await chat.wait(DAY)
    assert (await chat.say("Mum", "/daily")).messages == []


async def test_once_a_day_through_restarts_outages_and_changes(chat):
    await switch_on(chat)
    chat.faults = [TryLater()]
    await chat.wait(2 * HOUR)
    await chat.start()
    await switch_on(chat, "11")
    await chat.wait(2 * HOUR)
    await switch_on(chat, "8", "New York")
    await chat.wait(2 * HOUR)
    chat.clock.jump(-DAY)
    await chat.wait(HOUR)
    chat.clock.jump(DAY)
    assert dates(chat) == [15]
    await chat.close()
    chat.clock.stall(10 * DAY)
    await chat.start()
    await chat.wait(HOUR)
    assert dates(chat) == [15, 25]
    chat.clock.jump(DAY)  # asleep
    await chat.wait(HOUR)
    assert dates(chat) == [15, 25, 26]


@pytest.mark.parametrize("arrived", [True, False])
async def test_a_post_that_a_crash_cut_short_is_not_repeated(chat, monkeypatch, arrived):
    send = chat.send

    async def crash(*post):
        if arrived:
            await send(*post)
        raise asyncio.CancelledError

    await switch_on(chat)
    with monkeypatch.context() as patch:
        patch.setattr(chat, "send", crash)
        await chat.wait(HOUR + 1)
    for _ in range(2):
        await chat.start()
        await chat.wait(HOUR)
    assert len(dates(chat)) == arrived
    await chat.press("Ben", "Start", (await chat.say("Ben", "/daily")).messages[0])
    await finish(chat, "Ben")
    assert "Ben" in chat.last_at().text
    await chat.wait(DAY)
    assert dates(chat)[arrived:] == [15, 16]


async def test_a_puzzle_that_was_asked_for_is_not_posted_again(chat):
    await switch_on(chat)
    await chat.say("Ben", "/daily", at=Address(HERE.platform, HERE.community, "elsewhere"))
    await chat.wait(2 * HOUR)
    assert len(chat.posts) == 1


@pytest.mark.parametrize(("month", "day", "posted"), [(3, 28, time(1, 30)), (10, 31, time(0, 30))])
async def test_an_hour_that_is_skipped_or_repeated(chat, month, day, posted):
    chat.clock.jump(datetime(2027, month, day - 1, 23, tzinfo=UTC).timestamp() - chat.clock.now())
    await switch_on(chat, "1:30")
    before = len(dates(chat))
    await chat.wait((posted.hour + 1) * HOUR + 1799)
    assert len(dates(chat)) == before
    await chat.wait(2)
    assert dates(chat)[before:] == [day]
    await chat.wait(6 * HOUR)
    assert dates(chat)[before:] == [day]


async def test_it_stops_after_a_week_that_nobody_plays(chat):
    await switch_on(chat, "8")
    await start(chat, "Ben")
    await chat.wait(10 * DAY)
    assert dates(chat) == list(range(15, 23))
    assert "/daily on starts the posts again" in chat.last_at().text
    await chat.press("Mum", "Post it daily", chat.last_at())
    assert dates(chat)[-1] == 25


@pytest.mark.parametrize("fault", [PlaceGone, NotAllowed])
async def test_a_channel_that_is_lost_is_given_up(chat, fault):
    chat.faults = [fault()] * 1000
    await switch_on(chat, "8")
    for _ in range(11):
        chat.clock.jump(DAY)
        await chat.wait(LOOK_EVERY)
    await chat.wait(7 * HOUR)
    assert await chat.store.challenges.open_on(HERE.platform) == []


async def test_many_chats_take_turns_and_a_start_sends_nothing(chat, monkeypatch):
    for number in range(10):
        await chat.say("Mum", "/daily on 9", at=Address(HERE.platform, str(number)))
        await chat.wait(1)
    seconds = Counter()

    async def ready(address):
        seconds[int(chat.clock.now() + 0.01)] += 1

    monkeypatch.setattr(chat, "ready", ready)
    await chat.wait(HOUR)
    assert list(seconds.values()) == [5, 5]
    await chat.start()
    await chat.wait(60)
    assert seconds.total() == 10

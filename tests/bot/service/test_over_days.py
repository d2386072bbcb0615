"""A table that is played over days, and the chat's time zone."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.core.table.actions import Begin, Join
from bot.core.table.game import Phase
from bot.core.table.referee import apply_all
from bot.core.table.state import Table
from bot.core.table.timetable import over_days
from bot.games.registry import GAMES
from bot.service import zones
from tests.support.chat import find
from tests.support.games import Match
from tests.support.player import next_move

HOUR, DAY = 3600, 86400
WINTER = datetime(2027, 1, 15, 14, 30, tzinfo=UTC).timestamp()


def go_to(chat, *date):
    chat.clock.jump(datetime(*date, tzinfo=UTC).timestamp() - chat.clock.now())


async def begin(chat, zone, game="plyt"):
    await chat.begin(game, settings="over days")
    if zone:
        await chat.say("Ada", f"/timezone {zone}")


async def posts_in(chat, hours, zone):
    """The local day and hour of each thing that the bot says meanwhile."""
    times = []
    for _ in range(hours):
        before = len(chat.posts)
        await chat.wait(HOUR)
        local = datetime.fromtimestamp(chat.clock.now(), ZoneInfo(zone))
        times += [(local.day, local.hour)] * (len(chat.posts) - before)
    return times


async def test_the_lobby_stays_open(chat):
    await chat.say("Ada", "/plyt")
    asked = await chat.press("Ada", "Over days")
    assert "assuming UTC" in asked.text and "What time is it" in asked.text
    await chat.wait(13 * DAY)
    await chat.press("Ben", "Join")
    assert "Ben" in chat.last.text and len(chat.posts) == 1


async def test_one_nudge_a_day_by_the_wall_clock_across_daylight_saving(chat):
    go_to(chat, 2027, 3, 12, 15)
    await begin(chat, "New York")
    asked = chat.pinged
    assert await posts_in(chat, 4 * 24, "America/New_York") == [(d, 17) for d in range(12, 16)]
    assert chat.pinged == asked and "waiting" in chat.last.text and "UTC" not in chat.last.text
    await chat.press(asked[0], "Roll")
    await chat.wait(33)
    assert chat.pinged != asked  # the clock ran once they had rolled


async def test_a_turn_that_passes_brings_no_second_nudge_that_day(chat):
    go_to(chat, 2027, 1, 4, 12)
    await begin(chat, None)
    assert await posts_in(chat, 5, "UTC") == [(4, 17)]
    assert "assuming UTC" in chat.last.text
    asked = chat.pinged
    while chat.pinged == asked:
        await chat.move()
    assert await posts_in(chat, 26, "UTC") == [(5, 17)]


async def test_restarts_and_a_clock_put_back_neither_lose_a_nudge_nor_repeat_one(chat):
    go_to(chat, 2027, 1, 4, 12)
    await begin(chat, "London")
    await chat.start()
    assert await posts_in(chat, 5, "UTC") == [(4, 17)]
    chat.clock.jump(-3 * HOUR)
    await chat.start()
    assert await posts_in(chat, 12, "UTC") == []
    await chat.close()
    before = len(chat.posts)
    go_to(chat, 2027, 1, 6, 3)  # it was off all through yesterday's evening
    await chat.start()
    assert len(chat.posts) == before
    assert await posts_in(chat, 20, "UTC") == [(6, 17)]


async def test_a_new_zone_counts_from_today(chat):
    go_to(chat, 2027, 1, 4, 1)
    await begin(chat, None)
    await chat.wait(3 * HOUR)
    await chat.say("Ben", "/timezone Tokyo")
    [(day, hour)] = await posts_in(chat, 20, "Asia/Tokyo")
    assert day == 4 and 17 <= hour < 20


async def test_the_last_nudges_warn_that_the_game_will_close(chat):
    await begin(chat, "London")
    before = len(chat.posts)
    await chat.wait(15 * DAY)
    *plain, two, one, closed = (post.message.text for post in chat.posts[before:])
    assert len(plain) == 12 and not any("closes" in text for text in plain)
    assert "within 2 days" in two and "within a day" in one and "has closed" in closed


async def test_colonyz_has_no_race_for_a_sleeper_to_lose(chat):
    await chat.say("Ada", "/colonyz")
    for command in "/computer hard", "/settings over days quick", "/begin":
        await chat.say("Ada", command)
    assert "by lot" in chat.last.text
    await chat.wait(2 * DAY)
    assert next_move(chat.last.text).text.startswith("/flip") and chat.pinged == ["Ada"]
    await chat.play_out()


def test_anyone_may_be_drawn_and_nobody_is_ahead():
    tables = [Match("colonyz", [{}] * 3, {"wait": "days"}, seed).table for seed in range(12)]
    assert {table.turn for table in tables} == {1, 2, 3}
    assert {len(own) for table in tables for own in table.playing.sets.values()} == {25}


def test_a_card_waits_for_its_choice():
    matches = (Match("plyt", settings={"wait": "days"}, seed=seed) for seed in range(9))
    match = next(each for each in matches for _ in each.steps() if each.phase is Phase.CHOICE)
    play = match.table.playing
    while match.now < 3 * DAY:
        match.wait()
    assert match.table.playing == play


def test_a_lesson_is_never_over_days():
    table = Table("colonyz", "seed", 9, 0, {"wait": "days"}, lesson=1)
    steps = [Join(1, 1), Join(2, 1), Begin(9, admin=True)]
    table = apply_all(GAMES["colonyz"].rules, table, steps, 0).table
    assert not over_days(table) and table.turn is None


@pytest.mark.parametrize(
    ("typed", "language", "zone"),
    [
        ("london", "en", "Europe/London"),
        ("sao paulo", "en", "America/Sao_Paulo"),
        ("Europe/Berlin", "en", "Europe/Berlin"),
        ("England", "en", "Europe/London"),
        ("Pacific time", "en", "America/Los_Angeles"),
        ("it's 15:30 here", "en", "Europe/Paris"),
        ("India", "en", "Asia/Kolkata"),
        ("Москва", "ru", "Europe/Moscow"),
        ("Deutschland", "de", "Europe/Berlin"),
        ("London", "fr", "Europe/London"),
        ("14:33", "en", "Europe/London"),
        ("9.30 am", "en", "America/New_York"),
        ("3pm", "en", "Europe/Paris"),
        ("20:00", "en", "Asia/Kolkata"),
        ("1h30", "fr", "Australia/Sydney"),
        ("UTC−8", "en", "America/Los_Angeles"),
        *((text, "en", None) for text in ("Narnia", "25:00", "13pm", "../../etc/passwd", "?")),
    ],
)
def test_a_zone_is_found_from_a_place_or_the_time(typed, language, zone):
    assert next(iter(zones.meant_by(typed, language, WINTER)), None) == zone


async def test_the_zone_is_set_by_tapping_the_time_and_then_perhaps_a_city(chat):
    go_to(chat, 2027, 1, 15, 14, 30)
    await chat.say("Ada", "/plyt")
    [times] = (await chat.press("Ada", "Over days")).messages
    await chat.wait(HOUR)  # the button still means the same zone
    [chosen] = (await chat.press("Ada", "07:30", times)).messages
    assert "Denver time, where it is 08:30" in chosen.text and find(chosen, "Phoenix")
    await chat.press("Ada", "Phoenix", chosen)
    assert "17:00 Phoenix time" in (await chat.say("Ada", "/settings over days")).text


async def test_an_onlooker_cannot_set_the_zone_nor_a_player_undo_an_admins(chat):
    chat.admins.add("Teacher")
    await chat.say("Ada", "/plyt")
    assert "Only an admin" in (await chat.say("Eve", "/timezone Tokyo")).text
    await chat.say("Teacher", "/timezone Paris")
    assert "only an admin" in (await chat.say("Ada", "/timezone Tokyo")).text
    assert "Paris time" in (await chat.say("Eve", "/timezone")).text


async def test_across_chats_each_is_nudged_in_its_own_evening_and_waited_for(both):
    go_to(both.home, 2027, 1, 4, 0)
    await both.begin(turn="Ben")
    await both.home.say("Ada", "/settings over days")
    await both.home.say("Ada", "/timezone London")
    await both.away.say("Ben", "/timezone Tokyo")
    before = len(both.home.posts)
    assert await posts_in(both.away, 24, "Asia/Tokyo") == [(4, 17)]
    assert both.away.last.sounds and not any(p.message.sounds for p in both.home.posts[before:])
    both.home.block(DAY)
    while both.away.pinged:
        await both.away.move()
    await both.home.wait(600)
    assert next_move(both.away.last.text).name == "Ada"


async def test_a_lesson_cannot_be_asked_to_last_for_days(chat):
    chat.admins.add("Teacher")
    assert "days" in (await chat.say("Teacher", "/class plyt wait days")).text
    assert not chat.posts

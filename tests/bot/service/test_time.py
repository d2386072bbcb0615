"""Stalls, a clock that jumps, dead lines and pauses. None may cost a player, or buy them time."""

import asyncio
import time
from unittest.mock import AsyncMock

import pytest

from bot.app import BURST
from bot.core.table.timetable import GRACE, SHOWING_PATIENCE
from bot.ports import Receipt, StoreDown, TryLater
from bot.ports.clock import RealClock
from bot.ports.records import DAY
from bot.rate_limits import Ration
from bot.service.pictures import Pictures
from bot.service.tables import Tables
from tests.bot.lessons.school import School
from tests.bot.steps import on_turn, opening, question, raced, rolled, told
from tests.support.chat import HERE, Chat
from tests.support.clock import FakeClock
from tests.support.player import next_move

TIME_UP = 30 + GRACE


class Watched(FakeClock, RealClock):
    """The bot looks for stalls as it does on the real clock."""


class Line(Chat):
    """A platform that can be asked to catch up; or, with `pages`, one that says what it shows."""

    pages = False
    heard = True  # or what to raise

    def __init__(self, store):
        super().__init__(store, Watched())
        self.unread = []

    async def caught_up(self, address, users):
        self.listened_for = set(users)
        while self.unread:
            await self.unread.pop(0)
        if isinstance(self.heard, Exception):
            raise self.heard
        return self.heard

    async def send(self, address, message, key):
        receipt = await super().send(address, message, key)
        return Receipt(receipt.message_id, shown=False) if self.pages and message.mark else receipt

    async def show(self, name, age=0, mark=None):
        await self.bot.shown(HERE, name, mark or self.last.mark, self.clock.now() - age, age)
        await self.bot.settled()


@pytest.fixture
async def line(store, seeded, no_errors):
    line = await Line(store).start()
    yield line
    await line.close()


@pytest.fixture
def page(line):
    line.pages = True
    return line


async def turns(chat, name, game="plyt"):
    person = await chat.store.member((await chat.store.place(HERE)).community, name)
    return await chat.store.records.recent(person.id, game, 10)


async def results(chat, name, game="plyt"):
    return [turn.right for turn in await turns(chat, name, game)]


def other(name):
    return "Ben" if name == "Ada" else "Ada"


@pytest.mark.parametrize("alarm_first", [True, False])
async def test_an_answer_that_waited_through_a_stall_counts(chat, alarm_first):
    player, answer = await rolled(chat)
    chat.clock.stall(TIME_UP + 6)
    if alarm_first:
        await chat.wait(0)
    await chat.say(player, answer)
    await chat.wait(0)
    assert await results(chat, player) == [True]


async def test_after_a_stall_an_answer_from_before_the_question_is_not_marked_wrong(line):
    player, _ = await rolled(line)
    long_before = line.clock.now() - 28
    line.clock.stall(5)
    assert "before this question" in (await line.say(player, "1", stamp=long_before)).text
    assert await results(line, player) == []


async def test_a_stall_that_ends_before_the_deadline_still_gives_a_fresh_clock(line):
    player, _ = await rolled(line)
    asked = question(line)
    line.clock.stall(20)
    await line.wait(TIME_UP - 20)
    assert question(line) == asked and "30 seconds" in line.last.text
    await line.wait(TIME_UP)
    assert await results(line, player) == [False]


async def test_a_stall_is_not_charged_to_the_rest_of_a_colonyz_turn(line):
    await raced(line)
    await line.say("Ben", "/flip 8")
    link = next_move(line.last.text)
    line.clock.stall(80)
    await line.say(link.name, link.text)
    assert "90 seconds" in line.last.text


@pytest.mark.parametrize(("after", "right"), [(None, True), (29, True), (TIME_UP + 1, False)])
async def test_what_is_waiting_is_read_before_a_timeout_and_judged_by_its_stamp(line, after, right):
    player, answer = await rolled(line)
    stamp = after and line.clock.now() + after

    async def slowly():
        line.clock.stall(0.5)
        await line.say(player, answer, stamp=stamp, settle=False)

    line.unread.append(slowly())
    await line.wait(TIME_UP + 1)
    assert line.listened_for == {player} and await results(line, player) == [right]


async def test_a_computer_does_not_win_a_race_over_an_opening_that_is_waiting(line):
    for command in ("/colonyz", "/computer hard", "/begin"):
        await line.say("Ada", command)
    line.unread.append(line.say("Ada", opening(line, "Ada"), settle=False))
    await line.wait(90)
    assert told(line, "Ada starts") == 1


async def test_if_our_line_is_down_at_the_deadline_the_question_is_asked_again(line):
    player, answer = await rolled(line)
    line.heard = TryLater()
    await line.wait(TIME_UP)
    assert "couldn't listen" in line.last.text
    await line.say(player, answer)
    assert await results(line, player) == [True]


async def test_if_their_line_is_down_the_turn_passes_and_is_no_miss(line):
    player, _ = await rolled(line)
    line.heard = False
    await line.wait(TIME_UP)
    assert f"{player} just now" in line.last.text and on_turn(line) == other(player)
    assert await results(line, player) == [] and not told(line, "Not this time")


def test_the_date_follows_the_wall_clock(monkeypatch):
    clock = RealClock()
    monkeypatch.setattr(time, "time", lambda: 9.0 * DAY)
    assert clock.now() == 9 * DAY


@pytest.mark.parametrize("jump", [9 * DAY, -3600])
async def test_a_jump_of_the_date_dates_the_turn_and_costs_nobody_a_turn(line, jump):
    player, answer = await rolled(line)
    line.clock.jump(jump)
    await line.wait(TIME_UP)
    await line.say(player, answer)
    [turn] = await turns(line, player)
    assert turn.right and turn.at == line.clock.now() and turn.seconds <= 30


@pytest.mark.parametrize("restart", [True, False])
async def test_a_clock_that_was_put_back_does_not_keep_a_computer_thinking(chat, restart):
    for command in ("/plyt", "/computer", "/begin"):
        await chat.say("Ada", command)
    while "is thinking" not in chat.last.text:
        await chat.move()
    chat.clock.jump(-3600)
    if restart:
        await chat.start()
    await chat.wait(3 if restart else 6)
    assert "is thinking" not in chat.last.text


@pytest.mark.parametrize("restart", [True, False])
async def test_a_clock_that_was_put_back_does_not_lengthen_a_lesson(store, seeded, restart):
    school = await School(store).start()
    await school.lesson(2, "/class plyt timer off wait off 5")
    school.clock.jump(-3600)
    if restart:
        await school.start()
    await school.wait(6 * 60)
    assert all("finish this round" in school.latest(room) for room in school.rooms)
    await school.close()


@pytest.mark.parametrize("back", [30, 3600])
def test_a_clock_that_was_put_back_does_not_use_up_a_ration(back):
    ration = Ration(2, every=10)
    assert [ration.admit("Ada", 5000) for _ in range(3)] == [True, True, False]
    assert [ration.admit("Ada", 5000 - back) for _ in range(3)] == [True, True, False]


async def test_a_pages_clock_starts_when_the_player_who_is_asked_has_been_shown(page):
    player, _ = await rolled(page)
    await page.show(other(player))
    await page.show(player, mark="1.0")
    await page.wait(20)
    assert (await page.bot.showing(HERE)).mark == page.last.mark
    await page.show(player)
    await page.wait(TIME_UP - 1)
    await page.show(player)
    showing = await page.bot.showing(HERE)
    assert showing.mark is None and await results(page, player) == []
    await page.wait(1)
    assert await results(page, player) == [False]


async def test_saying_late_that_a_question_was_shown_buys_no_time(page):
    player, _ = await rolled(page)
    await page.wait(20)
    await page.show(player, age=19)
    assert (await page.bot.showing(HERE)).seconds == 11


async def test_pulling_the_plug_after_a_link_buys_no_time(page):
    await page.begin("colonyz")
    await page.say("Ada", opening(page, "Ada"))
    await page.say("Ben", "/flip 8")
    await page.show("Ben")
    link, made = next_move(page.last.text), page.clock.now() + 1
    await page.wait(20)
    await page.say(link.name, link.text, stamp=made)
    await page.wait(20)
    await page.show("Ben")
    assert (await page.bot.showing(HERE)).seconds == 50


async def test_a_page_that_never_shows_its_question_is_passed_over_with_no_miss(page):
    player, _ = await rolled(page)
    await page.wait(SHOWING_PATIENCE)
    assert on_turn(page) == other(player) and await results(page, player) == []


async def test_alone_with_a_computer_an_unshown_question_waits(page):
    for command in ("/plyt", "/computer", "/begin"):
        await page.say("Ada", command)
    while "= ?" not in page.last.text:
        await page.move()
    asked = question(page)
    await page.wait(SHOWING_PATIENCE)
    await page.say("Ada", "/resume")
    assert told(page, "Paused") == 1 and question(page) == asked


async def test_a_race_that_no_page_shows_ends_in_a_pause(page):
    await page.begin("colonyz")
    await page.wait(2 * SHOWING_PATIENCE)
    assert "Paused" in page.last.text


@pytest.mark.parametrize("how", ["{}", "/answer {}"])
async def test_a_move_is_never_rationed_away(chat, how):
    player, answer = await rolled(chat)
    for name in ("Ada", "Ben"):
        await asyncio.gather(*(chat.say(name, "/help") for _ in range(2 * BURST)))
    assert not (await chat.say(other(player), how.format(answer))).messages
    await chat.say(player, how.format(answer))
    assert await results(chat, player) == [True]


async def test_a_move_that_could_not_be_stored_counts_when_it_is_sent_again(chat, monkeypatch):
    player, answer = await rolled(chat)
    with monkeypatch.context() as outage:
        outage.setattr(chat.store, "commit", AsyncMock(side_effect=StoreDown("down")))
        await chat.say(player, answer, id="same")
    await chat.say(player, answer, id="same")
    assert await results(chat, player) == [True]


async def test_a_skipped_turn_is_in_nobodys_records(chat):
    player, _ = await rolled(chat)
    await chat.say("Ada", "/skip")
    await chat.say("Ada", "/stop")
    await raced(chat)
    await chat.say("Ben", "/flip 8")
    await chat.say("Ada", "/skip")
    assert await turns(chat, player) == await turns(chat, "Ben", "colonyz") == []
    assert not any((await chat.store.records.facts(1)).values())


async def question_for(chat, name):
    await chat.begin("plyt")
    if on_turn(chat) != name:
        await chat.say("Ada", "/skip")
    await chat.say(name, "/roll")
    await chat.wait(9)


@pytest.mark.parametrize(
    ("asked", "pauses", "left"), [("Ada", "Ada", 16), ("Ben", "Ada", 21), ("Ben", "Teacher", 30)]
)
async def test_a_pause_that_a_player_chose_gives_no_free_time(chat, asked, pauses, left):
    chat.admins = {"Teacher"}
    await question_for(chat, asked)
    await chat.say(pauses, "/pause")
    assert ("clock keeps running" in chat.last.text) == (asked == pauses)
    await chat.wait(5)
    await chat.start()
    await chat.say(pauses, "/resume")
    assert f"{left} seconds" in chat.last.text


async def test_a_turn_that_runs_out_in_ones_own_pause_passes_and_is_no_miss(chat):
    await question_for(chat, "Ada")
    await chat.say("Ada", "/pause")
    await chat.wait(600)
    await chat.say("Ada", "/resume")
    assert on_turn(chat) == "Ben" and await results(chat, "Ada") == []


@pytest.mark.parametrize(("timer", "left"), [("off", None), ("60", 51), ("10", 21)])
async def test_a_new_timer_can_give_an_open_question_time_but_takes_none(chat, timer, left):
    await question_for(chat, "Ben")
    await chat.say("Ada", f"/settings timer {timer}")
    assert chat.last.seconds == left
    await chat.wait((left or 600) + GRACE - 1)
    assert await results(chat, "Ben") == []
    await chat.wait(1)
    assert await results(chat, "Ben") == ([False] if left else [])


async def test_the_role_passes_on_from_a_host_who_is_sitting_out(chat):
    await chat.begin("plyt", "Ada", "Ben", "Cleo")
    while not told(chat, "sitting out"):
        await (chat.wait(120 + GRACE) if on_turn(chat) == "Ada" else chat.move())
    assert "Ben is the host now" in chat.last.text
    await chat.say("Ben", "/stop")
    assert "stopped" in chat.last.text


async def test_an_answer_counts_while_tables_are_taken_up_after_an_outage(line, monkeypatch):
    player, answer = await rolled(line)
    line.bot.disconnected(HERE.platform)
    await line.wait(6)
    evict, answering = Tables.evict, []

    async def answered_meanwhile(tables, id):
        answering.append(asyncio.create_task(line.say(player, answer)))
        await asyncio.sleep(0)
        await evict(tables, id)

    monkeypatch.setattr(Tables, "evict", answered_meanwhile)
    await line.bot.connected(HERE.platform, line)
    await answering[0]
    assert await results(line, player) == [True]


async def test_a_game_that_ends_as_tables_are_taken_up_stays_ended(line, monkeypatch):
    await rolled(line)
    read_before = await line.store.waiting(HERE.platform)
    line.bot.disconnected(HERE.platform)
    await line.wait(6)

    async def overtaken(platform):
        await line.bot.removed(platform, HERE.community)
        return read_before

    monkeypatch.setattr(line.store, "waiting", overtaken)
    await line.bot.connected(HERE.platform, line)
    assert line.bot.table_at(HERE) is None


async def test_a_message_made_before_a_long_stall_is_made_again(line, monkeypatch):
    await line.begin("plyt")
    paint, posted = Pictures.paint, len(line.posts)

    async def stalling(pictures, *what):
        monkeypatch.setattr(Pictures, "paint", paint)
        line.clock.stall(20)
        return await paint(pictures, *what)

    monkeypatch.setattr(Pictures, "paint", stalling)
    await line.say(on_turn(line), "/roll")
    assert len(line.posts) == posted
    await line.wait(1)
    assert question(line)

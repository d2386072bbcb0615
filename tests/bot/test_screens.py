"""/screen, and what its link shows."""

import asyncio
from contextlib import aclosing

import pytest

from bot.messages.structure import Url
from tests.bot.messages.limits import pinged
from tests.bot.steps import rolled
from tests.support.chat import HERE

DAY = 24 * 60 * 60


async def link(chat, name="Ada"):
    chat.bot.web_url = "http://127.0.0.1:1"
    [reply] = (await chat.say(name, "/screen")).messages
    [url] = [span.text for line in reply.lines for span in line if isinstance(span, Url)]
    return url.removeprefix("http://127.0.0.1:1/screen/")


async def seen(screen):
    return await asyncio.wait_for(anext(screen, None), 30)


async def glance(chat, code):
    async with aclosing(chat.bot.screen(code)) as screen:
        return await seen(screen)


async def test_a_screen_follows_the_chats_games_and_can_do_nothing(chat):
    chat.admins.add("Teacher")
    async with aclosing(chat.bot.screen(await link(chat, "Teacher"))) as screen:
        assert "No game is on" in (await seen(screen)).text
        await chat.say("Ada", "/plyt")
        lobby = await seen(screen)
        assert "Ada" in lobby.text and not lobby.buttons
        await rolled(chat)
        shown = await seen(screen)
        assert (shown.text, shown.seconds) == (chat.last.text, 30) and shown.picture
        assert not (shown.buttons or shown.box or pinged(shown))
        await chat.move()
        assert (await seen(screen)).text == chat.last.text
        await chat.say("Ben", "/leave")
        assert "🏆" in (await seen(screen)).text
        await chat.say("Ada", "/colonyz")
        assert "Colonyz" in (await seen(screen)).text


async def test_a_link_is_for_players_and_admins_and_needs_the_web_pages(chat):
    await chat.say("Ada", "/plyt")
    for command in "/screen", "/screen off":
        assert "Only a player" in (await chat.say("Zoe", command)).text
    assert "WEB_PORT" in (await chat.say("Ada", "/screen")).text
    first, second = await link(chat), await link(chat)
    assert first != second and len(first) >= 32
    assert await glance(chat, first[:-1]) is None


@pytest.mark.parametrize("end", ["off", "time"])
async def test_a_link_outlives_a_restart_but_not_a_week_or_being_turned_off(chat, end):
    await chat.say("Ada", "/plyt")
    code = await link(chat)
    await chat.start()
    async with aclosing(chat.bot.screen(code)) as screen:
        assert "Ada" in (await seen(screen)).text
        await (chat.say("Ada", "/screen off") if end == "off" else chat.wait(7 * DAY))
        assert await seen(screen) is None


async def test_a_link_stops_showing_a_table_that_its_chat_has_left(both):
    await both.gather()
    code = await link(both.away, "Ben")
    assert "Ada" in (await glance(both.away, code)).text
    await both.away.say("Ben", "/leave")
    assert "No game is on" in (await glance(both.away, code)).text


async def test_a_screen_tells_how_a_race_across_chats_began(both):
    await both.begin("colonyz")
    await both.home.say("Ada", "/skip")
    assert "flips a new five" in (await glance(both.home, await link(both.home))).text


async def test_a_page_that_reloads_is_shown_its_question_with_the_time_that_is_left(chat):
    assert await chat.bot.showing(HERE) is None
    player, _ = await rolled(chat)
    await chat.wait(10)
    shown = await chat.bot.showing(HERE)
    assert (shown.seconds, shown.box.users) == (20, (player,))
    assert "💡" in shown.buttons[0][-1].label


@pytest.mark.parametrize(
    ("stopper", "left"),
    [("Cleo", "Miss Ada Ben"), ("Ben", "Miss Ada"), ("Ada", "Miss"), ("Miss", "")],
)
async def test_a_player_stops_their_own_links_a_host_the_players_and_an_admin_all(
    chat, stopper, left
):
    chat.admins.add("Miss")
    await chat.begin("plyt", "Ada", "Ben", "Cleo")
    codes = {name: await link(chat, name) for name in ("Miss", "Ada", "Ben")}
    answer = (await chat.say(stopper, "/screen off")).text
    assert [name for name in codes if await glance(chat, codes[name])] == left.split()
    assert ("Every screen link" in answer) == (not left)
    assert ("someone else's" in answer) == (stopper == "Cleo")


@pytest.mark.parametrize("how", ["off", "erased"])
async def test_a_link_can_be_stopped_by_its_maker_after_the_game(chat, how):
    await chat.begin("plyt")
    code = await link(chat, "Ben")
    await chat.say("Ada", "/stop")
    await (chat.say("Ben", "/screen off") if how == "off" else chat.bot.erase("test", "Ben"))
    assert await glance(chat, code) is None


async def test_in_a_lesson_only_a_teacher_gets_a_link(chat):
    chat.admins.add("Miss")
    await chat.say("Miss", "/class plyt")
    for name, line in ("Ada", "/join"), ("Ben", "/join"), ("Miss", "/begin"):
        await chat.say(name, line)
    await chat.wait(3)
    assert "only your teacher" in (await chat.say("Ada", "/screen", at=chat.ushered["Ada"])).text
    assert await glance(chat, await link(chat, "Miss"))

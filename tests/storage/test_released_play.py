"""After an upgrade, everyone carries on from where the release left them."""

import json
import re

import pytest

from bot.messages.words import words_for
from bot.ports import Obstacle, Pressed
from storage import open_store
from tests.adapters.web.device import said
from tests.adapters.web.test_classes import add, answer_once
from tests.bot.conftest import no_errors  # noqa: F401
from tests.bot.lessons.school import TEACHER
from tests.storage.released import at
from tests.storage.released.browser import browsing
from tests.storage.released.challenges import SPRINTERS
from tests.storage.released.draws import next_draws
from tests.storage.released.people import channel
from tests.storage.released.restoring import clock_after, restarted, restore
from tests.storage.samples import every_release, full_releases, later_releases, lost, on_sqlite
from tests.support.chat import HERE, find
from tests.support.player import next_move

pytestmark = pytest.mark.usefixtures("no_errors")


@pytest.fixture
async def chat(release, url):
    async with restarted(release, url) as chat:
        yield chat


async def board(chat, place):
    return (await chat.bot.showing(place)).text


async def reply(chat, name, text, place):
    return (await chat.say(name, text, at=at(place))).text


@every_release
async def test_games_play_on_with_the_dice_that_the_release_would_roll(chat, release):
    for name, wanted in (
        ("question", "= ?"),
        ("card", " → "),
        ("linking", "Flipped:"),
        ("mixed", "●"),
    ):
        assert wanted in await board(chat, at(name))
    assert await next_draws(chat, release) == release.notes["draws"]


@on_sqlite
@every_release
async def test_games_can_be_played_to_the_end(chat):
    for place in map(at, ("question", "card", "linking", "mixed")):
        for _ in range(1500):
            text = await board(chat, place)
            if "🏆" in text:
                break
            if move := next_move(text):
                refused = (await chat.say(move.name, move.text, at=place)).text
                if "can't fit" in refused:  # this player does not see the Colony's shape
                    refused = (await chat.say(move.name, "/done", at=place)).text
                assert not refused
            else:
                await chat.wait(3)
        else:
            pytest.fail(text)


@every_release
async def test_records_levels_languages_and_lessons_are_kept(chat):
    assert "1 game played" in await reply(chat, "Ada", "/stats", "finished")
    locked = await reply(chat, "Ben", "/level times 2", "finished")
    assert "7 times table" in locked and "🔒" in locked
    assert await reply(chat, "Ada", "/roll", "german") == words_for("de").text("refused-no-table")
    room = await chat.bot.room_of(HERE, "Pupil01")
    await chat.say(TEACHER, "/class now")
    assert "🏆" in chat.latest(room)


@full_releases
async def test_a_paused_lesson_resumes_with_the_time_that_it_had_left(chat, release):
    hall, room = await chat.store.place(at("break")), await chat.bot.room_of(at("break"), "Hal")
    [paused] = release.column(f"SELECT state FROM lessons WHERE place_id = {hall.id}")
    assert "paused" in (await chat.say("Hal", "/roll", at=room)).text
    await chat.say(TEACHER, "/resume", at=hall.address)
    await chat.move_in(room)

    before, after = json.loads(paused), json.loads(await chat.store.lesson(hall))
    assert after["until"] == chat.clock.now() + before["left"]
    reposted = {".panel", ".raised"}  # this chat does not have the release's messages
    changed = set(lost(before, after)) - reposted - {".saved_at"}
    assert changed == {".part", ".until", ".left", ".rooms[].held"}


@full_releases
async def test_codes_and_buttons_that_were_given_out_still_work(chat, release):
    notes = release.notes
    await chat.say("Newcomer", f"/join {notes['invitation']} yes", at=at("new"))
    await chat.say("Di", "/rematch", at=at("visitors"))
    lobby = await board(chat, at("hosts"))
    assert "Newcomer" in lobby and "Di" in lobby

    await chat.deliver(TEACHER, Pressed(notes["apply_roster"]), at=at("leaving"))
    assert "🔒" in await reply(chat, "Ben", "/level times 2", "leaving")

    screen = chat.bot.screen(notes["screen"])
    assert "/roll" in (await anext(screen)).text
    await screen.aclose()


@on_sqlite
@full_releases
async def test_what_a_chat_chose_still_applies(chat):
    chat.obstacles = (Obstacle.CANNOT_HEAR, Obstacle.SLOW_MODE)
    assert not await reply(chat, "Ada", "/colonyz", "choosy")  # it has had that advice
    await chat.say("Ada", "/guest", at=at("choosy"))
    lobby = await board(chat, at("choosy"))
    assert all(choice in lobby for choice in ("Ada: full", "steps of 5", "flip up to 6"))
    assert "🔒" in await reply(chat, "Ada", "/level one", "choosy")
    assert "is off" in await reply(chat, "Ada", "/leaderboard", "choosy")
    chat.roles["Aide"] = ["77"]
    assert "Roster: 1" in await reply(chat, "Aide", "/roster", "choosy")
    await chat.say(TEACHER, "/class cancel", at=at("gathering"))
    await chat.say(TEACHER, "/class colonyz", at=at("gathering"))
    assert "tables of 4" in chat.latest(at("gathering"))


@later_releases
async def test_own_games_play_on_and_classes_know_their_people(chat):
    for name in "Oli", *SPRINTERS:
        a, b = re.findall(r"(\d+) × (\d+) = \?", await board(chat, chat.private(name)))[-1]
        await chat.answer(name, str(int(a) * int(b)))
        assert "✅" in chat.last_for(name).text
    assert "Ned" in await reply(chat, TEACHER, "/homework who", "homework")
    assert find((await chat.say("22", "/roster", at=channel("a"))).messages[0], "Xia")
    register = await reply(chat, TEACHER, "/register", "register")
    assert "xAnn has claimed the name Ann Lee" in register and "Zed" in register
    assert "Lily" in await reply(chat, "Mum", "/stats Lily", "guests")


@pytest.fixture
async def browser(release, url):
    await restore(release, url)
    async with open_store(url) as store, browsing(store, clock_after(release)) as browser:
        yield browser


@full_releases
async def test_everyone_gets_back_into_the_browser_class(browser, release):
    (site, device), notes = browser, release.notes["class"]
    teacher = await device(notes["teacher_cookies"]).open(notes["path"])
    assert {pupil["name"]: pupil["code"] for pupil in await add(teacher)} == notes["codes"]
    assert "Zoë" in said(await teacher.call("report"), "sheet")

    ada = await device(notes["pupil_cookies"]["Ada"]).open(notes["path"])
    zoe = await device().open(notes["path"])
    await zoe.do("sign-in", code=notes["codes"]["Zoë"])
    assert (ada.name, zoe.name) == ("Ada", "Zoë")
    await teacher.call("resume")
    await site.wait(3)
    for pupil in ada, zoe:
        await pupil.hears("turn to roll")
    await answer_once([ada, zoe])

    for way, key in ("teacher", notes["teacher_key"]), ("recover", notes["recovery_code"]):
        laptop = device()
        await laptop.open((await laptop.enter(way, key))["path"])
        assert (laptop.path, laptop.last["hello"]["admin"]) == (notes["path"], True)


@full_releases
async def test_a_browser_room_keeps_its_link_and_its_question(browser, release):
    (_, device), notes = browser, release.notes["room"]
    assert (await device(notes["maker_cookies"]).enter("room"))["path"] == notes["path"]
    roller = await device(notes["roller_cookies"]).open(notes["path"])
    assert roller.name == notes["roller"]
    await roller.call("answer", number=next_move(roller.story).text)
    await roller.hears("✅")

"""What any release stored opens whole, and its games can be played to the end."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.messages.words import words_for
from bot.service import codec
from storage import open_store
from tests.bot.lessons.school import TEACHER, School
from tests.storage.released import at
from tests.support.chat import HERE
from tests.support.player import next_move

RELEASES = sorted(Path(__file__).with_name("released").glob("*.db"))


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
async def chat(request, tmp_path):
    path = shutil.copy(request.param, tmp_path)
    with closing(sqlite3.connect(path)) as database:
        ids = [id for (id,) in database.execute("SELECT id FROM game_tables")]
    async with open_store(f"sqlite:///{path}") as store:
        chat = School(store)
        chat.tables = ids
        await chat.clock.advance(600, None)
        yield await chat.start()
        await chat.close()


async def board(chat, place):
    return (await chat.bot.showing(place)).text


def test_there_is_a_release():
    assert RELEASES


async def test_every_table_and_event_loads(chat):
    for id in chat.tables:
        saved = await chat.store.load(id)
        assert codec.load_table(saved.game, saved.state).seats
        assert [
            codec.load_event(saved.game, e) for e in await chat.store.events(id, 0, saved.version)
        ]


async def test_games_in_progress_carry_on(chat):
    for name, wanted in (
        ("question", "= ?"),
        ("card", " → "),
        ("linking", "Flipped:"),
        ("mixed", "●"),
    ):
        assert wanted in await board(chat, at(name))
    await chat.say("Ada", "/resume", at=at("paused"))
    await chat.say("Ada", "/begin", at=at("lobby"))
    games = ("question", "card", "linking", "race", "paused", "lobby", "home", "mixed")
    for place in map(at, games):
        for moves in range(1500):
            text = await board(chat, place)
            if "🏆" in text or (
                moves == 6 and place.community in ("race", "paused", "lobby", "home")
            ):
                break
            if move := next_move(text):
                away = place == at("home") and move.name == "Ben"
                assert not (
                    await chat.say(move.name, move.text, at=at("away") if away else place)
                ).text
            else:
                await chat.wait(3)
        else:
            pytest.fail(text)


async def test_records_levels_languages_and_lessons_are_kept(chat):
    assert "1 game played" in (await chat.say("Ada", "/stats", at=at("finished"))).text
    locked = await chat.say("Ben", "/level times 2", at=at("finished"))
    assert "7 times table" in locked.text and "🔒" in locked.text
    german = await chat.say("Ada", "/roll", at=at("german"))
    assert german.text == words_for("de").text("refused-no-table")
    room = await chat.bot.room_of(HERE, "Pupil01")
    await chat.say(TEACHER, "/class now")
    assert "🏆" in chat.latest(room)

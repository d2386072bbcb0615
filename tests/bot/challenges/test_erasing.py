"""Exporting, erasing, expiring and merging own games, whose places are in other communities."""

import json
import re
from dataclasses import replace

import pytest
from sqlalchemy import Engine, event, text

from bot.ports import Address
from storage import open_store, schema
from tests.bot.challenges import dailies
from tests.bot.homework.conftest import MONDAY, Class
from tests.bot.lessons.school import TEACHER
from tests.support.chat import HERE
from tests.support.clock import FakeClock
from tests.support.postgres import needs_postgres, scratch_database

NEW = replace(HERE, community="supergroup")
PLACES = {
    "private chat": lambda name: Address(HERE.platform, name),
    "direct messages": lambda name: Address(HERE.platform, f"with {name}", f"with {name}"),
    "thread": lambda name: replace(HERE, place=f"for {name}"),
}
on_both = pytest.mark.parametrize(
    "store", ["sqlite", pytest.param("postgres", marks=needs_postgres)], indirect=True
)
anywhere = pytest.mark.parametrize(
    ("store", "place"),
    [
        *(("sqlite", place) for place in PLACES),
        pytest.param("postgres", "direct messages", marks=needs_postgres),
    ],
    indirect=["store"],
)


@pytest.fixture
async def store(request):
    if getattr(request, "param", "sqlite") == "sqlite":
        async with open_store("sqlite://") as store:
            yield store
    else:
        async with scratch_database() as url, open_store(url) as store:
            yield store


@pytest.fixture
def place():
    return "private chat"


@pytest.fixture
async def chat(store, place, no_errors):
    """Ada has finished her homework and has the daily puzzle open. Ben has begun his homework."""
    chat = Class(store, FakeClock(MONDAY))
    chat.admins, chat.private = {TEACHER}, PLACES[place]
    await chat.start()
    await chat.set()
    chat.homework = chat.last_at()
    for name, right in ("Ada", 3), ("Ben", 1):
        await chat.begin_work(name, chat.homework)
        await chat.work(name, right)
    await chat.say("Ada", "/daily")
    await dailies.start(chat, "Ada")
    yield chat
    await chat.close()


async def rows(chat, table):
    return await chat.store.archive._database.read(lambda it: it.execute(table.select()).all())


async def everything(chat):
    return repr([await rows(chat, table) for table in schema.metadata.sorted_tables])


async def forget(chat, name, what, at=HERE):
    [asking] = (await chat.say(name, f"/forget {what}", at=at)).messages
    [sure] = (b for row in asking.buttons for b in row if b.style.name == "DANGER")
    await chat.press(name, sure.label, asking, at=at)


async def own_games(chat, name):
    """By kind, as they are exported."""
    exported = await export(chat, name)
    return {game["kind"]: game for each in exported["chats"] for game in each.get("own_games", ())}


async def export(chat, name):
    chat.bot._memory = type(chat.bot._memory)()  # exports are rationed
    answers = await chat.say(name, "/forget export", at=chat.private(name))
    return json.loads(answers.messages[0].file.content)


@on_both
async def test_a_packed_game_is_exported_as_before_and_goes_with_its_player(chat):
    before = await own_games(chat, "Ada")
    await chat.store.archive.expire(0, chat.clock.now() + 2 * 3600)
    assert len(await rows(chat, schema.packed_games)) == 1
    await chat.start()
    assert await own_games(chat, "Ada") == before and before["homework"]["done"] == 3
    assert "finished" in (await chat.begin_work("Ada", chat.homework)).text
    await forget(chat, "Ada", "me", at=chat.private("Ada"))
    assert not await rows(chat, schema.packed_games)


@anywhere
async def test_a_person_goes_with_their_games_and_private_place(chat):
    await forget(chat, "Ada", "me", at=chat.private("Ada"))
    assert "Ada" not in await everything(chat)
    assert len(await rows(chat, schema.tables)) == 1
    assert chat.bot.table_at(chat.private("Ada")) is None
    await chat.work("Ben", right=2)
    assert (await own_games(chat, "Ben"))["homework"]["done"] == 3


@anywhere
async def test_a_chat_goes_with_all_that_it_set(chat):
    await forget(chat, TEACHER, "chat")
    left = await everything(chat)
    assert "Ada" not in left and "Ben" not in left
    assert not await rows(chat, schema.tables) and not await rows(chat, schema.challenges)
    assert not chat.bot.figures()["tables_open"]


async def test_erasing_a_private_chat_leaves_the_class_its_homework(chat):
    chat.admins |= {"Ada", "Ben"}
    for name in ("Ada", "Ben"):
        await forget(chat, name, "chat", at=chat.private(name))
    await chat.start()
    assert "finished" in (await chat.begin_work("Ada", chat.homework)).text
    await chat.begin_work("Ben", chat.homework)
    await chat.work("Ben", right=2)
    assert (await own_games(chat, "Ben"))["homework"]["done"] == 3


@pytest.mark.parametrize(("who", "left"), [("Lily", 3), ("me", 2)])
async def test_a_guest_leaves_her_open_game_before_it_is_erased(chat, who, left):
    await chat.say("Ben", "/daily guest Lily")
    [asking] = (await dailies.start(chat, "Ben")).messages
    await chat.press("Ben", "Lily", asking)
    [guest] = (await export(chat, "Ben"))["chats"][0]["guests"]
    assert [game["kind"] for game in guest["own_games"]] == ["daily"]
    await forget(chat, "Ben", who)
    assert chat.bot.table_at(chat.private("Ben")) is None
    assert "Lily" not in await everything(chat)
    assert len(await rows(chat, schema.tables)) == left


@on_both
@pytest.mark.parametrize("place", ["direct messages"])
async def test_everything_expires(chat):
    for days in (20, 401, 401, 401):
        await chat.days_pass(days)
        await chat.wait(5)
    left = {table.name for table in schema.metadata.sorted_tables if await rows(chat, table)}
    assert left == set()


@on_both
async def test_a_classs_daily_streak_outlasts_a_weekend_and_a_restart(chat):
    await chat.say(TEACHER, "/register close")
    for days in (4, 3):  # to Friday, and to Monday
        await chat.days_pass(days)
        await chat.start()
        await dailies.solve(chat, "Ada")
        await chat.wait(5)
    assert "Streak: 2 days" in dailies.messages(chat)[-1].text


async def test_a_challenge_that_expires_takes_its_games(chat):
    ended = "UPDATE challenges SET is_open = false, changed_at = 0"
    await chat.store.archive._database.write(lambda it: it.execute(text(ended)))
    await chat.store.archive.expire(1, 2)
    assert not await rows(chat, schema.tables)


async def test_an_export_has_what_was_set_and_done_and_no_secret(chat):
    await chat.answer("Ben", "/stop")
    await chat.begin_work("Ben", chat.homework)
    await chat.work("Ben", wrong=1)
    [game] = (await export(chat, "Ben"))["chats"][0]["own_games"]
    assert game.pop("gained") > 0 and game.pop("at").startswith("2027-01-11T15:00")
    assert game == {
        **{"kind": "homework", "game": "plyt", "set_on": "2027-01-11", "due": "2027-01-15"},
        **{"level": "times 7", "amount": 3, "done": 2, "right": 1, "hints": 0, "rushed": 0},
    }
    daily = (await own_games(chat, "Ada"))["daily"]
    assert daily | {"at": ""} == {
        **{"kind": "daily", "game": "colonyz", "date": "2027-01-11", "at": "", "level": "one"},
        **{"amount": 1, "done": 0, "right": 0, "gained": 0, "hints": 0, "rushed": 0},
    }


@on_both
async def test_both_addresses_of_a_chat_keep_what_they_set(chat):
    """The supergroup is used before the bot hears that it is the same chat."""
    await chat.say("Cy", "/daily", at=NEW)
    await chat.press("Cy", "Start", chat.last_at(NEW), at=NEW)
    await chat.say(TEACHER, "/homework times 3, 2 questions, Friday", at=NEW)
    homework = chat.last_at(NEW)
    await chat.press("Ben", "Start", homework, at=NEW)
    await chat.work("Ben", right=1)
    await chat.bot.moved(HERE.platform, HERE.community, NEW.community)
    await chat.wait(5)

    assert len(await rows(chat, schema.challenges)) == 3
    assert len(await rows(chat, schema.own_games)) == len(await rows(chat, schema.tables)) == 5
    assert chat.bot.table_at(chat.private("Ada"))
    await chat.press("Ben", "Start", homework, at=NEW)
    await chat.work("Ben", right=1)
    games = (await export(chat, "Ben"))["chats"][0]["own_games"]
    assert [(game["level"], game["done"]) for game in games] == [("times 7", 1), ("times 3", 2)]
    await chat.say("Cy", "/daily play", at=NEW)
    await dailies.finish(chat, "Cy")
    await chat.wait(5)
    assert "Cy" in dailies.messages(chat, NEW)[-1].text


async def test_a_class_takes_its_games_though_their_player_has_moved_on(chat):
    store, chat_id = chat.store, (await chat.store.place(HERE)).community
    ada = await store.member(chat_id, "Ada")
    other = await store.place(Address(HERE.platform, "next year"))
    await chat.answer("Ada", "/stop")
    await store.classes.bring([ada.id], other.community)
    await forget(chat, TEACHER, "chat")
    assert not await rows(chat, schema.tables)
    assert await store.member(other.community, "Ada")


async def test_erasing_and_exporting_scan_no_table(chat):
    """With no statistics, SQLite plans for large tables."""
    queries, archive = [], chat.store.archive
    [ada] = await archive.people_of(HERE.platform, "Ada")
    community = (await chat.store.place(HERE)).community

    def note(connection, cursor, query, values, context, many):
        queries.append((query, values))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        await archive.open_tables([ada])
        await archive.export(ada)
        await archive.erase_child(ada, lambda *_: ())
        await archive.erase_account(HERE.platform, "Ada", lambda *_: ())
        await archive.erase_community(community, lambda *_: ())
    finally:
        event.remove(Engine, "before_cursor_execute", note)

    def scans(connection):
        for query, values in queries:
            for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}", values):
                if re.match(r"SCAN [a-z]", step.detail):
                    yield step.detail, query

    assert len(queries) > 30
    assert await archive._database.read(lambda it: list(scans(it))) == []

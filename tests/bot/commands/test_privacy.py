# ruff: noqa: F811 - these fixtures run each test on both databases
import asyncio
import json
import re
from dataclasses import replace

import pytest

from bot.messages.structure import MOST_TEXT
from bot.ports import Address, Called, Incoming, Sender
from bot.ports.archive import ERASURE
from storage import open_store
from storage.schema import metadata
from tests.bot.messages.limits import assert_fits
from tests.storage.conftest import path, short_waits, store, url  # noqa: F401
from tests.storage.samples import on_postgres, on_sqlite, sql
from tests.support.chat import HERE, Answers, Chat

ZOE = "Zoe4242"  # her name and her id
SCHOOL = Address(HERE.platform, "school77", "maths")
PRIVATE = Address(HERE.platform, ZOE)


async def everything(url, path):
    """Every row of every table, and on SQLite every byte of its files."""
    rows = [await sql(url, f"SELECT * FROM {table}") for table in metadata.tables]
    return repr(rows).encode() + b"".join(each.read_bytes() for each in path.parent.iterdir())


async def confirm(chat, name, what, **where):
    [question] = (await chat.say(name, f"/forget {what}", **where)).messages
    assert_fits(question)
    return await chat.press(name, "Yes", question, **where)


async def short_game(chat, *names):
    await chat.begin("plyt", *names, settings="climb short")
    for _ in range(4):
        await chat.move()


async def test_a_name_and_id_are_gone_from_everywhere_and_the_others_play_on(chat, url, path):
    await chat.say(ZOE, "/plyt", at=PRIVATE, id=f"{ZOE}:1")
    await chat.say(ZOE, "/guest times 3", at=PRIVATE)
    await chat.begin("colonyz", "Ben", ZOE, at=SCHOOL)
    await chat.say("Ben", "/stop", at=SCHOOL)
    await short_game(chat, ZOE, "Ada", "Ben")
    await chat.press(ZOE if ZOE in chat.pinged else chat.pinged[0], "Roll")
    assert ZOE.encode() in await everything(url, path)

    assert "is erased" in (await confirm(chat, ZOE, "me", at=PRIVATE)).text
    assert ZOE.encode() not in await everything(url, path)
    assert "no turns" in (await chat.say(ZOE, "/stats")).text
    assert "left" in chat.last.text
    del chat.posts[:-1]
    await chat.say("Ben", "/rematch", at=SCHOOL)
    await chat.start()
    assert "Ada" in (await chat.say("Ada", "/board")).text + (await chat.say("Ada", "/stats")).text
    await chat.say("Ada", "/skip")
    await chat.play_out()
    assert not [post for post in chat.posts[1:] if ZOE in post.message.text]
    assert ZOE.encode() not in await everything(url, path)


@on_postgres
async def test_another_process_drops_the_name_and_plays_on(chat, store, url):
    await chat.say("Ada", "/plyt")
    await chat.say(ZOE, "/join")
    await chat.say("Ben", "/join")
    await chat.say("Ada", "/begin")
    heard = asyncio.Queue()
    store.watch(heard.put_nowait)
    async with open_store(url) as its_store:
        other = Chat(its_store, chat.clock)
        other.serves = lambda address: address == PRIVATE
        await confirm(await other.start(), ZOE, "me", at=PRIVATE)
        await other.close()
    while await asyncio.wait_for(heard.get(), 10) != ERASURE:
        pass
    await chat.bot.settled()
    assert "left" in chat.last.text
    people = (await chat.bot._runtime.tables.get(1)).people
    assert sorted(person.name for person in people.values()) == ["Ada", "Ben"]
    await chat.move()


@on_sqlite
async def test_a_name_that_was_changed_goes_too(chat, url, path):
    for number, name in enumerate(("Oldname", "Newname")):
        event = Incoming(f"x{number}", HERE, Sender(ZOE, name), Called("level", "times 3"))
        await chat.bot.handle(event, Answers(False, ()))
    assert b"Newname" in await everything(url, path)
    await confirm(chat, ZOE, "me")
    assert not re.search(b"Oldname|Newname", await everything(url, path))


@on_sqlite
async def test_only_a_fresh_confirmation_by_the_one_who_asked_erases(chat, store):
    await short_game(chat, ZOE, "Ada")
    community = (await store.place(HERE)).community
    [question] = (await chat.say(ZOE, "/forget me")).messages
    assert "Nothing was erased" in (await chat.press(ZOE, "Keep", question)).text
    assert "can't be undone" in (await chat.press("Ada", "Yes", question)).text
    assert "can't be undone" in (await chat.say(ZOE, "/forget me yes")).text
    await chat.wait(1200)
    again = await chat.press(ZOE, "Yes", question)
    assert len(await store.members(community)) == 2
    await chat.say(ZOE, re.search(r"/forget me \d+", again.text)[0])
    assert [person.name for person in await store.members(community)] == ["Ada"]
    assert "🏆" in chat.last.text


async def test_the_export_holds_their_data_from_each_chat_and_nobody_elses(chat):
    assert "no name" in (await chat.say(ZOE, "/forget export")).text
    await chat.say(ZOE, "/level times 3", at=SCHOOL)
    await short_game(chat, ZOE, "Ada")
    [menu] = (await chat.say(ZOE, "/forget")).messages
    answers = await chat.press(ZOE, "copy", menu)
    content = answers.messages[0].file.content
    chats = {each["chat"]: each for each in json.loads(content)["chats"]}
    assert answers.confided and b"Ada" not in content
    assert chats[SCHOOL.community]["choices"]["plyt"] == {"standard": "times 3"}
    here = chats[HERE.community]
    assert here["name"] == here["account"] == ZOE and here["days"] and here["facts"]
    assert here["turns"][0]["at"].startswith("2027-01-15T") and here["turns"][0]["correct"]


async def test_an_admin_erases_a_chat_and_a_game_that_it_shared_goes_on(chat, url, path):
    chat.admins.add("Miss")
    other_channel = replace(SCHOOL, place="art")
    await chat.begin("colonyz", ZOE, "Yan9", at=other_channel)
    await chat.say("Ada", "/plyt")
    await chat.say("Ben", "/join")
    code = re.search(r"\w{4}-\w{4}", (await chat.say("Ada", "/invite")).text)[0]
    await chat.say(ZOE, f"/join {code} yes", at=SCHOOL)
    await chat.say("Ada", "/settings climb short")
    await chat.say("Ada", "/begin")
    assert "Only a chat admin" in (await chat.say(ZOE, "/forget chat", at=SCHOOL)).text
    assert "/forget chat" not in (await chat.say(ZOE, "/forget", at=SCHOOL)).text
    assert "/forget chat" in (await chat.say("Miss", "/forget", at=SCHOOL)).text

    assert "is erased" in (await confirm(chat, "Miss", "chat", at=SCHOOL)).text
    assert not re.search(f"{ZOE}|Yan9|school77".encode(), await everything(url, path))
    assert await sql(url, "SELECT game FROM game_tables") == [("plyt",)]
    await chat.start()
    await chat.say("Ada", "/skip")
    await chat.play_out()
    await chat.begin("plyt", ZOE, "Yan9", at=other_channel)
    assert chat.posts[-1].address == other_channel and chat.pinged


@on_sqlite
async def test_erasing_a_chat_ends_its_lesson_for_good(chat, url):
    chat.admins.add("Miss")
    await chat.say("Miss", "/class plyt")
    assert await sql(url, "SELECT * FROM lessons")
    await chat.say(ZOE, "/join")
    await confirm(chat, "Miss", "chat")
    await chat.wait(3 * 3600)
    assert not await sql(url, "SELECT * FROM lessons") + await sql(url, "SELECT * FROM places")


@on_sqlite
@pytest.mark.parametrize("command", ["/privacy", "/forget", "/forget everything"])
async def test_asking_stores_nobody(chat, url, command):
    [message] = (await chat.say(ZOE, command)).messages
    assert_fits(message, MOST_TEXT)
    assert "/forget" in message.text and not await sql(url, "SELECT * FROM people")


def test_privacy_was_written_for_this_schema():
    """A new table may hold something that /privacy, the export and docs/privacy.md must mention."""
    assert set(metadata.tables) == {
        *("communities", "places", "people", "community_choices", "person_choices"),
        *("game_tables", "subscriptions", "events", "passes", "lessons", "causes"),
        *("turns", "days", "facts", "communities_seen", "people_seen", "past_lessons"),
        *("challenges", "own_games", "packed_games"),
    }

"""The coach in a chat, with records from games that were really played."""

import re

import pytest

from adapters.web.frames import message_json
from bot.roster.pupils import lock_scope
from tests.support.chat import HERE
from tests.support.player import next_move


@pytest.fixture(autouse=True)
async def played(chat):
    """Ada has been always right, and Ben always wrong."""
    for name in ("Ada", "Ben"):
        await chat.say(name, "/level times 6")
    await chat.begin("plyt")
    while move := next_move(chat.last.text):
        slip = move.name == "Ben" and move.text.isdecimal()
        await chat.say(move.name, str(int(move.text) + 1) if slip else move.text)


async def levels(chat):
    await chat.say("Ada", "/rematch")
    return re.findall(r"(\d+) times table", chat.last.text)


async def test_both_are_offered_a_change_in_the_same_words_and_one_tap_takes_it(chat):
    won = chat.last
    assert "Fancy a change" in won.text
    assert "9 times table" in (await chat.press("Ada", "9 times table", won)).text
    assert "is for Ben." in (await chat.press("Ada", "11 times table", won)).text
    assert await levels(chat) == ["9", "6"]

    lobby = len(chat.posts) - 1
    await chat.press("Ben", "11 times table", won)
    assert "11 times table" in chat.posts[lobby].message.text


async def test_the_reason_is_private_and_asking_changes_nothing(chat):
    answers = await chat.say("Ben", "/coach plyt")
    assert answers.confided and "big challenge" in answers.text
    assert await levels(chat) == ["6", "6"]


async def test_a_locked_level_is_left_to_the_teacher(chat):
    community = (await chat.store.place(HERE)).community
    await chat.store.remember(community, 1, lock_scope("plyt"), {"standard": "locked"})
    assert "teacher or parent" in (await chat.press("Ada", "9 times table")).text
    assert not (await chat.say("Ada", "/coach plyt")).messages[0].buttons
    assert await levels(chat) == ["6", "6"]


async def test_a_page_shows_each_player_only_their_own_offer(chat):
    for name, offers in {"Ada": ["9"], "Ben": ["11"], "Eve": []}.items():
        buttons = message_json(chat.last, name, admin=True)["buttons"]
        assert (
            re.findall(r"(\d+) times table", str([b["label"] for r in buttons for b in r]))
            == offers
        )

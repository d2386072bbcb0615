"""A tap never loses a turn of Colonyz without a question first."""

import pytest

from bot.messages.structure import Kind
from tests.bot.steps import labels, raced
from tests.support.chat import find
from tests.support.player import next_move

LOST = "Not this time"


@pytest.fixture
async def flipped(chat):
    """Ben has to link one more Bug."""
    await chat.say("Ben", "/level colonyz spares 3")
    await raced(chat)
    await chat.say("Ben", "/flip 4")
    return chat.last


async def test_the_button_asks_however_often_it_is_tapped(chat, flipped):
    for _ in range(2):
        [question] = (await chat.press("Ben", "Give up this turn", flipped)).messages
    assert question.kind is Kind.TIP and question.box and chat.last is flipped
    assert "Not yet" in (await chat.press("Ada", "Yes, give up", question)).text
    await chat.press("Ben", "Yes, give up", question)
    assert LOST in chat.last.text


async def test_so_does_the_command_that_a_chat_shows_in_its_place(chat, flipped):
    [question] = (await chat.say("Ben", find(flipped, "Give up").typed)).messages
    assert chat.last is flipped
    assert not (await chat.say("Ben", find(question, "Yes").typed)).messages
    assert LOST in chat.last.text


@pytest.mark.parametrize("typed", ["/done", "done"])
async def test_typing_it_needs_no_question(chat, flipped, typed):
    await chat.say("Ben", typed)
    assert LOST in chat.last.text


async def test_a_button_asks_by_how_the_turn_stands_now(chat, flipped):
    link = next_move(flipped.text).text
    await chat.say("Ben", link)
    enough = chat.last
    await chat.say("Ben", "/undo")
    assert labels((await chat.press("Ben", "Done", enough)).messages[0]) == ["Yes, give up"]
    await chat.say("Ben", link)
    await chat.press("Ben", "Give up", flipped)
    assert "✅" in chat.last.text and LOST not in chat.last.text


async def test_with_no_turn_to_give_up_it_is_refused(chat):
    assert "no game here" in (await chat.say("Ada", "/giveup")).text
    await raced(chat)
    assert "/flip some" in (await chat.say("Ben", "/giveup")).text
    await chat.say("Ben", "/flip 4")
    assert "Not yet" in (await chat.say("Ada", "/giveup")).text


async def test_the_opening_race_is_no_turn_to_give_up(chat):
    await chat.begin("colonyz")
    refused = await chat.say("Ada", "/giveup")
    assert refused.text and refused.text == (await chat.say("Ada", "/done")).text

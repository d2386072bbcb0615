"""Two processes on one database, when neither hears of what the other has changed."""

import pytest

from tests.support.chat import HERE, Chat
from tests.support.player import next_move


@pytest.fixture
async def other(chat):
    other = Chat(chat.store, chat.clock)
    yield other
    await other.close()


async def test_a_game_that_the_other_ended_is_not_shown_as_it_was_left(chat, other):
    await chat.begin("plyt")
    await chat.move()
    chat.bot.let_go(HERE.platform)
    await other.start()
    await other.play_out()
    await other.close()
    await chat.bot.connected(HERE.platform, chat)
    assert "🏆" in (await chat.bot.showing(HERE)).text


async def test_a_table_that_the_last_owner_opened_late_is_played_once_it_is_seen(chat, other):
    await other.start()
    await other.begin("plyt")
    await other.close()
    shown = await chat.bot.showing(HERE)
    answers = await chat.press(next_move(shown.text).name, "Roll", shown)
    assert not answers.messages and "= ?" in chat.last.text

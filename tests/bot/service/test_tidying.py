"""What a chat is left with, and which of its messages make phones ring."""

from dataclasses import replace

import pytest

from tests.support.chat import Chat
from tests.support.player import next_move


class TidyChat(Chat):
    def __init__(self, store):
        super().__init__(store)
        self.tidied = {}  # what is kept of each post, by its number

    def tidy(self, address, message_id, kept):
        number = int(message_id)
        assert number < len(self.posts) - 1 and number not in self.tidied
        self.tidied[number] = kept and replace(kept, picture=self.posts[number].message.picture)

    @property
    def left(self):
        shown = (self.tidied.get(number, post.message) for number, post in enumerate(self.posts))
        return [message for message in shown if message]

    @property
    def sounded(self):
        return [post.message.text for post in self.posts if post.message.sounds]


@pytest.fixture
async def chat(store, seeded, no_errors):
    chat = await TidyChat(store).start()
    yield chat
    await chat.close()


async def test_a_game_of_plyt_leaves_a_message_a_turn_and_rings_at_its_start_and_end(chat):
    await chat.begin("plyt")
    turns = 0
    while "🏆" not in chat.last.text:
        turns += "/roll" in chat.last.text
        await chat.move()
        assert [message for message in chat.left if message.buttons] == [chat.last]
    _lobby, start, *story, end = chat.left
    assert any("🃏" in message.text and "✅" in message.text for message in story)
    assert [message.text.count("✅") for message in (*story, end)] == [1] * turns
    assert "begins" in start.text and all(message.picture for message in (start, *story))
    assert not any("👉" in message.text or "⏱" in message.text for message in chat.left)
    assert ["begins" in chat.sounded[0], "🏆" in chat.sounded[1], *chat.sounded[2:]] == [True, True]


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_turn_of_colonyz_is_left_with_all_its_links(chat, restarts):
    await chat.begin("colonyz", settings="timer off")
    for _ in range(25):
        if restarts:
            await chat.start()
        await chat.move()
    links = [line for post in chat.posts for line in post.message.text.split("\n") if "🔗" in line]
    _lobby, start, race, *turns, _newest = chat.left
    assert "Flipped" not in start.text and "starts the Colony" in race.text
    assert not any(message.buttons for message in (start, race, *turns))
    assert len(turns) >= 3 and all("linked" in message.text for message in turns)
    told = "\n".join(message.text for message in turns)
    assert len(links) >= 4 and all(line.partition(": ")[2] in told for line in links[:4])


async def test_a_turn_s_story_has_who_left_but_not_the_pause(chat):
    await chat.begin("plyt", "Ada", "Ben", "Cy")
    await chat.move()
    asked = next_move(chat.last.text).name
    await chat.say("Cy" if asked == "Ben" else "Ben", "/leave")
    await chat.say("Ada", "/pause")
    await chat.say("Ada", "/resume")
    await chat.say(asked, "/skip" if asked == "Ada" else next_move(chat.last.text).text)
    await chat.say("Ada", "/stop")
    _lobby, _start, turn, *_ = chat.left
    assert "has left" in turn.text and "On we go" not in turn.text


async def test_news_without_a_move_does_not_take_the_board_away(chat):
    await chat.begin("plyt", settings="timer off")
    await chat.move()
    await chat.wait(15 * 60)
    assert "⏰" in chat.last.text and chat.last.picture and chat.last.sounds
    assert len(chat.left) == 3


async def test_a_stopped_game_no_longer_asks_its_question(chat):
    await chat.begin("plyt")
    await chat.move()
    await chat.say("Ada", "/stop")
    assert not any("= ?" in message.text for message in chat.left)


async def test_the_next_table_takes_the_last_game_s_buttons_even_after_a_restart(chat):
    await chat.begin("plyt", settings="climb short")
    await chat.play_out()
    won = chat.last
    await chat.start()
    await chat.press("Ada", "Rematch")
    await chat.say("Ben", "/join")
    *_, ending, lobby = chat.left
    assert not ending.buttons and lobby.buttons
    assert "🏆" in ending.text and ending.lines[-1] in won.lines and len(ending.lines) > 5


async def test_each_chat_at_a_table_is_tidied_and_one_that_leaves_keeps_no_question(both):
    tidied = {both.home: [], both.away: []}
    for family, calls in tidied.items():
        family.tidy = lambda _, id, kept, calls=calls: calls.append((int(id), kept and kept.text))
    await both.gather()
    await both.home.say("Cy", "/join")
    await both.home.say("Ada", "/begin")
    while both.away.pinged != ["Ben"]:
        await both.home.say("Ada", "/skip")
    await both.away.say("Ben", "/roll")
    asked = len(both.away.posts) - 1
    await both.away.say("Ben", "/leave")
    assert tidied[both.away][-1] == (asked, None)
    assert [kept for _, kept in tidied[both.home]] == [kept for _, kept in tidied[both.away]]


async def test_only_someone_who_is_away_is_called(chat):
    await chat.begin("plyt")
    away = chat.pinged
    while "is away" not in chat.last.text:
        await chat.wait(10)
    assert len(chat.sounded) == 2 and "⏰" in chat.sounded[1] and not chat.last.sounds
    while chat.pinged != away:
        await chat.move()
    assert len(chat.sounded) == 3 and chat.last.sounds
    await chat.move()
    assert not chat.last.sounds


async def test_play_goes_on_when_tidying_fails(chat, caplog):
    chat.tidy = lambda *_: 1 / 0
    await chat.begin("plyt")
    await chat.move()
    await chat.move()
    assert "✅" in chat.last.text and "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_over_days_a_move_wakes_nobody_and_a_nudge_replaces_the_last(chat):
    await chat.begin("plyt", settings="wait days")
    for _ in range(4):
        await chat.move()
    assert len(chat.sounded) == 1
    left = len(chat.left)
    await chat.wait(3 * 24 * 60 * 60)
    assert len(chat.sounded) in (3, 4) and len(chat.left) == left + 1
    assert [message for message in chat.left if message.buttons] == [chat.last]

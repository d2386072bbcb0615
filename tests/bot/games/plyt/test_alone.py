"""Sprints and homework as their player sees them."""

from types import SimpleNamespace

import pytest

from bot.challenges import own_games
from bot.challenges.challenge import Task
from bot.ports import TryLater
from tests.support.own_game import open_own, private

AT = private("Ada")


class Ada:
    def __init__(self, chat, monkeypatch):
        self.chat, self.monkeypatch = chat, monkeypatch
        monkeypatch.setattr(own_games, "secrets", SimpleNamespace(token_hex=lambda _: "seed"))

    async def start(self, kind="sprint", standard="multiply 2", count=None):
        task = Task("plyt", {"standard": standard}, count)
        self.loaded = await open_own(self.chat, self.monkeypatch, kind, task)

    async def play(self):
        return (await self.chat.bot._runtime.tables.get(self.loaded.id)).table.play

    async def say(self, text, after=4, **how):
        await self.chat.wait(after)
        return await self.chat.say("Ada", str(text), at=AT, **how)

    async def answer(self, after=4):
        right = (await self.play()).question.answer
        await self.say(right, after)
        return right

    async def turns(self):
        return await self.chat.store.records.recent(self.loaded.table.host, "plyt", 100)


@pytest.fixture
def ada(chat, monkeypatch):
    return Ada(chat, monkeypatch)


async def test_the_next_question_comes_with_the_verdict_in_one_message_with_no_picture(ada, chat):
    await ada.start()
    first, posts = (await ada.play()).question, len(chat.posts)
    await ada.answer()
    assert len(chat.posts) == posts + 1
    assert chat.last.text.startswith(f"✅ {first.text(solved=True)}. Forward {first.master}.")
    assert chat.last.text.endswith((await ada.play()).question.text())
    assert chat.last.box
    assert not chat.last.picture
    assert [(t.right, t.seconds, t.climbed) for t in await ada.turns()] == [(True, 4, first.master)]


async def test_an_answer_sent_three_times_is_not_held_against_the_next_question(ada, chat):
    await ada.start()
    right = await ada.answer()
    waiting = (await ada.play()).question
    await ada.say(right, after=0.3)
    await ada.say(right, after=0.3)
    assert "haven't counted it" in chat.last.text
    assert chat.last.text.endswith(waiting.text())
    await ada.answer()
    assert [(t.right, t.seconds) for t in await ada.turns()] == [(True, 4), (True, 4.6)]


async def test_a_quick_correction_is_not_held_against_the_next_question(ada):
    await ada.start()
    right = (await ada.play()).question.answer
    await ada.say(right % 12 + 1)
    await ada.say(right, after=1)
    assert len(await ada.turns()) == 1


async def test_a_number_sent_before_the_question_arrived_is_not_marked_wrong(ada, chat):
    await ada.start()
    chat.faults.append(TryLater(20))
    await ada.answer()
    await ada.say(143, after=5)
    await chat.wait(20)
    assert [turn.right for turn in await ada.turns()] == [True]
    assert chat.last.text.startswith("✅")


async def test_extra_dice_are_for_the_questions_after_the_open_one(ada, chat):
    await ada.start()
    first = (await ada.play()).question
    await ada.say("/hint")
    await chat.press("Ada", "+1 die", at=AT)
    assert chat.last.text.endswith(first.text())
    await ada.answer()
    assert len((await ada.play()).question.dice) == 3
    await ada.answer()
    assert "and a bonus of 4!" in chat.last.text
    turns = [(t.extra, t.hinted, t.seconds) for t in await ada.turns()]
    assert sorted(turns) == [(0, True, 8), (1, False, 4)]


async def test_a_pass_shows_the_answer_and_is_not_recorded_as_late(ada, chat):
    await ada.start()
    first = (await ada.play()).question
    await ada.say("I don't know")
    assert str(first.answer) in chat.last.text
    assert [(turn.right, turn.late) for turn in await ada.turns()] == [(False, False)]


async def test_a_number_in_chatter_is_asked_about(ada, chat):
    await ada.start()
    right = (await ada.play()).question.answer
    asked = await ada.say(f"maybe {right}")
    assert not await ada.turns()
    await chat.press("Ada", "Yes", asked.messages[0], at=AT)
    assert [turn.right for turn in await ada.turns()] == [True]


async def test_a_child_who_counts_has_a_picture_and_only_taps(ada, chat):
    await ada.start(standard="count")
    asked, right = chat.last, str((await ada.play()).question.answer)
    assert asked.picture
    assert not asked.box
    for _ in range(2):
        await chat.press("Ada", right, asked, at=AT)
    assert [turn.right for turn in await ada.turns()] == [True]


async def test_homework_carries_on_after_a_stop_a_restart_and_a_night(ada, chat):
    await ada.start("homework", "times 7", count=3)
    await ada.answer()
    waiting = (await ada.play()).question
    await ada.say("/stop")
    assert "You've done 1 of 3" in chat.last.text
    await chat.start()
    await ada.start("homework", "times 7", count=3)
    assert chat.last.text.endswith(f"2 of 3\n👉 {waiting.text()}")
    await ada.answer(after=12 * 3600)
    await ada.answer()
    assert chat.last.text.endswith("homework done: 3 of 3!\nYou got 3 right.")
    assert [turn.seconds for turn in await ada.turns()] == [4, 4, 4]

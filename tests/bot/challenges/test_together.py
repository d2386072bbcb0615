"""Where sprints, homework, the daily puzzle and ordinary tables meet."""

import pytest

from tests.bot.challenges import dailies
from tests.bot.challenges.test_sprint import TEACHER, climb, run
from tests.support.chat import find


@pytest.mark.parametrize(("command", "opened"), [("/sprint", "Sprint"), ("/class plyt", "lesson")])
async def test_a_lobby_gives_way_for_whoever_may_close_it(chat, command, opened):
    chat.admins.add(TEACHER)
    await chat.say("Ada", "/plyt")
    assert "A game is open" in (await chat.say("Ben", "/sprint")).text
    await chat.say(TEACHER, f"{command} nonsense")
    assert find(chat.last_at(), "Join")
    await chat.say("Ada" if command == "/sprint" else TEACHER, command)
    assert opened in chat.last_at().text


async def test_the_latest_lesson_is_the_sprint_that_is_on(chat):
    await run(chat)
    await climb(chat, 5, ["Ada"])
    report = (await chat.say(TEACHER, "/report lesson")).text
    assert "Sprint," in report and "1 of 1 right" in report


async def test_a_chat_is_a_class_for_sprints_and_puzzles_alike(chat):
    chat.admins.add(TEACHER)
    await chat.say(TEACHER, "/roster add Zed, Yan")
    assert "a teacher" in (await chat.say("Ada", "/sprint")).text
    await chat.say("Ada", "/daily")
    assert not any("child" in each.label for row in chat.last_at().buttons for each in row)


async def test_daily_in_private_keeps_up_the_streak_of_the_chat_that_they_play_in(chat):
    await dailies.solve(chat, "Mum")
    await chat.say("Mum", "/daily guest Lily")
    await chat.wait(dailies.DAY)
    hers, lilys = (await chat.answer("Mum", "/daily")).messages
    assert "Mum" in hers.text
    await chat.press("Mum", "Start", lilys, at=chat.private("Mum"))
    await dailies.finish(chat, "Mum", level="sequence 1")
    today = dailies.messages(chat)[-1].text
    assert "links: Lily" in today and "Streak: 2" in today
    assert not dailies.messages(chat, chat.private("Mum"))


async def test_from_one_own_game_a_parent_gets_to_another_or_to_a_childs(chat):
    chat.admins.add(TEACHER)
    await dailies.solve(chat, "Mum")
    await chat.say("Mum", "/daily guest Lily")
    await chat.say(TEACHER, "/homework own level, 3 questions, Friday")
    at = chat.private("Mum")
    for who, asked in (("Lily", "How many dots"), ("Me", "×"), ("Lily", "How many dots")):
        [listed] = (await chat.answer("Mum", "/homework")).messages
        [which] = (await chat.press("Mum", "▶️", listed, at=at)).messages
        await chat.press("Mum", who, which, at=at)
        assert asked in chat.last_for("Mum").text
    assert "Today's puzzle for Lily" in (await chat.answer("Mum", "/daily")).text

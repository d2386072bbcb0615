"""Where sprints, homework, the daily puzzle and ordinary tables meet."""

import pytest

from bot.core.colours import Colour
from bot.core.table.state import Seat, Table
from bot.games.handicapping import handicaps
from bot.ports import Obstacle
from tests.bot.challenges import dailies
from tests.bot.challenges.test_sprint import TEACHER, climb, run
from tests.support.chat import HERE, find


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
    for each in range(13):
        await chat.say(f"Pupil {each}", "/level times 2")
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
    await chat.answer("Mum", "/daily full")
    assert "Mum: full" in (await chat.say("Mum", "/daily")).text
    assert not dailies.messages(chat, chat.private("Mum"))


async def test_from_one_own_game_a_parent_gets_to_another_or_to_a_childs(chat):
    chat.admins.add(TEACHER)
    await dailies.solve(chat, "Mum")
    await chat.say("Mum", "/daily guest Lily")
    await chat.say(TEACHER, "/homework own level, 3 questions, Friday")
    at = chat.private("Mum")
    for who, asked in (("Lily", "How many dots"), ("Me", "×"), ("Lily", "🧸 Lily")):
        [listed] = (await chat.answer("Mum", "/homework")).messages
        [which] = (await chat.press("Mum", "▶️", listed, at=at)).messages
        await chat.press("Mum", who, which, at=at)
        assert asked in chat.last_for("Mum").text
    assert "Today's puzzle for Lily" in (await chat.answer("Mum", "/daily")).text


async def test_rubbish_does_not_finish_homework_but_slow_misses_do(chat):
    chat.admins.add(TEACHER)
    await chat.say(TEACHER, "/homework times 7, 3 questions, Friday")
    await chat.press("Ada", "Start", chat.last_at())
    for _ in range(6):
        await chat.wait(3)
        await chat.answer("Ada", "pass")
    assert "too quickly to count" in chat.last.text and "2 of 3" in chat.last.text
    assert "cost you nothing" in (await chat.answer("Ada", "i dont get it")).text
    for _ in range(2):
        await chat.wait(12)
        await chat.answer("Ada", "pass")
    assert "homework done" in chat.last.text
    assert "0 of 3 right · 5 more rushed" in (await chat.say(TEACHER, "/homework who")).text


async def test_a_hint_is_remembered_when_a_sprint_puts_homework_aside(chat):
    chat.admins.add(TEACHER)
    await chat.say(TEACHER, "/homework times 7, 3 questions, Friday")
    await chat.press("Ada", "Start", post := chat.last_at())
    await chat.answer("Ada", "/hint")
    await run(chat, names=["Ada"])
    await chat.press("Ada", "Start", post)
    await climb(chat, 5, ["Ada"])
    assert "1 right · 💡 1" in (await chat.say(TEACHER, "/homework who")).text


async def test_a_sprinter_is_told_roughly_how_long_is_left_even_after_an_outage(chat):
    await run(chat, "/sprint 2 minutes times 7", ["Ada"])
    assert "About 2 minutes left" in chat.last_for("Ada").text
    await chat.close()
    chat.clock.stall(600)
    await chat.start()
    await chat.wait(5)
    await climb(chat, 5, ["Ada"])
    assert "About 2 minutes left" in chat.last_for("Ada").text
    await chat.wait(65)
    await climb(chat, 5, ["Ada"])
    assert "Under a minute left" in chat.last_for("Ada").text


async def test_a_newcomer_to_the_daily_puzzle_is_asked_their_level_in_private(chat):
    await chat.say("Ada", "/daily")
    await dailies.start(chat, "Ada")
    assert "New here?" in chat.last_for("Ada").text
    await chat.press("Ada", "Easier", chat.last_for("Ada"), at=chat.private("Ada"))
    assert "Count up" in chat.last_for("Ada").text and "New here?" not in chat.last_for("Ada").text


async def test_a_puzzle_says_nothing_of_a_pace_at_a_table(chat):
    await dailies.solve(chat, "Ada")
    ada = await chat.store.member((await chat.bot._runtime.chats.place(HERE)).community, "Ada")
    puzzles = [*await chat.store.records.recent(ada.id, "colonyz", 9)] * 20
    seats = tuple(Seat(n, colour, n, 1) for n, colour in ((1, Colour.RED), (2, Colour.BLUE)))
    table, fixed = Table("colonyz", "seed", 1, 0, seats=seats), {}
    assert puzzles and handicaps(table, {1: puzzles}, fixed) == handicaps(table, {}, fixed)


async def test_a_group_is_not_told_how_to_type_answers_that_go_elsewhere(chat):
    chat.admins.add(TEACHER)
    chat.obstacles = (Obstacle.CANNOT_HEAR,)
    assert not (await chat.say(TEACHER, "/sprint")).messages
    assert len((await chat.say(TEACHER, "/homework times 7, 3 questions, Friday")).messages) == 1


async def test_an_own_game_has_no_rematch_to_seat_another_chats_person_in(chat):
    await dailies.solve(chat, "Mum")
    assert "no earlier game" in (await chat.say("Mum", "/rematch", at=chat.private("Mum"))).text

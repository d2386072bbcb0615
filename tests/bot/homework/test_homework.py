"""Setting homework, doing it, and seeing who has."""

import pytest

from bot.commands.homework_setting import MOST_OPEN
from bot.messages.layout import length
from bot.messages.structure import MOST_IN_ROW, MOST_ROWS, MOST_TEXT
from bot.ports import Address, Obstacle
from bot.roster import register
from tests.bot.lessons.school import TEACHER
from tests.support.chat import HERE, find


def labels(message):
    return [button.label for row in message.buttons for button in row]


def fit(messages):
    return all(
        length(each.lines) <= MOST_TEXT
        and len(each.buttons) <= MOST_ROWS
        and all(len(row) <= MOST_IN_ROW for row in each.buttons)
        for each in messages
    )


async def test_from_setting_it_to_the_report(class_):
    await class_.say("Cy", "/level times 2")
    assert "due Fri, Jan 15" in (await class_.set()).text
    [post] = class_.posted
    assert labels(post) == ["▶️ Start"] and "missed or were slow on come back" in post.text
    for name in "Ada", "Ben", TEACHER:
        await class_.begin_work(name)
    await class_.work("Ada", right=2, wrong=1)
    await class_.work("Ben", right=1)

    seen = await class_.tap("👀 1", await class_.set(""))
    assert seen.confided and "Done: 1 · Started: 1 · Not started: 1" in seen.text
    assert "Ada: 2 of 3 right" in seen.text and "Ben: 1 of 3 so far" in seen.text
    assert "Not started\nCy\n" in seen.text and TEACHER not in seen.text
    [sheet] = (await class_.tap("Spreadsheet", seen)).messages
    assert b"Ada,done,7 times table,3,3,2,0,2027-01-11,0" in sheet.file.content

    pupils, missed = (await class_.say(TEACHER, "/report week csv")).messages
    assert b"Ada,,67,2,3," in pupils.file.content and b",1,1," in missed.file.content
    whole = (await class_.say(TEACHER, "/report csv")).messages[0]
    assert b"Ada,PLYT,7 times table,2027-01-11,0,0,3," in whole.file.content
    assert "No points" in (await class_.say("Ada", "/leaderboard")).text
    assert class_.posted == [post]


async def test_by_buttons_and_a_double_tap_sets_one(class_):
    page = await class_.set("")
    for label in "Set", "PLYT", "times tables", "8", "Back", "times tables", "7", "20", "Jan 15":
        page = await class_.tap(label, page)
        assert fit(page.messages) and not class_.posted
    await class_.tap("every week", page)
    assert "set already" in (await class_.tap("every week", page)).text
    [post] = class_.posted
    assert "20 questions · 7 times table\nDue Fri, Jan 15\n🔁 A new one every Monday" in post.text


@pytest.mark.parametrize(
    ("text", "cause", "offered"),
    [
        ("times 7 30 3/4", "could be Thu, Mar 4 or Sat, Apr 3", "Thu, Mar 4"),
        ("times 7, 30, 5 Jan", "Tue, Jan 5 has passed", "Fri, Jan 15"),
        ("times 7, 30, 5 June", "up to 60 days ahead", "Fri, Jan 15"),
        ("times 7, 30, 1 Feb, weekly", "due within a week", "Fri, Jan 15"),
        ("times 7 500 fri", "from 1 to 100", "30"),
        ("11 puzzles fri", "from 1 to 10 ", "3"),
        ("times 13, 30, fri", '"times 13"', "12 times table"),
        ("times 7 30 fri or else", '"or else"', "Post it"),
    ],
)
async def test_what_is_in_doubt_is_asked_and_the_rest_is_kept(class_, text, cause, offered):
    page = await class_.set(text)
    assert cause in page.text and fit(page.messages) and not class_.posted
    assert "Post it" in {offered, *labels((await class_.tap(offered, page)).messages[0])}


async def test_a_pupil_can_only_look_and_another_chat_not_even_that(class_):
    assert "no homework" in (await class_.say("Ada", "/homework")).text
    await class_.set()
    for text in "times 2, 1 question, Friday", "who", "cancelled #1", "csv #1":
        assert "Only a teacher" in (await class_.say("Ada", f"/homework {text}")).text
    elsewhere = Address("test", "another", "games")
    for text in "who #1", "cancelled #1":
        answers = await class_.say(TEACHER, f"/homework {text}", at=elsewhere)
        assert "no homework here" in answers.text
    assert labels(class_.last_at()) == ["▶️ Start"]


async def test_a_pupil_carries_on_after_days_and_a_restart(class_):
    await class_.set()
    await class_.begin_work("Ada")
    await class_.work("Ada", right=1)
    question = class_.last_for("Ada").text.splitlines()[-1]
    await class_.answer("Ada", "/stop")
    await class_.days_pass(2)
    await class_.start()
    [mine] = (await class_.say("Ada", "/homework")).messages
    assert "1 of 3 done · Due Fri, Jan 15" in mine.text
    await class_.press("Ada", "Carry on", mine)
    assert class_.last_for("Ada").text.endswith(question)
    await class_.work("Ada", right=2)
    [mine] = (await class_.say("Ada", "/homework")).messages
    assert "Finished" in mine.text and not mine.buttons
    assert len(class_.posted) == 1


async def test_their_own_chat_lists_their_classs_homework(class_):
    await class_.set()
    await class_.say("Ada", "/level times 2")
    class_.admins.add("Ada")  # as everyone is, there
    [mine] = (await class_.answer("Ada", "/homework")).messages
    await class_.press("Ada", "Start", mine, at=class_.private("Ada"))
    assert "1 of 3" in class_.last_for("Ada").text


async def test_each_at_their_own_level(class_):
    await class_.say("Ada", "/level times 12")
    await class_.set("each at their own level, 5 questions, tomorrow")
    await class_.begin_work("Ada")
    assert "12 × " in class_.last_for("Ada").text
    assert "0 right · 12 times table" in (await class_.set("who")).text


async def test_puzzles(class_):
    await class_.set("2 puzzles tomorrow")
    await class_.begin_work("Ada")
    assert "Puzzle 1 of 2" in class_.last_for("Ada").text
    assert "Ada: 0 of 2 solved so far" in (await class_.set("who")).text


async def test_a_parent_sets_it_for_a_named_guest(class_):
    for text in "/plyt", "/guest Lily times 2", "/stop", "/homework 3 questions Friday":
        await class_.say(TEACHER, text)
    assert "Not started\nLily" in (await class_.set("who")).text
    mine, _ = (await class_.set("")).messages
    await class_.tap("Lily", await class_.begin_work(TEACHER, mine))
    await class_.work(TEACHER, right=3)
    assert "Lily: 3 of 3 right · 2 times table" in (await class_.set("who")).text


async def test_cancelling_asks_first_and_closes_the_games(class_):
    await class_.set("times 7, 3 questions, every Friday")
    post = class_.last_at()
    await class_.begin_work("Ada")
    asked = await class_.set("cancel")
    assert "stop repeating too" in asked.text and class_.posted == [post]
    await class_.tap("Yes", asked)
    assert "Cancelled" in class_.last_at().text and not class_.last_at().buttons
    assert "closed" in class_.last_for("Ada").text
    assert "was cancelled" in (await class_.begin_work("Ben", post)).text
    await class_.days_pass(7)
    assert len(class_.posted) == 1


async def test_the_limit_and_a_list_that_long(class_):
    for amount in range(1, MOST_OPEN + 2):
        last = await class_.set(f"own level, {amount} questions, every Friday")
    assert f"{MOST_OPEN} pieces" in last.text and len(class_.posted) == MOST_OPEN
    await class_.days_pass(7)
    for name in TEACHER, "Ada":
        pages = (await class_.say(name, "/homework")).messages
        assert fit(pages) and any(f"{2 * MOST_OPEN}. " in page.text for page in pages)


async def test_300_pupils_fit(class_, store):
    names = [f"{number:03} {'W' * 28}" for number in range(register.MOST_PUPILS)]
    await register.add(store, (await store.place(HERE)).community, names)
    await class_.set()
    seen = await class_.set("who")
    assert fit(seen.messages) and all(name in seen.text for name in names)
    assert find(seen.messages[-1], "Spreadsheet")


async def test_it_is_not_set_where_it_cannot_be_posted(class_):
    class_.obstacles = (Obstacle.CANNOT_POST,)
    assert "not allowed to post" in (await class_.set()).text
    assert "No homework" in (await class_.set("")).text


async def test_an_erased_pupil_and_an_erased_class(class_, store):
    await class_.set("times 7, 3 questions, every Friday")
    await class_.begin_work("Ada")
    await class_.work("Ada", right=1)
    await class_.bot.erase(HERE.platform, "Ada")
    seen = (await class_.set("who")).text
    assert "Ada" not in seen and "Started: 0" in seen
    community = (await store.place(HERE)).community
    await class_.bot._runtime.retention.erase_chat(HERE.platform, HERE.community, community)
    await class_.days_pass(7)
    assert len(class_.posted) == 1 and not await store.challenges.open_on(HERE.platform)
    assert "can't find" in (await class_.begin_work("Ada")).text


async def test_the_next_one_can_be_found_from_within_an_own_game(class_):
    await class_.set()
    await class_.begin_work("Ada")
    await class_.set("times 8, 5 questions, tomorrow")
    class_.admins.add("Ada")
    [mine] = (await class_.answer("Ada", "/homework")).messages
    await class_.press("Ada", "Start", mine, at=class_.private("Ada"))
    assert "1 of 5" in class_.last_for("Ada").text

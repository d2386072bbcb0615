"""A sprint, from /sprint to its report."""

import re
from contextlib import aclosing

import pytest

from bot.challenges.sprint import wording
from bot.challenges.sprint.kind import REDRAW_EVERY, TICK
from bot.challenges.sprint.state import MOST_CLIMBERS, Sprint
from bot.commands.sprint import _read
from bot.core.table.timetable import LOBBY_IDLE
from bot.messages.layout import length
from bot.messages.structure import MOST_TEXT
from bot.messages.words import languages, words_for
from bot.ports import NotAllowed, Person, TryLater
from bot.roster.register import Register
from rendering import paint
from tests.bot.test_screens import link
from tests.support.chat import HERE, find

TEACHER, FOUR = "Ms Lee", ("Ada", "Ben", "Cy", "Di")


async def gather(chat, command="/sprint 1 minute times 7", names=FOUR, by=TEACHER):
    chat.admins.add(TEACHER)
    await chat.say(by, command)
    for name in names:
        await chat.press(name, "Start", chat.last_at())


async def run(chat, command="/sprint 1 minute times 7", names=FOUR):
    await gather(chat, command, names)
    await chat.press(TEACHER, "Begin", chat.last_at())


def right_answer(chat, name):
    one, other = re.search(r"(\d+) × (\d+) = \?$", chat.last_for(name).text).groups()
    return str(int(one) * int(other))


async def climb(chat, seconds, names=FOUR):
    for _ in range(seconds // 5):
        for name in names:
            await chat.answer(name, right_answer(chat, name))
        await chat.wait(5)


def climbed(chat, name):
    return int(re.search(r"climbed:? (\d+)", chat.last_for(name).text, re.IGNORECASE)[1])


def hall(chat):
    return [post.message for post in chat.posts if post.address == HERE]


async def test_everyone_begins_together_and_it_ends_as_a_lesson_does(chat):
    await chat.say("Eve", "/level times 2")
    await gather(chat)
    await chat.wait(REDRAW_EVERY + TICK)
    lobby = chat.last_at()
    assert "Ready (4): Ada, Ben, Cy, Di" in lobby.text
    for early in ("/begin", "/sprint begin", "/level times 1"):
        assert (await chat.answer("Ada", early)).text
    assert "You're in" in chat.last_for("Ada").text
    await chat.say(TEACHER, "/begin")
    assert all(chat.last_for(name).text.endswith("= ?") for name in FOUR)
    await climb(chat, 55, FOUR[:3])
    [mountain] = hall(chat)
    assert mountain.picture and "of 160" in mountain.text
    assert not any(name in mountain.text for name in FOUR)
    await chat.wait(5)
    mountain, ending = hall(chat)
    assert all("Time's up" in chat.last_for(name).text for name in FOUR)
    total = sum(climbed(chat, name) for name in FOUR[:3])
    assert f"Squares climbed: {total}" in mountain.text and not mountain.buttons
    assert f"Together you climbed {total} squares" in ending.text and "Di" not in ending.text
    assert "11 of 11" not in (await chat.press("Ada", "report", ending)).text
    report = (await chat.press(TEACHER, "report", ending)).text
    assert report.startswith("Sprint, ") and "Ada · 11 of 11" in report
    assert "No turns: Di" in report and "Eve" in re.search("Absent: .*", report)[0]
    assert "no sprint here" in (await chat.press("Eve", "Start", lobby)).text
    await chat.press(TEACHER, "again", ending)
    assert "1 minute" in chat.last_at().text and "7 times table" in chat.last_at().text


async def test_each_plays_their_own_level_as_it_is_at_begin(chat):
    await gather(chat, "/sprint", ("Ada", "Ben"))
    await chat.say("Ada", "/level times 3")
    await chat.say(TEACHER, "/roster Ben add 2 lock")
    await chat.say("Ben", "/level times 1")
    await chat.say(TEACHER, "/begin")
    assert "👉 3 ×" in chat.last_for("Ada").text
    assert re.search(r"👉 \d+ \+ \d+ = \?", chat.last_for("Ben").text)


async def test_settings_by_buttons(chat):
    await gather(chat, "/sprint 2 teams times 7")
    page = (await chat.press(TEACHER, "Settings", chat.last_at())).messages[0]
    for label in ("Length", "5 min", "Questions", "own level", "Teams", "all together"):
        page = (await chat.press(TEACHER, label, page)).messages[0]
    await chat.wait(REDRAW_EVERY + TICK)
    assert all(each in chat.last_at().text for each in ("5 minutes", "own level", "together"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("5", {"length": "5"}),
        ("for a minute", {"length": "1"}),
        ("times 7 3 teams 2m", {"standard": "times 7", "teams": "3", "length": "2"}),
        ("minutes 3 teams 4 add 2", {"length": "3", "teams": "4", "standard": "add 2"}),
        ("teams 4 minutes 3", {"length": "3", "teams": "4"}),
        (
            "7 times table, two minutes, in four teams",
            {"standard": "times 7", "length": "2", "teams": "4"},
        ),
        ("each at their own level, together", {"standard": "own", "teams": "together"}),
        ("no teams", {"teams": "together"}),
        *((typed, {}) for typed in ("11 minutes", "0", "1.5 minutes", "7 teams", "90 seconds")),
    ],
)
def test_it_is_typed_loosely(typed, meant):
    chosen = _read(typed, "plyt")
    assert (chosen.choices, bool(chosen.refusal)) == (meant, not meant)


async def test_teams_are_told_in_private_and_a_latecomer_joins_the_smallest(chat):
    five = (*FOUR, "Eve")
    await run(chat, "/sprint 1 minute times 7 2 teams", five)
    await chat.wait(20)
    await chat.press("Flo", "Start", chat.last_at())
    await chat.wait(TICK)
    teams = {name: chat.last_for(name).text.split("\n")[0] for name in (*five, "Flo")}
    assert sorted(teams.values()) == ["🔴 Red team"] * 3 + ["🔵 Blue team"] * 3
    await climb(chat, 35, [name for name in teams if "Blue" in teams[name]])
    await chat.wait(10)
    assert all("Blue team" in each.text and "Red" not in each.text for each in hall(chat))


async def test_in_a_class_only_a_teacher_opens_and_steers(chat):
    chat.admins.add(TEACHER)
    await chat.say("Ada", "/level times 3")
    await chat.say(TEACHER, "/register close")
    assert "a teacher or an admin" in (await chat.say("Ada", "/sprint")).text
    await gather(chat, names=["Ada"])
    assert "wait" in (await chat.press("Zed", "Start", chat.last_at())).text.lower()
    for command in ("/begin", "/stop", "/sprint 9 minutes", "/settings"):
        assert "a teacher or an admin" in (await chat.say("Ada", command)).text
    await chat.wait(REDRAW_EVERY + TICK)
    assert "Ready (1): Ada" in chat.last_at().text and "let in: 1" in chat.last_at().text


async def test_in_a_family_anyone_does_and_the_opener_begins_from_their_own_place(chat):
    await gather(chat, names=["Ada", "Ben"], by="Ada")
    assert not chat.last_for("Ben").buttons
    await chat.press("Ada", "Begin", chat.last_for("Ada"), at=chat.private("Ada"))
    await climb(chat, 5, ["Ada", "Ben"])
    assert "Only the host" in (await chat.say("Ben", "/stop")).text
    await chat.say("Ada", "/stop")
    assert "Together you climbed" in chat.last_at().text


async def test_one_of_a_crowd_cannot_end_it(chat):
    await run(chat, names=[f"Pupil{n}" for n in range(7)])
    assert "a teacher or an admin" in (await chat.press("Pupil1", "End", chat.last_at())).text


@pytest.mark.parametrize("outage", ["restart", "deaf", "stall", "date"])
async def test_an_outage_costs_no_time(chat, outage):
    await run(chat, names=["Ada"])
    await chat.wait(20)
    if outage == "restart":
        await chat.close()
        chat.clock.stall(600)
        await chat.start()
    elif outage == "deaf":
        chat.bot.disconnected(HERE.platform)
        await chat.wait(50)
        await chat.bot.connected(HERE.platform, chat)
    else:
        (chat.clock.stall if outage == "stall" else chat.clock.jump)(600)
    await chat.wait(39)
    await chat.answer("Ada", right_answer(chat, "Ada"))
    assert "✅" in chat.last_for("Ada").text
    await chat.wait(1 + 2 * TICK)
    assert len(hall(chat)) == 2 and "Together you climbed" in chat.last_at().text


async def test_an_answer_that_was_on_its_way_at_the_bell_counts(chat):
    await run(chat, names=["Ada"])
    tries = []

    async def caught_up(address, users):
        tries.append(users)
        if len(tries) == 1:
            raise TryLater
        await chat.answer("Ada", right_answer(chat, "Ada"), settle=False)
        return True

    chat.caught_up = caught_up
    await chat.wait(60 + TICK)
    assert tries == [["Ada"]] * 2
    assert f"Together you climbed {climbed(chat, 'Ada')} square" in chat.last_at().text


async def test_answers_cost_no_edits(chat):
    await run(chat)
    edits, edit = [], chat.edit

    async def counted(*call):
        edits.append(chat.clock.now())
        await edit(*call)

    chat.edit = counted
    await climb(chat, 30)
    assert 1 < len(edits) <= 30 / REDRAW_EVERY


async def test_a_sprint_and_a_lesson_or_a_game_never_share_a_place(chat):
    await gather(chat, names=[])
    assert "Nobody is ready" in (await chat.say(TEACHER, "/begin")).text
    for command in ("/plyt", "/class plyt"):
        assert "A sprint is on here" in (await chat.say(TEACHER, command)).text
    assert "Sprint" in (await chat.say(TEACHER, "/sprint")).text and len(hall(chat)) == 1
    await chat.press("Ada", "Start", old := chat.last_at())
    await chat.press(TEACHER, "Cancel", old)
    assert "cancelled" in chat.last_at().text and "no longer" in chat.last_for("Ada").text
    await chat.say(TEACHER, "/sprint")
    await chat.press(TEACHER, "Cancel", old)
    assert find(chat.last_at(), "Start")
    await chat.say(TEACHER, "/stop")
    await chat.begin("plyt")
    assert "A game is open here" in (await chat.say(TEACHER, "/sprint")).text
    await chat.say(TEACHER, "/stop")
    await chat.say(TEACHER, "/class plyt")
    assert "A lesson is open here" in (await chat.say(TEACHER, "/sprint")).text


async def test_stopping_keeps_the_squares_and_start_carries_on(chat):
    await run(chat, names=["Ada"])
    await climb(chat, 10, ["Ada"])
    before, question = climbed(chat, "Ada"), right_answer(chat, "Ada")
    await chat.answer("Ada", "/stop")
    await chat.press("Ada", "Start", chat.last_at())
    assert (climbed(chat, "Ada"), right_answer(chat, "Ada")) == (before, question)


async def test_it_ends_even_if_its_pupil_is_erased_and_its_hall_forbidden(chat):
    await run(chat, names=["Ada", "Ben"])
    await climb(chat, 10, ["Ada", "Ben"])
    await chat.bot.erase(HERE.platform, "Ada")

    async def forbidden(*_):
        raise NotAllowed

    chat.edit = forbidden
    await chat.wait(60)
    assert "Time's up" in chat.last_for("Ben").text
    assert await chat.store.challenges.open_on(HERE.platform) == []


async def test_a_named_guest_climbs_at_her_own_level(chat):
    for command in ("/plyt", "/guest Lily times 2", "/stop", "/sprint"):
        await chat.say("Ada", command)
    [who] = (await chat.press("Ada", "Start", chat.last_at())).messages
    await chat.press("Ada", "Lily", who)
    await chat.say("Ada", "/begin")
    assert "2 ×" in chat.last_for("Ada").text
    await climb(chat, 5, ["Ada"])
    await chat.say("Ada", "/stop")
    assert f"Together you climbed {climbed(chat, 'Ada')} square" in chat.last_at().text


async def test_a_forgotten_lobby_is_cancelled(chat):
    await gather(chat, names=["Ada"])
    chat.clock.stall(LOBBY_IDLE - 1)
    await chat.wait(TICK)
    assert "cancelled" in chat.last_at().text and "no longer" in chat.last_for("Ada").text


@pytest.mark.parametrize("language", languages())
def test_the_fullest_lobby_fits_one_message(language):
    absent = tuple(Person(n, str(n), "🎉" * 32) for n in range(1, 301))
    sprint = Sprint("plyt", "seed", 0, 0, True, {"standard": "multiply 2", "teams": "6"})
    names = ["🎉" * 32] * MOST_CLIMBERS
    message = wording.lobby(words_for(language), 1, sprint, names, Register(absent, {}, {}))
    assert length(message.lines) <= MOST_TEXT and "(120)" in message.text


async def test_a_projector_is_sent_the_parts_of_a_chats_pictures(chat):
    chat.painter = paint
    await chat.start()
    await run(chat, names=["Ada"])
    code = await link(chat, TEACHER)
    for is_over in False, True:
        await chat.wait(TICK)
        async with aclosing(chat.bot.screen(code, for_page=True)) as screen:
            shown = await anext(screen)
        posted = hall(chat)[-1].picture
        assert shown.picture.layout.items and shown.picture.alt == posted.alt
        assert posted.png and not posted.layout
        assert ("is over" in shown.text) == is_over
        if not is_over:
            await chat.press(TEACHER, "End now", chat.last_at())

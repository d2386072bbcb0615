"""Even it up, as a family uses it."""

import re

import pytest

from bot.ports import Sender
from bot.ports.records import Turn
from tests.bot.lessons.school import TEACHER, School
from tests.bot.steps import rolled
from tests.support.chat import HERE

STRONG = {"right": True, "flipped": 6, "linked": 6, "spares": 2}
LOST = {**STRONG, "right": False}


def line(chat, name):
    return re.search(rf"^\S+ {name}\b.*", chat.last.text, re.M)[0]


def seats(chat):
    return line(chat, "Ada"), line(chat, "Ben")


@pytest.fixture
def history(chat, monkeypatch):
    """Turns that someone has played before."""
    played = {}

    async def recent(person, game, most):
        return played.get(person, [])

    async def add(name, game, level, turns):
        community = (await chat.store.place(HERE)).community
        person = (await chat.store.person(community, Sender(name, name))).id
        played[person] = [Turn(person, game, 0, level, seconds=5, **turn) for turn in turns]

    monkeypatch.setattr(chat.store.records, "recent", recent)
    return add


async def lobby(chat, game="colonyz", level="sequence 6"):
    await chat.say("Ada", f"/{game}")
    await chat.say("Ben", "/join")
    await chat.say("Ben", f"/level {level}")


async def test_it_goes_by_the_levels_is_the_same_twice_and_can_be_undone(chat):
    await lobby(chat, level="sequence 6 spares 0")
    before = seats(chat)
    assert "Spares and Bugz" in (await chat.say("Ada", "/even")).text
    after = seats(chat)
    assert "one function · 2 Spares" in after[0] and "Bugz" not in after[0]
    for dial in ("spares", "bugz"):
        advice = re.search(r"try (.+)\.", (await chat.say("Ben", f"/level {dial}")).text)[1]
        assert advice in after[1]
    assert "no Spares" not in (await chat.say("Ben", "/level")).text
    await chat.start()
    await chat.say("Ada", "/even")
    assert seats(chat) == after and "steps of 6" in after[1]
    await chat.say("Ada", "/even off")
    assert seats(chat) == before


async def test_it_follows_the_lobby_but_keeps_what_someone_then_chooses(chat):
    await chat.say("Ada", "/colonyz")
    assert "as people join" in (await chat.say("Ada", "/even")).text
    await chat.say("Ben", "/join")
    assert "2 Spares" in line(chat, "Ben")
    await chat.say("Ben", "/level sequence 6")
    await chat.say("Ada", "/settings bugz 12")
    assert "3 Spares · 11 Bugz" in line(chat, "Ben")
    await chat.say("Ben", "/level spares 5")
    await chat.say("Cleo", "/join")
    assert "5 Spares" in line(chat, "Ben") and "Bugz" in line(chat, "Cleo")


async def test_a_rematch_is_evened_again_and_no_other_game_is(chat):
    await lobby(chat)
    before = seats(chat)
    await chat.say("Ada", "/even")
    after = seats(chat)
    for command in ("/begin", "/stop", "/rematch"):
        await chat.say("Ada", command)
    assert seats(chat) == after
    await chat.say("Ada", "/even off")
    assert seats(chat) == before
    for command in ("/even", "/begin", "/stop", "/colonyz"):
        await chat.say("Ada", command)
    await chat.say("Ben", "/join")
    assert seats(chat) == before


@pytest.mark.parametrize("steps", [("lock", "even"), ("even", "lock"), ("even", "lock", "even")])
async def test_what_a_teacher_has_locked_stays(chat, steps):
    chat.admins.add("Miss")
    await lobby(chat)
    for step in steps:
        await chat.say(*(("Miss", "/roster Ben lock") if step == "lock" else ("Ada", "/even")))
    assert line(chat, "Ben").endswith("steps of 6") and "2 Spares" in line(chat, "Ada")


async def test_only_the_host_may_and_only_before_the_game(chat):
    await lobby(chat)
    assert "Only" in (await chat.say("Ben", "/even")).text
    assert "/even off" in (await chat.say("Ada", "/even Ben")).text
    assert "Spares" not in line(chat, "Ben")
    await chat.say("Ada", "/begin")
    assert "has begun" in (await chat.say("Ada", "/even")).text


async def test_records_give_the_slower_player_fewer_bugz_and_a_newcomer_no_burden(chat, history):
    await history("Ada", "colonyz", "one", [STRONG] * 20)
    await history("Ben", "colonyz", "one", [STRONG, LOST] * 10)
    await lobby(chat, level="one")
    await chat.say("Ada", "/even")
    assert "Bugz" not in line(chat, "Ada") and "3 Spares · 16 Bugz" in line(chat, "Ben")
    await chat.say("Cleo", "/join")
    await chat.say("Ada", "/leave")
    assert line(chat, "Ben").endswith("2 Spares") and line(chat, "Cleo").endswith("2 Spares")


@pytest.mark.parametrize(
    ("level", "count", "given"),
    [("multiply 2", 20, True), ("multiply 2", 6, False), ("multiply 3", 20, False)],
)
async def test_plyt_goes_by_enough_turns_at_this_level(chat, history, level, count, given):
    await history("Ada", "plyt", "multiply 2", [{"right": False}, *[STRONG] * 3] * 5)
    await history("Ben", "plyt", level, [STRONG, LOST] * (count // 2))
    await lobby(chat, "plyt", "multiply 2")
    said = (await chat.say("Ada", "/even")).text
    assert ("bonus 6 · boost 2" in line(chat, "Ben")) == given == ("nothing" not in said)
    assert "boost" not in line(chat, "Ada") and not re.search(r"\d|Ben", said)


async def test_a_boost_is_added_to_a_right_answer(chat):
    for name in ("Ada", "Ben"):
        await chat.say(name, "/level boost 3")
    await chat.say(*await rolled(chat))
    master, end = re.search(r"Forward (\d+)\D+3\D+(\d+)", chat.last.text).groups()
    assert int(end) == int(master) + 3


async def test_a_lesson_is_the_teachers_to_even(store, seeded):
    school = await School(store).start()
    await school.lesson(3, "/class full")
    [room] = school.rooms
    for place in (HERE, room):
        assert "/roster" in (await school.say(TEACHER, "/even", at=place)).text
    assert not (await school.table_in(room)).evened
    await school.close()

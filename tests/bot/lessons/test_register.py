"""A class's register in a chat: listed names, claims, a closed register, and erasing."""

import pytest

from bot.messages.layout import length
from bot.messages.structure import MOST_TEXT
from bot.roster import register
from tests.bot.lessons.school import TEACHER, pupils
from tests.support.chat import HERE, find


async def listing(school, *names):
    return await register.add(school.store, (await school.store.place(HERE)).community, names)


async def known(school):
    return await register.load(school.store, (await school.store.place(HERE)).community)


async def names(school):
    return [pupil.name for pupil in (await known(school)).pupils]


async def level_of(school, name):
    listed = await known(school)
    [pupil] = [each for each in listed.people if each.name == name]
    return listed.chosen.get((pupil.id, "plyt"), {}).get("standard")


async def decide(school, *labels, page=None):
    """The teacher opens the register, and taps these in turn."""
    page = page or (await school.say(TEACHER, "/register")).messages[-1]
    for label in labels:
        await school.wait(1)
        page = (await school.press(TEACHER, label, page)).messages[-1]
    return page


async def join_as(school, account, name):
    asked = await school.tap(account, "Join")
    return (await school.press(account, name, asked.messages[-1])).text


async def erase(school, account):
    asked = await school.say(account, "/forget me")
    await school.press(account, "Yes", asked.messages[-1])


@pytest.fixture
async def listed(school):
    await listing(school, "Ann Lee", "Ben Smith")
    await school.say(TEACHER, "/roster Ann Lee times 6")
    await school.say(TEACHER, "/class plyt")
    return school


async def test_a_claimed_name_brings_its_level_and_stays(listed):
    assert "2 absent: Ann Lee, Ben Smith" in await listed.overview()
    assert "you are Ann Lee" in await join_as(listed, "xAnn", "Ann Lee")
    assert "1 absent: Ben Smith" in await listed.overview()
    assert await level_of(listed, "Ann Lee") == "times 6"
    await listed.start()
    await listed.tap(TEACHER, "Begin")
    room = listed.ushered["xAnn"]
    await listed.say("xAnn", "/roll", at=room)
    assert "Ann Lee" in listed.latest(room)
    assert "xAnn" not in listed.latest(room)
    assert await names(listed) == ["Ann Lee", "Ben Smith"]


async def test_a_false_claim_is_seen_and_undone(listed):
    asked = await listed.tap("xAnn", "Join")
    await join_as(listed, "Zed", "Ann Lee")
    assert "isn't free" in (await listed.press("xAnn", "Ann Lee", asked.messages[-1])).text
    assert "something to see" in await listed.overview()
    assert "Zed has claimed the name Ann Lee" in (await decide(listed)).text
    zed = await listed.store.member((await listed.store.place(HERE)).community, "Zed")
    await decide(listed, "Not them")
    assert (await listed.store.people([zed.id]))[zed.id].name == "Zed"  # so with his own records
    assert await level_of(listed, "Zed") is None
    assert "Ask your teacher" in (await listed.say("Zed", "/claim Ben Smith")).text
    await listed.say("xAnn", "/claim ann lee")
    assert await level_of(listed, "Ann Lee") == "times 6"


async def test_a_claim_is_no_way_out_of_a_lock_but_the_teacher_s_match_is(listed):
    await listed.tap("Zed", "Join")
    await listed.say(TEACHER, "/roster Zed times 9 lock")
    await listed.say("Zed", "/claim Ann Lee")
    assert await level_of(listed, "Ann Lee") == "times 9"
    await decide(listed, "Not them", "Names", "Zed", "This is", "Ann Lee")
    assert await level_of(listed, "Ann Lee") == "times 6"
    assert (await known(listed)).to_see == 0


async def test_whoever_erases_a_lock_is_missed_and_waits_to_come_back(school):
    await school.lesson(3)
    await school.say(TEACHER, "/roster Pupil01 times 6 lock")
    await decide(school, "Close")
    await erase(school, "Pupil01")
    page = await decide(school)
    assert "A place on the register has gone" in page.text
    assert "Pupil01" not in page.text + repr(await known(school))
    del school.ushered["Pupil01"]
    await school.say("Pupil01", "/level plyt times 2")  # being stored again is not being let in
    assert "Please wait" in (await school.tap("Pupil01", "Join")).text
    assert "Waiting to be let in: 1" in await school.overview()
    assert "Pupil01" not in [*school.ushered, *await names(school)]
    await school.start()
    await decide(school, "Let in Pupil01", "Noted")
    assert "Pupil01" in school.ushered
    assert "Register" not in await school.overview()


async def test_those_who_wait_are_let_in_under_the_names_that_they_give(listed):
    await decide(listed, "Close")
    for account, name in ("xAnn", "Ann Lee"), ("Zed", "Ann Lee"), ("xBen", "Ben Smith"):
        assert "Please wait" in await join_as(listed, account, name)
    page = await decide(listed, "Let in all 3")
    assert "Let in: 1" in page.text  # the teacher must say which is Ann
    await decide(listed, "xAnn is Ann Lee", "Turn away")
    assert "2 here: Ben Smith, Ann Lee" in await listed.overview()
    assert "hasn't let you" in (await listed.tap("Zed", "Join")).text
    await decide(listed, "Names", "Zed", "Let in")
    assert "You're in" in (await listed.tap("Zed", "Join")).text


async def test_a_tap_acts_only_on_those_whom_the_teacher_saw(listed):
    await decide(listed, "Close")
    for name in "Cy", "Di":
        await listed.tap(name, "Join")
    page = await decide(listed)
    await listed.tap("Zed", "Join")
    assert "did nothing" in (await decide(listed, "Let in all", page=page)).text
    assert "Only a" in (await listed.press("Cy", "Let in Cy", page)).text
    after = await decide(listed, "Let in Cy", page=page)
    await listed.press(TEACHER, "Let in Di", after)  # the second half of a double tap
    assert await names(listed) == ["Ann Lee", "Ben Smith", "Cy"]


async def test_the_queue_has_a_limit(listed, monkeypatch):
    monkeypatch.setattr(register, "MOST_WAITING", 2)
    await decide(listed, "Close")
    answers = [(await listed.tap(name, "Join")).text for name in ("Cy", "Di", "Ed", "Cy")]
    assert ["Please wait" in each for each in answers] == [True, True, False, True]
    assert "Ed" not in [person.name for person in (await known(listed)).people]


async def test_a_full_lobby_still_counts_the_absent(school):
    await listing(school, *(f"{'🦊' * 28}{number}" for number in range(70)))
    await school.say(TEACHER, "/class plyt")
    for name in pupils(60):
        await school.tap(name * 4, "Join")
    assert "70 absent" in await school.overview()
    assert length(school.panel.lines) <= MOST_TEXT
    assert find(await decide(school, "Names"), "› 2")


async def test_a_listed_name_can_be_erased_and_otherwise_expires(listed):
    await decide(listed, "Names", "Ben Smith", "Erase", "Yes")
    assert await names(listed) == ["Ann Lee"]
    archive, now = listed.store.archive, listed.clock.now()
    await archive.expire(now - 1, now)
    await archive.erase_idle(await archive.expire(now + 1, now + 2), now + 1, now + 2)
    assert await names(listed) == []


async def test_a_pupil_is_told_apart_from_an_account_with_their_name(listed):
    await join_as(listed, "xAnn", "Ann Lee")
    await listed.tap("Ann Lee", "Join")
    for asked in "/class pupils", "/kick Ann Lee":
        said = (await listed.say(TEACHER, asked)).text
        assert (said.count("Ann Lee"), said.count("Ann Lee · xAnn")) == (2, 1)


async def test_sitting_a_pupil_out_offers_to_close_the_register(listed):
    await listed.tap("Zoe", "Join")
    [told] = (await listed.say(TEACHER, "/kick Zoe")).messages
    await decide(listed, "Close register", page=told)
    await erase(listed, "Zoe")
    assert "Please wait" in (await listed.tap("Zoe", "Join")).text

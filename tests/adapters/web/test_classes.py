"""A browser class: its teacher's keys, its pupils' codes, and lessons."""

import asyncio
from collections import Counter

import pytest

from bot.browser import classes
from tests.adapters.web.device import labels, said
from tests.support.player import next_move


async def add(teacher, *names):
    await teacher.do("add", names=names)
    return teacher.last["pupils"]["pupils"]


async def signed_in(device, teacher, code):
    pupil = await device(teacher.path)
    await pupil.do("sign-in", code=code)
    return pupil


async def stored(site):
    """Everything in the database, as text."""

    def dump(connection):
        tables = connection.exec_driver_sql("SELECT name FROM sqlite_master WHERE type = 'table'")
        select = connection.exec_driver_sql
        return {name: str(select(f'SELECT * FROM "{name}"').all()) for (name,) in tables.all()}

    return await site.store._read(dump)


async def lesson_with(site, teacher, *pupils):
    await teacher.call("class", game="plyt")
    for pupil in pupils:
        await pupil.hears("tap Join")
        await pupil.press("Join")
    await teacher.hears("tap Join")
    await teacher.press("Begin")
    await site.wait(3)
    for pupil in pupils:
        await pupil.hears("turn to roll")


async def answer_once(pupils):
    """Each of them, rightly, at the table that they share."""
    for _ in pupils:
        [pupil] = [each for each in pupils if each.table["mine"]]
        await pupil.call("roll")
        await pupil.hears("= ?")
        await pupil.call("answer", number=next_move(pupil.story).text)
        for each in pupils:
            await each.until(lambda each=each, by=pupil: f"{by.name}: " in each.story)
        while "/choose" in (move := next_move(pupil.story).text):
            await pupil.press(f"→ {move.split()[-1]}")
            for each in pupils:
                await each.hears("turn to roll")


async def end_lesson(site, teacher, *pupils):
    await teacher.call("stop")
    await teacher.do("press", data=":::class:now")
    await site.wait(60)
    for pupil in pupils:
        await pupil.hears("is over")


async def test_one_pupil_across_two_lessons_and_two_devices(site, teacher, device):
    ada, ben = await add(teacher, "Ada", "Ben")
    tablet, other = [await signed_in(device, teacher, each["code"]) for each in (ada, ben)]
    await tablet.call("level", standard="add 2")
    await lesson_with(site, teacher, tablet, other)
    await answer_once([tablet, other])
    await end_lesson(site, teacher, tablet, other)

    await site.wait(24 * 60 * 60)
    await site.start()
    for each in teacher, other:
        await each.open(each.path)
    laptop = await signed_in(device, teacher, f"{ada['code'][:3]} {ada['code'][3:]}")
    assert laptop.name == "Ada"
    await lesson_with(site, teacher, laptop, other)
    await answer_once([laptop, other])

    hall = await site.host.access.hall_at(teacher.path.rpartition("/")[2])
    [person] = [p for p in await site.store.members(hall.community) if p.name.startswith("Ada")]
    turns = await site.store.records.recent(person.id, "plyt", 10)
    assert [turn.level for turn in turns] == ["add 2", "add 2"]
    assert "Ada" in said(await teacher.call("report"), "sheet")


async def test_thirty_pupils_play_after_one_tap_each_and_two_of_the_teachers(site, teacher, device):
    await teacher.call("class", game="plyt")
    await site.bot.settled()
    pupils = await asyncio.gather(*(device(teacher.path) for _ in range(30)))
    assert not any("table" in pupil.last for pupil in pupils)  # no names before signing in
    await asyncio.gather(*(pupil.do("sign-up") for pupil in pupils))
    assert len({pupil.name for pupil in pupils}) == 30
    assert len({pupil.last["my-code"]["code"] for pupil in pupils}) == 30
    await site.wait(3)
    await teacher.hears("30 here")
    await pupils[0].hears("30 here")
    assert "▶️ Begin" in set(labels(teacher.table)) - set(labels(pupils[0].table))
    await teacher.press("Begin")
    await site.wait(3)
    await asyncio.gather(*(pupil.hears("turn to roll") for pupil in pupils))
    assert set(Counter(pupil.last["place"]["name"] for pupil in pupils).values()) == {3}

    # After a restart each finds their own table, and the teacher can look in on any.
    room = pupils[0].last["place"]["name"]
    await site.start()
    await pupils[0].open(teacher.path)
    assert (pupils[0].last["place"]["name"], "turn to roll" in pupils[0].story) == (room, True)
    await teacher.open(teacher.path)
    [(id, name)] = (await teacher.gets("rooms"))["rooms"]
    await teacher.do("watch", id=id)
    await teacher.hears("turn to roll")
    assert name == room


async def test_a_pupil_has_none_of_the_teachers_powers(teacher, device):
    [ada] = await add(teacher, "Ada")
    stranger, pupil = await device(teacher.path), await signed_in(device, teacher, ada["code"])
    for do in "pupils", "cards", "add", "rename", "remove", "new-code", "new-keys", "new-link":
        frames = await pupil.do(do, id=ada["id"], names=["X"])
        assert "Only whoever made" in said(frames, "notice")
        assert await stranger.do(do, id=ada["id"]) == [{"is": "done"}]
    for command in "report", "roster", "class":
        assert "Only the teacher" in said(await pupil.call(command), "notice")
    assert "teacher starts the games" in said(await pupil.call("plyt"), "notice")
    assert await add(teacher) == [ada]


async def test_a_code_works_only_in_its_class_and_guessing_is_slowed(site, teacher, device):
    [ada] = await add(teacher, "Ada")
    rival = await device()
    elsewhere = await device((await rival.enter("class"))["path"])
    assert "not quite" in said(await elsewhere.do("sign-in", code=ada["code"]), "notice")

    async def guess(guesser, code):
        return said(await guesser.do("sign-in", code=code), "notice")

    guessers = [await device(teacher.path) for _ in range(25)]
    for guesser in guessers[:-1]:
        assert all(["not quite" in await guess(guesser, "") for _ in range(5)])
        assert "Wait a minute" in await guess(guesser, ada["code"])
    assert "Wait a minute" in await guess(guessers[-1], ada["code"])  # the class's ration
    await site.wait(60)
    assert not await guess(guessers[0], ada["code"])
    assert guessers[0].name == "Ada"


async def test_a_new_code_signs_the_pupil_out_and_is_the_same_account(teacher, device):
    [ada] = await add(teacher, "Ada")
    pupil = await signed_in(device, teacher, ada["code"])
    await teacher.do("new-code", id=ada["id"])
    [after] = teacher.last["pupils"]["pupils"]
    await pupil.until(lambda: pupil.name is None)
    assert "not quite" in said(await pupil.do("sign-in", code=ada["code"]), "notice")
    await pupil.do("sign-in", code=after["code"])
    assert (pupil.name, after["id"]) == ("Ada", ada["id"])


async def test_a_shared_device_changes_hands(teacher, device):
    ada, ben = await add(teacher, "Ada", "Ben")
    shared, home = [await signed_in(device, teacher, ada["code"]) for _ in range(2)]
    await shared.do("sign-out")
    assert (await shared.open(shared.path)).name is None
    await shared.do("sign-in", code=ben["code"])
    assert (shared.name, (await home.open(home.path)).name) == ("Ben", "Ada")
    assert "as the teacher" in said(await teacher.do("sign-in", code=ben["code"]), "notice")


async def test_names_are_tidied_told_apart_and_bounded(teacher, device, monkeypatch):
    pupils = await add(teacher, "  Sam\x00 ", "Sam", "")
    assert [pupil["name"] for pupil in pupils[:2]] == ["Sam", "Sam 2"]
    third = await signed_in(device, teacher, pupils[2]["code"])
    await teacher.do("rename", id=pupils[2]["id"], names=["Zoë"])
    await third.until(lambda: third.name == "Zoë")
    monkeypatch.setattr(classes, "MOST_PUPILS", 4)
    assert "up to 4" in said(await teacher.do("add", names=["A", "B"]), "notice")
    assert "no longer" in said(await teacher.do("rename", id="nobody", names=["A"]), "notice")
    assert len(await add(teacher)) == 3


@pytest.mark.parametrize("by", ["teacher", "pupil"])
async def test_an_erased_pupil_is_gone_from_the_database_and_signed_out(site, teacher, device, by):
    [ada] = await add(teacher, "Adalovelace")
    pupil = await signed_in(device, teacher, ada["code"])
    before = await stored(site)
    assert [table for table in before if "Adalovelace" in before[table]] == ["people"]
    if by == "teacher":
        await teacher.do("remove", id=ada["id"])
    else:
        await pupil.call("forget", what="me")
        await pupil.press("Yes", pupil.last["sheet"]["message"])
        await teacher.call("register")
        for label in "Erase", "Yes":
            await teacher.press(label, teacher.last["sheet"]["message"])
    await pupil.until(lambda: pupil.name is None)
    await pupil.call("level", standard="add 2")
    everything = str(await stored(site))
    assert ("Adalovelace" in everything, ada["id"] in everything) == (False, False)


async def test_the_teachers_link_and_recovery_code(site, teacher, device):
    secret, recovery = teacher.keys["link"]["url"].partition("#")[2], teacher.keys["recovery"]
    everything = str(await stored(site))
    assert secret not in everything and recovery.replace("-", "").lower() not in everything
    second, third = await device(), await device()
    assert "refusal" in await second.enter("teacher", recovery)
    await second.open((await second.enter("teacher", secret))["path"])
    assert second.last["hello"]["admin"]

    recovered = await third.enter("recover", recovery.lower().replace("-", " "))
    assert (await third.open(recovered["path"])).last["hello"]["admin"]
    for old in teacher, second:
        await old.until(lambda old=old: old.name is None)
    assert "replaced" in (await second.enter("teacher", secret))["refusal"]
    assert "newest" in (await second.enter("recover", recovery))["refusal"]
    assert "path" in await second.enter("recover", recovered["keys"]["recovery"])


async def test_a_new_class_link_keeps_those_who_are_signed_in(teacher, device):
    [ada] = await add(teacher, "Ada")
    stranger, pupil = await device(teacher.path), await signed_in(device, teacher, ada["code"])
    await teacher.do("new-link")
    await stranger.gets("gone")
    assert said(await pupil.call("help"), "sheet")
    assert pupil.last["hello"]["path"] == teacher.last["hello"]["path"] != teacher.path

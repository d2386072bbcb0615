"""In a lesson, each person sees their own, current page."""

import pytest

from tests.adapters.web.device import labels
from tests.adapters.web.test_classes import add, end_lesson, lesson_with, signed_in


@pytest.fixture
async def pupils(site, teacher, device):
    cards = await add(teacher, "Ada", "Ben", "Cat")
    pupils = [await signed_in(device, teacher, each["code"]) for each in cards]
    await lesson_with(site, teacher, *pupils)
    await teacher.until(lambda: "rooms" in teacher.last)
    return pupils


def has(page, label):
    return any(label in each for each in labels(page.table))


async def test_the_way_back_stays_for_a_pupil_who_has_missed_two_rolls(site, teacher, pupils):
    ada, ben, _ = pupils
    await teacher.do("watch", id=teacher.last["rooms"]["rooms"][0][0])
    for _ in range(9):  # two rounds, and more
        await ada.call("board")
        await (site.wait(22) if "Ada, your turn" in ada.story else teacher.call("skip"))
        await site.wait(0)
    for each in ada, ben:
        await each.call("board")
    assert has(ada, "I'm back") and "You were away" in ada.story and not has(ben, "I'm back")
    await ada.press("I'm back")
    await ada.until(lambda: not has(ada, "I'm back"))


async def test_whoever_leaves_is_on_the_classs_page(site, teacher, pupils):
    ada, ben, cat = pupils
    await ada.call("leave")
    await teacher.call("kick", player="Ben")
    await site.wait(3)
    await ada.until(lambda: has(ada, "I'm back"))
    await ben.hears("You're sitting out")
    assert not has(ben, "Join") and not has(ben, "I'm back") and not has(ada, "Join")
    await end_lesson(site, teacher, cat)
    await lesson_with(site, teacher, *pupils)


async def test_only_the_teacher_can_end_it_and_then_she_is_back_in_the_hall(site, teacher, pupils):
    ada = pupils[0]
    await ada.call("leave")
    await teacher.call("stop")
    await site.wait(3)
    await ada.hears("time is up")
    await teacher.until(lambda: has(teacher, "End at once"))
    assert not labels(ada.table)
    await teacher.do("watch", id=teacher.last["rooms"]["rooms"][0][0])
    assert teacher.last["place"]["name"]
    await teacher.do("press", data=":::class:now")
    await site.wait(60)
    await teacher.until(lambda: not teacher.last["place"]["name"])


async def test_a_dead_card_signs_the_last_pupil_out(teacher, device):
    ada, ben = await add(teacher, "Ada", "Ben")
    await teacher.do("new-code", id=ben["id"])
    tablet = await signed_in(device, teacher, ada["code"])
    await tablet.do("sign-in", code=ben["code"])
    assert tablet.last["hello"]["name"] is None


async def test_a_new_name_shows_at_the_table_at_once(teacher, pupils):
    await teacher.do("rename", id=teacher.last["pupils"]["pupils"][0]["id"], names=["Adele"])
    await pupils[1].hears("Adele")

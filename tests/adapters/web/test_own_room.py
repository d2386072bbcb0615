import re

import pytest

from tests.adapters.web.device import said, text_of
from tests.support.browser import PHONE, needs_browser
from tests.support.player import solve


@pytest.fixture
async def code(teacher):
    await teacher.do("add", names=["Ada"])
    return teacher.last["pupils"]["pupils"][0]["code"]


async def signed_in(device, teacher, code):
    pupil = await device(teacher.path)
    await pupil.do("sign-in", code=code)
    await pupil.until(lambda: "table" in pupil.last)
    return pupil


def question(story):
    return re.search(r"👉 (.+ = \?)", story)[1]


async def test_a_private_room_lasts_and_is_nobody_elses(site, device, teacher, code):
    ada = await signed_in(device, teacher, code)
    await teacher.call("sprint")
    await ada.hears("Sprint")
    await ada.press("Start")
    await ada.hears("You're in")
    assert ada.last["place"] == {"is": "place", "name": "", "own": True}
    await teacher.hears("Sprint")
    await teacher.press("Begin")
    await site.wait(3)
    await ada.hears("= ?")
    asked = question(ada.story)

    room = next(page.address for page in site.host.pages if page.device and not page.visitor.admin)
    await teacher.do("watch", id=room.place)
    assert "own" not in teacher.last["place"] and "rooms" not in teacher.last
    assert "tap Back at the top" in said(await ada.call("screen"), "notice")

    await site.start()
    for page in (await ada.open(ada.path), await signed_in(device, teacher, code)):
        assert page.last["place"]["own"] and question(page.story) == asked

    await ada.do("back")
    await ada.hears("Sprint")
    assert "own" not in (await ada.open(ada.path)).last["place"]
    await ada.press("Start")
    await ada.hears(asked)


@pytest.mark.parametrize("opened", [{"name": "sprint"}, {"name": "class", "game": "plyt"}])
async def test_a_game_left_open_hides_no_lesson_or_sprint(site, device, teacher, code, opened):
    await teacher.call("daily")
    await teacher.until(lambda: "challenges" in teacher.last)
    ada = await signed_in(device, teacher, code)
    await ada.press("Start", ada.last["challenges"]["messages"][0])
    assert (await ada.open(ada.path)).last["place"]["own"]
    await teacher.call(**opened)
    assert (await ada.gets("called"))["to"] == opened["name"].replace("class", "lesson")
    assert "own" not in (await signed_in(device, teacher, code)).last["place"]
    assert "called" not in teacher.last
    await teacher.call("stop")
    await site.wait(6)
    assert (await ada.gets("called"))["to"] is None


async def test_a_challenge_never_takes_the_place_of_a_game(maker, device):
    await maker.do("open", game="plyt", computer=True)
    await maker.hears("PLYT")
    await maker.call("daily")
    await maker.until(lambda: "challenges" in maker.last)
    for page in (maker, await device(maker.path)):
        [card] = page.last["challenges"]["messages"]
        assert "puzzle" in text_of(card) and "PLYT" in page.story


@needs_browser
async def test_a_pupil_sprints_on_a_phone_and_goes_back(site, visit, teacher, code):
    ada = await visit(f"{site.url}{teacher.path}#{code}", PHONE)
    await ada.sees("Ada", ".bar")
    await teacher.call("daily")
    await ada.tap("Start", ".challenge")
    await ada.sees("Your Bugz")
    await teacher.call("sprint")
    await ada.sees("A sprint has opened", ".called")
    await ada.tap("Back to the class", ".called")
    await ada.sees("Nobody is ready")
    assert await ada.page.locator(".called").text_content() == ""
    await ada.tap("Start", ".controls")
    await ada.sees("You're in")
    await teacher.hears("Sprint")
    await teacher.press("Begin")
    await site.wait(3)
    await ada.sees("= ?")
    await site.wait(3)
    await ada.type(str(solve(question(await ada.story()))))
    await ada.sees("✅")
    assert await ada.spilled() == []
    await ada.tap("Menu")  # the keypad leaves no room for the bar
    await ada.tap("Back to the class", "dialog")
    await ada.sees("Sprint")

"""A tap does what it was aimed at, once; and quick play loses nothing."""

import re

import pytest
from playwright.async_api import expect

from tests.adapters.web.test_in_chromium import against_the_computer, begin, own_turn
from tests.support.browser import TALL_PHONE, needs_browser
from tests.support.player import next_move

pytestmark = needs_browser


async def choose(player, *labels):
    for label in labels:
        await player.tap(label, "dialog")


async def test_a_parent_and_a_counting_child_never_tap_for_each_other(site, visit, device):
    parent = await visit(site.url, TALL_PHONE, doubles=True)
    await parent.tap("With friends", "[data-game=plyt]")
    await parent.sees("Who else is playing")
    console = await same_device(parent, device)
    await console.call("settings", climb="short")
    await console.call("guest", standard="count")
    await parent.sees("count")
    story, counted = await begin(parent), 0
    while move := next_move(story):
        if "●" in story.partition("👉")[2]:
            await parent.tap(move.text, ".controls")
            counted += 1
            story = await parent.changed_from(story)
            if "your turn" in story:
                await parent.tap("Hop 1", "dialog")
                await parent.tap("Close", "dialog")
        else:
            await parent.play(story)
            story = await parent.changed_from(story)
        assert "❌" not in story
        await parent.finish_tap()
        await parent.shot(f"count-{counted}")
    assert counted


async def same_device(visitor, device):
    """A second tab, with no browser, to set things up from."""
    tab = await device()
    cookies = await visitor.page.context.cookies()
    tab.session.cookie_jar.update_cookies({each["name"]: each["value"] for each in cookies})
    return await tab.open(await visitor.page.evaluate("location.pathname"))


async def test_flipping_linking_and_undoing_never_give_up_the_turn(site, visit, device):
    player = await visit(site.url, TALL_PHONE, doubles=True)
    await player.tap("Play the computer", "[data-game=colonyz]")
    await player.sees("Computer")
    console = await same_device(player, device)
    await console.call("level", calculation="sequence 1")
    await player.sees("steps of 1")
    story = await begin(player)
    while "how many" not in story.lower():
        if await site.announces_within(1):
            story = await player.changed_from(story)
    await player.tap_on(player.page.locator(".controls .buttons button").last, "the last number")
    await player.sees("Give up this turn", ".controls")
    await player.shot("sequence")
    await player.tap("Hint", ".controls")
    for bug in await player.page.locator(".controls .short").all():
        await player.tap_on(bug, "a Bug")
        await player.sees(re.compile("."), ".controls:not(:has([aria-disabled]))")
        if "Undo" in await player.page.locator(".controls").inner_text():
            break
    await player.tap("Undo", ".controls")
    await expect(player.page.get_by_role("button", name="Undo")).to_have_count(0)
    await player.finish_tap()
    await player.sees("Give up this turn", ".controls")


async def test_quick_keys_and_the_keyboard_lose_nothing(site, visit):
    player = await against_the_computer(site, visit, "plyt", TALL_PHONE)
    story = await own_turn(site, player, await begin(player))
    page = player.page
    # As a screen reader presses it: at once, and with no finger.
    await page.locator(".controls .primary").evaluate("button => button.click()")
    story = await player.changed_from(story)

    async def centre(selector):
        box = await page.locator(f"main {selector}").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    await player.tap("7", ".keypad")
    for keys, shown in ("711", "7711"), ("⌫⌫⌫⌫", ""):
        for key in keys:
            await player.tap_again(80, await centre(f'[data-key="{key}"]'))
        await expect(page.locator("main input")).to_have_value(shown)
    answer = next_move(story).text
    for selector in *(f'[data-key="{digit}"]' for digit in answer), "[type=submit]":
        await player.tap_again(80, await centre(selector))
    await player.sees(f"= {answer}")

    await page.get_by_role("button", name="Menu").focus()
    await page.keyboard.down("Enter")
    await page.get_by_role("button", name="Close").focus()
    await page.keyboard.down("Enter")  # still held
    await expect(page.locator("dialog")).to_be_visible()
    await page.keyboard.up("Enter")
    await page.keyboard.press("Enter")
    await expect(page.locator("dialog")).to_be_hidden()


async def test_erasing_asks_first_and_then_says_that_it_is_done(site, visit):
    owner = await visit(site.url, TALL_PHONE, doubles=True)
    await owner.tap("With friends", "[data-game=plyt]")
    await owner.tap("Menu")
    await choose(owner, "Get a copy of your data, or erase it", "Erase everyone's data…")
    await choose(owner, "Yes, erase it all")
    await owner.sees("Everything here was erased")
    await owner.finish_tap()
    await owner.shot("erased")
    assert "kept" not in await owner.page.locator("main").inner_text()


@pytest.fixture
async def desk(site, visit, teacher):
    """The teacher's page, used with a mouse, with Pupils open. `teacher` is their other device."""
    await teacher.do("add", names=["Finn", "Mia", "Olga", "Pia"])
    desk = await visit(
        teacher.keys["link"]["url"], {"viewport": TALL_PHONE["viewport"]}, doubles=True
    )
    await desk.tap("Pupils")
    await shows(desk, "Finn", "Mia", "Olga", "Pia")
    await desk.finish_tap()
    return desk


def box(desk, at):
    return desk.page.locator(".pupils input").nth(at)


async def shows(desk, *names):
    await expect(desk.page.locator(".pupils input")).to_have_count(len(names))
    for at, name in enumerate(names):
        await expect(box(desk, at)).to_have_value(name)


async def stored(teacher):
    await teacher.do("pupils")
    return {pupil["name"]: pupil for pupil in teacher.last["pupils"]["pupils"]}


async def test_rows_go_by_id_and_show_what_is_stored(desk, teacher):
    await teacher.do("remove", id=(await stored(teacher))["Mia"]["id"])
    await teacher.do("add", names=["Zed"])
    await box(desk, 0).fill("Pia")
    await desk.page.keyboard.press("Enter")
    await shows(desk, "Pia 2", "Olga", "Pia", "Zed")
    await desk.shot("pupils")
    await choose(desk, "Remove: Olga", "Remove: Olga")
    await shows(desk, "Pia 2", "Pia", "Zed")
    assert list(await stored(teacher)) == ["Pia 2", "Pia", "Zed"]

    await teacher.do("remove", id=(await stored(teacher))["Zed"]["id"])
    await choose(desk, "New code: Zed", "New code: Zed")
    await desk.sees("no longer in this class", "dialog[open]")
    await shows(desk, "Pia 2", "Pia")

    await box(desk, 0).fill("Pia")
    await desk.tap("New code: Pia 2")
    await desk.tap("Cancel")
    await shows(desk, "Pia 2", "Pia")
    await box(desk, 0).fill("Ada")
    await desk.tap("New code: Pia 2")
    await desk.sees("New code: Ada", "dialog[open] h2")
    await desk.tap("Cancel")

    await box(desk, 0).fill("Bea")
    await desk.tap("Close")
    await expect(desk.page.locator('[aria-label="Remove: Bea"]')).to_be_attached()
    await expect(desk.page.locator("dialog")).to_be_hidden()


async def test_adding_happens_once_however_slow_the_answer(site, desk, teacher):
    await desk.page.locator("[type=number]").fill("1")
    add = desk.page.get_by_role("button", name="Add").last
    hall = await site.host.access.hall_at(teacher.path.rpartition("/")[2])
    async with site.host.classes._enrolling[hall.id]:
        await desk.tap_on(add, "Add")
        await expect(add).to_be_disabled()
        await desk.shot("adding")
        await desk.finish_tap()
        await desk.tap_again(after=2000)
    await expect(add).to_be_enabled()
    assert len(await stored(teacher)) == 5


async def test_a_pasted_list_is_previewed_and_leads_back_to_the_pupils(desk, teacher):
    await desk.page.locator("textarea").fill("mia, Ida, Zoë")
    await desk.tap("Add", "dialog")
    await desk.sees("Zoë (new)", "dialog")
    await desk.shot("list-preview")
    await desk.tap("Apply", "dialog")
    await desk.sees("2 pupils are new", "dialog")
    await desk.tap("Close")
    await expect(desk.page.locator("textarea")).to_be_empty()
    await desk.shot("list-added")
    assert set(await stored(teacher)) == {"Finn", "Mia", "Olga", "Pia", "Ida", "Zoë"}

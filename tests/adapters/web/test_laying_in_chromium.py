"""Laying Bugz on the real board: by touch, by keyboard, and carelessly."""

import pytest
from playwright.async_api import expect

import rendering
from bot.core.colonyz.colony import STAR, Bug, neighbours
from tests.adapters.web.test_in_chromium import against_the_computer, begin, own_turn
from tests.support.browser import DESKTOP, PHONE, needs_browser
from tests.support.hands import Hands

pytestmark = needs_browser

_WIDTH = "cell => cell.getBoundingClientRect().width"
_ENTER = """async data => {
    (await import("/static/memory.js")).intend({do: "press", data});
    const asking = {method: "POST", headers: {"Content-Type": "application/json"}};
    return (await (await fetch("/enter", {...asking, body: '{"do": "room"}'})).json()).path;
}"""


@pytest.fixture
async def site(site):
    site.painter = rendering.paint
    return await site.start()


async def practising(site, visit, size, step):
    """As the front page opens practice, but at a later step."""
    player = await visit(site.url, size)
    path = await player.page.evaluate(_ENTER, f":::practice:colonyz {step}")
    await player.page.goto(site.url + path)
    return player, Hands(player, "dialog")


async def test_a_turn_by_touch_on_a_small_phone(site, visit):
    player = await against_the_computer(site, visit, "colonyz", PHONE)
    page, hands, story = player.page, Hands(player), await begin(player)
    await player.use_keypad()
    await expect(page.locator(".hand")).to_be_in_viewport(ratio=1)
    assert await player.spilled() == []
    for key in await page.locator("main .typing button").all():
        assert (await key.bounding_box())["height"] >= 44
    await player.tap_on(page.locator(".mode"), "")
    await hands.make(next(await hands.links()))
    await hands.call()
    await own_turn(site, player, await player.changed_from(story))
    await player.tap("6", ".controls")
    link = next(each for each in await hands.links() if _is_plain(each))
    first, second = sorted(link.laid, key=lambda bug: not _touches(bug, link.used))

    await hands.lay(first, drag=True)
    await hands.lay(second)
    await player.tap_again(120)  # which must not pick it up again
    await expect(page.locator(".marks .loose")).to_have_count(2)
    await expect(page.locator(".marks .lit")).to_have_count(len(link.used))
    await expect(page.locator(".gathered button")).to_have_count(3)
    await expect(page.locator(".line")).to_be_empty()
    await player.shot("laid")

    cell, board = hands.cell(first.cell), page.locator(".colony")
    before = await board.bounding_box(), await cell.evaluate(_WIDTH)
    await hands.call()
    await player.sees("put the numbers in order", "main .notice")
    await player.tap("Hint", ".controls")
    await expect(page.locator(".marks .pointed").first).to_be_attached()
    assert (await board.bounding_box(), await cell.evaluate(_WIDTH)) == before

    await hands.pinch(0.7)
    assert await cell.evaluate(_WIDTH) < before[1]
    assert await player.spilled() == []
    await page.set_viewport_size({"width": 640, "height": 360})
    await expect(page.locator(".marks .pointed").first).to_be_in_viewport()
    await page.set_viewport_size(PHONE["viewport"])

    await site.start()
    await player.sees("the clock starts again")
    await hands.order(link.calculation)
    await hands.call()
    await expect(cell).to_have_attribute("aria-label", f"Colony Bug {first.face}")
    hand, colony = await hands.read()
    assert {first, second} <= set(colony.bugz)

    # Time runs out under the finger.
    story = await player.story()
    await hands.drag(await hands.centre(hands.bug(hand[0])), (180, 150), drop=False)
    await expect(page.locator(".carried")).to_have_count(1)
    await site.wait(120)
    await player.changed_from(story)
    await expect(page.locator(".carried, .marks .loose, .laying")).to_have_count(0)


def _is_plain(link):
    return len(link.laid) == 2 and STAR not in [bug.face for bug in (*link.laid, *link.used)]


def _touches(bug, others):
    return any(other.cell in neighbours(bug.cell) for other in others)


async def test_a_child_lays_a_run_through_a_star(site, visit):
    child, hands = await practising(site, visit, PHONE, "seq1 star")
    assert (await hands.read())[0] == (9, STAR)
    await hands.lay(Bug((2, -1), 9))
    await child.sees("must touch a Colony number", "dialog")
    await hands.lay(Bug((1, 1), STAR), drag=True)
    await expect(hands.bug(9)).to_be_attached()  # back in the hand
    await child.shot("star")
    await hands.name_star(8)
    await child.sees("The ★ stood for 8", "dialog")
    await expect(child.page.locator('[data-id="board/bug 1,1"]')).to_be_visible()


async def test_bugz_laid_by_keyboard_stay_put_when_their_sum_is_typed(site, visit):
    player, hands = await practising(site, visit, DESKTOP, "one link")
    page, focused = player.page, player.page.locator(":focus")

    async def press(*keys):
        for key in keys:
            await page.keyboard.press(key)

    assert (await hands.read())[0] == (2, 5)
    await hands.bug(2).focus()
    await press("Enter", *["ArrowDown"] * 2, *["ArrowRight"] * 3)
    await expect(focused).to_have_accessible_name("Free spot. Touches 7")
    await press("Enter")
    await expect(page.locator(".laying .spoken")).to_have_text("Your Bug 2. Touches 7")
    await expect(focused).to_have_accessible_name("5")
    await press("Enter", "ArrowRight", "Enter")
    await player.shot("keyboard")
    await page.keyboard.type("7-5=2\n")
    await player.sees("links 2 Bugz", "dialog")
    for cell in "1,1", "2,1":
        await expect(page.locator(f'[data-id="board/bug {cell}"]')).to_be_visible()


async def test_a_long_calculation_stays_within_reach(site, visit):
    player, hands = await practising(site, visit, PHONE, "full flip4")
    hand, _ = await hands.read()
    for face, cell in zip(hand, [(-1, -1), (0, -1), (1, -1), (2, -1)], strict=True):
        await hands.lay(Bug(cell, face))
    await player.shot("gathered")
    calculation = "(4+3)×7=" + "+".join(map(str, hand))
    await hands.order(calculation)
    await player.shot("ordered")
    await expect(player.page.locator(".line")).to_have_text(calculation)
    await expect(player.page.locator(".line > :last-child")).to_be_in_viewport(ratio=1)

"""The ways in from the front page, and a TV's."""

import re

from playwright.async_api import expect

from bot.browser.codes import SHORT_MINUTES
from bot.commands.daily import STRAIGHT_IN
from tests.adapters.web.device import labels, said
from tests.support.browser import PHONE, needs_browser

_SMALL = """() => [...document.querySelectorAll("a, button, input")].filter(each => {
    const box = each.getBoundingClientRect();
    return box.width > 0 && Math.min(box.width, box.height) < 44 && !each.matches(".command");
}).map(each => each.outerHTML)"""


async def test_a_lobby_that_was_left_open_gets_one_computer_whose_skill_is_on_show(maker):
    await maker.do("open", game="colonyz")
    for game in "colonyz", "colonyz", "plyt":
        await maker.do("open", game=game, computer=True)
        await maker.call("board")
        assert maker.table["game"] == game and maker.story.count("Computer") == 1
    await maker.press("easy")
    await maker.until(lambda: "✓ easy" in labels(maker.table))


async def test_the_puzzle_is_in_the_language_of_a_newcomers_device(device):
    newcomer = await device(**{"Accept-Language": "ru"})
    await newcomer.open((await newcomer.enter("room"))["path"])
    await newcomer.do("press", data=STRAIGHT_IN, text="")
    await newcomer.hears("🧩")
    assert "Головоломка" in newcomer.story


async def test_a_tvs_code_leads_to_the_screen_until_it_is_old_or_stopped(site, maker, device):
    async def short_code():
        told = said(await maker.call("screen"), "sheet")
        return re.search(r"/tv and type (\w{6}) ", told)[1], re.search(r"/screen/\w+", told)[0]

    tv = await device()
    code, path = await short_code()
    assert (await tv.get("/tv")).status == 200
    assert (await tv.enter("screen", code.lower()))["path"] == path
    await site.wait(SHORT_MINUTES * 60 + 1)
    assert "No screen has that code" in str(await tv.enter("screen", code))
    code, path = await short_code()
    assert (await tv.enter("code", code))["path"] == path
    await maker.call("screen", links="off")
    assert "No screen has that code" in str(await tv.enter("screen", code))
    guesses = [str(await tv.enter("screen", "ABCDEF")) for _ in range(30)]
    assert "Wait a moment" in guesses[-1]


@needs_browser
async def test_a_slip_is_told_in_place_and_the_rules_and_a_screen_are_at_hand(site, visit):
    site.bot.web_url = "https://maths.example.org"  # a link to loopback has no QR code
    parent = await visit(site.url, PHONE)
    page = parent.page
    await page.get_by_role("textbox").fill("abcd-efgh")
    await parent.tap("Go")
    await expect(page.get_by_text("That code doesn't work")).to_be_in_viewport()
    await expect(page.get_by_role("textbox")).to_have_value("abcd-efgh")
    assert await page.evaluate(_SMALL) == []
    await parent.tap("Rules", "[data-game=colonyz]")
    await parent.sees("Lay your Bugz", "dialog")
    await parent.tap("Close")
    await parent.tap("Play the computer", "[data-game=plyt]")
    await parent.sees("easy", ".controls")
    assert await page.evaluate(_SMALL) == []
    await parent.tap("Invite")
    await parent.tap("Big screen")
    await parent.sees("maths.example.org/tv", "dialog")
    sheet = page.get_by_role("dialog")
    await expect(sheet.get_by_role("img", name="A QR code")).to_be_in_viewport()
    await expect(sheet.get_by_role("button", name="Copy the link")).to_be_in_viewport()
    await parent.shot("big-screen")

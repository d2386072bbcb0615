"""axe-core finds nothing serious on any kind of page."""

import os
import re
from pathlib import Path

import pytest

import rendering
from bot.lessons.room_runner import BREATHER
from tests.adapters.web.device import said
from tests.adapters.web.test_classes import add, answer_once, lesson_with, signed_in
from tests.adapters.web.test_in_chromium import begin, own_turn
from tests.support.browser import DESKTOP, PHONE, needs_browser
from tests.support.hands import Hands

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
pytestmark = [
    needs_browser,
    pytest.mark.skipif(
        not AXE.exists() and not os.environ.get("TEST_NEEDS_BROWSER"),
        reason="No axe-core in node_modules. To install it: npm ci",
    ),
]
# It would otherwise fetch the style sheets again, which the security policy forbids.
_RUN = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .map(({ html, failureSummary }) => [id, html, failureSummary]));
}"""


async def faults(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    return await page.evaluate(_RUN)


@pytest.fixture
async def painted(site):
    """The games' boards are built from real pictures. Elsewhere a sketch will do."""
    site.painter = rendering.paint
    return await site.start()


@pytest.fixture
def audit():
    """Checks a page once it shows `text`. Every fault is listed when the test ends."""
    found = []

    async def audit(visitor, text, within="body"):
        await visitor.page.locator(within, has_text=text).first.wait_for()
        await visitor.shot("axe-" + re.sub(r"\W+", "-", f"{within} {text}"))
        found.extend("\n".join([f"At {text}:", *each]) for each in await faults(visitor.page))

    yield audit
    assert not found, "\n\n".join(found)


async def test_the_pages_outside_a_room(site, visit, audit):
    visitor = await visit(site.url, PHONE)
    page = visitor.page
    await audit(visitor, "Play the computer")
    await page.locator("h1").evaluate("it => it.style.color = '#333'")
    await page.locator("main button").first.evaluate("it => it.replaceChildren()")
    assert {rule for rule, *_ in await faults(page)} == {"button-name", "color-contrast"}

    await page.goto(f"{site.url}/room/none")
    await audit(visitor, "This link doesn't work")
    await page.goto(f"{site.url}/tv")
    await audit(visitor, "", ".tv")
    await page.goto(f"{site.url}/class")
    await audit(visitor, "Start a new class")
    await visitor.tap("Start a new class")
    await audit(visitor, "Open my class")


async def test_plyt_and_the_sheets(site, painted, visit, audit):
    player = await visit(site.url, PHONE)
    await player.tap("Practice", "[data-game=plyt]")
    await player.tap("Count dots")
    await player.tap("Roll", "dialog")
    await audit(player, "", "dialog[open] .dots")
    await player.tap("Close")
    await audit(player, "With friends", ".stage")
    await player.tap("Rules", "[data-game=plyt]")
    await audit(player, "1 of", "dialog[open]")
    await player.tap("Close")
    await player.tap("Play the computer", "[data-game=plyt]")
    await audit(player, "Computer", ".story")
    await player.tap("Settings")
    await audit(player, "Mountain", "dialog[open]")
    await player.tap("Close")
    await player.tap("Invite")
    await audit(player, "Big screen", "dialog[open]")
    await player.tap("Close")
    await player.play(await own_turn(site, player, await begin(player)))
    await audit(player, "= ?", ".story")
    await player.tap("Menu")
    await audit(player, "Referee a calculation", "dialog[open]")
    await player.tap("Referee a calculation")
    await audit(player, "", "dialog[open] form")


async def test_colonyz(site, painted, visit, audit):
    player = await visit(site.url, PHONE)
    hands = Hands(player)
    await player.tap("Practice", "[data-game=colonyz]")
    await player.tap("One function")
    await audit(player, "", "dialog[open] .practice-board")
    await player.tap("Close")
    await player.tap("Play the computer", "[data-game=colonyz]")
    await player.sees("Computer", ".story")
    await begin(player)
    await hands.tap(hands.board.locator(".hand > *").first)
    await audit(player, "The race")

    await player.page.goto(site.url)
    await player.tap("Play today's")
    await player.sees("Your Bugz")
    await hands.make(next(await hands.links()))
    await player.tap("Hint")
    await audit(player, "", ".tip > *")


async def test_a_class(site, audit, teacher, device, visit):
    ada, ben, cy = await add(teacher, "Ada", "Ben", "Cy")
    link = re.search(r"http\S+", said(await teacher.call("screen"), "sheet"))[0]
    desk = await visit(teacher.keys["link"]["url"], DESKTOP)
    await audit(desk, "Start a lesson")
    for label, text in ("Pupils", "Code cards"), ("Code cards to print", "Ada"):
        await desk.tap(label)
        await audit(desk, text, "dialog[open]")
    await desk.tap("Close")

    pupil = await visit(f"{site.url}{teacher.path}", PHONE)
    await audit(pupil, "Type your code")
    await pupil.type(cy["code"])
    await pupil.sees("You are Cy", ".bar")
    await desk.tap("Sprint", ".desk")
    await pupil.sees("Nobody is ready")
    await pupil.tap("Start", ".side")
    await pupil.sees("You're in!")
    await site.wait(6)
    await desk.sees("Ready (1)")
    await desk.tap("Begin")
    await audit(pupil, "= ?")
    await site.wait(5)
    await audit(desk, "End now")
    await desk.tap("End now")
    await site.wait(2)
    await audit(desk, "The sprint is over")

    for label in "Homework", "Set homework", "PLYT questions", "their own level", "20", "Jan 22":
        await desk.tap(label)
    await desk.tap("every week")
    await audit(desk, "Set, and due", "dialog[open]")
    await desk.tap("Close")
    await audit(pupil, "20 questions")
    await pupil.tap("Start", ".challenge")
    await audit(pupil, "1 of 20")

    await pupil.page.goto(link)
    players = [await signed_in(device, teacher, each["code"]) for each in (ada, ben)]
    await teacher.open(teacher.path)  # it has answered no ping meanwhile
    await lesson_with(site, teacher, *players)
    await answer_once(players)
    await audit(desk, "minutes left")
    await pupil.page.set_viewport_size(DESKTOP["viewport"])
    await audit(pupil, "minutes left", ".screen")
    await teacher.open(teacher.path)
    await teacher.call("class", game="now")
    await site.wait(BREATHER + 5)
    await desk.tap("Teacher's report")
    await audit(desk, "Ada", "dialog[open] table")

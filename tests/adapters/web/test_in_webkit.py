"""Both games by pointer in WebKit, at an iPad's size."""

import re

import pytest

import rendering
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Bug, Colony, neighbours
from bot.core.colonyz.finding import find_links
from tests.support.hands import name_of
from tests.support.player import next_move
from tests.support.webkit import needs_webkit, webkit

pytestmark = [pytest.mark.webkit, needs_webkit]

_STORY = """before => {
    const story = document.querySelector(".unseen")?.textContent;
    return story !== before && story;
}"""
_BOARD = """() => [".hand > *", "[data-cell]"].map(selector =>
    [...document.querySelectorAll(selector)].map(each => ({...each.dataset, is: each.ariaLabel}))
)"""
_IN_COLONY = """cell =>
    document.querySelector(`[data-cell="${cell}"]`)?.ariaLabel.includes("Colony")
"""
_DRAWN = """kind => {
    const images = [...document.querySelectorAll(`.stage [data-kind=${kind}] img`)];
    return images.length > 0 && images.every(each => each.naturalWidth && each.offsetWidth);
}"""


@pytest.fixture
async def window(site, tmp_path):
    site.painter = rendering.paint
    await site.start()
    async with webkit(tmp_path) as window:
        yield window
        assert await window.errors() == []


async def begin(site, window, game, size):
    await window.resize(*size)
    await window.go(site.url)
    await window.tap(f"[data-game={game}] button", "Play the computer")
    await window.arrives("/room/")
    await window.find(".story", "Computer")
    return await tap_for_news(window, ".controls button", "Begin")


async def tap_for_news(window, selector, text=""):
    story = await window.text(".unseen")
    await window.tap(selector, text)
    return await window.until(_STORY, story)


async def own_turn(site, window, story):
    while not next_move(story):
        if await site.announces_within(1):
            story = await window.until(_STORY, story)
    return story


async def test_plyt_until_a_square_is_chosen(site, window):
    story = await begin(site, window, "plyt", (1180, 820))
    for turn in range(12):
        story = await own_turn(site, window, story)
        if (move := next_move(story).text).startswith("/choose"):
            break
        if move == "/roll":
            story = await tap_for_news(window, ".controls button", "Roll")
            continue
        await window.until(_DRAWN, "die")
        await window.shot(f"plyt-{turn}")
        for digit in move:
            await window.tap(f'[data-key="{digit}"]')
        story = await tap_for_news(window, ".controls [type=submit]")
        assert "✅" in story
    square = move.split()[-1]
    await window.find(".pins .pin")
    await window.shot("plyt-card")
    assert f"to {square}" in await tap_for_news(window, ".pins .pin", square)
    await window.find(".standings strong", square)

    await window.tap(".bar button", "Menu")
    await window.find("[data-command=rules]")
    await window.shot("menu")
    await window.tap("[data-command=rules] button")
    await window.find("dialog .scene")
    await window.shot("rules")


async def link_on(window):
    """One that the player could make, read from the page."""
    await window.find(".hand > *")
    hand, cells = await window.evaluate(_BOARD)
    faces = tuple(int(each["face"]) for each in hand for _ in range(int(each["left"])))
    bugz = tuple(
        Bug(tuple(map(int, each["cell"].split(","))), STAR if face[1] == "★" else int(face[1]))
        for each in cells
        if (face := re.search(r"Colony Bug (\S+)", each["is"]))
    )
    return next(iter(find_links(Calculation.ONE, faces, Colony(bugz), most_numbers=5))).link


async def say(window, link, tap_number):
    for part in re.findall(r"\d+|\S", link.calculation):
        await (tap_number(part) if part.isdigit() else window.tap(f'[data-sign="{part}"]'))
        if await window.text(".question"):
            await window.type(f"{part}\n")
    await window.shot(f"colonyz-{'link' if link.used else 'race'}")
    return await tap_for_news(window, ".call")


def in_hand(bug):
    return f'.hand [data-face="{bug.face}"]:not([data-left="0"])'


async def test_colonyz_from_the_race_to_a_link_that_is_dragged_into_place(site, window):
    await begin(site, window, "colonyz", (820, 1100))
    opening = await link_on(window)
    unsaid = list(opening.laid)

    async def from_hand(number):
        unsaid.remove(bug := next(each for each in unsaid if each.number == int(number)))
        await window.tap(in_hand(bug))

    story = await say(window, opening, from_hand)
    assert opening.calculation in story
    while not (move := next_move(story := await own_turn(site, window, story)).text)[0].isdigit():
        label = move.split()[1] if move.startswith("/flip") else "Done"
        story = await tap_for_news(window, ".controls .buttons button", label)

    link = await link_on(window)
    await window.until(_DRAWN, "bug")
    for order, bug in enumerate(sorted(link.laid, key=lambda bug: not is_beside(bug, link.used))):
        ends = [
            await window.find(it) for it in (in_hand(bug), f'[data-cell="{name_of(bug.cell)}"]')
        ]
        for points in [ends] if order == 0 else [ends[:1], ends[1:]]:  # a drag, and then taps
            await window.press(*points)
    await window.find(".gathered .met")
    await window.shot("colonyz-laid")

    async def from_tray(number):
        waiting = await window.evaluate(
            "() => [...document.querySelectorAll('.gathered *')].map(each => each.textContent)"
        )
        place = waiting.index(number if number in waiting else "★")
        await window.tap(f".gathered :nth-child({place + 1})")

    assert link.calculation in await say(window, link, from_tray)
    for bug in link.laid:
        await window.until(_IN_COLONY, name_of(bug.cell))
    await window.shot("colonyz-linked")
    assert await window.errors() == []

    await window.go(site.url)
    await window.tap("[data-game=colonyz] button", "Practice")
    await window.arrives("/room/")
    await window.tap("dialog button", "One function")
    await window.find("dialog .hand > *")
    await window.shot("colonyz-practice")
    assert await window.evaluate("() => document.querySelector('dialog .keypad').offsetWidth") == 0


def is_beside(bug, others):
    return any(other.cell in neighbours(bug.cell) for other in others)

"""Both games with no pointer, and what Chromium gives a screen reader meanwhile."""

import pytest
from playwright.async_api import expect

import rendering
from tests.adapters.web.test_in_chromium import own_turn
from tests.support.browser import DESKTOP, needs_browser
from tests.support.hands import Hands
from tests.support.patience import PATIENCE
from tests.support.player import next_move

pytestmark = needs_browser
# Here the answer box gives way to the hand, so nothing but the board can keep the focus.
NARROW = {"viewport": {"width": 600, "height": 800}}

# A live region is heard only if it was on show while it was empty, and no sheet is over it.
_LISTEN = """() => {
    const LIVE = "[aria-live], [role=alert]";
    const listening = () => {
        const layer = document.querySelector("dialog[open]") ?? document.body;
        return [...layer.querySelectorAll(LIVE)].filter(each => each.getClientRects().length);
    };
    let before = listening();
    window.heard = [];
    new MutationObserver(changes => {
        const now = listening();
        const isFilled = region =>
            changes.some(({ target, addedNodes }) => addedNodes.length && region.contains(target));
        const spoken = now.filter(each => before.includes(each) && isFilled(each));
        heard.push(...spoken.map(each => each.textContent));
        before = now;
    }).observe(document, { subtree: true, childList: true, attributeFilter: ["open", "class"] });
}"""
_HEARD = """async ([text, patience]) => {
    const end = Date.now() + patience;
    while (!heard.join().includes(text) && Date.now() < end)
        await new Promise(requestAnimationFrame);
    return heard.splice(0);
}"""
_WAY = """target => {
    if (document.activeElement === target) return null;
    const place = document.activeElement.compareDocumentPosition(target);
    return place & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


class Keys(Hands):
    """Tab, the arrows and Enter in place of each tap."""

    async def tap(self, target):
        for _ in range(30):
            if not (key := await target.evaluate(_WAY)):
                await self.page.keyboard.press("Enter")
                return
            await self.page.keyboard.press(key)
        pytest.fail(f"Tab does not reach {target}")

    async def press(self, name):
        await self.tap(self.page.get_by_role("button", name=name).first)

    async def lay(self, bug, *, drag=False):
        await self.tap(self.bug(bug.face))
        for _ in range(20):
            cursor = await self.page.evaluate("document.activeElement.dataset.cell")
            (q, r), (to_q, to_r) = map(int, cursor.split(",")), bug.cell
            if (q, r) == bug.cell:
                break
            along = "Right" if q < to_q else "Left"
            await self.page.keyboard.press(
                f"Arrow{along if r == to_r else 'Down' if r < to_r else 'Up'}"
            )
        assert (await self.focus()).startswith("button Free spot. Touches ")
        await self.page.keyboard.press("Enter")

    async def focus(self):
        """Its role and name, from the accessibility tree."""
        self._session = self._session or await self.page.context.new_cdp_session(self.page)
        await self.page.evaluate("new Promise(requestAnimationFrame)")
        found = await self._session.send(
            "Runtime.evaluate", {"expression": "document.activeElement"}
        )
        asked = {"objectId": found["result"]["objectId"], "fetchRelatives": False}
        [node] = (await self._session.send("Accessibility.getPartialAXTree", asked))["nodes"]
        return " ".join(node.get(part, {}).get("value", "") for part in ("role", "name"))

    async def hears(self, text):
        """Exactly once, among all that has been announced since the last call."""
        heard = await self.page.evaluate(_HEARD, [text, PATIENCE * 1000])
        said = [each for each in heard if text in each]
        assert len(said) == 1, heard
        return said[0]


@pytest.fixture
async def begin(site, visit):
    site.painter = rendering.paint
    await site.start()

    async def begin(game, size):
        player = await visit(site.url, size)
        keys = Keys(player)
        await keys.tap(player.page.locator(f"[data-game={game}] .primary"))
        await player.sees("Computer", ".story")
        await player.page.evaluate(_LISTEN)
        await keys.press("Begin")
        return player, keys

    return begin


async def test_plyt(site, begin):
    player, keys = await begin("plyt", DESKTOP)
    type_ = player.page.keyboard.type
    await own_turn(site, player, await keys.hears("PLYT begins"))
    assert await keys.focus() == "button 🎲 Roll"
    await type_("\n")
    question = await keys.hears("= ?")
    assert (await keys.focus()).startswith("textbox")
    await type_(f"{next_move(question).text}\n")
    story = await keys.hears("✅")
    assert await keys.focus() == "group Your moves"

    await keys.press("Menu")
    await own_turn(site, player, story)
    await keys.hears("Your turn")
    await player.page.keyboard.press("Escape")
    assert await keys.focus() == "button 🎲 Roll"


async def test_colonyz(site, begin):
    player, keys = await begin("colonyz", NARROW)
    await keys.hears("The race")
    opening = next(await keys.links())
    await expect(player.page.locator(".hand > *").first).to_be_focused()
    await keys.press("Hint")
    await player.page.locator(".tip > *").first.wait_for()
    await keys.hears(await player.page.locator(".tip").text_content())
    await keys.make(opening)
    await keys.call()
    story = await keys.hears("starts the Colony")
    while not (move := next_move(story := await own_turn(site, player, story)).text)[0].isdigit():
        assert (await keys.focus()).startswith("button")
        await keys.press(move.split()[1] if move.startswith("/flip") else "Done")
        story = await player.changed_from(story)
    await expect(player.page.locator(".hand > *").first).to_be_focused()
    link = next(await keys.links())
    await keys.make(link)
    await keys.hears(link.calculation)
    await keys.call()
    await keys.hears(link.calculation)
    assert (await keys.focus()).startswith("button")


async def test_practice(site, visit):
    site.painter = rendering.paint
    await site.start()
    player = await visit(site.url, NARROW)
    keys = Keys(player, "dialog")
    await keys.tap(player.page.locator("[data-game=colonyz] button", has_text="Practice"))
    await player.sees("What kind of link", "dialog")
    await player.page.evaluate(_LISTEN)
    await keys.press("One function")
    await keys.hears("starts with a race")
    await expect(player.page.locator(".hand > *").first).to_be_focused()
    await keys.make(next(await keys.links()))
    await keys.call()
    await keys.hears("✅")
    assert (await keys.focus()).startswith("button Next")

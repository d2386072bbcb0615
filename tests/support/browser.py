"""Chromium, and a person at one of its pages, who goes only by what the page shows."""

import os
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.patience import PATIENCE
from tests.support.player import next_move

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 844}}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}

# The shell is the same engine without a window's furniture, which is most of what a page costs.
_NAMES = ("chromium-headless-shell", "chromium", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)
needs_browser = pytest.mark.skipif(
    CHROMIUM is None and not os.environ.get("TEST_NEEDS_BROWSER"),
    reason="No Chromium on the PATH. On Debian: apt install chromium",
)
_KEYS = str.maketrans("-x*/ ", "−××÷␣")
expect.set_options(timeout=PATIENCE * 1000)


@asynccontextmanager
async def chromium():
    # It can look up no name, so it reaches nothing but loopback.
    closed = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    flags = [closed, "--no-proxy-server", "--disable-gpu", "--disable-quic"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        try:
            yield browser
        finally:
            await browser.close()


class Visitor:
    """One device. `errors` has whatever its scripts threw or its security policy blocked.

    Every tap counts as unhurried, unless it is made with `tap_again`. Someone who `doubles` taps
    each button twice. The second tap is dated 300 ms after the first, but is made only when the
    page has changed under it, just before their next tap or move. It must do nothing.
    """

    def __init__(self, page, touch, doubles=False):
        self.page = page
        self.touch = touch
        self.doubles = doubles
        self._owed = None  # the label of the button that has had only its first tap
        self.errors = []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("console", lambda said: "Policy" in said.text and self.errors.append(said.text))

    @classmethod
    async def at(cls, browser, url, size=DESKTOP, *, doubles=False, **options):
        context = await browser.new_context(**size, reduced_motion="reduce", **options)
        await context.add_init_script(_PACE)
        visitor = cls(await context.new_page(), size.get("has_touch", False), doubles)
        await visitor.page.goto(url)
        return visitor

    async def tap(self, label, within="body"):
        """A button or a link, by its exact label or else by a part of it."""
        name = re.compile(rf"(^|\s){re.escape(label)}(\s|$)")
        inside = self.page.locator(within)
        found = inside.get_by_role("button", name=name).or_(inside.get_by_role("link", name=name))
        await self.tap_on(found.first, label)

    async def tap_on(self, control, label):
        await self.finish_tap(control)
        await (control.tap() if self.touch else control.click())
        self._owed = label if self.doubles else None

    async def tap_again(self, after=300, at=None):
        """`after` ms after the last tap, and by default at the same point."""
        last = await self.page.evaluate("after => pace.hurry(after)", after)
        await (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*(at or last))

    async def finish_tap(self, awaited=None):
        """Make the second tap of a double one, once `awaited` is on the page."""
        label, self._owed = self._owed, None
        if label:
            if awaited:
                await awaited.wait_for()
            await self.tap_again()
            assert await self.page.evaluate("pace.effects") == [], f"after {label}"

    async def sees(self, text, within="main"):
        await expect(self.page.locator(within)).to_contain_text(text)

    async def name(self):
        return (await self.page.locator(".you").inner_text()).removeprefix("You are ")

    async def story(self):
        """The latest message, as a screen reader is given it."""
        return await self.page.locator(".unseen").text_content()

    async def changed_from(self, story):
        await expect(self.page.locator(".unseen")).not_to_have_js_property("textContent", story)
        return await self.story()

    async def type(self, text, within="main"):
        """On the keypad of a phone, or else on the keyboard, into whatever has its focus."""
        await self.finish_tap()
        if not self.touch:
            await self.page.keyboard.type(f"{text}\n")
            return
        await self.use_keypad(within)
        keys = [f'{within} [data-key="{key}"]' for key in text.translate(_KEYS)]
        for x, y in await self.page.evaluate(_CENTRES, [*keys, f"{within} [type=submit]"]):
            await self.page.touchscreen.tap(x, y)
        self._owed = "Send" if self.doubles else None

    async def use_keypad(self, within="main"):
        """Where Bugz are laid by hand, a key on the board brings it out."""
        switch = self.page.locator(f":is({within}.by-hand, {within} .by-hand) .mode")
        if await switch.count():
            await switch.tap()

    async def play(self, story):
        """Make the move that `story` asks for."""
        command, _, rest = (text := next_move(story).text).partition(" ")
        if command == "/choose":
            await self.tap(f"→ {rest.split()[1]}", ".controls")
        elif command == "/flip":
            await self.tap(rest, ".controls")
        elif command == "/roll":
            await (
                self.tap("Roll", ".controls") if self.touch else self.page.keyboard.press("Enter")
            )
        elif command == "/done":
            await self.tap_on(self.page.locator(".controls .buttons button").last, "Done")
        else:
            await self.type(text)

    async def spilled(self):
        """The controls that are not wholly on the screen."""
        return await self.page.evaluate(_SPILLED)

    async def shot(self, name):
        """Kept only for looking at: SCREENSHOTS=folder pytest tests/adapters/web"""
        if folder := os.environ.get("SCREENSHOTS"):
            await self.page.screenshot(path=Path(folder, f"{name}.png"))


# The page's clock moves on before each tap, so that no test has to wait for a control to settle.
_PACE = """{
    const real = performance.now.bind(performance);
    let ahead = 0, tappedAt = 0, soon = null;
    performance.now = () => real() + ahead;
    window.pace = {
        effects: [],
        hurry(after) {
            soon = after;
            return JSON.parse(sessionStorage.tapped);
        },
    };
    addEventListener("pointerdown", event => {
        if (soon === null) ahead += 500;
        tappedAt = soon === null ? performance.now() : tappedAt + soon;
        Object.defineProperty(event, "timeStamp", {value: tappedAt});
        sessionStorage.tapped = JSON.stringify([event.x, event.y]);
        [soon, pace.effects] = [null, []];
    }, true);
    for (const type of ["mousedown", "click"]) addEventListener(type, ({target}) => {
        const control = target.closest("a, button, label, input") ?? (target.open && target);
        if (control) pace.effects.push(`${type} on ${control.tagName} ${control.textContent}`);
    });
}"""
_CENTRES = """selectors => selectors.map(selector => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
})"""
_SPILLED = """() => [...document.querySelectorAll("main, .bar > *, .controls :is(button, input)")]
    .filter(each => {
        const box = each.getBoundingClientRect();
        return box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    }).map(each => each.outerHTML)"""

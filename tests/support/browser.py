"""Chromium, and a person at one of its pages, who goes only by what the page shows."""

import os
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.player import next_move

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
PATIENCE = 30_000  # ms, on a busy machine

# The shell is the same engine without a window's furniture, which is most of what a page costs.
_NAMES = ("chromium-headless-shell", "chromium", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)
needs_browser = pytest.mark.skipif(
    CHROMIUM is None and not os.environ.get("TEST_NEEDS_BROWSER"),
    reason="No Chromium on the PATH. On Debian: apt install chromium",
)
_KEYS = str.maketrans("-x*/ ", "−××÷␣")
expect.set_options(timeout=PATIENCE)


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
    """One device. `errors` has whatever its scripts threw or its security policy blocked."""

    def __init__(self, page, touch):
        self.page = page
        self.touch = touch
        self.errors = []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        page.on("console", lambda said: "Policy" in said.text and self.errors.append(said.text))

    @classmethod
    async def at(cls, browser, url, size=DESKTOP, **options):
        context = await browser.new_context(**size, reduced_motion="reduce", **options)
        visitor = cls(await context.new_page(), size.get("has_touch", False))
        await visitor.page.goto(url)
        return visitor

    async def tap(self, label, within="body"):
        """A button or a link, by its exact label or else by a part of it."""
        name = re.compile(rf"(^|\s){re.escape(label)}(\s|$)")
        inside = self.page.locator(within)
        found = inside.get_by_role("button", name=name).or_(inside.get_by_role("link", name=name))
        await found.first.click()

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
        if not self.touch:
            await self.page.keyboard.type(f"{text}\n")
            return
        keys = [f'{within} [data-key="{key}"]' for key in text.translate(_KEYS)]
        for x, y in await self.page.evaluate(_CENTRES, [*keys, f"{within} [type=submit]"]):
            await self.page.touchscreen.tap(x, y)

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
            await self.page.locator(".controls .buttons button").last.click()
        else:
            await self.type(text)

    async def spilled(self):
        """The controls that are not wholly on the screen."""
        return await self.page.evaluate(_SPILLED)

    async def shot(self, name):
        """Kept only for looking at: SCREENSHOTS=folder pytest tests/adapters/web"""
        if folder := os.environ.get("SCREENSHOTS"):
            await self.page.screenshot(path=Path(folder, f"{name}.png"))


_CENTRES = """selectors => selectors.map(selector => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
})"""
_SPILLED = """() => [...document.querySelectorAll("main, .bar > *, .controls :is(button, input)")]
    .filter(each => {
        const box = each.getBoundingClientRect();
        return box.left < 0 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
    }).map(each => each.outerHTML)"""

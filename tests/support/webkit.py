"""WebKit, the engine of every browser on an iPad, driven through WebDriver on a virtual display."""

import asyncio
import os
import shutil
import socket
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path

import aiohttp
import pytest
from PIL import ImageGrab

from tests.support import patience

PATIENCE = 3 * patience.PATIENCE  # with no GPU, WebKit is slow to start and to draw

needs_webkit = pytest.mark.skipif(
    not all(map(shutil.which, ("WebKitWebDriver", "Xvfb")))
    and not os.environ.get("TEST_NEEDS_BROWSER"),
    reason="No WebKit on the PATH. On Debian: apt install webkit2gtk-driver xvfb",
)


@asynccontextmanager
async def _running(*command, **how):
    process = await asyncio.create_subprocess_exec(*command, **how)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@asynccontextmanager
async def webkit(home):
    async with AsyncExitStack() as stack:
        # The browser ends when its display does.
        screen = "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1200x24"
        xvfb = _running("Xvfb", *screen, stdout=asyncio.subprocess.PIPE)
        display = int(await (await stack.enter_async_context(xvfb)).stdout.readline())
        env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": f":{display}",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # with no GPU, it is several times slower
        }
        port = _free_port()
        await stack.enter_async_context(_running("WebKitWebDriver", f"--port={port}", env=env))
        http = aiohttp.ClientSession(
            f"http://127.0.0.1:{port}", timeout=aiohttp.ClientTimeout(PATIENCE)
        )
        window = Window(await stack.enter_async_context(http), env["DISPLAY"])
        await window.connect()
        yield window


class Window:
    """A person with a pointer and a keyboard. Elements are found by CSS, and by their text."""

    def __init__(self, http, display):
        self._http = http
        self._display = display
        self._session = "/session"

    async def _ask(self, path, method="POST", **body):
        json = body if method == "POST" else None
        async with self._http.request(method, self._session + path, json=json) as response:
            value = (await response.json())["value"]
        assert response.ok, value
        return value

    async def connect(self):
        wanted = {"proxy": {"proxyType": "direct"}, "timeouts": {"script": None}}
        async with asyncio.timeout(PATIENCE):
            while self._session == "/session":
                try:
                    made = await self._ask("", capabilities={"alwaysMatch": wanted})
                    self._session += f"/{made['sessionId']}"
                except aiohttp.ClientConnectorError:  # the driver does not say when it is listening
                    await asyncio.sleep(0.05)

    async def resize(self, width, height):
        await self._ask("/window/rect", width=width, height=height)

    async def go(self, url):
        await self._ask("/url", url=url)

    async def arrives(self, path):
        """A script that runs while the page is leaving may never answer, so this uses none."""
        async with asyncio.timeout(PATIENCE):
            while path not in await self._ask("/url", "GET"):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        await self.evaluate(_WATCH)

    async def evaluate(self, function, *args):
        return await self._ask(
            "/execute/sync", script=f"return ({function})(...arguments)", args=args
        )

    async def until(self, function, *args):
        """Its first result that is not false or null."""
        async with asyncio.timeout(PATIENCE):
            while not (found := await self.evaluate(function, *args)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return found

    async def find(self, selector, text=""):
        """The middle of the first that matches, once it is still and nothing lies over it."""
        try:
            return await self.until(_FIND, selector, text)
        except TimeoutError:
            await self.shot("failed")
            pytest.fail(f"Cannot reach {selector} {text!r} in:\n{await self.text('body')}")

    async def text(self, selector):
        return await self.evaluate("it => document.querySelector(it)?.textContent", selector)

    async def press(self, *points):
        """Down at the first point, and up at the last."""
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        down, up = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        pointer = {"type": "pointer", "id": "pointer", "actions": [first, down, *rest, up]}
        await self._ask("/actions", actions=[pointer])

    async def tap(self, selector, text=""):
        await self.press(await self.find(selector, text))

    async def type(self, text):
        keys = text.replace("\n", "\ue007")
        actions = [{"type": f"key{way}", "value": key} for key in keys for way in ("Down", "Up")]
        await self._ask("/actions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    async def errors(self):
        """What the page's scripts have thrown, or its security policy blocked, since it arrived."""
        return await self.evaluate("() => errors")

    async def shot(self, name):
        """Of the display, since on some pages the driver's own screenshot never returns."""
        if folder := os.environ.get("SCREENSHOTS"):
            ImageGrab.grab(xdisplay=self._display).save(Path(folder, f"webkit-{name}.png"))


_WATCH = """() => {
    window.errors = [];
    addEventListener("error", ({ error }) => errors.push(`${error} ${error?.stack}`));
    addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
    addEventListener("securitypolicyviolation", event => errors.push(event.violatedDirective));
}"""
_FIND = """async (selector, text) => {
    const found = [...document.querySelectorAll(selector)].find(
        each => each.offsetWidth && each.textContent.includes(text));
    if (!found) return null;
    if (!found.closest(".colony, .plyt")) found.scrollIntoView({ block: "nearest" });
    const middle = () => {
        const box = found.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const before = middle();
    // The page takes no tap on a control that has only just appeared or moved.
    await new Promise(settled => setTimeout(settled, 450));
    const isStill = `${before}` === `${middle()}`;
    return isStill && found.contains(document.elementFromPoint(...before)) && before;
}"""

"""The real bot behind its real pages, on loopback with a fake clock."""

from contextlib import AsyncExitStack
from urllib.parse import urlsplit

from adapters.web.config import Config
from adapters.web.connection import serving
from bot.app import Bot
from tests.support.chat import sketch
from tests.support.clock import FakeClock


class Site:
    def __init__(self, store, painter=sketch):
        self.store = store
        self.painter = painter
        self.clock = FakeClock()
        self.port = 0
        self.waits_for_pages = False  # that are not connected, in real seconds
        self._running = AsyncExitStack()

    async def start(self, public=None):
        """Or restart, on the same port. `public` is WEB_URL."""
        await self.close()
        self.bot = Bot(self.store, self.painter, self.clock)
        self._running.push_async_callback(self.bot.close)
        config = Config(port=self.port, url=public)
        served = serving(self.bot, config, self.clock)
        self.bot.web_url, self.host = await self._running.enter_async_context(served)
        self.port = self.port or urlsplit(self.bot.web_url).port
        self.url = f"http://127.0.0.1:{self.port}"
        if not self.waits_for_pages:
            self.host.outlet.stop_waiting()
        return self

    async def close(self):
        await self._running.aclose()

    async def announces_within(self, seconds):
        await self.bot.settled()
        before = self.bot.figures()["announcements_total"]
        await self.wait(seconds)
        return self.bot.figures()["announcements_total"] > before

    async def wait(self, seconds):
        await self.bot.settled()  # a page can show a message before its alarm is set
        await self.clock.advance(seconds, self.bot.settled)

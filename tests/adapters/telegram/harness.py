"""The adapter, the real library and a loopback Telegram, all on one fake clock."""

import asyncio

from adapters.telegram.connection import Config, serve
from adapters.telegram.transport import Transport
from bot.request.allowances import Allowance
from bot.service.pictures import Pictures

STEP = 0.25
CALM_TURNS = 3  # of the event loop


class OwnClock:
    """The bot's machine's, which can be set without Telegram's changing."""

    def __init__(self, clock):
        self._clock = clock
        self._ahead = 0

    def now(self):
        return self._clock.now() + self._ahead

    def jump(self, seconds):
        self._ahead += seconds

    def __getattr__(self, name):
        return getattr(self._clock, name)


class Harness:
    def __init__(self, telegram, monkeypatch):
        self.telegram = telegram
        self.clock = OwnClock(telegram.clock)
        self.config = Config(telegram.token, telegram.url)
        self.serving = None
        self.expects_bugs = False  # otherwise a logged traceback fails the test
        self.stopping = None
        self._busy = 0
        monkeypatch.setattr(Transport, "do_request", self.watched(Transport.do_request))
        monkeypatch.setattr(asyncio, "to_thread", self.watched(asyncio.to_thread))
        monkeypatch.setattr(Pictures, "paint", self.watched(Pictures.paint))
        monkeypatch.setattr(Allowance, "run", self.watched(Allowance.run))

    def watched(self, function):
        """Marks work that goes on outside the event loop: a request, a query, a thread."""

        async def counted(*args, **kwargs):
            self._busy += 1
            try:
                return await function(*args, **kwargs)
            finally:
                self._busy -= 1

        return counted

    async def start(self, inlet):
        self.stopping = asyncio.Event()
        self.serving = asyncio.create_task(serve(inlet, self.config, self.stopping, self.clock))
        await self.settle()

    async def stop(self):
        self.stopping.set()
        await self.until(self.serving.done)
        await self.serving

    async def kill(self):
        """Stop without a chance to finish anything."""
        if self.serving and not self.serving.done():
            self.serving.cancel()
            await asyncio.wait([self.serving])

    async def settle(self):
        """Run until nothing more can happen before the clock moves."""
        runnable, calm = asyncio.get_running_loop()._ready, 0
        async with asyncio.timeout(20):
            while calm < CALM_TURNS:
                await asyncio.sleep(0)
                calm = calm + 1 if self._busy == self.telegram.parked and not runnable else 0

    async def wait(self, seconds):
        await self.settle()
        await self.clock.advance(seconds, self.settle)

    async def until(self, condition, seconds=120):
        """Let time pass until it holds, and return how long that took."""
        began = self.clock.monotonic()
        await self.settle()
        while not condition():
            assert self.clock.monotonic() - began < seconds, f"still not so after {seconds} s"
            await self.wait(STEP)
        return self.clock.monotonic() - began

    async def finish(self, work):
        """Await something that may need time to pass."""
        task = asyncio.ensure_future(work)
        await self.until(task.done)
        return task.result()

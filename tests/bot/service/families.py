"""Two chats on two platforms, with one bot between them or one each."""

import asyncio
import re

from bot.app import Bot
from bot.ports import Address, TryLater
from tests.support.chat import Chat, sketch
from tests.support.player import next_move


class Family(Chat):
    def __init__(self, platform, clock, families):
        super().__init__(None, clock)
        self.address = Address(platform, "family")
        self.families = families
        self.failing = None  # raised by every send
        self.blocked_until = 0

    async def deliver(self, name, content, at=None, **how):
        answers = await super().deliver(name, content, at or self.address, **how)
        await self.families.settled()
        return answers

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.families.settled)

    def block(self, seconds):
        self.blocked_until = self.clock.now() + seconds

    async def send(self, address, message, key):
        assert address.platform == self.address.platform
        if self.failing:
            raise self.failing
        if self.clock.now() < self.blocked_until:
            raise TryLater(self.blocked_until - self.clock.now())
        return await super().send(address, message, key)


class Families:
    """Ada is at home and opens the table; Ben is away."""

    def __init__(self, clock, stores):
        self.clock, self.stores, self.bots = clock, stores, []
        self.home, self.away = Family("home", clock, self), Family("away", clock, self)
        self._unheard = 0  # commits that the other process has yet to hear of
        self._heard = asyncio.Event()
        if stores[1:]:
            for store in stores:
                store.commit = self._counted(store.commit)
                store.watch(self._hear)

    def _counted(self, write):
        async def counted(*arguments):
            result = await write(*arguments)
            self._unheard += 1
            return result

        return counted

    def _hear(self, table):
        self._unheard -= 1
        self._heard.set()

    async def settled(self):
        while True:
            self._heard.clear()
            for bot in self.bots:
                await bot.settled()
            if self._unheard > 0:
                await asyncio.wait_for(self._heard.wait(), 10)
            elif not self._heard.is_set():
                return

    async def start(self):
        """Or restart."""
        await self.close()
        self.bots = [Bot(store, sketch, self.clock) for store in self.stores]
        self.home.bot, self.away.bot = self.bots[0], self.bots[-1]
        for family in self.home, self.away:
            await family.bot.connected(family.address.platform, family)
            await self.settled()
        return self

    async def close(self):
        for bot in self.bots:
            await bot.close()

    def of(self, name):
        return self.away if name == "Ben" else self.home

    async def invite(self, game="plyt"):
        await self.home.say("Ada", f"/{game}")
        return re.search(r"\w{4}-\w{4}", (await self.home.say("Ada", "/invite")).text)[0]

    async def gather(self, game="plyt"):
        [consent] = (await self.away.say("Ben", f"/join {await self.invite(game)}")).messages
        await self.away.press("Ben", "Join", consent)

    async def begin(self, game="plyt", turn=None):
        await self.gather(game)
        await self.home.say("Ada", "/settings plyt climb short")
        await self.home.say("Ada", "/begin")
        if turn and next_move(self.home.last.text).name != turn:
            await self.home.say("Ada", "/skip")

    async def move(self):
        name = next_move(self.home.last.text).name
        family = self.of(name)
        await family.say(name, next_move(family.last.text).text)

    async def play_out(self):
        for _ in range(1000):
            if "🏆" in self.home.last.text:
                return
            await self.move()
        raise AssertionError(f"no winner: {self.home.last.text}")

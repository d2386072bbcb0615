"""The whole bot on the loopback Discord, with a fake clock: one channel, and people in it."""

import asyncio
from contextlib import AsyncExitStack

from bot.app import Bot
from bot.messages.structure import Picture
from tests.adapters.discord.rig import eventually, serving
from tests.support.discord_server.model import PATIENCE
from tests.support.player import next_move

MARKER = "Marker"  # whose messages only show how far the bot has read


def sketch(view, words):
    """Quicker than drawing, and still different whenever the real picture would be."""
    return Picture(repr(view).encode(), "A picture")


class WatchedBot(Bot):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.marked, self.busy, self.outlet = None, 0, None

    async def handle(self, incoming, responder):
        if incoming.sender.name == MARKER:
            self.marked = incoming.id
            return
        self.busy += 1
        await super().handle(incoming, responder)
        self.busy -= 1

    async def removed(self, *where):
        self.busy += 1
        await super().removed(*where)
        self.busy -= 1

    async def connected(self, platform, outlet):
        await super().connected(platform, outlet)
        self.outlet = outlet


class Room:
    def __init__(self, discord, channel, store, clock):
        self.discord, self.channel, self.clock = discord, channel, clock
        self.painter = sketch
        self._store = store
        self._stack = AsyncExitStack()
        self._marker = discord.add_user(MARKER)

    async def start(self):
        self.bot = WatchedBot(self._store, lambda *what: self.painter(*what), self.clock)
        self._stack.push_async_callback(self.bot.close)
        self._served = await self._stack.enter_async_context(serving(self.bot, self.discord))
        await eventually(lambda: self.bot.outlet)
        await self.settle()

    async def stop(self):
        await self._stack.aclose()

    async def kill(self):
        """Only the database is left."""
        await self.bot.close()
        self._served.cancel()
        await asyncio.wait([self._served])
        await self.stop()

    async def heard(self):
        """Wait until the bot has dealt with every event so far. They come in order."""
        marker = self._marker.say(self._marker.private_chat, "mark")
        await eventually(lambda: self.bot.marked == str(marker.id) and not self.bot.busy)

    async def settle(self):
        await self.heard()
        await asyncio.wait_for(self.bot.settled(), PATIENCE)
        await self.bot.outlet.replies.finish(PATIENCE)
        await self.bot.outlet.tidier.tasks.finish(PATIENCE)

    async def wait(self, seconds):
        await self.clock.advance(seconds, self.bot.settled)
        await self.settle()

    async def do(self, event):
        """Pass it `user.say(...)`, `user.press(...)` or the like. It takes a moment."""
        await self.settle()
        await self.clock.advance(0.01, self.bot.settled)
        return event

    async def say(self, user, text, channel=None, **how):
        return await self.do(user.say(channel or self.channel, text, **how))

    async def command(self, user, name, channel=None, **options):
        return await self.do(user.command(channel or self.channel, name, **options))

    async def press(self, user, label, post=None):
        return await self.do(user.press(post or self.last, label))

    @property
    def last(self):
        return self.channel.posts[-1]

    def next_move(self, post=None):
        """Who is to move, and what they would type."""
        return self.who_moves((post or self.last).text)

    def who_moves(self, text):
        move = next_move(text)
        users = {user.name: user for user in self.discord.users.values()}
        return users.get(move.name) or users[move.name.removeprefix("@")], move.text

    async def move(self, channel=None):
        user, text = self.next_move((channel or self.channel).posts[-1])
        await self.say(user, text, channel)
        return user

    async def begin(self, game, host, *others, channel=None):
        await self.command(host, game, channel)
        for user in others:
            await self.command(user, "join", channel)
        await self.command(host, "begin", channel)

    async def question(self, *players, channel=None):
        """Begin PLYT and roll. Returns who is asked, and the right answer."""
        await self.begin("plyt", *players, channel=channel)
        await self.move(channel)
        return self.next_move((channel or self.channel).posts[-1])

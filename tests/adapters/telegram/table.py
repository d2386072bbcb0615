"""The real bot and store behind the adapter, and people playing in front of it."""

import inspect
import itertools

from bot.app import Bot
from tests.support.chat import sketch
from tests.support.player import next_move

THINKING = 3.5  # seconds a move, which is about as fast as a group's allowance goes


class Watched:
    """Tells the harness while a call on the store is under way."""

    def __init__(self, store, harness):
        self._store = store
        self._harness = harness

    def __getattr__(self, name):
        found = getattr(self._store, name)
        if name in (
            "records",
            "archive",
            "classes",
            "names",
            "challenges",
        ):  # parts of the store, with calls of their own
            return Watched(found, self._harness)
        return self._harness.watched(found) if inspect.iscoroutinefunction(found) else found


class Table:
    def __init__(self, harness, store, monkeypatch):
        self.harness = harness
        self.wait = harness.wait
        self.painter = sketch
        self.bot = None
        self.store = Watched(store, harness)
        seeds = map(str, itertools.count())
        monkeypatch.setattr("secrets.token_hex", lambda _: next(seeds))

    async def start(self):
        self.bot = Bot(self.store, lambda *given: self.painter(*given), self.harness.clock)
        await self.harness.start(self.bot)

    async def kill(self):
        await self.harness.kill()
        await self.bot.close()

    async def do(self, action):
        """Let the bot deal with what someone has just done."""
        await self.wait(THINKING)
        return action

    async def open(self, room, game, host, *others):
        """The lobby, with everyone seated."""
        await self.do(host.command(room, f"/{game}"))
        lobby = next(post for post in reversed(room.posts) if "🙋 Join" in post.buttons)
        for user in others:
            await self.do(user.press(lobby, "Join"))
        return lobby

    async def begin(self, room, game, host, *others, level=None):
        lobby = await self.open(room, game, host, *others)
        for user in (host, *others) if level else ():
            await self.do(user.command(room, f"/level {level}"))
        await self.do(host.press(lobby, "Begin"))

    async def question(self, room, *users):
        """Begin PLYT and roll. Returns who is asked, and the right answer."""
        await self.begin(room, "plyt", *users)
        await self.move(room)
        return self.asked(room)

    def asked(self, room):
        """Who is to move, and what they should type, by the last message that says so."""
        move = next(filter(None, (next_move(post.text) for post in reversed(room.posts))))
        users = self.harness.telegram.users.values()
        return next(user for user in users if user.name == move.name), move.text

    async def move(self, room):
        """As on a phone: tap the button or the command if there is one, and otherwise type."""
        (user, text), post = self.asked(room), room.last
        if text == "/roll" and "🎲 Roll" in post.buttons:
            user.press(post, "🎲 Roll")
        elif any(command.split("@")[0] == text for command in post.marked("bot_command")):
            user.tap(post, text)
        else:
            user.say(room, text)
        await self.wait(THINKING)

    async def play_out(self, room):
        for _ in range(600):
            if "🏆" in room.last.text:
                return
            before = room.last
            await self.move(room)
            await self.harness.until(lambda before=before: room.last is not before, 6)
            assert not room.last.reply_to, f"{before.text}\nwas refused:\n{room.last.text}"
        raise AssertionError(f"no winner: {room.last.text}")

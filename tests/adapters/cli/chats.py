"""One account and its guest at a PLYT table, the same way on either loopback platform."""

import re

from tests.support.player import next_move
from tests.support.program import PATIENCE

QUESTION = r"(?m)^.+ = \?$"


class Chat:
    async def hears(self, pattern):
        """The text of the bot's next post that matches."""
        while not re.search(pattern, text := (await self._next()).text):
            pass
        return text

    async def begin(self, settings="timer off"):
        self.say("/plyt")
        await self.hears("PLYT")
        for line in f"/settings {settings}", "/guest timer table", "/begin":
            self.say(line)
        self.latest = await self.hears("👉")

    async def question(self):
        """Play up to the next question, and return it."""
        while not (asked := re.search(QUESTION, self.latest)):
            self.say(next_move(self.latest).text)
            self.latest = await self.hears("👉")
        return asked[0]

    async def answer(self):
        """Answer the next question, and see that answer count."""
        question = await self.question()
        answer = next_move(self.latest).text
        self.say(answer)
        self.latest = await self.hears("✅")
        assert question.replace("?", answer) in self.latest

    def count(self, text):
        return sum(text in post.text for post in self.room.posts)


class TelegramChat(Chat):
    def __init__(self, server):
        self.user, self.room = server.user("Annabelle"), server.group().general

    def say(self, text):
        self.user.say(self.room, text)

    def _next(self):
        return self.room.next(PATIENCE)


class DiscordChat(Chat):
    def __init__(self, server, shard=None):
        self.user = server.add_user("Annabelle")
        self.room = server.add_guild(shard=shard).add_channel()

    def say(self, text):
        self.user.say(self.room, text)

    def _next(self):
        return self.room.next_post(PATIENCE)

import re
from datetime import UTC, datetime

import pytest

from tests.bot.lessons.school import TEACHER
from tests.support.chat import HERE, Chat
from tests.support.clock import FakeClock

MONDAY = datetime(2027, 1, 11, 15, tzinfo=UTC).timestamp()
HOUR, DAY = 3600, 24 * 3600


class Class(Chat):
    @property
    def posted(self):
        return [post.message for post in self.posts if post.address == HERE]

    async def set(self, text="times 7, 3 questions, Friday"):
        return await self.say(TEACHER, f"/homework {text}")

    async def begin_work(self, name, post=None):
        return await self.press(name, "Start", post or self.last_at())

    async def work(self, name, right=0, wrong=0):
        for slip in [1] * wrong + [0] * right:
            a, b = re.findall(r"(\d+) × (\d+) = \?", self.last_for(name).text)[-1]
            await self.wait(3)
            await self.answer(name, str(int(a) * int(b) - slip))

    async def days_pass(self, days):
        """In one leap, as if it had no wish to look in between."""
        self.clock.stall(days * DAY)
        await self.wait(0)

    async def tap(self, label, answers):
        return await self.press(TEACHER, label, answers.messages[-1])


@pytest.fixture
async def class_(store, no_errors):
    chat = Class(store, FakeClock(MONDAY))
    chat.admins = {TEACHER}
    yield await chat.start()
    await chat.close()

"""A chat with a teacher in it, and pupils who play at whichever table they are sent to."""

from bot.lessons.lesson_runner import REDRAW_EVERY
from tests.support.chat import HERE, Chat
from tests.support.player import next_move

TEACHER = "Ms Lee"


def pupils(count):
    return [f"Pupil{number:02}" for number in range(1, count + 1)]


class School(Chat):
    def __init__(self, store):
        super().__init__(store)
        self.admins = {TEACHER}

    def said_in(self, address):
        return [post.message for post in self.posts if post.address == address]

    @property
    def panel(self):
        return self.said_in(HERE)[-1]

    async def overview(self):
        await self.wait(REDRAW_EVERY)
        return self.panel.text

    async def tap(self, name, label):
        return await self.press(name, label, self.panel)

    async def gather(self, count, command="/class plyt"):
        await self.say(TEACHER, command)
        for name in pupils(count):
            await self.tap(name, "Join")

    async def lesson(self, count, command="/class plyt"):
        await self.gather(count, command)
        await self.tap(TEACHER, "Begin")

    def seated_at(self, room):
        return sorted(name for name, at in self.ushered.items() if at == room)

    def latest(self, room):
        return self.said_in(room)[-1].text

    async def move_in(self, room):
        if move := next_move(self.latest(room)):
            answers = await self.say(move.name, move.text, at=room)
            assert not answers.messages, answers.text
        else:
            await self.wait(3)

    async def play_out_in(self, room):
        for _ in range(1500):
            if "🏆" in self.latest(room):
                return
            await self.move_in(room)
        raise AssertionError(f"no winner: {self.latest(room)}")

    async def table_in(self, room):
        runtime = self.bot._runtime
        return (
            await runtime.tables.get(await self.store.last_table(await runtime.chats.place(room)))
        ).table

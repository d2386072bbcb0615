"""The chat in which a release's database is made."""

import secrets

from tests.bot.lessons.school import School
from tests.storage.released import at


class Maker(School):
    def __init__(self, store):
        super().__init__(store)
        self.failing = {}  # what every send raises, by address

    async def deliver(self, name, content, **how):
        """With ids that no test will send again, or its moves would be taken for repeats."""
        answers = await super().deliver(name, content, id=secrets.token_hex(8), **how)
        figures = self.bot.figures()
        assert figures["floods_ignored_total"] == figures["bugs_total"] == 0, (name, content)
        return answers

    async def send(self, address, message, key):
        if address in self.failing:
            raise self.failing[address]
        return await super().send(address, message, key)

    def tidy(self, address, message_id, kept):
        """Having this makes the bot keep note of each place's newest announcement."""

    async def says(self, name, place, *texts):
        for text in texts:
            await self.say(name, text, at=place)

    async def events_in(self, place):
        """At its latest table."""
        table = await self.store.load(await self.store.last_table(await self.store.place(place)))
        return await self.store.events(table.id, 0, table.version)

    async def play_until(self, place, wanted):
        """Until the latest message holds that text, or there has been that kind of event."""
        for _ in range(400):
            kinds = {event.kind for event in await self.events_in(place)}
            if wanted in self.latest(place) or wanted in kinds:
                return
            if "🏆" in self.latest(place):
                await self.wait(2)  # or Ada would be taken for a flood
                await self.says("Ada", place, "/rematch", "/begin")
            await self.move_in(place)
        raise LookupError(wanted)

    async def invite(self, host, game, place):
        """Open a table, and return the code with which another chat can join."""
        await self.say(host, f"/{game}", at=place)
        return (await self.say(host, "/invite", at=place)).text.split("/join ")[1].split()[0]

    async def open_lesson(self, teacher, hall, command, *pupils):
        """Begin it, and return its first room."""
        self.admins.add(teacher)
        await self.say(teacher, command, at=at(hall))
        for pupil in pupils:
            await self.say(pupil, "/join", at=at(hall))
        await self.say(teacher, "/begin", at=at(hall))
        return await self.bot.room_of(at(hall), pupils[0])

import asyncio
import secrets
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from storage import open_store
from tests.bot.lessons.school import TEACHER, School
from tests.storage.released import at


class Maker(School):
    async def deliver(self, name, content, **how):
        """With ids that no test will send again, or its moves would be taken for repeats."""
        return await super().deliver(name, content, id=secrets.token_hex(8), **how)


async def play_until(chat, place, wanted):
    for _ in range(400):
        if wanted in chat.latest(place):
            return
        if "🏆" in chat.latest(place):
            await chat.say("Ada", "/rematch", at=place)
            await chat.say("Ada", "/begin", at=place)
        await chat.move_in(place)
    raise LookupError(wanted)


async def fill(chat):
    await chat.say("Ada", "/plyt", at=at("mixed"))
    for text in ("/guest count", "/computer hard", "/settings climb short", "/begin"):
        await chat.say("Ada", text, at=at("mixed"))
    await play_until(chat, at("mixed"), "●")

    for name, game, wanted in (
        ("finished", "plyt", "🏆"),
        ("question", "plyt", "= ?"),
        ("card", "plyt", " → "),
        ("race", "colonyz", "The race!"),
        ("linking", "colonyz", "🔗"),
        ("paused", "colonyz", "/flip"),
    ):
        await chat.begin(game, at=at(name), settings="climb short" * (game == "plyt"))
        await play_until(chat, at(name), wanted)
    await chat.say("Ada", "/pause", at=at("paused"))
    await chat.say(TEACHER, "/roster Ben times 7 lock", at=at("finished"))

    await chat.wait(15)  # or Ada would be taken for a flood
    await chat.say("Ada", "/colonyz", at=at("lobby"))
    await chat.say("Ben", "/join", at=at("lobby"))
    await chat.say("Ada", "/plyt", at=at("home"))
    code = (await chat.say("Ada", "/invite", at=at("home"))).text.split("/join ")[1].split()[0]
    await chat.say("Ben", f"/join {code} yes", at=at("away"))
    await chat.say("Ada", "/begin", at=at("home"))

    await chat.say(TEACHER, "/language de", at=at("german"))
    await chat.lesson(3, "/class times 6")
    for _ in range(3):
        await chat.move_in(*chat.rooms)


async def main(target):
    with TemporaryDirectory() as folder:
        path = Path(folder, "sumhill.db")
        async with open_store(f"sqlite:///{path}") as store:
            chat = await Maker(store).start()
            await fill(chat)
            await chat.close()
        with closing(sqlite3.connect(path)) as database:
            database.execute("VACUUM INTO ?", (target,))


asyncio.run(main(sys.argv[1]))

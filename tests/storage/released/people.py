"""Named classes, a register and named guests."""

from dataclasses import replace

from bot.roster import register
from tests.bot.lessons.school import TEACHER
from tests.storage.released import at


def channel(name):
    return replace(at("server"), place=name)


async def taps(chat, name, place, command, *labels):
    answers = await chat.say(name, command, at=place)
    for label in labels:
        await chat.wait(1)
        answers = await chat.press(name, label, answers.messages[-1], at=place)


async def named_classes(chat):
    """7A has teachers of each kind, and 7B has the channel where the server's own class played."""
    chat.roles["11"] = ["77"]
    await chat.say(TEACHER, "/teachers 77", at=at("server"))
    await chat.says("Wes", channel("b"), "/plyt", "/stop")
    await chat.say(TEACHER, "/classes new 7B", at=channel("b"))
    texts = ("/classes new 7A", "/classes pupils 55", "/teachers teacher 22", "/teachers cover 33")
    await chat.says("11", channel("a"), *texts)
    chat.roles["Xia"] = ["55"]
    await chat.says("Xia", channel("a"), "/plyt", "/stop")


async def closed_register(chat):
    """One name is claimed and one is not; somebody waits, and somebody has erased themself."""
    place = at("register")
    community = (await chat.store.place(place)).community
    await register.add(chat.store, community, ("Ann Lee", "Ben Smith"))
    await chat.says(TEACHER, place, "/roster Ann Lee times 6", "/class plyt")
    await chat.says("xAnn", place, "/claim Ann Lee", "/join")
    await chat.say("Yan", "/join", at=place)
    await chat.say(TEACHER, "/register close", at=place)
    await taps(chat, "Yan", place, "/forget me", "Yes")
    await chat.say("Zed", "/join", at=place)
    await chat.say(TEACHER, "/class cancel", at=place)


async def named_guests(chat):
    """Lily's progress is kept, and Tom's is not."""
    place = at("guests")
    await chat.say("Mum", "/plyt", at=place)
    await taps(chat, "Mum", place, "/guest Lily add 2", "Keep progress")
    await chat.says("Mum", place, "/guest Tom count", "/begin")
    while sum(event.kind == "Answered" for event in await chat.events_in(place)) < 3:
        await chat.move_in(place)
    await chat.say("Mum", "/stop", at=place)

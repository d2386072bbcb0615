"""What is going on when the bot stops. Little time may pass here, or turns would run out."""

import re

from bot.ports import NotAllowed, Pressed, TryLater
from tests.bot.games.colonyz.test_laying import good_link, text_of
from tests.bot.lessons.school import TEACHER
from tests.storage.released import at
from tests.storage.released.challenges import present_challenges
from tests.support.chat import HERE
from tests.support.player import next_move


async def play_present(chat):
    """Returns the codes that people were given."""
    await each_phase(chat)
    await chat.start()  # a restart interrupts the open questions
    await chat.begin("colonyz", "Cy", "Di", at=at("silent"), settings="timer 10")
    await chat.wait(13)
    await each_level(chat)
    await half_linked(chat)
    codes = await sharing(chat) | await roster_preview(chat)
    await claimed_race(chat)
    await lessons(chat)
    await laid_by_hand(chat)
    await present_challenges(chat)
    await chat.says("Cy", at("shouting"), "/colonyz", "/computer hard", "/begin")
    await chat.say(TEACHER, "/language de", at=at("german"))
    return codes


async def each_phase(chat):
    await chat.begin("plyt", at=at("card"), settings="climb short timer off")
    await chat.play_until(at("card"), " → ")

    texts = ("/plyt", "/guest count", "/computer hard", "/settings climb short", "/begin")
    await chat.says("Ada", at("mixed"), *texts)
    await chat.play_until(at("mixed"), "●")

    for name, game, wanted in (
        ("finished", "plyt", "🏆"),
        ("question", "plyt", "= ?"),
        ("race", "colonyz", "The race!"),
        ("linking", "colonyz", "🔗"),
        ("paused", "colonyz", "/flip"),
    ):
        await chat.begin(game, at=at(name), settings="climb short" * (game == "plyt"))
        await chat.play_until(at(name), wanted)
    await chat.say("Ada", "/pause", at=at("paused"))
    await chat.say(TEACHER, "/roster Ben times 7 lock", at=at("finished"))


async def each_level(chat):
    """A round with each kind of question, and then a hint."""
    place = at("levels")
    levels = ("bonds 10", "subtract 2", "times 7 bonus 6", "divide 3", "negative 2 timer 60")
    await chat.says("Eve", place, "/plyt", *(f"/guest {level}" for level in levels), "/begin")
    while sum(event.kind == "Rolled" for event in await chat.events_in(place)) <= len(levels) + 1:
        await chat.move_in(place)
    await chat.say("Eve", "/hint", at=place)


async def half_linked(chat):
    """After a barren round, a hinted turn has linked its ★."""
    place = at("half linked")
    await chat.begin("colonyz", "Fay", "Gus", at=place)
    await chat.move_in(place)
    await chat.says("Fay", place, "/skip", "/skip", "/skip")
    name = next_move(chat.latest(place)).name
    await chat.says(name, place, "/flip all", "/hint")
    await chat.wait(2)
    alone = re.search(r"Open alone: (.*)", chat.latest(place))[1]
    for a, b in ((a, int(b)) for a in (12, 11, 10) for b in re.findall(r"\d+", alone)):
        if a + b > 12 and not (await chat.say(name, f"{a}+{b}={a + b}", at=place)).text:
            return


async def laid_by_hand(chat):
    await chat.begin("colonyz", "Hal", "Ivy", at=at("laid"))
    laying, _ = chat.last_at(at("laid")).laying
    move = Pressed(laying.data, text_of(good_link(laying)))
    assert not (await chat.deliver(laying.user, move, at=at("laid"))).text
    for _ in range(6):
        await chat.move_in(at("laid"))


async def sharing(chat):
    await chat.say("Ada", "/colonyz", at=at("lobby"))
    await chat.say("Ben", "/join", at=at("lobby"))

    await chat.say(
        "Ben", f"/join {await chat.invite('Ada', 'plyt', at('home'))} yes", at=at("away")
    )
    await chat.say("Ada", "/begin", at=at("home"))
    chat.bot.web_url = "http://localhost"
    screen = re.search(r"/screen/(\w+)", (await chat.say("Ada", "/screen", at=at("home"))).text)[1]

    # The visitors cannot be reached, so the host starts again and invites them afresh.
    code = await chat.invite("Cy", "plyt", at("hosts"))
    await chat.say("Di", f"/join {code} yes", at=at("visitors"))
    chat.failing[at("visitors")] = NotAllowed()
    await chat.says("Cy", at("hosts"), "/guest", "/begin")
    del chat.failing[at("visitors")]
    await chat.says("Cy", at("hosts"), "/stop", "/rematch")
    return {"screen": screen, "invitation": await chat.invite("Cy", "plyt", at("hosts"))}


async def roster_preview(chat):
    [preview] = (await chat.say(TEACHER, "/roster everyone add 3 lock", at=at("leaving"))).messages
    [data] = [b.data for row in preview.buttons for b in row if "apply" in b.data]
    return {"apply_roster": data}


async def claimed_race(chat):
    """Fay has shouted, and Gus's chat has yet to be told of the race."""
    code = await chat.invite("Fay", "colonyz", at("quick"))
    await chat.say("Gus", f"/join {code} yes", at=at("slow"))
    chat.failing[at("slow")] = TryLater(60)
    await chat.say("Fay", "/begin", at=at("quick"))
    await chat.wait(2)
    await chat.say("Fay", next_move(chat.latest(at("quick"))).text, at=at("quick"))


async def lessons(chat):
    await chat.lesson(3, "/class times 6")
    room = await chat.bot.room_of(HERE, "Pupil01")
    for _ in range(3):
        await chat.move_in(room)

    room = await chat.open_lesson("Mr Oak", "last round", "/class plyt", "Hal", "Ivy")
    await chat.play_until(room, "Answered")
    await chat.say("Mr Oak", "/stop", at=at("last round"))

    command = "/class 30 minutes add 2 size 2"
    room = await chat.open_lesson("Mr Oak", "break", command, "Hal", "Ivy", "Jo", "Kit")
    await chat.play_until(room, "Answered")
    await chat.says("Mr Oak", at("break"), "/board", "/pause")

    await chat.say("Mr Oak", "/class colonyz size 4", at=at("gathering"))
    await chat.say("Hal", "/join", at=at("gathering"))

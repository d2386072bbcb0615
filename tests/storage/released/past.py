"""Games that have ended or dozed off. They come first, since they let the clock run."""

from unittest.mock import patch

from bot.ports import NotAllowed, Obstacle
from storage import archive
from tests.storage.released import at
from tests.storage.released.challenges import past_challenges
from tests.storage.released.people import closed_register, named_classes, named_guests
from tests.support.player import next_move


async def play_past(chat):
    for play in (
        *(comings_and_goings, absence, cards, stalemate, lessons, chat_choices),
        *(named_classes, closed_register, named_guests, past_challenges, packing, neglect),
    ):
        await play(chat)
        await chat.wait(30)  # or Ada would be taken for a flood


async def over_days(chat):
    """It takes until the evening's nudge, so it comes before all else."""
    place = at("over days")
    await chat.say("Ada", "/colonyz", at=place)
    await chat.say("Ben", "/join", at=place)
    await chat.says("Cy", place, "/join", "/level sequence 6")
    await chat.says("Ada", place, "/even", "/kick Cy", "/settings over days", "/begin")
    await chat.wait(9 * 3600 + 60)


async def comings_and_goings(chat):
    place = at("leaving")
    await chat.says("Ada", place, "/plyt", "/plyt", "/level add 2")
    for name in "Ben", "Cy", "Di":
        await chat.say(name, "/join", at=place)
    await chat.says("Ada", place, "/begin", "/pause", "/resume", "/kick Di", "/leave")
    await chat.say("Ben", "/leave", at=place)

    await chat.says("Cy", at("deserted"), "/plyt", "/leave")
    await chat.say("Cy", "/plyt", at=at("removed"))
    await chat.bot.removed("test", "removed")


async def absence(chat):
    """Ben sits out and comes back; then come answers that are hinted, wrong and late."""
    place = at("absent")
    await chat.begin("plyt", at=place)
    while not any('"sits_out":true' in event.data for event in await chat.events_in(place)):
        if next_move(chat.latest(place)).name == "Ben":
            await chat.wait(125)
        else:
            await chat.move_in(place)
    await chat.says("Ben", place, "/join")

    await chat.says(await to_roll(chat, place), place, "/roll +1", "/hint")
    await chat.wait(2)
    await chat.move_in(place)
    name = await to_roll(chat, place)
    await chat.say(name, "/roll", at=place)
    await chat.say(name, str(int(next_move(chat.latest(place)).text) + 1), at=place)
    await chat.say(await to_roll(chat, place), "/roll", at=place)
    await chat.wait(35)
    await chat.say("Ada", "/stop", at=place)


async def to_roll(chat, place):
    while (move := next_move(chat.latest(place))).text != "/roll":
        await chat.move_in(place)
    return move.name


async def cards(chat):
    place = at("cards")
    await chat.begin("plyt", at=place, settings="climb short")
    await chat.play_until(place, " → ")
    await chat.wait(35)  # the card is used for them
    await chat.play_until(place, "CardPutAside")
    await chat.say("Ada", "/stop", at=place)


async def stalemate(chat):
    place = at("stalemate")
    await chat.begin("colonyz", at=place, settings="padding banned")
    await chat.say("Ada", "/hint", at=place)
    await chat.move_in(place)
    name = next_move(chat.latest(place)).name
    await chat.says(name, place, "/flip all", "/hint")
    await chat.wait(2)
    await chat.move_in(place)
    await chat.say(name, "/undo", at=place)
    await chat.wait(95)  # the turn is lost
    while "🏆" not in chat.latest(place):
        await chat.say("Ada", "/skip", at=place)


async def lessons(chat):
    """One is cut short in the race, and one when somebody leads."""
    await chat.open_lesson("Mr Oak", "unplayed lesson", "/class colonyz", "Cy", "Di")
    await chat.say("Mr Oak", "/class now", at=at("unplayed lesson"))
    room = await chat.open_lesson("Mr Oak", "past lesson", "/class plyt", "Cy", "Di")
    await chat.play_until(room, "Answered")
    await chat.say("Mr Oak", "/class now", at=at("past lesson"))


async def chat_choices(chat):
    place = at("old choosy")
    chat.obstacles = (Obstacle.CANNOT_HEAR, Obstacle.SLOW_MODE)
    await chat.say("Ada", "/colonyz", at=place)
    chat.obstacles = ()
    await chat.says("Ada", place, "/level sequence 2", "/guest sequence 5", "/settings flips 6")
    await chat.say("Ada", "/stop", at=place)
    await chat.says("Mr Oak", place, "/teachers 77", "/leaderboard off", "/roster Ada full lock")
    await chat.bot.moved("test", place.community, "choosy")


async def packing(chat):
    """Those that have ended by now are packed, and later ones are not."""
    with patch.object(archive, "PACK_AFTER", 0):
        await chat.store.archive.expire(0, chat.clock.now())


async def neglect(chat):
    await chat.say("Ada", "/plyt", at=at("forgotten"))
    await chat.begin("plyt", at=at("dozing"))
    await chat.begin("plyt", at=at("muted"))
    chat.failing[at("muted")] = NotAllowed()
    await chat.move_in(at("muted"))
    await chat.wait(31 * 60)

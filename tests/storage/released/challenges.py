"""Sprints, homework and daily puzzles, with the own games in which they are done."""

import re

from bot.ports import Pressed
from bot.ports.own_places import Way
from tests.bot.challenges import dailies
from tests.bot.games.colonyz.test_puzzle import LONG_WAY
from tests.bot.lessons.school import TEACHER
from tests.storage.released import at

SPRINTERS = ("Sam", "Tia", "Uma", "Vic")


async def set_for(chat, hall, command, *names):
    """Each of them taps Start."""
    await chat.say(TEACHER, command, at=at(hall))
    post = chat.last_at(at(hall))
    for name in names:
        await chat.press(name, "Start", post, at=at(hall))


async def work(chat, name, right=1, wrong=0):
    for slip in [1] * wrong + [0] * right:
        a, b = re.findall(r"(\d+) × (\d+) = \?", chat.last_for(name).text)[-1]
        await chat.answer(name, str(int(a) * int(b) - slip))


async def past_challenges(chat):
    await set_for(chat, "sprinted", "/sprint 1 minute times 7", "Lou", "Max")
    await chat.say(TEACHER, "/begin", at=at("sprinted"))
    await work(chat, "Lou", 2, wrong=1)
    await chat.answer("Max", "/roll +1")
    await work(chat, "Max")
    await chat.wait(65)

    await set_for(chat, "homework", "/homework times 7, 3 questions, Thursday", "Ned", "Oli")
    await work(chat, "Ned", 3)
    await work(chat, "Oli")
    for _ in range(2):  # the second is set aside
        await chat.answer("Oli", "5")

    await set_for(chat, "daily", "/daily one", "Pia")
    await dailies.finish(chat, "Pia")
    await puzzle(chat, "Pat", *LONG_WAY)
    await chat.press("Pat", "Keep my", chat.last_for("Pat"), at=chat.private("Pat"))


async def present_challenges(chat):
    """Quin has laid a puzzle's Bug by hand, Rae has yet to follow her link, and a sprint is on."""
    await chat.says(TEACHER, at("daily"), "/timezone London", "/daily on 17:30")
    await puzzle(chat, "Quin", "2", "lay 7@1,-2", "3", "8", "10", "12", "★")  # the 12 moves a link

    async def by_link(*_):
        return Way(None, "http://localhost/start")

    chat.own_place = by_link
    await set_for(chat, "by link", "/homework 3 puzzles, Thursday", "Rae")
    del chat.own_place

    await set_for(chat, "sprint", "/sprint 10 minutes times 7 in 2 teams", *SPRINTERS)
    await chat.say(TEACHER, "/begin", at=at("sprint"))
    for name in SPRINTERS:
        await work(chat, name, 2)


async def puzzle(chat, name, *moves):
    """They are for the puzzle of the day on which the fake clock starts."""
    await chat.say(name, "/daily sequence 1", at=at("puzzle"))
    await chat.press(name, "Start", chat.last_at(at("puzzle")), at=at("puzzle"))
    for move in moves:
        [laying] = chat.last_for(name).laying
        assert not (
            await chat.deliver(name, Pressed(laying.data, move), at=chat.private(name))
        ).text

"""Seeded lessons in which anything may happen, in any order."""

import asyncio
import random

import pytest

from bot.core.table.state import Stage
from bot.lessons.lesson import LONGEST_LAST_ROUND, Part
from bot.lessons.room_runner import BREATHER
from bot.ports import NotAllowed, TryLater
from bot.service.retrying_job import RETRY_SLOWLY
from tests.bot.lessons.school import TEACHER, pupils
from tests.support.chat import HERE
from tests.support.player import next_move

NAMES = pupils(8)
STEERING = ("/begin", "/pause", "/resume", "/resume", "/class longer", "/board")
AT_A_TABLE = ("/pause", "/resume", "/skip", "/stop", "/kick red", "/kick blue", "/join", "/leave")
CHEEK = ("/guest", "/computer", "/rematch", "/plyt", "/invite", "/begin", "/class now", "/stop")


async def anything(school, chance):
    rooms = [room for room in school.rooms if school.bot._lessons.around(room)]
    name, room = chance.choice(NAMES), chance.choice(rooms or [HERE])

    async def play():
        for _ in range(4):
            if school.said_in(room) and (move := next_move(school.latest(room))):
                await school.say(move.name, move.text, at=room)

    async def all_at_once():
        texts = [(name, "/leave"), (name, "/join"), (TEACHER, chance.choice(STEERING))]
        chance.shuffle(texts)
        places = [chance.choice([HERE, room]) for _ in texts]
        await asyncio.gather(
            *(school.say(*said, at=at) for said, at in zip(texts, places, strict=True))
        )

    async def outage():
        school.faults += [chance.choice([TryLater(5), NotAllowed()])] * 2
        await school.say(name, "/join")
        school.faults.clear()
        await school.wait(RETRY_SLOWLY)

    steps = [
        play,
        play,
        all_at_once,
        outage,
        school.start,
        lambda: school.say(name, "/join"),
        lambda: school.say(name, "/join", at=room),
        lambda: school.say(name, "/leave", at=chance.choice([HERE, room])),
        lambda: school.say(name, chance.choice(CHEEK), at=room),
        lambda: school.say(TEACHER, chance.choice(STEERING)),
        lambda: school.say(
            TEACHER, chance.choice(AT_A_TABLE) if room != HERE else "/begin", at=room
        ),
        lambda: school.wait(chance.choice([3, BREATHER, 70])),
        lambda: school.bot.erase(HERE.platform, chance.choice([name, name, TEACHER])),
        lambda: school.bot.removed(room.platform, room.community, room.place),
    ]
    await chance.choice(steps)()
    await school.bot.settled()


async def check_seats(school, stored):
    lesson, runtime = stored.lesson, school.bot._runtime
    if lesson.part not in (Part.RUNNING, Part.PAUSED):
        return
    assert sorted(p for room in lesson.rooms for p in room.pupils) == sorted(lesson.pupils)
    known = await school.store.people(lesson.pupils)
    for room in lesson.rooms:
        table = (await runtime.tables.get(room.table)).table if room.table else None
        here = {pupil for pupil in room.pupils if pupil in known}
        if table and table.stage is Stage.PLAYING:
            assert sorted(seat.person for seat in table.humans) == sorted(here)
            assert room.held == (lesson.part is Part.PAUSED)
        elif here and lesson.part is Part.RUNNING:
            assert school.clock.now() <= room.ended_at + BREATHER


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
async def test_everyone_keeps_one_seat_and_the_lesson_always_ends(school, seed):
    chance, game = random.Random(seed), ("plyt", "colonyz")[seed % 2]
    await school.lesson(chance.randint(1, 7), f"/class {game} 10 size {chance.choice([2, 3, 6])}")
    for _ in range(40):
        await anything(school, chance)
        if stored := school.bot._lessons.around(HERE):
            await check_seats(school, stored)
        else:
            break
    else:
        await school.say(TEACHER, "/stop")
        await school.wait(LONGEST_LAST_ROUND + BREATHER)
    await school.wait(RETRY_SLOWLY)
    assert school.bot.figures()["tables_open"] == 0 and not school.bot._lessons
    assert school.bot.figures()["bugs_total"] == 0

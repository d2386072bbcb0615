"""The dice and Bugz that come next at each of a release's open tables."""

import json

from bot.core.table.state import Stage
from bot.service.codec import load_table
from tests.bot.lessons.school import TEACHER
from tests.support.chat import HERE
from tests.support.player import next_move

DRAWS = 2  # at each table, unless its game ends first
MOST_MOVES = 40
# What chance decided, in each kind of event.
DRAWN = {
    "RolledToStart": lambda event: event["rolls"],
    "Rolled": lambda event: event["question"]["dice"],
    "Dealt": lambda event: event["fives"],
    "Flipped": lambda event: event["faces"],
}


async def next_draws(chat, release):
    """Play on at every table in a chat. The browser's need a device, and own games have a test.

    A computer's choices use up chance, and it may learn better ones, so its tables are left out.
    """
    draws = {}
    for id, version in release.query("SELECT id, version FROM game_tables WHERE is_open"):
        saved = await chat.store.load(id)
        table = load_table(saved.game, saved.state)
        if table.own or saved.subscriptions[0].place.address.platform != HERE.platform:
            continue
        drawn = await _play_on(chat, id, version)
        if not any(seat.computer for seat in table.seats):
            draws[f"table {id}"] = drawn
    return draws


async def _play_on(chat, id, since):
    for _ in range(MOST_MOVES):
        saved = await chat.store.load(id)
        table = load_table(saved.game, saved.state)
        events = await chat.store.events(id, since, saved.version)
        draws = [f"{e.kind} {DRAWN[e.kind](json.loads(e.data))}" for e in events if e.kind in DRAWN]
        if len(draws) >= DRAWS or table.stage is Stage.OVER:
            return draws[:DRAWS]
        await _move(chat, table, [each.place for each in saved.subscriptions])
    raise AssertionError(f"table {id} does not play on")


async def _move(chat, table, places):
    home = next((place for place in places if place.id == table.home), places[0]).address
    if table.stage is Stage.LOBBY or table.halt:
        await chat.say(TEACHER, "/resume" if table.halt else "/begin", at=home)
    elif move := next_move((await chat.bot.showing(home)).text):
        [place] = [p for p in places if await chat.store.member(p.community, move.name)]
        answers = await chat.say(move.name, move.text, at=place.address)
        assert not answers.text, (move, answers.text)
    else:
        await chat.wait(3)

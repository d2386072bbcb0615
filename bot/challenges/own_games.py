"""Opening a player's own game, from wherever their last one for that challenge had got to."""

import asyncio
import secrets
from dataclasses import replace
from typing import Any, Final

from bot.challenges.challenge import Challenge, Task
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.own import Own
from bot.core.table.referee import apply_all
from bot.core.table.state import Stage, Table
from bot.games.registry import GAMES, game_at
from bot.ports import Address, Person, Place
from bot.ports.own_places import LAST_PLACE
from bot.ports.store import Cause, People, Store
from bot.service.loaded_table import LoadedTable

_HISTORY: Final = 1000  # turns, from which a game may choose what to ask


async def task_for(challenge: Challenge[Any], person: Person) -> Task:
    """Raises Refusal if they may not start it, or have finished it."""
    task = await challenge.kind.task(challenge, person)
    last = await last_game(challenge, person)
    if last and last.table.winners:
        raise Refusal("own", "finished")
    return task


async def open_own_game(
    challenge: Challenge[Any], person: Person, place: Place, cause: Cause
) -> LoadedTable:
    """`person` is of the challenge's community, and may be a named guest, whose adult then plays.

    The caller holds the lock of `place`. Another own game there is put aside, and can be carried
    on later in the same way.
    """
    runtime, task = challenge.runtime, await task_for(challenge, person)
    if here := runtime.directory.table_at(place.address):
        loaded = await runtime.tables.get(here)
        if loaded.table.own is None:
            raise Refusal("own", "game-here")
        # One that gives way to another level's is not kept, so they must not hear that it is.
        whose = loaded.table.own.challenge, loaded.table.seat(1).player
        theirs = whose == (challenge.id, person.id)
        await _put_aside(challenge, loaded, quietly=theirs and not is_for(loaded, task))
    if last := await last_game(challenge, person):
        last = await _put_aside(challenge, last)
    now, host = runtime.clock.now(), person.adult or person.id
    table: Table[Any]
    # The same level and seed are kept, so that stopping never gets an easier question.
    if last and last.table.own and not last.table.own.waiting and is_for(last, task):
        was = last.table
        own = replace(last.table.own, challenge=challenge.id, community=challenge.hall.community)
        table = Table(was.game, was.seed, host, now, was.settings, own=own)
        table = replace(table, play=was.play, drawn=was.drawn, hints=was.hints)
        choices = was.seat(1).choices
    else:
        community = challenge.hall.community
        own = Own(challenge.id, challenge.kind.name, community, task.count, task.shared)
        own = replace(own, waiting=task.waiting, begins=task.begins, hall=task.hall)
        history = await runtime.store.records.recent(person.id, task.game, _HISTORY)
        table = Table(task.game, secrets.token_hex(16), host, now, task.settings, own=own)
        if last and task.shared:  # at another level, but its hints still count
            table = replace(table, play=last.table.play, hints=last.table.hints)
        table = replace(table, play=GAMES[task.game].on_their_own.start(table, history))
        choices = task.choices
    child = person.id if person.adult else None
    steps = [actions.Join(host, place.id, choices, bool(child), child=child), actions.Begin(host)]
    steps = steps[:1] if table.own and table.own.waiting else steps
    outcome = await asyncio.to_thread(apply_all, game_at(table).rules, table, steps, now)
    return await runtime.tables.open(place, outcome, now, cause)


def is_for(game: LoadedTable, task: Task) -> bool:
    """Where each level has one puzzle for everyone, a change of level means the other puzzle."""
    table, level = game.table, game_at(game.table).rules.levels[0].chosen
    same = level(table.seat(1).choices) == level(task.choices)
    return not task.shared or same or has_solved(table)


def has_solved(table: Table[Any]) -> bool:
    """Whether its one puzzle is solved. They may still be trying for a better solution."""
    return GAMES[table.game].on_their_own.score(table.playing).done > 0


async def last_game(challenge: Challenge[Any], person: Person) -> LoadedTable | None:
    runtime = challenge.runtime
    table = (await runtime.store.challenges.tables(challenge.id)).get(person.id)
    return await runtime.tables.get(table) if table else None


async def players_on(store: Store, community: int, user: str) -> list[Person]:
    """An account's person in that community, and then their named guests."""
    person = await store.member(community, user)
    return [person, *await store.children(person.id)] if person else []


async def last_place(store: People, hall: Place, person: Person) -> Address | None:
    """The private place that they were last given by that community."""
    kept = await store.choices(hall.community, person.id, LAST_PLACE)
    return Address(hall.address.platform, kept["chat"], kept["place"]) if kept else None


async def keep_place(store: People, hall: Place, person: Person, address: Address) -> None:
    kept = {"chat": address.community, "place": address.place}
    await store.remember(hall.community, person.id, LAST_PLACE, kept)


async def _put_aside(
    challenge: Challenge[Any], loaded: LoadedTable, *, quietly: bool = False
) -> LoadedTable:
    if loaded.table.stage is Stage.OVER:
        return loaded
    runtime, stop = challenge.runtime, actions.Stop(loaded.table.host)
    told = replace(loaded.subscriptions[0], told=loaded.version + 1) if quietly else None
    return (await runtime.tables.act(loaded.id, stop, runtime.clock.now(), told=told)).loaded

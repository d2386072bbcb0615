"""Filling a database with games in progress, through the real referee and the real store."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import Any, Final

from benchmarks.party import Party, Step, step_in
from bot.core.table import actions
from bot.core.table.referee import apply
from bot.core.table.state import Countdown, Stage, Table
from bot.core.table.timetable import is_timed, wake_at
from bot.games.announcement import announcement
from bot.games.registry import GAMES
from bot.ports import Place, Sender
from bot.ports.store import Change, SavedEvent, Store
from bot.service import codec
from tests.support.games import Match

SEATS: Final = range(2, 7)
EVENTS_KEPT: Final = 50  # of each finished game; all of them would take minutes to write
UNTIMED: Final = {"timer": "off", "wait": "off"}
AT_ONCE: Final = 200


@dataclass(frozen=True)
class Record:
    """One whole game."""

    match: Match
    positions: list[Table[Any]]
    ending: tuple[SavedEvent, ...]

    def step(self, position: Table[Any], names: Sequence[str]) -> Step:
        scene = replace(self.match.scene(names), table=position)
        return step_in(announcement(scene, ()).text)

    def view(self, share: float) -> object:
        """What the picture shows, that far through the game."""
        position = self.positions[int(share * len(self.positions))]
        return GAMES[position.game].wording.view(replace(self.match.scene(), table=position))


def play_records() -> list[Record]:
    """Each game, at each size of table."""
    records = []
    for seats, game in product(SEATS, GAMES):
        match = Match(game, levels=({},) * seats, seed=seats)
        positions = [match.table for _ in match.steps() if not match.over]
        ending = tuple(codec.save_event(game, event) for event in match.events[-EVENTS_KEPT:])
        records.append(Record(match, positions, ending))
    return records


async def stock(store: Store, plan: Sequence[tuple[Party, Record, bool]]) -> None:
    """Give each party a finished game and an open one, timed or not, at any point of its play."""
    random = Random(1)
    for start in range(0, len(plan), AT_ONCE):
        await asyncio.gather(
            *(
                _stock(store, party, record, random.choice(record.positions), timed)
                for party, record, timed in plan[start : start + AT_ONCE]
            )
        )


async def _stock(
    store: Store, party: Party, record: Record, position: Table[Any], timed: bool
) -> None:
    place = await store.place(party.address)
    senders = (Sender(str(person.id), name) for name, person in party.people.items())
    people = [(await store.person(place.community, sender)).id for sender in senders]
    await _save(store, place, _moved(record.match.table, place, people), record.ending)
    if not timed:
        position = replace(position, settings=UNTIMED, countdown=Countdown())
    await _save(store, place, _moved(position, place, people), ())
    party.step = record.step(position, party.names)


def _moved(table: Table[Any], place: Place, people: list[int]) -> Table[Any]:
    """The same position with these people and new dice, as it stands once it has been shown."""
    now = time.time()
    seats = (
        replace(s, person=id, place=place.id) for s, id in zip(table.seats, people, strict=True)
    )
    table = replace(
        table,
        seed=secrets.token_hex(16),
        host=people[0],
        seats=tuple(seats),
        active_at=now,
        countdown=Countdown(set_at=now, allowed=table.countdown.allowed),
    )
    return apply(GAMES[table.game].rules, table, actions.Delivered(0), now).table


async def _save(
    store: Store, place: Place, table: Table[Any], events: tuple[SavedEvent, ...]
) -> None:
    game = GAMES[table.game].rules
    change = Change(
        codec.save_table(table),
        events,
        at=time.time(),
        wake_at=wake_at(game, table),
        open=table.stage is not Stage.OVER,
        timed=is_timed(game, table),
        news=False,
    )
    await store.open_table(place, table.game, change)

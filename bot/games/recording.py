"""From a game's events to its players' records and praise.

Computers and unnamed guests leave no record. The store drops a named guest's, unless her adult has
chosen to keep them.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, Final

from bot.core.table.events import Event, Seated, Skipped, Won
from bot.core.table.game import seconds_for
from bot.core.table.state import Seat, Stage, Table
from bot.games.definition import Praise
from bot.games.registry import GAMES, game_at
from bot.ports.records import Entries, Result, Turn

_GAME_OF: Final = {kind: game for game in GAMES.values() for kind in game.deeds}
DEEDS: Final = tuple(_GAME_OF)
_CHOICES: Final = 3  # how far down a player's list to look for something not yet said


def entries(table: Table[Any], events: tuple[Event, ...], now: float) -> Entries:
    """`table` is as the move left it."""
    turns = tuple(turn for event in played(events) if (turn := _turn(table, event, now)))
    results = tuple(
        Result(
            seat.player,
            table.game,
            now,
            _level(table, seat),
            won=seat.id in event.seats,
            ranked=_has_rival(table, seat),
        )
        for event in events
        if isinstance(event, Won) and not table.own
        for seat in table.seats
        if seat.player is not None
    )
    coming_or_going = table.stage is Stage.OVER or any(isinstance(e, Seated) for e in events)
    seats = (*table.seats, *table.gone) if table.stage is Stage.OVER else ()
    tried = tuple((s.child, table.game, _level(table, s)) for s in seats if s.child and not s.new)
    return Entries(turns, results, table.people if coming_or_going else frozenset(), tried)


def played(events: Sequence[Event]) -> list[Event]:
    """A turn that was skipped ended through no fault of the player's, so it is left out."""
    return [*events[:1], *(b for a, b in pairwise(events) if not _ends_skipped_turn(a, b))]


def _ends_skipped_turn(before: Event, event: Any) -> bool:
    game = _GAME_OF.get(type(event))
    ends_turn = game is not None and type(event) is game.turn_event
    return ends_turn and isinstance(before, Skipped) and before.seat == event.seat


def _turn(table: Table[Any], event: Any, now: float) -> Turn | None:
    game = game_at(table)
    seat = table.seat(event.seat) if isinstance(event, game.turn_event) else None
    if seat is None or seat.player is None:
        return None
    level, allowed = _level(table, seat), seconds_for(game.rules, table, seat)
    turn = Turn(seat.player, table.game, now, level, False, event.seconds, allowed)
    hall = table.own.hall if table.own else table.lesson
    turn = replace(turn, hinted=event.hinted, ranked=_has_rival(table, seat), lesson=hall)
    turn = game.record(turn, seat, event)
    return game.on_their_own.recorded(turn) if table.own else turn


def _level(table: Table[Any], seat: Seat) -> str:
    return game_at(table).rules.levels[0].chosen(seat.choices)


def _has_rival(table: Table[Any], seat: Seat) -> bool:
    """A computer, or a seat on the same account, is no rival: one could play those all night."""
    return any(other.person != seat.person and not other.sitting_out for other in table.humans)


def praises(seats: Sequence[int], events: Sequence[Event]) -> dict[int, Praise]:
    """Empty if none of them had a turn. Nothing compares players, or counts what went wrong."""
    deeds: list[Any] = [event for event in played(events) if type(event) in DEEDS]
    deeds = [deed for deed in deeds if deed.seat in seats]
    given: dict[int, Praise] = {}
    for seat in seats if deeds else ():
        own = [deed for deed in deeds if deed.seat == seat]
        earned = [*_GAME_OF[type(deeds[0])].praise(own)][:_CHOICES]
        earned = earned or [Praise("tried" if own else "joined")]
        said = {praise.kind for praise in given.values()}
        given[seat] = next((each for each in earned if each.kind not in said), earned[0])
    return given

"""From a move's events to its records. Guests and computers leave none."""

from dataclasses import replace
from typing import Any

from bot.core.colonyz.dials import SPARES
from bot.core.colonyz.events import TurnEnded
from bot.core.games import GAMES
from bot.core.maths.calculation import Sign
from bot.core.plyt.events import Answered
from bot.core.table.events import Event, Seated, Won
from bot.core.table.game import seconds_for
from bot.core.table.state import Seat, Stage, Table
from bot.ports.records import Entries, Result, Turn


def entries(table: Table[Any], events: tuple[Event, ...], now: float) -> Entries:
    """`table` is as the move left it."""
    turns = tuple(turn for event in events if (turn := _turn(table, event, now)))
    results = tuple(
        Result(
            seat.person,
            table.game,
            now,
            _level(table, seat),
            won=seat.id in event.seats,
            ranked=_has_rival(table, seat),
        )
        for event in events
        if isinstance(event, Won)
        for seat in table.seats
        if seat.person is not None and not seat.guest
    )
    coming_or_going = table.stage is Stage.OVER or any(isinstance(e, Seated) for e in events)
    return Entries(turns, results, table.people if coming_or_going else frozenset())


def _turn(table: Table[Any], event: Event, now: float) -> Turn | None:
    if not isinstance(event, Answered | TurnEnded):
        return None
    seat = table.seat(event.seat)
    if seat.person is None or seat.guest:
        return None
    turn = Turn(
        seat.person,
        table.game,
        now,
        _level(table, seat),
        right=event.right if isinstance(event, Answered) else not event.lost,
        seconds=event.seconds,
        allowed=seconds_for(GAMES[table.game], table, seat),
        hinted=event.hinted,
        ranked=_has_rival(table, seat),
    )
    if isinstance(event, Answered):
        return _answer(turn, event)
    spares = SPARES.read(seat.choices)
    return replace(turn, late=event.late, flipped=event.flipped, linked=event.linked, spares=spares)


def _answer(turn: Turn, event: Answered) -> Turn:
    question = event.question
    turn = replace(turn, late=event.given is None, extra=event.extra)
    if question.counting or len(question.dice) > 2:  # too rare to be met twice, or no fact at all
        return turn
    if question.sign in (Sign.PLUS, Sign.TIMES) and not question.negative and not question.bond:
        question = replace(question, dice=tuple(sorted(question.dice)))
    fact = (min(question.fact), max(question.fact)) if question.fact else None
    text = question.text(solved=False)
    return replace(turn, question=text, answer=question.answer, given=event.given, fact=fact)


def _level(table: Table[Any], seat: Seat) -> str:
    return GAMES[table.game].levels[0].chosen(seat.choices)


def _has_rival(table: Table[Any], seat: Seat) -> bool:
    """A computer or one's own guest is no rival: anyone could play against those all night."""
    return any(other.person != seat.person and not other.sitting_out for other in table.humans)

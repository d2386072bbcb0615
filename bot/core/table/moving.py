"""Who may make a move or ask for a hint, and when."""

from typing import Any

from bot.core.refusal import Refusal, Unconfirmed
from bot.core.table import actions
from bot.core.table.deadlines import time_up
from bot.core.table.dials import HINTS
from bot.core.table.draft import Draft
from bot.core.table.events import Hinted, Resumed
from bot.core.table.game import Attempt, Phase
from bot.core.table.hosting import bring_back, resume
from bot.core.table.racing import claim
from bot.core.table.state import Claim, Halt, Seat, Stage, Table
from bot.core.table.timetable import is_late


def move(draft: Draft[Any], action: actions.Move) -> None:
    _need_seat(draft.table, action.person)
    if action.verb not in draft.game.verbs:
        raise Refusal("other-game")
    if draft.table.halt:
        resume(draft, action)
    if not draft.table.asked_of(action.person) and (
        bring_back(draft, action.person) or draft.events
    ):
        return
    seats = asked_seats(draft.table, action.person, action.seat)
    countdown, place = draft.table.countdown, seats[0].place
    seconds = countdown.elapsed(draft.now, place, action.stamp)
    if draft.phase is not Phase.START:
        soonest = countdown.soonest(place, draft.now, interrupted=action.interrupted)
        if action.stamp is not None and action.stamp < soonest:
            raise Refusal("sent-too-soon")
        if is_late(countdown, seconds):
            if len(draft.table.awaited) > 1 and not action.interrupted:
                raise Refusal("too-late")  # the race may still be on in another chat
            doubt = action.may_have_waited and countdown.stamped(place, action.stamp) is None
            if not action.interrupted and not doubt:
                time_up(draft)
                return
            seconds = countdown.allowed or 0
    attempt = Attempt(seats, action.verb, action.text, seconds)
    try:
        draft.game.check_order(draft.table.playing, action.verb)
        step = draft.game.move(draft.table, attempt, draft.chance)
    except Refusal as refusal:
        if isinstance(refusal, Unconfirmed):  # the clock runs on, untouched
            draft.set(unconfirmed=refusal.number)
        elif Resumed() not in draft.events:
            raise
        draft.refusal = refusal
        return
    for seat in seats:
        draft.set_seat(seat, missed=0)
    if step.turn is not None and draft.phase is Phase.RACE and len(draft.table.places) > 1:
        claim(draft, Claim(step.turn, action.verb, action.text, seconds, draft.now))
        return
    if action.interrupted:
        draft.ask_again()
    # A page's own line is what delayed its move, so that delay is not given back.
    draft.take(step, None if action.interrupted or countdown.sent_at else seconds)


def hint(draft: Draft[Any], action: actions.Hint) -> None:
    seat = asked_seats(draft.table, action.person, action.seat)[0]
    if not HINTS.read(draft.table.settings):
        raise Refusal("hints-off")
    if draft.phase not in (Phase.QUESTION, Phase.RACE):
        raise Refusal("nothing-to-hint")
    draft.set(hints=(*draft.table.hints, seat.id))
    draft.say(Hinted(seat.id, draft.table.hints.count(seat.id)))


def _need_seat(table: Table[Any], person: int) -> None:
    if table.stage is not Stage.PLAYING:
        raise Refusal("stage", table.stage)
    if not table.seats_of(person):
        raise Refusal("not-seated", Stage.PLAYING)
    if table.halt is Halt.HOST:
        raise Refusal("paused")


def asked_seats(table: Table[Any], person: int, only: int | None = None) -> tuple[Seat, ...]:
    """Those of their seats that may move now, or a Refusal that says why there are none."""
    _need_seat(table, person)
    seats = table.asked_of(person)
    if not seats:
        raise Refusal("not-your-turn")
    seats = tuple(seat for seat in seats if only in (None, seat.id))
    if not seats:
        raise Refusal("not-your-seat")
    return seats

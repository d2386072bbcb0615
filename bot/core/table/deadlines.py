"""What happens when nobody acts: reminders, time running out, computers' turns and closing."""

from dataclasses import replace
from functools import partial
from typing import Any, Final

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.draft import Draft
from bot.core.table.events import Ending, Interrupted, Reminded, Skipped
from bot.core.table.game import Attempt, Phase
from bot.core.table.hosting import halt
from bot.core.table.nudging import BETWEEN_NUDGES, nudge
from bot.core.table.racing import award
from bot.core.table.state import MISSES_TO_SIT_OUT, Delivery, Halt, Seat, Stage
from bot.core.table.timetable import Due, is_running, is_timed, next_due

SILENT_RACES_TO_PAUSE: Final = 2


def delivered(draft: Draft[Any], action: actions.Delivered) -> None:
    if _is_current(draft, action):
        first = 0 if action.retried else action.stamp or 0
        for place in sorted(draft.table.awaited) if action.place is None else [action.place]:
            draft.start_clock(place, Delivery(draft.now, action.stamp), first)


def sent(draft: Draft[Any], action: actions.Sent) -> None:
    """A question that has been seen is not waited for, or pulling the plug would buy time."""
    countdown = draft.table.countdown
    if _is_current(draft, action) and countdown.sent_at is None:
        draft.set_countdown(sent_at=draft.now)
        if countdown.held:
            draft.start_clock(action.place, Delivery(draft.now))


def shown(draft: Draft[Any], action: actions.Shown) -> None:
    if not _is_current(draft, action):
        return
    countdown, place = draft.table.countdown, action.place
    stamp = None if draft.table.turn is None else action.stamp  # racers' clocks all differ
    started = countdown.deliveries.get(place)
    if started is None:
        draft.start_clock(place, Delivery(max(countdown.set_at, draft.now - action.age), stamp))
    elif countdown.held and started.stamp is None and stamp is not None:
        draft.set_countdown(deliveries={place: replace(started, stamp=stamp)})


def _is_current(draft: Draft[Any], action: actions.Delivering) -> bool:
    return is_running(draft.table) and draft.table.countdown.serial == action.serial


def wake(draft: Draft[Any], action: actions.Wake) -> None:
    if action.interrupted:
        _leave_nothing_in_the_future(draft)
    table = draft.table
    when, due = next_due(draft.game, table, action.unheard)
    ready = draft.now >= when
    interrupted = action.interrupted and not table.awaited <= action.unheard
    if ready and due is Due.CLOSING:
        draft.close(Ending.IDLE)
    elif interrupted and is_timed(draft.game, table) and not table.claim:
        draft.say(Interrupted())
        soonest = partial(table.countdown.soonest, now=draft.now, interrupted=True)
        draft.set_countdown(asked={place: soonest(place) for place in table.awaited})
        draft.ask_again()
    elif not ready:
        return
    elif table.claim and due is Due.CLAIM:
        award(draft, table.claim)
    elif due is Due.COMPUTER:
        _computers_play(draft)
    elif due is Due.NUDGE:
        nudge(draft, action.hours)
    elif action.interrupted:  # nobody here has a question, so the wait starts again without a word
        draft.ask_again()
        for place in sorted(table.awaited - action.unheard):
            draft.start_clock(place, Delivery(draft.now))
    elif due is Due.REMINDER:
        draft.set_countdown(reminded=True)
        draft.say(Reminded())
    elif table.turn is None or (due in (Due.TIME_UP, Due.OVERDUE) and draft.phase is Phase.START):
        time_up(draft)
    elif due is Due.OVERDUE:
        draft.set_seat(table.current, missed=table.current.missed + 1)
        draft.skip(Skipped(table.turn, sits_out=draft.table.current.sitting_out, overdue=True))
    elif due is Due.UNSHOWN and _others_are_away(draft):
        halt(draft, Halt.IDLE)
    elif due is not Due.TIME_UP or (action.cut_off and table.unconfirmed is None):
        _pass_over(draft, table.current.missed + 1)
    else:
        time_up(draft)


def _leave_nothing_in_the_future(draft: Draft[Any]) -> None:
    """Once the clock has been put back, every wait would be that much longer."""
    table, countdown, now = draft.table, draft.table.countdown, draft.now
    deliveries = {place: replace(d, at=min(d.at, now)) for place, d in countdown.deliveries.items()}
    sent_at = countdown.sent_at and min(countdown.sent_at, now)
    countdown = replace(countdown, set_at=min(countdown.set_at, now), sent_at=sent_at)
    mended = replace(
        table,
        active_at=min(table.active_at, now),
        next_nudge=min(table.next_nudge, now + BETWEEN_NUDGES),
        countdown=replace(countdown, deliveries=deliveries),
        claim=table.claim and replace(table.claim, at=min(table.claim.at, now)),
    )
    if mended != table:
        draft.table = mended


def unreachable(draft: Draft[Any], action: actions.Unreachable) -> None:
    """The table pauses; but if other chats are playing, only this one's seats sit out."""
    table = draft.table
    if not is_running(table):
        return
    if all(seat.sitting_out for seat in table.humans if seat.place != action.place):
        draft.set(halt=Halt.UNREACHABLE)
        return
    for seat in table.humans:
        if seat.place == action.place and not seat.sitting_out and seat.id != table.turn:
            draft.set_seat(seat, missed=MISSES_TO_SIT_OUT)
            draft.say(Skipped(seat.id, sits_out=True, unreached=True))
    if table.turn is not None and not table.current.computer and table.awaited == {action.place}:
        _pass_over(draft, MISSES_TO_SIT_OUT)


def _pass_over(draft: Draft[Any], missed: int) -> None:
    seat = draft.table.current
    draft.set_seat(seat, missed=missed)
    draft.skip(Skipped(seat.id, sits_out=draft.table.current.sitting_out, unreached=True))


def time_up(draft: Draft[Any]) -> None:
    phase = draft.phase
    if phase is Phase.START and not _skip_absent(draft):
        return
    draft.take(draft.game.time_up(draft.table, draft.chance))
    if phase is Phase.RACE:
        draft.set(silent_races=draft.table.silent_races + 1)
        if draft.table.silent_races >= SILENT_RACES_TO_PAUSE:
            halt(draft, Halt.IDLE)


def _skip_absent(draft: Draft[Any]) -> bool:
    """Or pause, if theirs would end a whole round with no one acting: they keep their turn."""
    seat = draft.table.current
    if _others_are_away(draft):
        halt(draft, Halt.IDLE)
        return False
    draft.set_seat(seat, missed=seat.missed + 1)
    draft.say(Skipped(seat.id, sits_out=draft.table.current.sitting_out))
    return True


def _others_are_away(draft: Draft[Any]) -> bool:
    return all(seat.missed for seat in draft.table.humans if seat.id != draft.table.turn)


def _computers_play(draft: Draft[Any]) -> None:
    """Every computer up to the next person, so that the chat gets one message for them all."""
    if shout := draft.game.computer_in_race(draft.table):
        _computer_plays(draft, draft.table.seat(shout[1]))
        return
    while draft.table.turn is not None and draft.table.current.computer:
        _computer_plays(draft, draft.table.current)


def _computer_plays(draft: Draft[Any], seat: Seat) -> None:
    game, prompt = draft.game, draft.table.prompt
    for verb, text in game.computer_moves(draft.table, seat, draft.chance):
        try:
            draft.take(game.move(draft.table, Attempt((seat,), verb, text), draft.chance))
        except Refusal:
            continue
        if draft.table.prompt != prompt or draft.table.stage is Stage.OVER:
            return
    draft.take(game.time_up(draft.table, draft.chance))

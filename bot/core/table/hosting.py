"""Pausing, resuming, skipping and stopping."""

from typing import Any

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.draft import Draft
from bot.core.table.events import Ending, LastRound, Paused, Resumed, Returned, Skipped
from bot.core.table.state import Delivery, Halt, Stage
from bot.core.table.timetable import is_timed


def pause(draft: Draft[Any], action: actions.Pause) -> None:
    draft.need_stage(Stage.PLAYING)
    draft.need_host(action)
    if draft.table.halt is Halt.HOST:
        raise Refusal("paused")
    table = draft.table
    if is_timed(draft.game, table) and table.seats_of(action.person):
        draft.set(paused_by_player=True)
        if own := table.asked_of(action.person):  # they can still see it, so their clock runs on
            draft.start_clock(own[0].place, Delivery(draft.now))
        else:
            draft.hold_clock()
    halt(draft, Halt.HOST)


def halt(draft: Draft[Any], why: Halt) -> None:
    draft.set(halt=why, silent_races=0)
    draft.say(Paused(why))


def resume(draft: Draft[Any], action: actions.ByPerson) -> None:
    draft.need_stage(Stage.PLAYING)
    table = draft.table
    if table.halt is None:
        if not bring_back(draft, action.person):
            raise Refusal("not-paused")
        return
    if table.halt is Halt.HOST:
        draft.need_host(action)
    elif not (table.seats_of(action.person) or action.admin or action.person == table.host):
        raise Refusal("not-a-player")
    bring_back(draft, action.person)
    for seat in table.seats_of(action.person):
        draft.set_seat(seat, missed=0)
    draft.set(halt=None, paused_by_player=False)
    draft.say(Resumed())
    if not table.paused_by_player:
        draft.ask_again()
        return
    draft.hold_clock()
    if draft.table.countdown.allowed == 0 and isinstance(action, actions.Resume):
        _pass_turn(draft)


def bring_back(draft: Draft[Any], person: int) -> bool:
    """Whether any of their seats was sitting out."""
    away = [seat for seat in draft.table.seats_of(person) if seat.sitting_out]
    for seat in away:
        draft.set_seat(seat, missed=0)
        draft.say(Returned(seat.id))
    return bool(away)


def skip(draft: Draft[Any], action: actions.Skip) -> None:
    draft.need_stage(Stage.PLAYING)
    draft.need_host(action)
    if draft.table.halt:
        resume(draft, action)
    _pass_turn(draft)


def _pass_turn(draft: Draft[Any]) -> None:
    draft.skip(Skipped(draft.table.turn, by_host=True))


def stop(draft: Draft[Any], action: actions.Stop) -> None:
    # A game that everyone has walked away from must not keep the chat from playing.
    if draft.table.halt not in (Halt.IDLE, Halt.UNREACHABLE):
        draft.need_host(action)
    draft.close(Ending.STOPPED)


def call_time(draft: Draft[Any], action: actions.CallTime) -> None:
    draft.need_host(action)
    table = draft.table
    draft.set(last_round=True)
    at_once = action.at_once or table.halt is not None
    if table.own or table.turn is None or (at_once and not draft.game.progress(table)):
        draft.close(Ending.TIME)
    elif at_once:
        draft.leaders_win()
    elif not table.last_round:
        draft.say(LastRound())

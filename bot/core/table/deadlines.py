"""What happens when nobody acts: reminders, time running out, computers' turns and closing."""

from collections.abc import Iterator
from enum import IntEnum, auto
from typing import Any, Final

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.draft import Draft
from bot.core.table.events import Ending, Interrupted, Reminded, Skipped
from bot.core.table.game import Attempt, Game, Phase
from bot.core.table.hosting import halt
from bot.core.table.state import Halt, Seat, Stage, Table

# All in seconds.
GRACE: Final = 2  # for a message on its way to us
COMPUTER_PAUSE: Final = 3  # long enough to read what went before
SHORTEST_REMINDER: Final = 30  # any sooner would be nagging
UNTIMED_REMINDER: Final = 15 * 60
LOBBY_IDLE: Final = 30 * 60
TABLE_IDLE: Final = 14 * 24 * 60 * 60

SILENT_RACES_TO_PAUSE: Final = 2


class _Due(IntEnum):
    COMPUTER = auto()
    TIME_UP = auto()
    REMINDER = auto()


def wake_at(game: Game[Any], table: Table[Any]) -> float | None:
    if table.stage is Stage.OVER:
        return None
    started = table.countdown.started
    if started is None or not _running(table):
        return _closes_at(table)
    return min([_closes_at(table), *(started + after for after, _ in _dues(game, table))])


def is_timed(game: Game[Any], table: Table[Any]) -> bool:
    """Whether someone is calculating or choosing against time."""
    if not _running(table) or game.phase(table.playing) is Phase.START:
        return False
    return table.countdown.allowed is not None or game.computer_in_race(table) is not None


def is_late(table: Table[Any], move: actions.Move, now: float) -> bool:
    countdown = table.countdown
    if countdown.allowed is None or move.interrupted:
        return False
    return countdown.elapsed(now, move.stamp) > countdown.allowed + GRACE


def delivered(draft: Draft[Any], action: actions.Delivered) -> None:
    countdown = draft.table.countdown
    if _running(draft.table) and countdown.serial == action.serial and countdown.started is None:
        asked = (action.stamp or 0) if countdown.asked is None else countdown.asked
        draft.set_countdown(started=draft.now, stamp=action.stamp, asked=asked)


def wake(draft: Draft[Any], action: actions.Wake) -> None:
    table, countdown = draft.table, draft.table.countdown
    if draft.now >= _closes_at(table):
        draft.close(Ending.IDLE)
        return
    if action.interrupted and is_timed(draft.game, table):
        draft.say(Interrupted())
        draft.ask_again()
        return
    if countdown.started is None or not _running(table):
        return
    after, due = min(_dues(draft.game, table), default=(0, None))
    if due is None or draft.now < countdown.started + after:
        return
    if due is _Due.COMPUTER:
        _computers_play(draft)
    elif action.interrupted:  # no question is open, so the wait starts again without a word
        draft.ask_again()
        draft.set_countdown(started=draft.now)
    elif due is _Due.REMINDER:
        draft.set_countdown(reminded=True)
        draft.say(Reminded())
    else:
        time_up(draft)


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
    if all(other.missed for other in draft.table.humans if other.id != seat.id):
        halt(draft, Halt.IDLE)
        return False
    draft.set_seat(seat, missed=seat.missed + 1)
    draft.say(Skipped(seat.id, sits_out=draft.table.current.sitting_out))
    return True


def _running(table: Table[Any]) -> bool:
    return table.stage is Stage.PLAYING and table.halt is None


def _closes_at(table: Table[Any]) -> float:
    return table.active_at + (LOBBY_IDLE if table.stage is Stage.LOBBY else TABLE_IDLE)


def _dues(game: Game[Any], table: Table[Any]) -> Iterator[tuple[float, _Due]]:
    """What is still to come, in seconds from the delivery."""
    countdown = table.countdown
    if table.turn is not None and table.current.computer:
        yield COMPUTER_PAUSE, _Due.COMPUTER
    if shout := game.computer_in_race(table):
        yield shout[0], _Due.COMPUTER
    if countdown.allowed is not None:
        yield countdown.allowed + GRACE, _Due.TIME_UP
    if countdown.reminded:
        return
    if countdown.allowed is None:
        yield UNTIMED_REMINDER, _Due.REMINDER
    elif game.phase(table.playing) is Phase.START and countdown.allowed / 2 >= SHORTEST_REMINDER:
        yield countdown.allowed / 2, _Due.REMINDER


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

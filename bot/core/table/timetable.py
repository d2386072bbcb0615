"""When each thing falls due at a table."""

from collections.abc import Collection, Iterator
from enum import IntEnum, auto
from typing import Any, Final

from bot.core.table.dials import DAYS, WAIT
from bot.core.table.game import Game, Phase, longest_wait
from bot.core.table.state import Claim, Countdown, Stage, Table

# All in seconds.
GRACE: Final = 2  # for a message on its way to us
COMPUTER_PAUSE: Final = 3  # long enough to read what went before
SHORTEST_REMINDER: Final = 30  # any sooner would be nagging
UNTIMED_REMINDER: Final = 15 * 60
FIRST_NUDGE: Final = 60 * 60  # at the soonest, over days
LOBBY_IDLE: Final = 30 * 60
TABLE_IDLE: Final = 14 * 24 * 60 * 60
# How long other chats wait for one that cannot be told or heard: for its turn, and in a race.
TURN_PATIENCE: Final = 90
RACE_PATIENCE: Final = 20
LAST_CALL: Final = 30  # before a lesson's limit passes a turn that has no timer
STUCK: Final = 60  # on one move, unless the table's own timer is longer
SHOWING_PATIENCE: Final = 30  # for a page to say that it has shown a question


class Due(IntEnum):
    CLOSING = auto()
    CLAIM = auto()
    COMPUTER = auto()
    TIME_UP = auto()
    UNREACHED = auto()
    REMINDER = auto()
    UNSHOWN = auto()
    NUDGE = auto()
    OVERDUE = auto()  # a lesson will wait no longer


def next_due(
    game: Game[Any], table: Table[Any], unheard: Collection[int] = ()
) -> tuple[float, Due]:
    closing = (closes_at(table), Due.CLOSING)
    if table.own or not is_running(table) or table.places <= set(unheard):
        return closing
    return min([closing, *_dues(game, table, unheard)])


def wake_at(game: Game[Any], table: Table[Any], unheard: Collection[int] = ()) -> float | None:
    return None if table.stage is Stage.OVER else next_due(game, table, unheard)[0]


def closes_at(table: Table[Any]) -> float:
    """If nobody acts before then."""
    brief = table.stage is Stage.LOBBY and not over_days(table)
    return table.active_at + (LOBBY_IDLE if brief else TABLE_IDLE)


def is_running(table: Table[Any]) -> bool:
    return table.stage is Stage.PLAYING and table.halt is None


def over_days(table: Table[Any]) -> bool:
    """Whether the table waits for whoever is away, and nudges them once a day."""
    return table.lesson is None and WAIT.chosen(table.settings) == DAYS


def is_timed(game: Game[Any], table: Table[Any]) -> bool:
    """Whether someone is calculating or choosing against time."""
    if not is_running(table) or game.phase(table.playing) is Phase.START:
        return False
    return table.countdown.allowed is not None or game.computer_in_race(table) is not None


def stuck_at(game: Game[Any], table: Table[Any]) -> float | None:
    """When a teacher should be shown that it is waiting, if nobody has moved by then."""
    if not is_running(table):
        return None
    countdown = table.countdown
    usual = 0 if game.phase(table.playing) is Phase.START else game.timer.read(table.settings) or 0
    return (countdown.started or countdown.set_at) - countdown.spent + max(STUCK, usual) + GRACE


def ends_a_chance(table: Table[Any], due: Due) -> bool:
    """Whether a move that is on its way would then come too late."""
    in_race = table.turn is None and due is not Due.CLOSING
    return in_race or due in (Due.TIME_UP, Due.UNSHOWN, Due.OVERDUE)


def is_late(countdown: Countdown, seconds: float) -> bool:
    return countdown.allowed is not None and seconds > countdown.allowed + GRACE


def claim_due(table: Table[Any], claim: Claim) -> float:
    """When every other chat has had as long as the claim took."""
    deliveries = table.countdown.deliveries
    latest = claim.at + RACE_PATIENCE
    others = table.places - {table.seat(claim.seat).place}
    ends = (deliveries[p].at + claim.seconds if p in deliveries else latest for p in others)
    return min(latest, max(ends, default=claim.at))


def _dues(
    game: Game[Any], table: Table[Any], unheard: Collection[int]
) -> Iterator[tuple[float, Due]]:
    countdown, started = table.countdown, table.countdown.started
    if table.claim:
        yield claim_due(table, table.claim), Due.CLAIM
    if started is None and countdown.sent_at is not None and is_timed(game, table):
        yield countdown.sent_at + SHOWING_PATIENCE, Due.UNSHOWN
    person = table.turn is not None and not table.current.computer
    if person and over_days(table) and countdown.allowed is None:
        if started is not None and table.current.place not in unheard:
            yield max(started + FIRST_NUDGE, table.next_nudge), Due.NUDGE
    elif person and (started is None or table.current.place in unheard):
        # Nobody is timed out for our delay, unless it is keeping another chat waiting.
        others = any(s.place != table.current.place and not s.sitting_out for s in table.humans)
        if others and started is None:
            yield countdown.set_at + TURN_PATIENCE, Due.UNREACHED
        elif others and started is not None and countdown.allowed is not None:
            yield started + countdown.allowed + TURN_PATIENCE, Due.UNREACHED
    elif started is not None:
        yield from ((started + after, due) for after, due in _from_delivery(game, table))


def _from_delivery(game: Game[Any], table: Table[Any]) -> Iterator[tuple[float, Due]]:
    countdown, claim = table.countdown, table.claim
    if table.turn is not None and table.current.computer:
        yield COMPUTER_PAUSE, Due.COMPUTER
    shout = game.computer_in_race(table)
    if shout and (claim is None or shout[0] < claim.seconds):
        yield shout[0], Due.COMPUTER
    if claim:
        return
    if countdown.allowed is not None:
        yield countdown.allowed + GRACE, Due.TIME_UP
    limit = longest_wait(table)
    if limit and (countdown.allowed is None or countdown.allowed + countdown.spent > limit + GRACE):
        yield limit - countdown.spent + GRACE, Due.OVERDUE
    if countdown.reminded or over_days(table):
        return
    if countdown.allowed is None and limit:
        if (call := limit - countdown.spent - LAST_CALL) > 0:
            yield call, Due.REMINDER
    elif countdown.allowed is None:
        yield UNTIMED_REMINDER, Due.REMINDER
    elif game.phase(table.playing) is Phase.START and countdown.allowed / 2 >= SHORTEST_REMINDER:
        yield countdown.allowed / 2, Due.REMINDER

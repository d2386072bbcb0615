"""The core as one function: a table, an action and the time give a new table and its events."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Final, Generic, TypeVar

from bot.core.refusal import Refusal
from bot.core.table import actions, deadlines, handicapping, hosting, moving, seating
from bot.core.table.draft import Draft
from bot.core.table.events import Event, Raised
from bot.core.table.game import Game
from bot.core.table.state import Stage, Table

P = TypeVar("P")

# All that can be done in an own game. A skip or a new level would dodge a hard question.
_ALONE: Final = (
    *(actions.Move, actions.Hint, actions.Resume, actions.Release),
    *(actions.Leave, actions.Stop, actions.CallTime),
)
_WHILE_WAITING: Final = (actions.Release, actions.Leave, actions.Stop, actions.CallTime)


@dataclass(frozen=True)
class Outcome(Generic[P]):
    table: Table[P]
    events: tuple[Event, ...]
    refusal: Refusal | None = None  # why part of the action was not carried out


def apply(game: Game[P], table: Table[P], action: actions.Action, now: float) -> Outcome[P]:
    """Raises Refusal if a person may not do that. An action that is out of date does nothing."""
    by_person = isinstance(action, actions.ByPerson)
    if table.stage is Stage.OVER:
        if by_person:
            raise Refusal("stage", Stage.OVER)
        return Outcome(table, ())
    if by_person and table.own and table.stage is Stage.PLAYING and not isinstance(action, _ALONE):
        raise Refusal("own", "alone")
    waiting = table.own and table.own.waiting and table.seats
    if by_person and waiting and not isinstance(action, _WHILE_WAITING):
        raise Refusal("own", "waiting")
    draft = Draft(game, table, now)
    _HANDLERS[type(action)](draft, action)
    if draft.table is table and not draft.events:
        return Outcome(table, ())
    if draft.table.stage is Stage.PLAYING:
        seating.keep_a_host(draft)
    active_at = now if by_person else draft.table.active_at
    after = replace(draft.table, drawn=draft.chance.drawn, active_at=active_at)
    return Outcome(after, tuple(draft.events), draft.refusal)


def apply_all(
    game: Game[P], table: Table[P], steps: Iterable[actions.Action], now: float
) -> Outcome[P]:
    events: tuple[Event, ...] = ()
    for step in steps:
        outcome = apply(game, table, step, now)
        table, events = outcome.table, events + outcome.events
    return Outcome(table, events)


def _join(draft: Draft[Any], action: actions.Join) -> None:
    if action.guest or not hosting.bring_back(draft, action.person):
        seating.join(draft, action)


def _raise(draft: Draft[Any], _: actions.Raise) -> None:
    draft.need_stage(Stage.LOBBY)
    draft.say(Raised())


_HANDLERS: Final[Mapping[type, Callable[[Draft[Any], Any], None]]] = {
    actions.Join: _join,
    actions.AddComputer: seating.add_computer,
    actions.SetLevel: seating.set_level,
    actions.SetSettings: seating.set_settings,
    actions.Even: handicapping.even,
    actions.Raise: _raise,
    actions.Invite: seating.invite,
    actions.Begin: seating.begin,
    actions.Release: seating.release,
    actions.Leave: seating.leave,
    actions.Kick: seating.kick,
    actions.Move: moving.move,
    actions.Hint: moving.hint,
    actions.Pause: hosting.pause,
    actions.Resume: hosting.resume,
    actions.Skip: hosting.skip,
    actions.Stop: hosting.stop,
    actions.CallTime: hosting.call_time,
    actions.Delivered: deadlines.delivered,
    actions.Sent: deadlines.sent,
    actions.Shown: deadlines.shown,
    actions.Wake: deadlines.wake,
    actions.Unreachable: deadlines.unreachable,
    actions.Abandon: seating.abandon,
}

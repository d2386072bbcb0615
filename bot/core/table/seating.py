"""Taking, setting up and leaving seats."""

from dataclasses import replace
from typing import Any

from bot.core.colours import Colour
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import (
    COLOUR,
    HINTS,
    LIMIT,
    SEAT_TIMER,
    SKILL,
    WAIT,
    WHOSE,
    Choices,
    Dial,
    Whose,
)
from bot.core.table.draft import Draft
from bot.core.table.events import (
    Began,
    Ending,
    Hosted,
    Invited,
    Left,
    LevelSet,
    Seated,
    SettingsSet,
    Won,
)
from bot.core.table.game import Game, Phase
from bot.core.table.state import FEWEST_SEATS, MOST_SEATS, Seat, Stage, Table


def seat_dials(game: Game[Any], *, computer: bool = False) -> tuple[Dial[Any], ...]:
    return (SKILL, *game.levels, COLOUR) if computer else (*game.levels, SEAT_TIMER, COLOUR)


def table_dials(game: Game[Any]) -> tuple[Dial[Any], ...]:
    return (game.timer, WAIT, HINTS, *game.settings)


def teachers_dials(game: Game[Any], settings: Choices) -> frozenset[str]:
    """The names of those that no pupil chooses for themself, in a lesson with these settings."""
    levels = game.levels[1:] if WHOSE.read(settings) is Whose.OWN else game.levels
    return frozenset(dial.name for dial in (*levels, SEAT_TIMER))


def applying_now(table: Table[Any], dials: tuple[Dial[Any], ...], choices: Choices) -> Choices:
    """Once a game has begun, most choices wait for the next one."""
    names = {dial.name for dial in dials if dial.live or table.stage is Stage.LOBBY}
    return {name: value for name, value in choices.items() if name in names}


def may_set(table: Table[Any], person: int, seat: Seat) -> bool:
    """A lesson's computer is not its pupil's, who would win by sending it away."""
    theirs = seat.computer and table.lesson is None and bool(table.seats_of(person))
    return seat.person == person or theirs


def join(draft: Draft[Any], action: actions.Join) -> None:
    """Once the game has begun, only a lesson seats anyone, and it acts as an admin."""
    table = draft.table
    if (
        table.stage is not Stage.LOBBY
        and not action.admin
        and (action.guest or not table.seats_of(action.person))
    ):
        raise _too_late(table)
    if action.child and table.seat_of_child(action.child):
        raise Refusal("guest-seated")
    if action.guest:
        choices = {SEAT_TIMER.name: "off", **action.choices}
        number = action.number or table.next_guest(action.person)
        seated = [seat for seat in table.seats_of(action.person) if seat.guest == number]
        if action.child and seated:
            _take_over(draft, seated[0], action, choices)
            return
        _seat(draft, action.person, action.place, number, choices)
    elif any(not seat.guest for seat in table.seats_of(action.person)):
        raise Refusal("already-seated")
    else:
        _seat(draft, action.person, action.place, 0, action.choices)
    draft.set_seat(draft.table.seats[-1], child=action.child, new=action.new)
    if action.hosts and table.host != action.person:
        draft.set(host=action.person)
        draft.say(Hosted(draft.table.seats[-1].id))


def _take_over(draft: Draft[Any], seat: Seat, action: actions.Join, choices: Choices) -> None:
    taken = {other.colour for other in draft.table.seats if other is not seat}
    wanted = COLOUR.read({COLOUR.name: seat.colour, **choices})
    colour = seat.colour if wanted in taken else wanted
    draft.set_seat(
        seat, colour=colour, choices=choices, replaced=None, child=action.child, new=action.new
    )
    draft.say(Seated(seat.id))


def add_computer(draft: Draft[Any], action: actions.AddComputer) -> None:
    if not draft.table.seats_of(action.person):
        raise Refusal("not-seated", draft.table.stage)
    if draft.table.stage is not Stage.LOBBY:
        raise _too_late(draft.table)
    _seat(draft, None, action.place, 0, action.choices)


def _too_late(table: Table[Any]) -> Refusal:
    return Refusal("too-late-to-join") if table.lesson is None else Refusal("class", "own-table")


def _seat(draft: Draft[Any], person: int | None, place: int, guest: int, choices: Choices) -> None:
    table = draft.table
    if len(table.seats) == MOST_SEATS:
        raise Refusal("table-full", most=MOST_SEATS)
    taken = {seat.colour for seat in table.seats}
    colour = next(c for c in (COLOUR.read(choices), *Colour) if c not in taken)
    id = len(table.seats) + len(table.gone) + 1
    seat = Seat(id, colour, person, place, guest, choices)
    draft.set(seats=(*table.seats, seat))
    draft.say(Seated(id))
    if table.stage is Stage.PLAYING:
        draft.set(play=draft.game.with_latecomer(draft.table, seat, draft.chance))


def set_level(draft: Draft[Any], action: actions.SetLevel) -> None:
    table = draft.table
    seat = _seated(table, action.seat)
    if not action.admin and not may_set(table, action.person, seat):
        raise Refusal("not-your-seat")
    dials = seat_dials(draft.game, computer=seat.computer)
    choices = applying_now(table, dials, action.choices)
    if choices and table.lesson is not None and not action.admin:
        raise Refusal("level-locked")
    colour = COLOUR.read({COLOUR.name: seat.colour, **choices})
    if any(other.colour is colour for other in table.seats if other is not seat):
        raise Refusal("colour-taken", colour=colour)
    replaced = seat.replaced and {n: own for n, own in seat.replaced.items() if n not in choices}
    same = choices.items() <= seat.choices.items() and replaced == seat.replaced
    if colour is not seat.colour or not same:
        after, level = {**seat.choices, **choices}, draft.game.levels[0]
        new = seat.new or level.chosen(after) != level.chosen(seat.choices)
        draft.set_seat(seat, colour=colour, choices=after, new=new, replaced=replaced)
        draft.say(LevelSet(seat.id, choices))


def set_settings(draft: Draft[Any], action: actions.SetSettings) -> None:
    draft.need_host(action)
    table = draft.table
    choices = applying_now(table, (*table_dials(draft.game), LIMIT), action.choices)
    if choices.items() <= table.settings.items():
        return
    before = draft.allowance() if table.stage is Stage.PLAYING else None
    draft.set(settings={**table.settings, **choices})
    draft.say(SettingsSet(choices))
    if table.stage is Stage.PLAYING and draft.phase is Phase.START:
        draft.ask_again()
    elif before is not None and (allowed := table.countdown.allowed) is not None:
        after = draft.allowance()  # an open question can gain time, but never lose any
        draft.set_countdown(allowed=after and allowed + max(0, after - before))


def invite(draft: Draft[Any], action: actions.Invite) -> None:
    if draft.table.stage is not Stage.LOBBY:
        raise Refusal("invite", "too-late")
    draft.need_host(action)
    if not draft.table.invited:
        draft.set(invited=True)
        draft.say(Invited())


def begin(draft: Draft[Any], action: actions.Begin) -> None:
    draft.need_stage(Stage.LOBBY)
    if not action.admin and not draft.table.seats_of(action.person):
        raise Refusal("not-seated", Stage.LOBBY)
    if len(draft.table.seats) < FEWEST_SEATS and not draft.table.own:
        raise Refusal("too-few-seats")
    draft.set(stage=Stage.PLAYING)
    draft.say(Began())
    draft.take(draft.game.begin(draft.table, draft.chance))


def release(draft: Draft[Any], action: actions.Release) -> None:
    table = draft.table
    if table.own and table.own.waiting:
        draft.set(own=replace(table.own, waiting=False, team=action.team, ends=action.ends))
        draft.set_seat(table.seats[0], choices=action.choices, colour=COLOUR.read(action.choices))
        begin(draft, actions.Begin(action.person))
    elif table.own:
        draft.set(own=replace(table.own, ends=action.ends))


def leave(draft: Draft[Any], action: actions.Leave) -> None:
    own = draft.table.seats_of(action.person)
    if not own:
        raise Refusal("nothing-to-leave")
    if action.seat is not None:
        own = (_seated(draft.table, action.seat),)
        if not may_set(draft.table, action.person, own[0]):
            raise Refusal("not-your-seat")
    _remove(draft, own, kicked=False)


def kick(draft: Draft[Any], action: actions.Kick) -> None:
    draft.need_host(action)
    seat = _seated(draft.table, action.seat)
    alone = seat.computer or seat.guest
    _remove(draft, (seat,) if alone else draft.table.seats_of(seat.person), kicked=True)


def abandon(draft: Draft[Any], action: actions.Abandon) -> None:
    if draft.table.places <= {action.place}:
        draft.close(Ending.PLACE_GONE)
    elif leavers := tuple(seat for seat in draft.table.humans if seat.place == action.place):
        _remove(draft, leavers, kicked=False)


def _seated(table: Table[Any], id: int) -> Seat:
    for seat in table.seats:
        if seat.id == id:
            return seat
    raise Refusal("no-such-seat")


def _remove(draft: Draft[Any], leavers: tuple[Seat, ...], *, kicked: bool) -> None:
    ids = {seat.id for seat in leavers}
    staying = tuple(seat for seat in draft.table.seats if seat.id not in ids)
    draft.set(seats=staying, gone=(*draft.table.gone, *leavers))
    draft.say(*(Left(seat.id, kicked) for seat in leavers))
    humans = draft.table.humans
    if not humans:
        draft.close(Ending.DESERTED)
        return
    playing = draft.table.stage is Stage.PLAYING
    if playing and len(staying) == 1:
        draft.win(Won((staying[0].id,), last_left=True))
        return
    if all(seat.sitting_out for seat in humans):
        draft.set_seat(humans[0], missed=0)
    keep_a_host(draft)
    if playing:
        _play_on_without(draft, leavers)


def keep_a_host(draft: Draft[Any]) -> None:
    """The role passes on from a host who has left, or is sitting out."""
    table = draft.table
    present = [seat for seat in table.humans if not seat.sitting_out]
    if table.lesson is None and present and all(seat.person != table.host for seat in present):
        draft.set(host=present[0].person)
        draft.say(Hosted(present[0].id))


def _play_on_without(draft: Draft[Any], leavers: tuple[Seat, ...]) -> None:
    # The current player first, so that nothing is decided in the name of someone who has gone.
    turn = draft.table.turn
    for seat in sorted(leavers, key=lambda seat: seat.id != turn):
        draft.take(draft.game.without(draft.table, seat, draft.chance))

"""One message for everything that a chat has not yet heard: what happened, and what is next."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from bot.core.table import events as table_events
from bot.core.table.dials import LIMIT, WHOSE, Whose
from bot.core.table.events import Event
from bot.core.table.game import Phase
from bot.core.table.own import Own
from bot.core.table.seating import seat_dials, table_dials
from bot.core.table.state import Halt, Stage, Table
from bot.core.table.timetable import closes_at, is_running, is_timed, over_days
from bot.games.recording import played
from bot.games.registry import game_at
from bot.games.scene import Scene, mark_of
from bot.messages.button_data import Key
from bot.messages.layout import GAP, button, joined, length
from bot.messages.pickers import changes
from bot.messages.structure import MOST_CAPTION, Box, Kind, Line, Message, Strong, Style, Text
from bot.ports.records import DAY


def announcement(scene: Scene[Any], events: Sequence[Event]) -> Message:
    """With no events, it is where things stand."""
    told, own = _told(scene, events, _prompt(scene)), scene.table.own
    if own and (whose := _whose(scene, own)):
        told = replace(told, lines=(whose, *told.lines))
    return replace(told, sounds=_sounds(scene, events), personal=_way_back(scene))


def _whose(scene: Scene[Any], own: Own) -> Line:
    """One place has an adult's own games and those of their named guests."""
    seat = scene.table.seat(1)
    guest = (Text("🧸 "), Strong(scene.name(seat))) if seat.guest else ()
    return joined((guest, scene.words.line(f"team.{own.team}") if own.team else ()))


def _way_back(scene: Scene[Any]) -> tuple[Message, ...]:
    """For whoever is sitting out, for as long as they are."""
    table, words = scene.table, scene.words
    away = [seat for seat in table.humans if seat.sitting_out and table.stage is Stage.PLAYING]
    if not away:
        return ()
    back = button(words.text("button-im-back"), Key("join"), Style.PRIMARY)
    return tuple(
        Message(words.lines("you-sit-out"), ((own,),), seated=own.users or frozenset())
        for own in scene.only_for(away, back)
    )


def retold(scene: Scene[Any], events: Sequence[Event]) -> Message:
    """Only what happened, for when what came next is over too."""
    won = any(isinstance(event, table_events.Won) for event in events)
    standings = game_at(scene.table).wording.standings(scene) if won else ()
    return _told(scene, events, Message((standings,) if standings else ()))


def _sounds(scene: Scene[Any], events: Sequence[Event]) -> bool:
    """For a game's start or winner, or to call someone here who is away."""
    table, kinds = scene.table, set(map(type, events))
    if table.own:
        return False
    if kinds & {table_events.Began, table_events.Won}:
        return True
    if not is_running(table) or not scene.asked_here:
        return False
    if table_events.Reminded in kinds:
        return True
    # The turn has come to someone who missed their last, and who will miss this one too.
    may_pass = table.countdown.allowed is not None
    return may_pass and ends_turn(table, events) and table.current.missed > 0


def _told(scene: Scene[Any], events: Sequence[Event], prompt: Message) -> Message:
    history = _fitted(
        list(_history(scene, played(events))), MOST_CAPTION - length(prompt.lines) - 1
    )
    gap = (GAP,) if history and prompt.lines else ()
    closed = scene.table.stage is Stage.OVER and not scene.table.winners
    kind = Kind.CLOSED if closed else prompt.kind
    return replace(prompt, lines=(*history, *gap, *prompt.lines), kind=kind)


def ends_turn(table: Table[Any], events: Sequence[Event]) -> bool:
    """Whether these events, which are the latest, leave the game between two turns."""
    rules = game_at(table).rules
    moved = any(isinstance(event, (*rules.events, table_events.Skipped)) for event in events)
    return moved and rules.phase(table.playing) is Phase.START


def is_pictured(scene: Scene[Any], events: Sequence[Event], for_page: bool = False) -> bool:
    table = scene.table
    showing = table.winners or (table.stage is Stage.PLAYING and table.halt is None)
    if table.own and not game_at(table).on_their_own.is_pictured(scene, for_page):
        return False
    return bool(showing) and any(event.pictured for event in events)


def box_to_open(scene: Scene[Any]) -> Box | None:
    """For a player who has to type next."""
    table, wording = scene.table, game_at(scene.table).wording
    if table.stage is not Stage.PLAYING or table.halt or not scene.asked_here:
        return None
    return None if wording.by_tapping(scene) else wording.box(scene)


def _fitted(history: list[Line], room: int) -> list[Line]:
    """The oldest lines go first."""
    if length(history) <= room:
        return history
    while history and length(history) + 2 > room:
        del history[0]
    return [(Text("…"),), *history]


def _prompt(scene: Scene[Any]) -> Message:
    words, table, wording = scene.words, scene.table, game_at(scene.table).wording
    if table.own and table.own.waiting:
        return _waiting(scene, table.own)
    if table.stage is Stage.OVER and table.own:  # it says how they did, finished or not
        return wording.prompt(scene)
    if table.stage is Stage.OVER:
        standings = wording.standings(scene) if table.winners else ()
        if table.lesson is not None:
            key = "next-game-soon" if WHOSE.read(table.settings) is Whose.OWN else "next-game"
            soon = () if table.last_round or not table.humans else words.lines(key)
            return Message((*filter(None, [standings]), *soon))
        again = ((scene.action("rematch", style=Style.PRIMARY),),) if table.humans else ()
        return Message((standings,) if standings else (), again)
    if table.halt is Halt.HOST and table.lesson is not None:  # no pupil could use the button
        return Message(words.lines("paused-teacher"))
    if table.halt:
        key = "paused-host" if table.halt is Halt.HOST else "paused-anyone"
        if table.paused_by_player and table.countdown.deliveries:
            key = "paused-own-question"
        able = table.seats_of(table.host) if table.halt is Halt.HOST else table.humans
        resume = scene.only_for(able, scene.action("resume", style=Style.PRIMARY), admins=True)
        return Message(words.lines(key, host=scene.host), (resume,) if resume else ())
    phase = game_at(table).rules.phase(table.playing)
    if table.turn is not None and table.current.computer:
        prompt = Message(words.lines("computer-thinking", player=scene.who(table.current)))
    else:
        prompt = wording.prompt(scene)
        buttons = prompt.buttons if scene.asked_here else ()
        seconds = None if phase is Phase.START else scene.seconds_left
        prompt = replace(prompt, buttons=buttons, box=box_to_open(scene), seconds=seconds)
        waiting = scene.asked_here and scene.place not in table.countdown.deliveries
        if waiting and is_timed(game_at(table).rules, table):
            prompt = replace(prompt, mark=mark_of(scene.id, table.countdown.serial))
    if phase in (Phase.START, Phase.CHOICE) and not table.own:
        return replace(prompt, lines=(wording.standings(scene), *prompt.lines))
    return prompt


def _waiting(scene: Scene[Any], own: Own) -> Message:
    words = scene.words
    if scene.table.stage is Stage.OVER:
        return Message(words.lines("own-waiting.over"))
    if not own.begins:
        return Message(words.lines("own-waiting"))
    begin = button(words.text("button-begin"), Key("begin", table=scene.id), Style.PRIMARY)
    return Message((*words.lines("own-waiting"), *words.lines("own-waiting.begin")), ((begin,),))


def _history(scene: Scene[Any], events: Sequence[Event]) -> Iterator[Line]:
    if table_events.Began() in events:  # the lobby's panel has told the rest
        events = events[events.index(table_events.Began()) :]
    for shared, run in groupby(events, lambda event: isinstance(event, table_events.EVENTS)):
        if shared and scene.table.own:  # a start or a win is no news to its only player
            continue
        if shared:  # two restarts running need only be told once
            yield from (line for event, _ in groupby(run) for line in _tell(scene, event))
        else:
            yield from game_at(scene.table).wording.tell(scene, list(run))


def _tell(scene: Scene[Any], event: Event) -> tuple[Line, ...]:
    words, game = scene.words, game_at(scene.table).rules
    match event:
        case table_events.Began():
            players = joined(map(scene.who, scene.table.seats))
            return words.lines("began", game=scene.game_name, players=players)
        case table_events.LevelSet(seat, choices):
            level = changes(words, seat_dials(game), choices)
            return words.lines("level-set", player=scene.who(seat), level=level)
        case table_events.SettingsSet(choices):
            changed = changes(words, (*table_dials(game), LIMIT), choices)
            return words.lines("settings-set", settings=changed)
        case table_events.Left(seat, kicked):
            return words.lines("kicked" if kicked else "left", player=scene.who(seat))
        case table_events.Hosted(seat):
            return words.lines("hosted", player=scene.with_account(scene.table.seat(seat)))
        case table_events.DrawnByLot(seat):
            return words.lines("drawn-by-lot", player=scene.who(seat))
        case table_events.ZoneAssumed():
            return words.lines("zone-assumed")
        case table_events.Reminded() if over_days(scene.table):
            return words.lines("nudged", days=math.ceil((closes_at(scene.table) - scene.now) / DAY))
        case table_events.Reminded():
            timed = scene.table.countdown.allowed is not None or scene.table.lesson is not None
            return words.lines("reminded", timed=timed)
        case table_events.Skipped(int(seat), overdue=True, sits_out=False):
            return words.lines("overdue", player=scene.who(seat))
        case table_events.Skipped(int(seat), unreached=True, sits_out=out):
            key = "unreached-sits-out" if out else "unreached"
            shared = len(scene.table.places) > 1
            return words.lines(key if shared else "unheard", player=scene.who(seat))
        case table_events.Skipped(seat, by_host, sits_out) if seat is not None:
            key = "sits-out" if sits_out else "skipped-by-host" if by_host else "skipped"
            return words.lines(key, player=scene.who(seat))
        case table_events.Returned(seat):
            return words.lines("returned", player=scene.who(seat))
        case table_events.Paused(Halt.IDLE):
            return words.lines("gone-quiet")
        case table_events.Resumed():
            return words.lines("resumed")
        case table_events.Interrupted():
            return words.lines("interrupted")
        case table_events.Seated(seat):
            return words.lines("latecomer", player=scene.who(seat))
        case table_events.LastRound():
            return words.lines("last-round")
        case table_events.Won(seats, on_time=True):
            players = joined(map(scene.who, seats), ", ")
            return words.lines("won-on-time", players=players, count=len(seats))
        case table_events.Closed(ending) if scene.table.lesson is not None:
            timed = ending is table_events.Ending.TIME
            return words.lines("closed-on-time" if timed else "closed-in-lesson")
        case table_events.Won(seats, last_left):
            key = "won-last" if last_left else "won-shared" if seats[1:] else "won"
            return words.lines(key, players=joined(map(scene.who, seats), ", "))
        case table_events.Closed(ending):
            return words.lines("closed", ending=ending)
    return ()

"""Moves, hints and the board."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from bot.commands.command import DECLARED, anyone, by_table_rules, command, wants_box
from bot.core.refusal import Refusal, Unconfirmed
from bot.core.table import actions
from bot.core.table.events import Claimed
from bot.core.table.moving import asked_seats
from bot.core.table.state import Halt, Seat, Stage
from bot.games.announcement import announcement
from bot.games.definition import MoveCommand
from bot.games.pages import LAST_HINT, HelpPage
from bot.games.registry import GAMES, game_at
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.structure import Box, Kind, Line, Message
from bot.ports import FreeTaps, Obstacle, Option
from bot.ports.store import Repeated
from bot.request import Request


def hear(request: Request) -> bool:
    """Turn an ordinary message into the move that it stands for, if it is one."""
    if request.said is None or not request.at.is_asked or request.at.state.halt is Halt.HOST:
        return False
    table, rules = request.at.state, game_at(request.at.state).rules
    seats = table.asked_of(request.at.seated)
    seat, text = _starting_with_seat(request, request.said.text, seats)
    heard = rules.hear(table, seats, text)
    if heard:
        request.key = Key(heard[0], f"{seat.colour} {heard[1]}" if seat else heard[1])
    return heard is not None


def late_word(request: Request, seats: Sequence[Seat] | None = None) -> Refusal | None:
    """For the right answer to a question that one of the sender's seats has run out on."""
    at = request.at
    if request.incoming.sender is None or not at.has_seat or at.state.play is None:
        return None
    verb, text = request.key.command, request.said.text if request.said else request.text
    is_late = partial(game_at(at.state).is_right_but_late, at.state)
    late = any(is_late(seat, verb, text) for seat in seats or at.state.seats_of(at.seated))
    return Refusal("right-but-late") if late else None


def stale(request: Request) -> Refusal:
    """For a button of an earlier turn. The timeout may have counted its Yes already."""
    at, key = request.at, request.key
    if at.has_seat and at.open.id == key.table and at.state.play is not None:
        is_counted = partial(game_at(at.state).is_counted, at.state)
        if any(is_counted(seat, key.command, key.text) for seat in at.state.seats_of(at.seated)):
            return Refusal("counted")
    return Refusal("stale")


def is_move(command: str) -> bool:
    verbs = (verb for game in GAMES.values() for verb in game.rules.verbs)
    return command in ("shout", "giveup", *verbs)


async def keep_listening(request: Request) -> None:
    """Where only replies are heard, chatter has used up the box that the answer needs."""
    own = request.at.state.own if request.at.loaded and request.incoming.sender else None
    if own and request.at.has_seat:  # there is nobody else to talk to
        request.free = False
        request.replies.notice("refused-own-waiting" if own.waiting else "own-nudge")
    box = request.at.box_to_open() if request.said and request.said.to_bot else None
    if box and Obstacle.CANNOT_HEAR in await request.responder.obstacles():
        request.replies.ask(box)


async def move(request: Request) -> None:
    if wants_box(request):
        _open_box(request)
        return
    if request.pressed and not request.text and _warned(request, request.key.command):
        return
    seat, text = seat_named(request)
    await send_move(request, request.key.command, text, seat)


@command("giveup", who=by_table_rules, listed=False)
async def give_up(request: Request) -> None:
    """/done, asking first. A chat with no room for buttons shows them as commands to tap."""
    if not _warned(request, "done"):
        await send_move(request, "done", "")


def _warned(request: Request, verb: str) -> bool:
    table = request.at.state
    asked = request.at.is_asked and table.halt is not Halt.HOST
    warning = game_at(table).warning(request.at.scene, verb) if asked else None
    if warning:
        request.replies.show(replace(warning, box=request.at.box_to_open(), kind=Kind.TIP))
    return warning is not None


for _game in GAMES.values():
    for _verb in (verb for verb in _game.rules.verbs if verb not in DECLARED):
        _options, _listed, _asks = _game.moves.get(_verb, MoveCommand())
        command(_verb, *_options, who=by_table_rules, listed=_listed, asks=_asks, maths=True)(move)


@command("shout", who=by_table_rules, listed=False, asks="?")
async def shout(request: Request) -> None:
    """A race, for an account with several seats or a player who taps."""
    table, game = request.at.state, game_at(request.at.state)
    seats = asked_seats(table, request.at.seated)
    if not (game.race_box and game.race_tap) or table.turn is not None:
        raise Refusal("race-over")
    seat, text = seat_named(request)
    seat = seat or seats[0]
    if seat not in seats:
        raise Refusal("not-your-seat")
    if wants_box(request):
        _ask(request, game.race_box(request.at.scene, seat))
    elif isinstance(tapped := game.race_tap(request.at.scene, seat, text), Message):
        request.replies.show(replace(tapped, kind=Kind.TIP), replacing=request.turns_page)
    else:
        await send_move(request, *tapped, seat)


async def send_move(request: Request, verb: str, text: str, seat: Seat | None = None) -> None:
    table, stamp = request.at.state, request.incoming.stamp
    if (
        stamp is not None
        and request.at.place not in table.countdown.asked
        and request.at.open.questioned()
    ):
        # Only the question's receipt can tell whether this was sent before it.
        await request.services.announcer.caught_up(await request.asker.place())
    move = actions.Move(request.at.seated, verb, text, seat.id if seat else None, stamp)
    acted = await request.act(move)
    if isinstance(acted.refusal, Unconfirmed):
        return
    for event in acted.events:
        if isinstance(event, Claimed):
            request.replies.notice("claimed", seconds=f"{event.seconds:.1f}")
    if (asked := table.asked_of(move.person)) and (late := late_word(request, asked)):
        request.refuse(late)
    if isinstance(request.responder, FreeTaps) and request.responder.free_taps:
        _show_counting(request, game_at(table).counting_start(request.at.scene, acted.events))
    request.services.counts["moves"] += 1
    request.free = True


def _show_counting(request: Request, page: HelpPage | None) -> None:
    if page:
        message = Message(page.lines, page.buttons)
        request.replies.show(message, page.view, replacing=request.turns_page)


def seat_named(request: Request) -> tuple[Seat | None, str]:
    """In a race, an account with several seats may start with one's colour, or its guest's name."""
    return _starting_with_seat(request, request.text, request.at.state.seats)


def _starting_with_seat(
    request: Request, text: str, seats: Sequence[Seat]
) -> tuple[Seat | None, str]:
    table = request.at.state
    if table.stage is Stage.PLAYING and table.turn is None:
        scene, own = request.at.scene, table.seats_of(request.at.seated)
        named = sorted((s for s in own if s.child), key=lambda s: -len(scene.name(s)))
        labels = [(label, seat) for seat in seats for label in (seat.colour, scene.colour(seat))]
        for label, seat in (*labels, *((scene.name(seat), seat) for seat in named)):
            if found := re.match(rf"{re.escape(label)}([:,\s]+|$)", text, re.IGNORECASE):
                return seat, text[found.end() :]
    return None, text


def _open_box(request: Request) -> None:
    table, verb = request.at.state, request.key.command
    game = game_at(table).rules
    seat, *others = asked_seats(table, request.at.seated)
    if verb not in game.verbs:
        raise Refusal("other-game")
    game.check_order(table.playing, verb)
    scene, race_box = request.at.scene, game_at(table).race_box
    if race_box and table.turn is None and not others:
        _ask(request, race_box(scene, seat))
    else:
        _ask(request, game_at(table).wording.box(scene))


def _ask(request: Request, box: Box | None) -> None:
    if box:
        request.replies.ask(replace(box, users=(request.sender.id,)))


@command("hint", who=by_table_rules)
async def hint(request: Request) -> None:
    request.memory.allowances.small.spend(request)
    named, _ = seat_named(request)
    try:
        await request.act(actions.Hint(request.at.seated, named.id if named else None))
    except Repeated:  # the same button again shows the same hint again
        if not request.pressed:
            raise
    scene = request.at.scene
    seats = asked_seats(scene.table, request.at.seated, named.id if named else None)
    lines, more = await asyncio.to_thread(_hints, scene, seats)
    buttons = ((scene.move(request.words.text("button-more-hint"), "hint"),),) if more else ()
    step = max(1, scene.table.hints.count(seats[0].id))
    pointed = await asyncio.to_thread(game_at(scene.table).hinted_pieces, scene, seats[0], step)
    box = request.at.box_to_open()
    request.replies.show(Message(lines, buttons, box=box, kind=Kind.HINT, pointed=pointed))


def _hints(scene: Scene[Any], seats: tuple[Seat, ...]) -> tuple[tuple[Line, ...], bool]:
    """For each of these seats of one account; and whether another hint would say more."""
    wording, more = game_at(scene.table).wording, False
    lines: tuple[Line, ...] = ()
    for seat in seats:
        step = max(1, scene.table.hints.count(seat.id))
        said = wording.hint(scene, seat, step)
        more = more or (step < LAST_HINT and wording.hint(scene, seat, step + 1) != said)
        lines += scene.said_to(seat, said) if scene.table.seats_of(seat.person)[1:] else said
    return lines, more


@command("board", Option("show", ("spots",)), who=anyone)
async def board(request: Request) -> None:
    if request.turns_page and request.at.state.stage is Stage.PLAYING:
        page = game_at(request.at.state).counting_page(request.at.scene, request.text)
        if page:  # counting must not use up the allowance that her hints need
            _show_counting(request, page)
            return
    request.memory.allowances.small.spend(request)
    if request.at.state.stage is Stage.LOBBY:
        await request.act(actions.Raise(request.at.seated))
        return
    scene = request.at.scene
    message = announcement(scene, ())
    message = replace(message, lines=message.lines + _details(request, message))
    view = game_at(scene.table).wording.view(scene, request.text.lower())
    request.replies.show(replace(message, box=request.at.box_to_open(), kind=Kind.BOARD), view)


def _details(request: Request, shown: Message) -> tuple[Line, ...]:
    """What the prompt leaves out, at the level of the sender's seat, or else the player's."""
    table = request.at.state
    if table.turn is None or table.halt:
        return ()
    person = request.at.seated if request.incoming.sender else None
    seat = (*table.asked_of(person), *table.seats_of(person), table.current)[0]
    details = game_at(table).details(request.at.scene, seat)
    return tuple(line for line in details if line not in shown.lines)

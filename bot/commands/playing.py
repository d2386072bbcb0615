"""Moves, hints and the board."""

import asyncio
from dataclasses import replace

from bot.commands.request import Request
from bot.core.games import GAMES
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.events import Claimed
from bot.core.table.moving import asked_seats
from bot.core.table.state import Halt, Seat, Stage
from bot.games.announcement import announcement
from bot.games.registry import TELLERS
from bot.messages.button_data import Key
from bot.messages.structure import Message
from bot.ports import Obstacle
from bot.ports.store import Repeated


def hear(request: Request) -> bool:
    """Turn an ordinary message into the move that it stands for, if it is one."""
    if request.said is None or not request.is_asked or request.table.table.halt is Halt.HOST:
        return False
    table = request.table.table
    heard = GAMES[table.game].hear(table, table.asked_of(request.seated), request.said.text)
    if heard:
        request.key = Key(*heard)
    return heard is not None


async def keep_listening(request: Request) -> None:
    """Where only replies are heard, chatter has used up the box that the answer needs."""
    box = request.box_to_open() if request.said and request.said.to_bot else None
    if box and Obstacle.CANNOT_HEAR in await request.responder.obstacles():
        request.ask(box)


async def move(request: Request) -> None:
    if request.wants_box:
        _open_box(request)
        return
    seat, text = seat_named(request)
    await send_move(request, request.key.command, text, seat)


async def send_move(request: Request, verb: str, text: str, seat: Seat | None = None) -> None:
    table, stamp = request.table.table, request.incoming.stamp
    if (
        stamp is not None
        and request.here not in table.countdown.asked
        and request.table.questioned()
    ):
        # Only the question's receipt can tell whether this was sent before it.
        await request.house.announcer.caught_up(await request.place())
    move = actions.Move(request.seated, verb, text, seat.id if seat else None, stamp)
    for event in (await request.act(move)).events:
        if isinstance(event, Claimed):
            request.notice("claimed", seconds=f"{event.seconds:.1f}")
    request.house.counts["moves"] += 1
    request.free = True


def seat_named(request: Request) -> tuple[Seat | None, str]:
    """In a race, an account with several seats may start with the colour of one."""
    table = request.table.table
    first, _, rest = request.text.partition(" ")
    if table.stage is Stage.PLAYING and table.turn is None:
        for seat in table.seats:
            if first.casefold() in (seat.colour, request.scene.colour(seat).casefold()):
                return seat, rest
    return None, request.text


def _open_box(request: Request) -> None:
    table, verb = request.table.table, request.key.command
    game = GAMES[table.game]
    asked_seats(table, request.seated)
    if verb not in game.verbs:
        raise Refusal("other-game")
    game.check_order(table.playing, verb)
    if box := TELLERS[table.game].box(request.scene):
        request.ask(replace(box, users=(request.sender.id,)))


async def hint(request: Request) -> None:
    named, _ = seat_named(request)
    try:
        await request.act(actions.Hint(request.seated, named.id if named else None))
    except Repeated:  # the same button again shows the same hint again
        if not request.pressed:
            raise
    scene = request.scene
    seats = asked_seats(scene.table, request.seated)
    seat = named or seats[0]
    step = max(1, scene.table.hints.count(seat.id))
    lines = await asyncio.to_thread(TELLERS[scene.table.game].hint, scene, seat, step)
    more = [
        scene.move(
            request.words.text("button-more-hint") + (f" {scene.badge(each)}" if seats[1:] else ""),
            "hint",
            each.colour if seats[1:] else "",
        )
        for each in seats
    ]
    buttons = (tuple(more[:5]),) if step < 3 or seats[1:] else ()
    request.reply(Message(lines, buttons, box=request.box_to_open()))


async def board(request: Request) -> None:
    if request.table.table.stage is Stage.LOBBY:
        await request.act(actions.Raise(request.seated))
        return
    scene = request.scene
    message = announcement(scene, ())
    view = TELLERS[scene.table.game].view(scene, request.text.lower())
    request.reply(replace(message, box=request.box_to_open()), view)

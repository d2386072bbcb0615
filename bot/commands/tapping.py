"""Colonyz's opening race, for an account with several seats or a player who taps.

What has been tapped so far travels in the buttons, so nothing is stored until the shout.
"""

from dataclasses import replace
from typing import Any

from bot.commands.playing import seat_named, send_move
from bot.commands.request import Request
from bot.core.colonyz.colony import STAR, Face, show_faces
from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.game import COLONYZ
from bot.core.colonyz.play import less
from bot.core.colonyz.tapping import run_of
from bot.core.refusal import Refusal
from bot.core.table.moving import asked_seats
from bot.core.table.state import Seat
from bot.games.registry import TELLERS
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Button, Message, Style

_FACES = {show_faces([face]): face for face in (*range(1, 13), STAR)}


async def shout(request: Request) -> None:
    table = request.table.table
    seats = asked_seats(table, request.seated)
    if table.game != COLONYZ.name or table.turn is not None:
        raise Refusal("race-over")
    seat, text = seat_named(request)
    seat = seat or seats[0]
    if seat not in seats:
        raise Refusal("not-your-seat")
    if request.wants_box:
        _open_box(request, seat)
        return
    step = CALCULATION.read(seat.choices).step
    tapped = [_FACES[word] for word in text.split() if word in _FACES]
    if step is None or len(tapped) != len(text.split()):
        await send_move(request, "link", text, seat)
        return
    five = table.playing.fives[seat.id]
    run = run_of(tapped, step)
    if run and tapped[1:] and not any(run_of([*tapped, f], step) for f in less(five, tapped)):
        await send_move(request, "link", " ".join(map(str, run)), seat)
    else:
        request.reply(_pad(request.scene, seat, step, tapped), replacing=bool(text))


def _open_box(request: Request, seat: Seat) -> None:
    scene = request.scene
    box = TELLERS[COLONYZ.name].box(scene)
    if box:
        key = Key("link", seat.colour, scene.id, scene.table.prompt)
        five = show_faces(scene.table.playing.fives[seat.id])
        title = f"{scene.badge(seat)} {scene.words.text('colonyz-flipped', faces=five)}"
        request.ask(replace(box, title=title, data=str(key), users=(request.sender.id,)))


def _pad(scene: Scene[Any], seat: Seat, step: int, tapped: list[Face]) -> Message:
    words = scene.words
    lines = words.lines("colonyz-tap", player=scene.who(seat), step=step)
    if tapped[1:] and run_of(tapped, step) is None:
        lines += words.lines("colonyz-tap-again", faces=show_faces(tapped), step=step)
        tapped = tapped[:-1]

    def key(command: str, text: str) -> Key:
        return Key(command, f"{seat.colour} {text}".strip(), scene.id, scene.table.prompt)

    rest = dict.fromkeys(less(scene.table.playing.fives[seat.id], tapped))
    bugz = [button(show_faces([f]), key("shout", show_faces([*tapped, f]))) for f in rest]
    ends: list[Button] = []
    if tapped:
        lines += words.lines("colonyz-tapped", faces=show_faces(tapped))
        ends.append(button(words.text("button-start-again"), key("shout", "")))
    if tapped[1:] and (run := run_of(tapped, step)):
        said = " ".join(map(str, run))
        ends.insert(
            0, button(words.text("button-shout-run", run=said), key("link", said), Style.PRIMARY)
        )
    return Message(lines, (*rows(bugz), *rows(ends)))

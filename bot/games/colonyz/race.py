"""Colonyz's opening race, for an account with several seats or a player who taps.

What has been tapped so far travels in the buttons, so nothing is stored until the shout.
"""

from dataclasses import replace
from typing import Any

from bot.core.colonyz.colony import STAR, Face, show_faces
from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.play import less
from bot.core.colonyz.tapping import run_of
from bot.core.table.state import Seat
from bot.games.colonyz.wording import ColonyzWording
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Box, Button, Message, Style

_FACES = {show_faces([face]): face for face in (*range(1, 13), STAR)}


def box(scene: Scene[Any], seat: Seat) -> Box | None:
    shared = ColonyzWording().box(scene)
    key = Key("link", seat.colour, scene.id, scene.table.prompt)
    five = show_faces(scene.table.playing.fives[seat.id])
    title = f"{scene.badge(seat)} {scene.words.text('colonyz-flipped', faces=five)}"
    return shared and replace(shared, title=title, data=str(key))


def tap(scene: Scene[Any], seat: Seat, text: str) -> Message | tuple[str, str]:
    step = CALCULATION.read(seat.choices).step
    tapped = [_FACES[word] for word in text.split() if word in _FACES]
    if step is None or len(tapped) != len(text.split()):
        return "link", text
    five, run = scene.table.playing.fives[seat.id], run_of(tapped, step)
    if run and tapped[1:] and not any(run_of([*tapped, f], step) for f in less(five, tapped)):
        return "link", " ".join(map(str, run))
    return _pad(scene, seat, step, tapped)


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
        label = words.text("button-shout-run", run=said)
        ends.insert(0, button(label, key("link", said), Style.PRIMARY))
    return Message(lines, (*rows(bugz), *rows(ends)))

"""Colonyz's opening race: its prompt, its box, and the pad of a player who taps.

What has been tapped so far travels in the buttons, so nothing is stored until the shout.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Final

from bot.core.colonyz.colony import SET, STAR, Face, show_faces
from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.play import Play, less
from bot.core.colonyz.tapping import run_of
from bot.core.table.state import Seat
from bot.games.colonyz.hints import example_of
from bot.games.scene import Scene
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.pickers import value_name
from bot.messages.structure import MOST_ROWS, Box, Button, Line, Maths, Message, Row, Style
from bot.messages.words import Words

TYPED_STAR: Final = "*"  # a ★ in a button's command, which a terminal's player has to type
_MORE: Final = "+"  # ends the taps so far; without it, they are the shout
_FACES: Final = {show_faces([face]): face for face in SET} | {TYPED_STAR: STAR}


def taps(seat: Seat) -> bool:
    return CALCULATION.read(seat.choices).step is not None


def prompt(scene: Scene[Play]) -> Message:
    words, asked = scene.words, scene.asked_here
    heading = words.line("colonyz-race", new=any(seat.new for seat in asked))
    typing = () if all(map(taps, asked)) else (scene.box_button("link"),)
    shared = rows((*typing, *scene.hint_buttons()))
    return Message((heading, *_hands(scene), scene.time_left), (*_seat_buttons(scene), *shared))


def _hands(scene: Scene[Play]) -> Iterator[Line]:
    words, table, taught = scene.words, scene.table, set()
    for seat in table.seats:
        calculation, five = CALCULATION.read(seat.choices), table.playing.fives[seat.id]
        # Each account is called once, since a reply box can be aimed only at those who are.
        calls = table.seats_of(seat.person)[:1] == (seat,)
        yield words.line(
            "colonyz-race-hand",
            player=scene.with_account(seat, ping=True) if calls else scene.who(seat),
            level=value_name(words, CALCULATION, CALCULATION.chosen(seat.choices)),
            hand=words.line("colonyz-flipped", faces=Maths(show_faces(five))),
        )
        if seat.new and scene.is_here(seat) and calculation not in taught:
            taught.add(calculation)
            key = "colonyz-race-how.tap" if calculation.step else "colonyz-race-how.type"
            yield words.line(key, example=_example(scene, seat))
    if any(seat.new and STAR in table.playing.fives[seat.id] for seat in scene.asked_here):
        yield words.line("colonyz-star")


def _example(scene: Scene[Play], seat: Seat) -> str:
    table, level = scene.table, CALCULATION.read(seat.choices)
    alike = (other for other in table.seats if CALCULATION.read(other.choices) is level)
    return example_of(level, [table.playing.fives[other.id] for other in alike])


def _seat_buttons(scene: Scene[Play]) -> tuple[Row, ...]:
    """A row of Bugz for each player who taps; or, without the room, a button that shows them."""
    fives, tapping = scene.table.playing.fives, list(filter(taps, scene.asked_here))
    typing = [seat for seat in scene.asked_here if not taps(seat)]

    def box(seat: Seat) -> Row:
        name = f"{scene.badge(seat)} {scene.name(seat)[:12]}"
        label = scene.words.text("button-shout", name=name)
        return scene.only_for([seat], scene.move(label, "shout", f"{seat.colour} ?"))

    sharing = (seat for seat in typing if sum(other.person == seat.person for other in typing) > 1)
    boxes = [button for seat in sharing for button in box(seat)]

    def bugz(seat: Seat, shown: Sequence[Face], text: str) -> Button:
        label = f"{scene.badge(seat)} {show_faces(shown)}"
        return scene.move(label, "shout", f"{seat.colour} {text}".strip())

    if len(tapping) + len(rows(boxes)) >= MOST_ROWS:
        return rows([*(bugz(seat, fives[seat.id], "") for seat in tapping), *boxes])
    each = (
        tuple(bugz(seat, [face], so_far([face])) for face in dict.fromkeys(fives[seat.id]))
        for seat in tapping
    )
    return *each, *rows(boxes)


def shared_box(scene: Scene[Play]) -> Box:
    """For those who have to type, with their own levels' examples."""
    words = scene.words
    seats = [seat for seat in scene.asked_here if not taps(seat)] or scene.asked_here
    examples = dict.fromkeys(_example(scene, seat) for seat in seats)
    example = words.text("box-link.example", example=", ".join(examples))
    users = dict.fromkeys(person.user for person in map(scene.person, seats) if person)
    return replace(scene.box("link", words.text("colonyz-race-title"), example), users=tuple(users))


def box(scene: Scene[Play], seat: Seat) -> Box:
    words, five = scene.words, show_faces(scene.table.playing.fives[seat.id])
    title = f"{scene.badge(seat)} {words.text('colonyz-flipped', faces=five)}"
    example = words.text("box-link.example", example=_example(scene, seat))
    key = Key("link", seat.colour, scene.id, scene.table.prompt)
    return replace(scene.box("link", title, example), data=str(key))


def tap(scene: Scene[Play], seat: Seat, text: str) -> Message | tuple[str, str]:
    def tap_button(label: str, text: str, style: Style) -> Button:
        key = Key("shout", f"{seat.colour} {text}".strip(), scene.id, scene.table.prompt)
        return button(label, key, style)

    step, five = CALCULATION.read(seat.choices).step, scene.table.playing.fives[seat.id]
    shown = pad(five, step, text, scene.words, tap_button) if step else text
    if isinstance(shown, str):
        return "link", shown
    return replace(shown, lines=scene.said_to(seat, shown.lines))


def pad(
    five: Sequence[Face],
    step: int,
    text: str,
    words: Words,
    tap_button: Callable[[str, str, Style], Button],
) -> Message | str:
    """The next taps on offer, or what to shout.

    Nothing is judged before the shout, and a wrong one starts again, so trying every Bug is slow.
    """
    said = text.removesuffix(_MORE).split()
    if not all(word in _FACES for word in said):
        return text
    tapped = [_FACES[word] for word in said]
    lines = words.lines("colonyz-tap", step=step)
    if less(tapped, five):
        return text.removesuffix(_MORE)
    if tapped[1:] and not text.endswith(_MORE):
        if run := run_of(tapped, step):
            return " ".join(map(str, run))
        lines, tapped = words.lines("colonyz-tap-again", faces=show_faces(tapped), step=step), []
    bugz = [
        tap_button(show_faces([face]), so_far([*tapped, face]), Style.PLAIN)
        for face in dict.fromkeys(less(five, tapped))
    ]
    ends = []
    if tapped[1:]:
        label = words.text("button-shout-run", run=show_faces(tapped))
        ends.append(tap_button(label, typed(tapped), Style.PRIMARY))
    if tapped:
        lines += words.lines("colonyz-tapped", faces=show_faces(tapped))
        ends.append(tap_button(words.text("button-start-again"), _MORE, Style.PLAIN))
    return Message(lines, (*rows(bugz), *rows(ends)))


def typed(faces: Sequence[Face]) -> str:
    """As a button sends them."""
    return " ".join(TYPED_STAR if face == STAR else str(face) for face in faces)


def so_far(faces: Sequence[Face]) -> str:
    return f"{typed(faces)} {_MORE}"

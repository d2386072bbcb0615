"""Colonyz in words and buttons."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Final

from bot.core.colonyz import turn
from bot.core.colonyz.colony import STAR, Face, Link, show_faces
from bot.core.colonyz.dials import CALCULATION, NO_PADDING, SPARES
from bot.core.colonyz.events import Dealt, Flipped, Linked, Stalemate, TurnEnded, Undone
from bot.core.colonyz.game import COLONYZ
from bot.core.colonyz.play import Play
from bot.core.colonyz.tapping import told
from bot.core.colonyz.view import ColonyView
from bot.core.pointed import Pointed
from bot.core.table.events import Event
from bot.core.table.game import seconds_for
from bot.core.table.state import Seat
from bot.games.colonyz import race
from bot.games.colonyz.hints import example_of, hint_lines, hint_points, open_lines
from bot.games.colonyz.laying import layings
from bot.games.colonyz.view import hand_of, view_of
from bot.games.scene import Scene
from bot.messages.layout import button, joined, rows
from bot.messages.structure import MOST_IN_ROW, Box, Button, Line, Maths, Message, Style
from bot.messages.words import Words

_MOST_FLIP_BUTTONS: Final = 8
_LAST_FEW: Final = 5  # no button flips all of a set that is any bigger
_MOST_BUG_BUTTONS: Final = 3 * MOST_IN_ROW


class ColonyzWording:
    def tell(self, scene: Scene[Play], events: Sequence[Event]) -> Iterator[Line]:
        words = scene.words
        for _, run in groupby(events, lambda e: e.seat if isinstance(e, Linked) else e):
            match list(run):
                case [Linked() as first, *more]:
                    links = [first.link, *(e.link for e in more if isinstance(e, Linked))]
                    said = joined((link_line(words, link) for link in links), "; ")
                    key = "colonyz-opened" if first.opening else "colonyz-linked"
                    yield words.line(key, player=scene.who(first.seat), links=said)
                # A person's Bugz are in their own prompt, but a computer is given none.
                case [Flipped(seat, faces), *_] if scene.table.seat(seat).computer:
                    player, shown = scene.who(seat), show_faces(faces)
                    yield words.line("colonyz-computer-flipped", player=player, faces=shown)
                case [Undone(link=link), *_]:
                    yield words.line("colonyz-undone", link=Maths(told(link)))
                case [TurnEnded() as ended, *_]:
                    yield from _turn_ended(scene, ended)
                case [Dealt(again=True), *_]:
                    yield words.line("colonyz-dealt-again")
                case [Stalemate()]:
                    yield words.line("colonyz-stalemate")

    def standings(self, scene: Scene[Play]) -> Line:
        play = scene.table.playing
        if play.fives:
            return ()
        left = {seat: len(faces) for seat, faces in play.sets.items()}
        return scene.words.line("colonyz-standings", left=scene.scores(left))

    def prompt(self, scene: Scene[Play]) -> Message:
        play = scene.table.playing
        if not (play.fives or play.flipped):
            return _flipping(scene)
        prompt = race.prompt(scene) if play.fives else _linking(scene)
        return replace(prompt, laying=layings(scene))

    def box(self, scene: Scene[Play]) -> Box | None:
        words, table, play = scene.words, scene.table, scene.table.playing
        if play.fives:
            return race.shared_box(scene)
        if not play.flipped:
            title = words.text("box-flip.title", most=turn.most_to_flip(table))
            box = scene.box("flip", title, words.text("box-flip.example"))
            return replace(box, only_numbers=True)
        title = words.text("colonyz-flipped", faces=show_faces(play.hand))
        link = example_of(CALCULATION.read(table.current.choices))
        example = words.text("box-link.example", example=link)
        return scene.box("link", title, example, several_lines=True)

    def by_tapping(self, scene: Scene[Play]) -> bool:
        table = scene.table
        if table.playing.fives:
            return all(map(race.taps, scene.asked_here))
        return not table.playing.flipped or race.taps(table.current)

    def hint(self, scene: Scene[Play], seat: Seat, step: int) -> tuple[Line, ...]:
        play, calculation = scene.table.playing, CALCULATION.read(seat.choices)
        hand, no_padding = hand_of(scene, seat), NO_PADDING.read(scene.table.settings)
        return hint_lines(step, calculation, hand, play.colony, scene.words, no_padding=no_padding)

    def view(self, scene: Scene[Play], show: str = "") -> ColonyView:
        return view_of(scene, show)


def hinted_bugz(scene: Scene[Play], seat: Seat, step: int) -> Pointed:
    calculation, no_padding = CALCULATION.read(seat.choices), NO_PADDING.read(scene.table.settings)
    hand, colony = hand_of(scene, seat), scene.table.playing.colony
    return hint_points(step, calculation, hand, colony, no_padding=no_padding)


def warning(scene: Scene[Play], verb: str) -> Message | None:
    words, table, play = scene.words, scene.table, scene.table.playing
    if verb != "done" or table.own or table.turn is None:
        return None
    if not play.needed(SPARES.read(table.current.choices)):
        return None
    sure = scene.move(words.text("button-give-up-sure"), "done", "sure", Style.DANGER)
    return Message(words.lines("colonyz-give-up"), ((replace(sure, typed="/done"),),))


def whats_open(scene: Scene[Play], seat: Seat) -> tuple[Line, ...]:
    calculation = CALCULATION.read(seat.choices)
    return open_lines(scene.table.playing.colony, calculation, scene.words, threes=True)


def link_line(words: Words, link: Link) -> Line:
    stars = [str(bug.named) for bug in (*link.laid, *link.used) if bug.face == STAR]
    said = Maths(told(link))
    if not stars:
        return (said,)
    return words.line("colonyz-stars", link=said, stars=", ".join(stars))


def _turn_ended(scene: Scene[Play], ended: TurnEnded) -> Iterator[Line]:
    outcome = "lost" if ended.lost else "safe" if ended.linked else "passed"
    yield scene.words.line(
        f"colonyz-{outcome}",
        player=scene.who(ended.seat),
        flipped=ended.flipped,
        linked=ended.linked,
        needed=ended.needed,
        left=ended.left,
        late=ended.late,
    )
    if ended.missed:
        yield scene.words.line("colonyz-missed", link=Maths(ended.missed), linked=ended.linked)


def _flipping(scene: Scene[Play]) -> Message:
    words, table, seat = scene.words, scene.table, scene.table.current
    lines = words.lines("colonyz-flip", player=scene.player)
    if seat.new:
        spares, seconds = SPARES.read(seat.choices), seconds_for(COLONYZ, table, seat) or 0
        lines += words.lines("colonyz-flip-how", spares=spares, seconds=seconds)
    left = len(table.playing.sets[seat.id])
    most = min(turn.most_to_flip(table), _MOST_FLIP_BUTTONS, left - (left > _LAST_FEW))
    return Message(lines, rows([scene.move(str(n), "flip", str(n)) for n in range(1, most + 1)]))


def _how(scene: Scene[Play]) -> Iterator[Line]:
    words, calculation = scene.words, CALCULATION.read(scene.table.current.choices)
    if calculation.step:
        yield words.line("colonyz-how.sequence", step=calculation.step)
        return
    yield words.line(f"colonyz-how.{calculation}", example=example_of(calculation))
    yield words.line("colonyz-touch")
    if STAR in scene.table.playing.hand:
        yield words.line("colonyz-star")


def _linking(scene: Scene[Play]) -> Message:
    words, play, seat = scene.words, scene.table.playing, scene.table.current
    calculation, needed = CALCULATION.read(seat.choices), play.needed(SPARES.read(seat.choices))
    lines = (
        words.line("colonyz-link", player=scene.player, needed=needed, made=len(play.links)),
        words.line("colonyz-flipped", faces=Maths(show_faces(play.hand))),
        *open_lines(play.colony, calculation, words, threes=len(play.hand) == 1),
        *(_how(scene) if seat.new and not play.links else ()),
        scene.time_left,
    )
    typing = scene.box_button("link", Style.PLAIN if calculation.step else Style.PRIMARY)
    controls = [typing, *scene.hint_buttons()]
    ending = [scene.move(words.text("button-undo"), "undo")] if play.links else []
    if needed:
        ending.append(scene.move(words.text("button-give-up"), "giveup", style=Style.DANGER))
    else:
        ending.append(scene.move(words.text("button-done"), "done", style=Style.CHOSEN))
    bugz = rows(bug_buttons(scene, play.hand), most_rows=3) if calculation.step else ()
    return Message(lines, (*bugz, tuple(controls), tuple(ending)))


def bug_buttons(scene: Scene[Play], hand: tuple[Face, ...]) -> list[Button]:
    faces = hand if len(hand) <= _MOST_BUG_BUTTONS else tuple(dict.fromkeys(hand))
    copies: Counter[Face] = Counter()
    buttons = []
    for face in faces:
        shown = show_faces([face])
        buttons.append(button(shown, scene.move_key("link", shown, copies[face])))
        copies[face] += 1
    return buttons

"""NumBugz Colonyz, as a table runs it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Final

from bot.core.chance import Chance
from bot.core.colonyz import computer, lot, race, turn
from bot.core.colonyz.colony import SET
from bot.core.colonyz.dials import BUGZ, CALCULATION, FLIPS, NO_PADDING, SEAT_BUGZ, SPARES, TIMER
from bot.core.colonyz.events import EVENTS
from bot.core.colonyz.play import Play
from bot.core.colonyz.sets import set_for
from bot.core.maths.answers import read_count
from bot.core.maths.reading import looks_like_link
from bot.core.refusal import Refusal
from bot.core.table.dials import SKILL, Dial
from bot.core.table.game import Attempt, Game, Phase, Step, Then, seconds_for
from bot.core.table.state import Seat, Table
from bot.core.table.timetable import over_days

_FLIP: Final = re.compile(r"\s*flip\s*(.{1,20})", re.IGNORECASE)
_VERB: Final = re.compile(r"\s*(done|undo)[\s.!]*", re.IGNORECASE)


class Colonyz:
    name = "colonyz"
    play_type = Play
    events = EVENTS
    verbs: tuple[str, ...] = ("flip", "link", "undo", "done")
    levels: tuple[Dial[Any], ...] = (CALCULATION, SPARES, SEAT_BUGZ)
    settings: tuple[Dial[Any], ...] = (FLIPS, NO_PADDING, BUGZ)
    timer = TIMER
    searches = True

    def begin(self, table: Table[Play], chance: Chance) -> Step[Play]:
        if over_days(table):
            return lot.begin(table, chance)
        return race.deal(table, chance, again=False)

    def phase(self, play: Play) -> Phase:
        if play.fives:
            return Phase.RACE
        return Phase.QUESTION if play.flipped else Phase.START

    def hear(self, table: Table[Play], seats: Sequence[Seat], text: str) -> tuple[str, str] | None:
        phase = self.phase(table.playing)
        if phase is Phase.START:
            return _hear_flip(text)
        if phase is Phase.QUESTION:
            if said := _VERB.fullmatch(text):
                return said[1].lower(), ""
            if turn.is_star_tap(table, text):
                return "link", text
        runs = any(CALCULATION.read(seat.choices).step for seat in seats)
        return ("link", text) if looks_like_link(text, runs=runs) else None

    def check_order(self, play: Play, verb: str) -> None:
        phase = self.phase(play)
        if phase is Phase.RACE and verb != "link":
            raise Refusal("race-first")
        if (phase is Phase.START) != (verb == "flip"):
            raise Refusal("already-flipped" if play.flipped else "flip-first")

    def move(self, table: Table[Play], attempt: Attempt, chance: Chance) -> Step[Play]:
        match attempt.verb:
            case "flip":
                return turn.flip(table, attempt, chance)
            case "undo":
                return turn.undo(table)
            case "done":
                return turn.end(table, late=False)
        return race.shout(table, attempt) if table.playing.fives else turn.link(table, attempt)

    def time_up(self, table: Table[Play], chance: Chance) -> Step[Play]:
        if table.playing.fives:
            return race.deal(table, chance, again=True)
        return turn.end(table, late=True) if table.playing.flipped else turn.skip(table)

    def without(self, table: Table[Play], seat: Seat, chance: Chance) -> Step[Play]:
        play = table.playing
        play = replace(
            play,
            sets={id: faces for id, faces in play.sets.items() if id != seat.id},
            fives={id: faces for id, faces in play.fives.items() if id != seat.id},
            shouts=tuple(shout for shout in play.shouts if shout.seat != seat.id),
        )
        if seat.id == table.turn:
            return Step(replace(play, flipped=(), links=()), Then.NEXT_TURN)
        return Step(play, Then.SAME_CLOCK)

    def with_latecomer(self, table: Table[Play], seat: Seat, chance: Chance) -> Play:
        play, faces = table.playing, set_for(seat.choices, table.settings)
        sets, dealt = {**play.sets, seat.id: faces}, {**play.dealt, seat.id: len(faces)}
        play = replace(play, sets=sets, dealt=dealt)
        if not play.fives:
            return play
        five = race.five_for(seat, chance, NO_PADDING.read(table.settings), faces)
        return replace(play, fives={**play.fives, seat.id: five})

    def leaders(self, play: Play) -> tuple[int, ...]:
        return play.leaders

    def progress(self, table: Table[Play]) -> float:
        return float(max(map(table.playing.share_linked, table.playing.sets)))

    def computer_moves(
        self, table: Table[Play], seat: Seat, chance: Chance
    ) -> Sequence[tuple[str, str]]:
        play, skill = table.playing, SKILL.read(seat.choices)
        calculation, spares = CALCULATION.read(seat.choices), SPARES.read(seat.choices)
        seconds = seconds_for(self, table, seat)
        if play.fives:
            return [("link", play.shouts[0].text)]
        if not play.flipped:
            own, most = play.sets[seat.id], turn.most_to_flip(table)
            behind = len(own) - min(len(play.sets[s.id]) for s in table.seats if s is not seat)
            count = computer.how_many(
                skill, calculation, spares, own, most, play.safe, behind, chance, seconds=seconds
            )
            return [("flip", str(count))]
        links = computer.plan(
            skill,
            calculation,
            play.hand,
            spares,
            play.colony,
            chance,
            seconds=seconds,
            no_padding=NO_PADDING.read(table.settings),
        )
        return [*(("link", text) for text in links), ("done", "")]

    def computer_in_race(self, table: Table[Play]) -> tuple[float, int] | None:
        shouts = table.playing.shouts
        return (shouts[0].seconds, shouts[0].seat) if shouts else None


def _hear_flip(text: str) -> tuple[str, str] | None:
    """`flip 4`, or just the number. An equation's answer is not a number to flip."""
    if said := _FLIP.fullmatch(text):
        counted = said[1].strip().lower() == "all" or read_count(said[1]) is not None
        return ("flip", said[1]) if counted else None
    count = None if "=" in text else read_count(text)
    return ("flip", text) if count is not None and 1 <= count <= len(SET) else None


COLONYZ: Final[Game[Play]] = Colonyz()

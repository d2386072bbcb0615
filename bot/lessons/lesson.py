"""A lesson, as plain values. Field names are the stored format: rename none of them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Final
from zlib import crc32

from bot.core.refusal import Refusal
from bot.core.table.dials import DAYS, LIMIT, WAIT, WHOSE, Choices, Dial, spelt
from bot.core.table.seating import table_dials
from bot.core.table.state import FEWEST_SEATS, MOST_SEATS
from bot.games.registry import GAMES, level_dial

MOST_PUPILS: Final = 60
# All in seconds.
EXTRA_TIME: Final = 5 * 60
LONGEST_LAST_ROUND: Final = 5 * 60
LONGEST_WAIT: Final = 4 * 60 * 60  # in its lobby or paused, before it is taken as forgotten

MINUTES: Final = Dial(
    "minutes", spelt(range(5, 121)), "20", ("10", "15", "20", "30", "45", "60"), bare=True
)
SIZE: Final = Dial("size", spelt(range(FEWEST_SEATS, MOST_SEATS + 1)), "3")
_USUAL: Final = {"wait": "20"}  # pupils should be calculating, not waiting


class Part(StrEnum):
    GATHERING = "gathering"
    RUNNING = "running"
    PAUSED = "paused"
    CLOSING = "closing"  # each table is finishing its round
    OVER = "over"


@dataclass(frozen=True)
class Room:
    number: int
    pupils: tuple[int, ...]
    place: str | None = None  # its address within the community, once it has been opened
    greeted: tuple[int, ...] = ()  # pupils who have been shown the way there
    table: int | None = None  # its latest
    seated: tuple[int, ...] = ()  # pupils who have had a seat at that table
    held: bool = False  # that table was paused with the whole lesson
    ended_at: float | None = None  # when that table was seen to be over
    games: int = 0  # played to a winner
    done: bool = False  # it has been told that the lesson is over
    leaving: tuple[int, ...] = ()  # pupils who have yet to be shown the way back to the hall
    adjusted: Choices = field(default_factory=dict)  # the lesson's, as last passed on to its table

    def changed(self, **changes: Any) -> "Room":
        """Whoever has left, even as they were being greeted or seated, comes back as new."""
        room = replace(self, **changes)
        greeted = tuple(each for each in room.greeted if each in room.pupils)
        seated = tuple(each for each in room.seated if each in room.pupils)
        return replace(room, greeted=greeted, seated=seated)


@dataclass(frozen=True)
class Lesson:
    game: str
    seed: str
    teacher: int  # a person
    opened_at: float
    until: float  # when this part ends by itself
    choices: Choices = field(default_factory=dict)
    part: Part = Part.GATHERING
    left: float = 0  # seconds, while it is paused
    cut_short: bool = False  # the last round is not waited for
    pupils: tuple[int, ...] = ()
    rooms: tuple[Room, ...] = ()
    panel: str | None = None  # the id of its message in the hall
    raised: int = 0  # how often that message has been wanted afresh
    ending_due: bool = False  # it is over, and the class has yet to be shown its ending
    saved_at: float = field(default=0, compare=False)
    away: tuple[int, ...] = ()  # pupils who have left, and may join again
    out: tuple[int, ...] = ()  # and those who may not, until the teacher lets them back
    adjusted: Choices = field(default_factory=dict)  # the choices that were made after it began

    @property
    def level(self) -> Choices:
        """For pupils who have none of their own."""
        dial = level_dial(self.game)
        return {dial.name: dial.chosen(self.choices)}

    @property
    def settings(self) -> Choices:
        names = {dial.name for dial in (*table_dials(GAMES[self.game].rules), LIMIT, WHOSE)}
        return {name: value for name, value in self.choices.items() if name in names}

    @property
    def is_open(self) -> bool:
        """There is still something to do for it, after a restart too."""
        return self.part is not Part.OVER or self.ending_due

    @property
    def tag(self) -> str:
        """On the teacher's buttons, so that they cannot steer a later lesson."""
        return f"#{crc32(self.seed.encode()):x}"

    def room(self, number: int) -> Room:
        return self.rooms[number - 1]

    def room_of(self, person: int) -> Room | None:
        return next((room for room in self.rooms if person in room.pupils), None)

    def with_room(self, number: int, **changes: Any) -> "Lesson":
        rooms = (r.changed(**changes) if r.number == number else r for r in self.rooms)
        lesson = replace(self, rooms=tuple(rooms))
        return lesson.over() if all(room.done for room in lesson.rooms) else lesson

    def joined_by(self, person: int) -> "Lesson":
        if person in self.pupils:
            return self
        self._need(Part.GATHERING, Part.RUNNING, Part.PAUSED)
        if person in self.out:
            raise Refusal("class", "sat-out")
        if len(self.pupils) == MOST_PUPILS:
            raise Refusal("class", "full", most=MOST_PUPILS)
        lesson = replace(self, pupils=(*self.pupils, person), away=_less(self.away, person))
        return lesson if self.part is Part.GATHERING else lesson._seating_late(person)

    def left_by(self, person: int) -> "Lesson":
        if person not in self.pupils:
            return self
        rooms = tuple(
            room.changed(pupils=_less(room.pupils, person), leaving=(*room.leaving, person))
            if person in room.pupils
            else room
            for room in self.rooms
        )
        pupils = _less(self.pupils, person)
        return replace(self, pupils=pupils, rooms=rooms, away=(*self.away, person))

    def seen_out(self, number: int, people: Sequence[int]) -> "Lesson":
        return self.with_room(number, leaving=_less(self.room(number).leaving, *people))

    def sat_out(self, person: int) -> "Lesson":
        lesson = self.left_by(person)
        out = (*_less(self.out, person), person)
        return replace(lesson, away=_less(lesson.away, person), out=out)

    def let_back(self, person: int) -> "Lesson":
        if person not in self.out:
            raise Refusal("class", "not-out")
        return replace(self, out=_less(self.out, person)).joined_by(person)

    @property
    def dials(self) -> tuple[Dial[Any], ...]:
        """Those that can be changed now."""
        dials = lesson_dials(self.game)
        return dials if self.part is Part.GATHERING else tuple(d for d in dials if d.live)

    def chosen(self, choices: Choices) -> "Lesson":
        if choices.keys() - {dial.name for dial in self.dials}:
            self._need(Part.GATHERING)
        self._need(Part.GATHERING, Part.RUNNING, Part.PAUSED)
        adjusted = {} if self.part is Part.GATHERING else {**self.adjusted, **choices}
        return replace(self, choices={**self.choices, **choices}, adjusted=adjusted)

    def begun(self, ranked: Sequence[int], now: float) -> "Lesson":
        """Pupils are dealt like cards, so tables are alike in size and in their mix of levels."""
        self._need(Part.GATHERING)
        if not ranked:
            raise Refusal("class", "empty")
        count = -(-len(ranked) // SIZE.read(self.choices))
        count = max(1, min(count, len(ranked) // FEWEST_SEATS))
        rooms = tuple(Room(n + 1, tuple(ranked[n::count])) for n in range(count))
        until = now + MINUTES.read(self.choices) * 60
        return replace(self, part=Part.RUNNING, pupils=tuple(ranked), rooms=rooms, until=until)

    def paused(self, now: float) -> "Lesson":
        self._need(Part.RUNNING)
        return replace(self, part=Part.PAUSED, left=self.until - now, until=now + LONGEST_WAIT)

    def resumed(self, now: float) -> "Lesson":
        self._need(Part.PAUSED)
        return replace(self, part=Part.RUNNING, until=now + self.left, left=0)

    def extended(self) -> "Lesson":
        self._need(Part.RUNNING)
        return replace(self, until=self.until + EXTRA_TIME)

    def cancelled(self) -> "Lesson":
        self._need(Part.GATHERING)
        return self.over()

    def ended(self, now: float) -> "Lesson":
        """Tables that are playing get to finish the round."""
        if self.part is Part.RUNNING:
            return replace(self, part=Part.CLOSING, until=now + LONGEST_LAST_ROUND)
        return self if self.part is Part.CLOSING else self.cut(now)

    def cut(self, now: float) -> "Lesson":
        if self.part in (Part.GATHERING, Part.OVER):
            return self.over()
        ending = replace(self, part=Part.CLOSING, cut_short=True, until=now + LONGEST_LAST_ROUND)
        return self if self.cut_short else ending

    def at(self, now: float) -> "Lesson":
        """What the passing of time makes of it."""
        if now < self.until or self.part is Part.OVER:
            return self
        if self.part is Part.RUNNING:
            return self.ended(now)
        return self.over() if self.cut_short else self.cut(now)

    def taken_up(self, now: float) -> "Lesson":
        """After a restart. However long that took, its tables still have to be ended."""
        if self.cut_short:
            return replace(self, until=now + LONGEST_LAST_ROUND)
        return self.put_back(self.saved_at - now)

    def put_back(self, seconds: float) -> "Lesson":
        """If the clock has gone back by `seconds`, so does the end: the lesson gets no longer."""
        return replace(self, until=self.until - seconds) if seconds > 0 else self

    def raised_afresh(self) -> "Lesson":
        return replace(self, panel=None, raised=self.raised + 1)

    def over(self) -> "Lesson":
        if self.part is Part.OVER:
            return self
        return replace(self, part=Part.OVER, ending_due=bool(self.rooms))

    def finished(self) -> "Lesson":
        return replace(self, ending_due=False)

    def _seating_late(self, person: int) -> "Lesson":
        """At the smallest table, unless even that is over size. Then a computer is company."""
        room = min(self.rooms, key=lambda room: (not room.pupils, len(room.pupils)))
        if len(room.pupils) >= min(MOST_SEATS, SIZE.read(self.choices) + 1):
            empty = (room for room in self.rooms if not room.pupils)
            room = next(empty, Room(len(self.rooms) + 1, ()))
        lesson = self if room in self.rooms else replace(self, rooms=(*self.rooms, room))
        return lesson.with_room(room.number, pupils=(*room.pupils, person))

    def _need(self, *parts: Part) -> None:
        if self.part not in parts:
            raise Refusal("class", self.part)


def _less(people: tuple[int, ...], *those: int) -> tuple[int, ...]:
    return tuple(each for each in people if each not in those)


_WAIT: Final = replace(WAIT, values={name: v for name, v in WAIT.values.items() if name != DAYS})


def lesson_scope(game: str) -> str:
    """Where a class keeps the choices of its last lesson of that game."""
    return f"class {game}"


def lesson_dials(game: str) -> tuple[Dial[Any], ...]:
    settings = (_WAIT if dial is WAIT else dial for dial in table_dials(GAMES[game].rules))
    return (level_dial(game), MINUTES, SIZE, *settings, LIMIT, WHOSE)


def new_lesson(game: str, seed: str, teacher: int, choices: Choices, now: float) -> Lesson:
    choices = {**_USUAL, **GAMES[game].in_class, **choices}
    return Lesson(game, seed, teacher, now, now + LONGEST_WAIT, choices)

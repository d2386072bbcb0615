"""What a table needs from a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, Protocol, TypeVar

from bot.core.chance import Chance
from bot.core.refusal import Refusal
from bot.core.table.dials import LIMIT, SEAT_TIMER, Dial
from bot.core.table.events import Event
from bot.core.table.state import Seat, Table

P = TypeVar("P")


class Phase(Enum):
    START = auto()  # a player has yet to roll or flip
    QUESTION = auto()  # they have a calculation to make
    CHOICE = auto()  # they have something to choose
    RACE = auto()  # everyone has a calculation to make


class Then(Enum):
    SAME_CLOCK = auto()
    FRESH_CLOCK = auto()
    NEXT_TURN = auto()


@dataclass(frozen=True)
class Attempt:
    seats: tuple[Seat, ...]  # one, but in a race any of one account's
    verb: str
    text: str = ""
    seconds: float = 0  # on the clock so far

    @property
    def seat(self) -> Seat:
        return self.seats[0]


@dataclass(frozen=True)
class Step(Generic[P]):
    play: P
    then: Then
    events: tuple[Event, ...] = ()
    turn: int | None = None  # gives the turn to this seat, before `then`
    winners: tuple[int, ...] = ()
    refusal: Refusal | None = None  # why the rest of a move was not made


class Game(Protocol[P]):
    name: str
    play_type: type[P]
    events: tuple[type[Event], ...]
    levels: tuple[Dial[Any], ...]  # for each seat; the first is its difficulty
    settings: tuple[Dial[Any], ...]
    timer: Dial[int | None]
    searches: bool  # a move can take more than a few milliseconds to judge

    @property
    def verbs(self) -> tuple[str, ...]: ...

    def begin(self, table: Table[P], chance: Chance) -> Step[P]: ...

    def phase(self, play: P) -> Phase: ...

    def hear(self, table: Table[P], seats: Sequence[Seat], text: str) -> tuple[str, str] | None:
        """The verb and text that an ordinary message stands for, or None for chatter."""

    def check_order(self, play: P, verb: str) -> None:
        """Raise Refusal if something else must come first."""

    def move(self, table: Table[P], attempt: Attempt, chance: Chance) -> Step[P]:
        """Or raise Refusal."""

    def time_up(self, table: Table[P], chance: Chance) -> Step[P]:
        """In any phase. It is also what a skip does."""

    def without(self, table: Table[P], seat: Seat, chance: Chance) -> Step[P]:
        """`seat` has just been taken from `table`."""

    def with_latecomer(self, table: Table[P], seat: Seat, chance: Chance) -> P:
        """`seat` has just been added to `table`, and starts as the others did."""

    def leaders(self, play: P) -> tuple[int, ...]:
        """The seats that are nearest to winning."""

    def progress(self, table: Table[P]) -> float:
        """How far the leaders have got, from 0 to 1."""

    def computer_moves(
        self, table: Table[P], seat: Seat, chance: Chance
    ) -> Sequence[tuple[str, str]]:
        """What it sends for this prompt. If that does not settle it, its time runs out."""

    def computer_in_race(self, table: Table[P]) -> tuple[float, int] | None:
        """After how many seconds the quickest computer shouts, and its seat."""


def seconds_for(game: Game[P], table: Table[P], seat: Seat) -> int | None:
    if table.own:
        return None
    own = SEAT_TIMER.read(seat.choices)
    seconds = game.timer.read(table.settings) if own == "table" else own
    return seconds and min(seconds, longest_wait(table) or seconds)


def longest_wait(table: Table[P]) -> int | None:
    """For one move, timed or not. Only a lesson has a limit."""
    return None if table.lesson is None else LIMIT.read(table.settings)

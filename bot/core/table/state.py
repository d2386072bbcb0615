"""A table: one game, from its lobby to its end.

- Seats are in the order of joining, which is the order of play, and their ids rise with it.
- While the game is on there is a person who is not sitting out, and two seats or an own game.
- A clock runs only once its prompt has been delivered.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, Generic, TypeVar

from bot.core.colours import Colour
from bot.core.table.dials import Choices
from bot.core.table.own import Own

P = TypeVar("P")

FEWEST_SEATS: Final = 2
MOST_SEATS: Final = len(Colour)
_QUICKEST_ROUND: Final = 10  # seconds; an answer to their last question is older than this
MISSES_TO_SIT_OUT: Final = 2


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Halt(StrEnum):
    """Why a game is paused. Only the host's pause needs the host to end it."""

    HOST = "host"
    IDLE = "idle"
    UNREACHABLE = "unreachable"


@dataclass(frozen=True)
class Seat:
    id: int
    colour: Colour
    person: int | None  # None for a computer
    place: int
    guest: int = 0  # which of that person's guests, from 1; 0 for their own seat
    choices: Choices = field(default_factory=dict)
    missed: int = 0  # turns skipped running
    child: int | None = None  # a named guest's own person; `person` is the account that plays
    new: bool = True  # its player has yet to finish a turn of this game, so rules are spelt out
    replaced: Choices | None = None  # once evened up, its own choices that the handicap replaces

    @property
    def own_choices(self) -> Choices:
        """A handicap is for one game with these people, so only these are carried to another."""
        return {**self.choices, **(self.replaced or {})}

    @property
    def handicap(self) -> Choices | None:
        return None if self.replaced is None else {n: self.choices[n] for n in self.replaced}

    @property
    def computer(self) -> bool:
        return self.person is None

    @property
    def player(self) -> int | None:
        """Whose level and records it has. None for a computer or an unnamed guest."""
        return self.child if self.guest else self.person

    @property
    def sitting_out(self) -> bool:
        return self.missed >= MISSES_TO_SIT_OUT


@dataclass(frozen=True)
class Delivery:
    at: float
    stamp: float | None = None  # the same moment by the platform's clock


@dataclass(frozen=True)
class Countdown:
    serial: int = 0  # tells a delivery of this countdown from that of an earlier one
    set_at: float = 0
    allowed: float | None = None  # seconds; None if untimed
    # Both by place, and only for the places whose move it is.
    deliveries: Mapping[int, Delivery] = field(default_factory=dict)
    asked: Mapping[int, float] = field(default_factory=dict)  # the stamp of the prompt's first
    reminded: bool = False
    sent_at: float | None = None  # to a place that says when it has shown the prompt
    held: bool = False  # it carries on from an earlier one, for a prompt that has been seen
    spent: float = 0  # seconds, on the earlier ones that it carries on from
    # By place, the stamp of the last prompt before this one. No answer to this one is older.
    earlier: Mapping[int, float] = field(default_factory=dict)

    @property
    def started(self) -> float | None:
        """For the last place to have been told."""
        return max((delivery.at for delivery in self.deliveries.values()), default=None)

    def elapsed(self, now: float, place: int | None = None, stamp: float | None = None) -> float:
        """In that place, and by whichever clock is kinder to the player."""
        if place is None:
            return 0 if self.started is None else max(0, now - self.started)
        delivery = self.deliveries.get(place)
        if delivery is None:
            return 0
        seconds, stamped = now - delivery.at, self.stamped(place, stamp)
        return max(0, seconds if stamped is None else min(seconds, stamped))

    def stamped(self, place: int, stamp: float | None) -> float | None:
        """Seconds by the platform's clock alone, if it has stamped both ends."""
        delivery = self.deliveries.get(place)
        if stamp is None or delivery is None or delivery.stamp is None:
            return None
        return stamp - delivery.stamp

    def soonest(self, place: int, now: float, *, interrupted: bool) -> float:
        """The earliest stamp that an answer to this prompt can have."""
        first, earlier = self.asked.get(place, 0), self.earlier.get(place, 0)
        if 0 < first < earlier:  # the platform's clock has been put back
            earlier = 0
        if interrupted:  # they may have answered a copy that we lost track of
            delivery = self.deliveries.get(place)
            first -= (delivery.at if delivery else now) - self.set_at + _QUICKEST_ROUND
        return max(first, earlier)


@dataclass(frozen=True)
class Claim:
    """The quickest good shout in a race, held while a chat that was told later may yet beat it."""

    seat: int
    verb: str
    text: str
    seconds: float
    at: float


@dataclass(frozen=True)
class Table(Generic[P]):
    game: str
    seed: str  # secret
    host: int  # a person
    active_at: float  # when a person last acted
    settings: Choices = field(default_factory=dict)
    stage: Stage = Stage.LOBBY
    invited: bool = False  # other chats may join, and this one has been told so
    lesson: int | None = None  # its class's hall, a place. The host is the teacher, with no seat
    seats: tuple[Seat, ...] = ()
    gone: tuple[Seat, ...] = ()  # kept so that events about them can still be told
    drawn: int = 0  # how much chance has been used
    play: P | None = None  # the game's own state, once it has begun
    turn: int | None = None  # a seat; None in a race
    starter: int | None = None  # the seat with which each round begins
    last_round: bool = False  # when it ends, the leaders win
    prompt: int = 0  # rises whenever something new is asked; buttons carry it
    countdown: Countdown = field(default_factory=Countdown)
    claim: Claim | None = None
    hints: tuple[int, ...] = ()  # a seat for each hint given since the last move
    silent_races: int = 0
    halt: Halt | None = None
    winners: tuple[int, ...] = ()
    paused_by_player: bool = False  # so resuming gives no fresh clock
    next_nudge: float = 0  # over days, there is none before this
    unconfirmed: int | None = None  # the last number that the player was asked about
    own: Own | None = None  # set for an own game

    @property
    def playing(self) -> P:
        if self.play is None:
            raise LookupError("the game has not begun")
        return self.play

    @property
    def current(self) -> Seat:
        if self.turn is None:
            raise LookupError("it is nobody's turn")
        return self.seat(self.turn)

    @property
    def humans(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if not seat.computer)

    @property
    def evened(self) -> bool:
        return any(seat.replaced is not None for seat in self.seats)

    @property
    def people(self) -> frozenset[int]:
        seated = (each for seat in (*self.seats, *self.gone) for each in (seat.person, seat.child))
        return frozenset(person for person in (self.host, *seated) if person is not None)

    @property
    def places(self) -> frozenset[int]:
        return frozenset(seat.place for seat in self.humans)

    @property
    def home(self) -> int | None:
        """The host's place. Only its admins have a say over the whole table."""
        return next((seat.place for seat in self.seats_of(self.host)), None)

    @property
    def awaited(self) -> frozenset[int]:
        """The places whose delivery starts the clock."""
        if self.turn is None or self.current.computer:
            return self.places
        return frozenset({self.current.place})

    def seat(self, id: int) -> Seat:
        return next(seat for seat in (*self.seats, *self.gone) if seat.id == id)

    def seats_of(self, person: int | None) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.humans if seat.person == person)

    def seat_of_child(self, child: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.child == child), None)

    def asked_of(self, person: int | None) -> tuple[Seat, ...]:
        """Those of a person's seats that may move now."""
        if self.stage is not Stage.PLAYING:
            return ()
        return tuple(seat for seat in self.seats_of(person) if self.turn in (None, seat.id))

    def next_guest(self, person: int) -> int:
        taken = {seat.guest for seat in self.seats_of(person)}
        return next(number for number in range(1, MOST_SEATS + 2) if number not in taken)

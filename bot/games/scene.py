"""A table at one moment, with what is needed to put it into words."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

from bot.core.table.dials import HINTS
from bot.core.table.events import Event
from bot.core.table.game import longest_wait
from bot.core.table.state import Seat, Table
from bot.messages.button_data import Key
from bot.messages.layout import button, joined
from bot.messages.names import shortened
from bot.messages.structure import (
    Box,
    Button,
    Deadline,
    Line,
    Mention,
    Message,
    Purpose,
    Row,
    Strong,
    Style,
    Text,
)
from bot.messages.words import Words
from bot.ports import Person

P = TypeVar("P")


@dataclass(frozen=True)
class Scene(Generic[P]):
    id: int
    version: int
    table: Table[P]
    people: Mapping[int, Person]
    words: Words
    now: float
    place: int | None = None  # where it is shown; None for everywhere
    pings: bool = True  # False in a reply, which is not news to anyone

    @property
    def game_name(self) -> str:
        return self.words.text(f"game-{self.table.game}")

    def is_here(self, seat: Seat) -> bool:
        return not seat.computer and self.place in (None, seat.place)

    @property
    def asked_here(self) -> tuple[Seat, ...]:
        table = self.table
        return tuple(s for s in table.seats if self.is_here(s) and table.turn in (None, s.id))

    def person(self, seat: Seat) -> Person | None:
        return None if seat.person is None else self.people.get(seat.person)

    def name(self, seat: Seat) -> str:
        if seat.computer:
            return self.words.text("computer")
        person = self.people.get(seat.child or 0) if seat.guest else self.person(seat)
        return person.name if person and person.name else self.colour(seat)

    def colour(self, seat: Seat) -> str:
        return self.words.text("colour", colour=seat.colour)

    def badge(self, seat: Seat) -> str:
        return self.words.text("badge", colour=seat.colour)

    def who(self, seat: Seat | int) -> Line:
        """The colour tells two players of one name apart."""
        seat = self.table.seat(seat) if isinstance(seat, int) else seat
        return (Text(f"{self.badge(seat)} "), Strong(self.name(seat)))

    def said_to(self, seat: Seat | int, lines: Sequence[Line]) -> tuple[Line, ...]:
        """For an account with several seats, which must be told the one that is meant."""
        return (self.words.line("said-to", player=self.who(seat), said=lines[0]), *lines[1:])

    def with_account(self, seat: Seat, *, ping: bool = False) -> Line:
        """Like `who`, but a guest's account is named too."""
        person = self.person(seat)
        if person is None or not person.name:
            return self.who(seat)
        ping = ping and self.pings and self.is_here(seat)
        account = Mention(person.name, person.user) if ping else Strong(person.name)
        if seat.guest:
            return self.words.line("guest", guest=self.who(seat), account=account)
        return (Text(f"{self.badge(seat)} "), account)

    @property
    def player(self) -> Line:
        """Whose turn it is: the only ping."""
        return self.with_account(self.table.current, ping=True)

    @property
    def host(self) -> Line:
        seats = self.table.seats_of(self.table.host)
        return self.with_account(seats[0]) if seats else self.words.line("the-host")

    def scores(self, scores: Mapping[int, int]) -> Line:
        return joined(f"{self.badge(seat)} {scores[seat.id]}" for seat in self.table.seats)

    @property
    def seconds_left(self) -> float | None:
        countdown = self.table.countdown
        if countdown.allowed is None:
            return None
        place = self.place if self.place in self.table.awaited else None
        return max(0, countdown.allowed - countdown.elapsed(self.now, place))

    @property
    def time_left(self) -> Line:
        left = self.seconds_left
        if left is None:
            limit = longest_wait(self.table)
            return self.words.line("untimed-in-lesson" if limit else "untimed", seconds=limit or 0)
        return (
            Deadline(
                self.words.text("time-left", seconds=max(1, math.ceil(left))), self.now + left
            ),
        )

    def move_key(self, command: str, text: str = "", copy: int = 0) -> Key:
        """`copy` tells apart two buttons in one message that do the same thing."""
        once = f"{self.version}.{copy}" if copy else str(self.version)
        return Key(command, text, self.id, self.table.prompt, once)

    def move(self, label: str, command: str, text: str = "", style: Style = Style.PLAIN) -> Button:
        return button(label, self.move_key(command, text), style)

    def action(self, command: str, text: str = "", style: Style = Style.PLAIN) -> Button:
        """A button that works until the table closes."""
        key = Key(command, text, self.id, once=str(self.version))
        return button(self.words.text(f"button-{command}"), key, style)

    def only_for(self, seats: Iterable[Seat], *buttons: Button, admins: bool = False) -> Row:
        """None at all in a chat where nobody could use them."""
        people = (self.person(seat) for seat in seats if self.is_here(seat))
        users = frozenset(person.user for person in people if person)
        purpose = Purpose.HOST if admins else Purpose.OTHER
        return tuple(replace(each, users=users, purpose=purpose) for each in buttons if users)

    def box_button(self, command: str, style: Style = Style.PRIMARY) -> Button:
        label = self.words.text(f"button-{command}")
        return button(label, self.move_key(command), style, opens_box=True)

    def hint_buttons(self) -> tuple[Button, ...]:
        allowed = HINTS.read(self.table.settings)
        return (self.move(self.words.text("button-hint"), "hint"),) if allowed else ()

    def box(self, command: str, title: str, example: str, *, several_lines: bool = False) -> Box:
        table = self.table
        asked = map(self.person, self.asked_here)
        users = tuple(dict.fromkeys(person.user for person in asked if person))
        key = Key(command, table=self.id, prompt=table.prompt)
        label = self.words.text(f"box-{command}")
        return Box(shortened(title, 45), label, example, str(key), users, several_lines)


def mark_of(table: int, serial: int) -> str:
    """A countdown's name, by which a page says that it has shown the question."""
    return f"{table}.{serial}"


class Wording(Protocol[P]):
    """One game's words."""

    def tell(self, scene: Scene[P], events: Sequence[Event]) -> Iterator[Line]:
        """Some of the game's own events, in order."""

    def standings(self, scene: Scene[P]) -> Line: ...

    def prompt(self, scene: Scene[P]) -> Message:
        """What the person whose turn it is can do now."""

    def box(self, scene: Scene[P]) -> Box | None:
        """Where to type the next move, if it can be typed."""

    def by_tapping(self, scene: Scene[P]) -> bool:
        """Whether the prompt's buttons are all that the player needs."""

    def hint(self, scene: Scene[P], seat: Seat, step: int) -> tuple[Line, ...]: ...

    def view(self, scene: Scene[P], show: str = "") -> object:
        """For the Painter. `show` is what followed `/board`."""

"""Everything that can be done to a table. A seed and its actions rebuild any game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core.colours import Colour
from bot.core.table.dials import Choices


@dataclass(frozen=True)
class ByPerson:
    person: int
    admin: bool = field(default=False, kw_only=True)  # they run the chat


@dataclass(frozen=True)
class Join(ByPerson):
    place: int
    choices: Choices = field(default_factory=dict)
    guest: bool = False
    # Which of their guests, since an unnamed one's level is remembered by that. If that guest is
    # seated already, a `child` takes the seat over.
    number: int = 0
    hosts: bool = False  # in a rematch: they were the host, and are again
    child: int | None = field(default=None, kw_only=True)  # as in Seat, and so is the next
    new: bool = field(default=True, kw_only=True)


@dataclass(frozen=True)
class AddComputer(ByPerson):
    place: int
    choices: Choices = field(default_factory=dict)


@dataclass(frozen=True)
class SetLevel(ByPerson):
    seat: int
    choices: Choices


@dataclass(frozen=True)
class SetSettings(ByPerson):
    choices: Choices


@dataclass(frozen=True)
class Even(ByPerson):
    handicaps: Mapping[int, Choices]  # by seat; any other seat has its own choices back


@dataclass(frozen=True)
class Raise(ByPerson):
    pass


@dataclass(frozen=True)
class Invite(ByPerson):
    pass


@dataclass(frozen=True)
class Begin(ByPerson):
    pass


@dataclass(frozen=True)
class Release(ByPerson):
    """Begin an own game that was waiting. Its level and team are settled only now.

    Once it has begun, this only changes when it `ends`.
    """

    choices: Choices
    team: Colour | None = None
    ends: float | None = None


@dataclass(frozen=True)
class Move(ByPerson):
    verb: str  # one of the game's: "roll", "link"
    text: str = ""
    seat: int | None = None  # in a race, which of the person's seats; None for any
    stamp: float | None = None  # when it was sent, by the platform's clock
    interrupted: bool = False  # as in Wake
    may_have_waited: bool = False  # unread, so only its stamp can show that it was late


@dataclass(frozen=True)
class Hint(ByPerson):
    seat: int | None = None


@dataclass(frozen=True)
class Leave(ByPerson):
    seat: int | None = None  # None for all of theirs


@dataclass(frozen=True)
class Kick(ByPerson):
    seat: int


@dataclass(frozen=True)
class Pause(ByPerson):
    pass


@dataclass(frozen=True)
class Resume(ByPerson):
    pass


@dataclass(frozen=True)
class Skip(ByPerson):
    pass


@dataclass(frozen=True)
class Stop(ByPerson):
    pass


@dataclass(frozen=True)
class CallTime(ByPerson):
    """The leaders win: when the round is finished, or else at once."""

    at_once: bool = False


@dataclass(frozen=True)
class Delivered:
    serial: int  # of the countdown that the message showed
    stamp: float | None = None
    place: int | None = None  # None for everywhere at once
    retried: bool = False  # an earlier try may have arrived too


@dataclass(frozen=True)
class Sent:
    """A question has gone to a place that will say when it has been shown."""

    serial: int
    place: int


@dataclass(frozen=True)
class Shown:
    serial: int
    place: int
    stamp: float  # by the clock that will stamp their move
    age: float  # seconds since


@dataclass(frozen=True)
class Wake:
    interrupted: bool = False  # for part of this countdown, the bot could not take a move
    unheard: frozenset[int] = frozenset()  # places that this process cannot hear just now
    cut_off: bool = False  # the line of whoever is asked is down
    hours: Mapping[int, int] = field(default_factory=dict, hash=False)  # of the day, by place


@dataclass(frozen=True)
class Unreachable:
    """The bot may not post in a place."""

    place: int


@dataclass(frozen=True)
class Abandon:
    """A place is gone, or its admin has taken it out of a game with other chats."""

    place: int


Delivering = Delivered | Sent | Shown
Action = ByPerson | Delivering | Wake | Unreachable | Abandon

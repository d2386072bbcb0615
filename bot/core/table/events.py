"""What happens at a table, whatever its game. Events are stored under their class's name."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Final

from bot.core.table.dials import Choices
from bot.core.table.state import Halt


@dataclass(frozen=True)
class Event:
    news: ClassVar[bool] = True  # the chat is told
    pictured: ClassVar[bool] = True  # and shown the board


@dataclass(frozen=True)
class Aside(Event):
    pictured = False


class Ending(StrEnum):
    STOPPED = "stopped"
    IDLE = "idle"
    DESERTED = "deserted"
    PLACE_GONE = "place-gone"
    TIME = "time"  # it was called before anyone could lead


@dataclass(frozen=True)
class Seated(Event):
    seat: int


@dataclass(frozen=True)
class LevelSet(Aside):
    seat: int
    choices: Choices


@dataclass(frozen=True)
class SettingsSet(Aside):
    choices: Choices


@dataclass(frozen=True)
class Evened(Aside):
    """The seats' handicaps have been set, or taken back."""


@dataclass(frozen=True)
class Raised(Aside):
    """The lobby is wanted again at the foot of the chat."""


@dataclass(frozen=True)
class Invited(Aside):
    pass


@dataclass(frozen=True)
class Claimed(Aside):
    news = False
    seat: int
    seconds: float


@dataclass(frozen=True)
class Began(Event):
    pass


@dataclass(frozen=True)
class DrawnByLot(Event):
    """This seat goes first, where there would have been a race."""

    seat: int


@dataclass(frozen=True)
class Left(Event):
    seat: int
    kicked: bool


@dataclass(frozen=True)
class Hosted(Aside):
    seat: int


@dataclass(frozen=True)
class Hinted(Aside):
    news = False
    seat: int
    step: int


@dataclass(frozen=True)
class Reminded(Aside):
    pass


@dataclass(frozen=True)
class ZoneAssumed(Aside):
    """The nudge came at an hour that may be wrong, since the chat has no time zone."""


@dataclass(frozen=True)
class Skipped(Event):
    seat: int | None  # None for a race
    by_host: bool = False
    sits_out: bool = False
    unreached: bool = False  # their chat could not be told, or heard
    overdue: bool = False  # a lesson's limit came before any timer of theirs


@dataclass(frozen=True)
class Returned(Aside):
    seat: int


@dataclass(frozen=True)
class Paused(Aside):
    halt: Halt


@dataclass(frozen=True)
class Resumed(Event):
    pass


@dataclass(frozen=True)
class Interrupted(Event):
    """The bot could not listen for a while, so the question gets a fresh clock."""


@dataclass(frozen=True)
class LastRound(Aside):
    pass


@dataclass(frozen=True)
class Won(Event):
    seats: tuple[int, ...]
    last_left: bool = False
    on_time: bool = False  # they led when time was called


@dataclass(frozen=True)
class Closed(Aside):
    ending: Ending


EVENTS: Final[tuple[type[Event], ...]] = (
    *(Seated, LevelSet, SettingsSet, Raised, Invited, Claimed, Began, Left, Hosted, Hinted),
    *(Reminded, Skipped, Returned, Paused, Resumed, Interrupted, LastRound, Won, Closed),
    *(DrawnByLot, ZoneAssumed),
    Evened,
)

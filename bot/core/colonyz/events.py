"""What happens in a game of Colonyz."""

from dataclasses import dataclass
from typing import Final

from bot.core.colonyz.colony import Face, Link
from bot.core.table.events import Event


@dataclass(frozen=True)
class Dealt(Event):
    fives: tuple[tuple[int, tuple[Face, ...]], ...]  # by seat
    again: bool


@dataclass(frozen=True)
class Linked(Event):
    seat: int
    link: Link
    seconds: float  # since the last link, or the flip
    hinted: bool
    opening: bool = False


@dataclass(frozen=True)
class Flipped(Event):
    seat: int
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Undone(Event):
    seat: int
    link: Link


@dataclass(frozen=True)
class TurnEnded(Event):
    seat: int
    flipped: int
    linked: int
    needed: int
    left: int  # in their set
    late: bool
    missed: str | None  # after a lost turn, a link that was there
    seconds: float = 0  # from the flip to the last link
    hinted: bool = False

    @property
    def lost(self) -> bool:
        return self.linked < self.needed


@dataclass(frozen=True)
class Stalemate(Event):
    pass


@dataclass(frozen=True)
class Moved(Event):
    """A puzzle's earlier links have been laid elsewhere, to make room."""


@dataclass(frozen=True)
class Naming(Event):
    """A puzzle's ★ has been tapped."""


@dataclass(frozen=True)
class Solved(Event):
    """A puzzle is finished, in the fewest links."""

    links: int


@dataclass(frozen=True)
class Kept(Event):
    """A puzzle is finished, in more than the fewest links."""

    links: int


EVENTS: Final[tuple[type[Event], ...]] = (
    *(Dealt, Linked, Flipped, Undone, TurnEnded, Stalemate),
    *(Moved, Naming, Solved, Kept),
)

"""The state of a game of Colonyz.

Every Bug is either in its seat's set or safe in the Colony. A turn's Bugz stay in the set until
it ends well, so losing a turn is only forgetting `flipped` and `links`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import reduce

from bot.core.colonyz.colony import SET, Bug, Colony, Face, Link, in_order
from bot.core.colonyz.progress import Progress


@dataclass(frozen=True)
class Shout:
    """The opening that a computer will call, if nobody is quicker."""

    seconds: float
    seat: int
    text: str


@dataclass(frozen=True)
class ComputerTurn:
    """Kept for the picture, since it is over before anyone sees it."""

    seat: int
    flipped: tuple[Face, ...]
    kept: tuple[Bug, ...]  # none, if the turn was lost


@dataclass(frozen=True)
class Play:
    sets: Mapping[int, tuple[Face, ...]]  # by seat
    safe: Colony = field(default_factory=Colony)
    fives: Mapping[int, tuple[Face, ...]] = field(default_factory=dict)  # during the race
    shouts: tuple[Shout, ...] = ()  # quickest first
    flipped: tuple[Face, ...] = ()  # this turn, linked or not
    links: tuple[Link, ...] = ()  # this turn
    seconds: float = 0  # this turn, up to its last link
    hinted: bool = False  # this turn
    newest: Link | None = None  # the last link to become safe
    barren: int = 0  # whole rounds since a Bug was added
    passed: tuple[int, ...] = ()  # the seats that have added none in the round after those
    computer_turns: tuple[ComputerTurn, ...] = ()  # since a person's turn last ended
    dealt: Mapping[int, int] = field(default_factory=dict)  # how many each seat started with
    puzzles: Progress | None = None  # in an own game, which has no sets

    @property
    def progress(self) -> Progress:
        return self.puzzles or Progress()

    @property
    def colony(self) -> Colony:
        return reduce(Colony.linked, self.links, self.safe)

    @property
    def laid(self) -> tuple[Face, ...]:
        return tuple(bug.face for link in self.links for bug in link.laid)

    @property
    def hand(self) -> tuple[Face, ...]:
        return less(self.flipped, self.laid)

    @property
    def leaders(self) -> tuple[int, ...]:
        furthest = max(map(self.share_linked, self.sets))
        return tuple(seat for seat in self.sets if self.share_linked(seat) == furthest)

    def share_linked(self, seat: int) -> Fraction:
        """Of its own set, so that starting with fewer is no lead in a game that is cut short."""
        return 1 - Fraction(len(self.sets[seat]), self.dealt.get(seat, len(SET)))

    def needed(self, spares: int) -> int:
        """How many more must be linked."""
        return max(0, len(self.hand) - spares)


def less(faces: Iterable[Face], taken: Iterable[Face]) -> tuple[Face, ...]:
    return in_order((Counter(faces) - Counter(taken)).elements())

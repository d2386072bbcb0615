"""The state of a game of Colonyz.

Every Bug is either in its seat's set or safe in the Colony. A turn's Bugz stay in the set until
it ends well, so losing a turn is only forgetting `flipped` and `links`.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import reduce

from bot.core.colonyz.colony import Colony, Face, Link, in_order


@dataclass(frozen=True)
class Shout:
    """The opening that a computer will call, if nobody is quicker."""

    seconds: float
    seat: int
    text: str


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
        fewest = min(map(len, self.sets.values()))
        return tuple(seat for seat, faces in self.sets.items() if len(faces) == fewest)

    def needed(self, spares: int) -> int:
        """How many more must be linked."""
        return max(0, len(self.hand) - spares)


def less(faces: Iterable[Face], taken: Iterable[Face]) -> tuple[Face, ...]:
    return in_order((Counter(faces) - Counter(taken)).elements())

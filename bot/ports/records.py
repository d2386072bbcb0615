"""Records of play, and the port through which they are read.

A record belongs to a person, who belongs to one community, so no chat can see another's.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol

DAY: Final = 24 * 3600
# After a miss, a fact is shaky until it has been answered this many times running with no hint.
TO_MEND: Final = 2
SPRINT_TAG: Final = "#s"  # how the tag of a PastLesson begins, if it was a sprint

Fact = tuple[int, int]  # of the times tables, the smaller number first


def day_of(at: float) -> int:
    """Days since the epoch, in UTC."""
    return int(at // DAY)


@dataclass(frozen=True)
class Turn:
    """An answer in PLYT, or a whole turn of Colonyz."""

    person: int
    game: str
    at: float
    level: str  # the Standard or the Calculation, as it is typed
    right: bool  # in Colonyz, the turn was not lost
    seconds: float  # to the answer, or to the last link
    allowed: int | None = None  # None if untimed
    late: bool = False  # time ran out
    hinted: bool = False
    ranked: bool = False  # another person was playing, so it counts for the leaderboard
    # PLYT
    extra: int = 0  # bonus dice
    question: str | None = None  # "7 × 8 = ?", whichever die came first; None for three or more
    answer: int | None = None
    given: int | None = None
    fact: Fact | None = None
    # Colonyz
    flipped: int = 0
    linked: int = 0
    spares: int = 0
    lesson: int | None = None  # the hall of the lesson that it was part of
    climbed: int | None = None  # squares, in PLYT

    @property
    def is_puzzle(self) -> bool:
        """Its Bugz were dealt and not flipped. It cannot be lost, so it says little of a game."""
        return self.linked > 0 and not self.flipped


@dataclass(frozen=True)
class Result:
    """A game that a person played to its end."""

    person: int
    game: str
    at: float
    level: str
    won: bool
    ranked: bool


@dataclass(frozen=True)
class Period:
    since: float
    until: float  # the first moment that is not in it
    hall: int | None = None  # then only the turns of lessons there count


@dataclass(frozen=True)
class PastLesson:
    tag: str  # names it, within its class
    game: str
    period: Period
    present: tuple[int, ...]  # at its end; anyone who left before that has turns to show for it
    absent: tuple[int, ...]  # the rest of the register, as it was then

    @property
    def is_sprint(self) -> bool:
        return self.tag.startswith(SPRINT_TAG)


@dataclass(frozen=True)
class Entries:
    """What one move adds to the records."""

    turns: tuple[Turn, ...] = ()
    results: tuple[Result, ...] = ()
    seen: frozenset[int] = frozenset()  # people whose data it keeps from expiring
    # Named guests who have had a turn, by person, game and level: they may have no other record.
    tried: tuple[tuple[int, str, str], ...] = ()


# A report reads tens of thousands of rows, and tuples are the quickest to make.


class Tally(NamedTuple):
    """A person's play at one level of one game, over one day or several."""

    person: int
    game: str
    level: str
    day: int  # the last of them
    turns: int
    right: int
    hinted: int
    seconds: float  # that the right ones took
    linked: int
    games: int
    wins: int


class Effort(NamedTuple):
    """The part of one day's Tally that counts for the leaderboard."""

    person: int
    game: str
    level: str
    day: int
    turns: int
    unaided: int  # right, with no hint
    wins: int


class Work(NamedTuple):
    """A person's turns at one level of one game, over a Period."""

    person: int
    game: str
    level: str
    turns: int
    right: int
    unaided: int  # right, with no hint
    hinted: int
    late: int  # missed, as time ran out
    seconds: float  # that the right ones took
    gained: int  # squares climbed, or Bugz kept


class Miss(NamedTuple):
    person: int
    question: str
    answer: int
    given: int | None  # None if late


class Missed(NamedTuple):
    question: str
    answer: int
    times: int
    pupils: int
    given: Sequence[tuple[int | None, int]]  # None if late; with how often, the commonest first


class Records(Protocol):
    """Any method may raise `StoreDown`. With no `person`, it is about the whole community.

    That leaves out named guests, except in `efforts`.
    """

    async def has_played(self, person: int, game: str, level: str) -> bool:
        """Whether they have had a turn at it."""

    async def recent(self, person: int, game: str, most: int) -> Sequence[Turn]:
        """Their last turns, oldest first."""

    async def totals(self, community: int, person: int | None = None) -> Sequence[Tally]:
        """One for each person, game and level, in the order in which they were last played."""

    async def days(self, community: int, since: int, person: int | None = None) -> Sequence[Tally]:
        """One for each day as well. Within a level, the oldest is first."""

    async def facts(
        self, community: int, person: int | None = None
    ) -> Mapping[int, Mapping[Fact, bool]]:
        """By person, each fact that they have met, and whether they know it."""

    async def missed(
        self, community: int, since: float, person: int | None = None, without: Collection[int] = ()
    ) -> Sequence[Missed]:
        """The most missed first."""

    async def work(self, community: int, period: Period, games: Collection[str]) -> Sequence[Work]:
        """In the order in which they were last played."""

    async def misses(self, community: int, period: Period) -> Sequence[Miss]: ...

    async def keep_lesson(self, community: int, lesson: PastLesson) -> None:
        """In place of any that has its tag. Raises `Gone` if the community has been erased."""

    async def lessons(self, community: int) -> Sequence[PastLesson]:
        """The latest first."""

    async def efforts(self, community: int, since: int) -> Sequence[Effort]:
        """In the order of `days`."""

    async def reset_efforts(self, community: int) -> None: ...

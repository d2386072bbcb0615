"""The storage port. The database is the truth; the bot's memory is only a cache."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.core.refusal import Refusal
from bot.ports import Address, Person, Place, Sender
from bot.ports.archive import Archive
from bot.ports.challenges import ChallengeStore
from bot.ports.classes import NamedClasses
from bot.ports.names import Names
from bot.ports.records import Entries, Records


@dataclass(frozen=True)
class Subscription:
    place: Place
    told: int = 0  # the last version of the table that this place has heard about
    panel: str | None = None  # the id of its lobby message
    # Where old announcements stay in sight: the id of the last one, which has yet to be tidied;
    # the version after which no tidied one tells the news; and whether the last is to be kept.
    newest: str | None = None
    since: int = 0
    stays: bool = False


@dataclass(frozen=True)
class SavedEvent:
    kind: str
    data: str  # JSON


@dataclass(frozen=True)
class SavedTable:
    id: int
    version: int  # 1 when it is opened, and one more for each Change
    game: str
    state: str  # JSON
    subscriptions: tuple[Subscription, ...]


@dataclass(frozen=True)
class Cause:
    """The platform's event behind a Change. It can cause only one."""

    platform: str
    id: str


@dataclass(frozen=True)
class Change:
    """Everything that one action writes, in one transaction."""

    state: str
    events: tuple[SavedEvent, ...]
    at: float  # seconds since the epoch, as is `wake_at`
    wake_at: float | None
    open: bool  # False once the game is over
    timed: bool  # a player is on the clock, so a restart must show them their question again
    news: bool  # there is something to announce
    cause: Cause | None = None
    told: Subscription | None = None  # a cursor to advance
    joins: Place | None = None  # subscribes, and is told of this Change onward; or `Outdated`
    parts: tuple[int, ...] = ()  # places whose subscriptions end
    entries: Entries = field(default_factory=Entries)
    seated: frozenset[int] = frozenset()  # people who take a seat, and so must still exist
    own: tuple[int, int] | None = None  # an own game's challenge and person


@dataclass(frozen=True)
class Waiting:
    """What a process must know of a table to look after it without loading it."""

    table: int
    place: Place
    open: bool
    wake_at: float | None
    timed: bool
    untold: bool  # its last news is later than this place's cursor
    changed_at: float = field(default=0, compare=False)


@dataclass(frozen=True)
class Pass:
    """A code that opens something: an invitation, a screen, a browser's room."""

    kind: str
    code: str  # unique within its kind
    place: Place
    subject: str = ""  # whatever its kind needs to know
    expires: float | None = None


class Outdated(Exception):
    """The table has changed since that version, or the place already has an open table."""


class Repeated(Exception):
    """That Cause has already had its Change."""


class Gone(Refusal):
    """A person or a place that a write needs has been erased. Nothing was written."""

    def __init__(self) -> None:
        super().__init__("erased")


class People(Protocol):
    """Chats, who is in them, and what they have chosen."""

    async def place(self, address: Address) -> Place:
        """Made, with its community, on first sight."""

    async def person(self, community: int, sender: Sender) -> Person:
        """Made on first sight, and renamed if their name has changed."""

    async def member(self, community: int, user: str) -> Person | None:
        """Like `person`, but it stores nobody."""

    async def people(self, ids: Collection[int]) -> Mapping[int, Person]:
        """Those of them who exist."""

    async def choices(self, community: int, person: int | None, scope: str) -> Mapping[str, str]:
        """What a person, or with None the community, last chose; empty if nothing."""

    async def remember(
        self, community: int, person: int | None, scope: str, choices: Mapping[str, str]
    ) -> None:
        """Replace what `choices` returns."""

    async def members(self, community: int) -> Sequence[Person]:
        """Everyone who is known there, oldest first. A named guest is no member."""

    async def members_choices(self, community: int) -> Mapping[tuple[int, str], Mapping[str, str]]:
        """What they have all chosen, by person and scope."""

    async def remember_all(self, choices: Mapping[tuple[int, str], Mapping[str, str]]) -> None:
        """By person and scope: all of them, or none."""


class Children(Protocol):
    """Named guests. Each is a person in her adult's community, and is erased with that adult."""

    async def children(self, adult: int) -> Sequence[Person]:
        """Oldest first."""

    async def child(self, adult: int, name: str) -> Person:
        """Made on first sight, and not recorded. Capitals make no difference."""

    async def set_recorded(self, child: int, recorded: bool) -> None:
        """Turning it off erases her records."""


class Passes(Protocol):
    async def issue(self, issued: Pass) -> None:
        """It replaces any pass of the same kind and code."""

    async def redeem(self, kind: str, code: str, now: float) -> Pass | None:
        """None if there is no such pass, or it has expired. It can be used again."""

    async def passes(self, kind: str, place: Place, now: float) -> Sequence[Pass]: ...

    async def passes_from(self, kind: str, start: str, now: float) -> Sequence[Pass]:
        """In any place, those whose codes start so."""

    async def revoke(self, kind: str, place: Place, subject: str | None = None) -> None:
        """Every pass of that kind there, or only those with that subject."""

    async def revoke_all(self, community: int, but: Collection[str]) -> None:
        """Every pass in any of its places, except those of these kinds."""


class Store(People, Children, Passes, Protocol):
    """Any method may raise `StoreDown`, and a write `Gone`. A write is durable when it returns."""

    @property
    def records(self) -> Records: ...

    @property
    def archive(self) -> Archive: ...

    @property
    def classes(self) -> NamedClasses: ...

    @property
    def names(self) -> Names: ...

    @property
    def challenges(self) -> ChallengeStore: ...

    async def open_table(self, place: Place, game: str, change: Change) -> int:
        """Store version 1, subscribe the place, and return the id. Ids are never reused.

        Raises `Repeated`, or else `Outdated`.
        """

    async def commit(self, table: int, version: int, change: Change) -> None:
        """Store `version + 1`. Raises `Repeated`, or else `Outdated`."""

    async def tell(self, table: int, subscription: Subscription) -> None:
        """Store a cursor and a panel. A cursor never moves back."""

    async def has_caused(self, cause: Cause) -> bool: ...

    async def load(self, table: int) -> SavedTable | None: ...

    async def last_table(self, place: Place, before: int | None = None) -> int | None:
        """The newest table there, open or not; or the newest that is older than `before`."""

    async def events(self, table: int, after: int, upto: int) -> Sequence[SavedEvent]:
        """In order, from the versions later than `after` and no later than `upto`."""

    async def waiting(self, platform: str) -> Sequence[Waiting]:
        """Each of the platform's subscriptions whose table is open or has untold news."""

    async def move_community(self, platform: str, community: str, to: str) -> None:
        """Give a community its new id, and drop its panels. Safe to repeat.

        If `to` has been seen already, the two are merged, and the old one's records win.
        """

    async def save_lesson(self, hall: Place, state: str, *, open: bool, at: float) -> None:
        """A place keeps only its latest lesson. `state` is JSON."""

    async def lesson(self, hall: Place) -> str | None: ...

    async def open_lessons(self, platform: str) -> Sequence[tuple[Place, str]]: ...

    def watch(self, changed: Callable[[int], None]) -> None:
        """Have `changed` called with the id of each table that another process changes."""

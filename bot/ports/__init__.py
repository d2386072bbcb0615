"""What the bot and a platform's adapter say to each other. The other ports are beside this."""

from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Final, Protocol, runtime_checkable

from bot.messages.structure import Box, File, Message, Picture
from bot.messages.words import Words

LARGEST_UPLOAD: Final = 200_000  # bytes; an adapter fetches no more of a file than one past this
BROWSER: Final = "web"  # the platform whose accounts are our own
TERMINAL: Final = "terminal"  # its one account is whoever runs the program


@dataclass(frozen=True)
class Address:
    """A place, in the platform's own ids. Only its adapter looks inside them."""

    platform: str
    community: str  # the server, group or private chat
    place: str = ""  # the channel, thread or topic within it


@dataclass(frozen=True)
class Sender:
    id: str
    name: str


@dataclass(frozen=True)
class Place:
    id: int
    community: int
    address: Address


@dataclass(frozen=True)
class Person:
    """Someone in one community. Tables and events hold only the id."""

    id: int
    user: str  # the platform's id for them; a named guest's is no platform's
    name: str
    adult: int | None = None  # for a named guest, the person who plays for her
    recorded: bool = True  # a named guest's turns are kept only if her adult chooses
    teacher: bool = False  # and so no pupil, when they were last seen
    account_name: str | None = None  # set if `name` is their teacher's for them, and so stays


@dataclass(frozen=True)
class Said:
    """An ordinary message, which is usually chatter."""

    text: str
    to_bot: bool = False  # a reply to the bot, a mention of it, or anything in a private chat


@dataclass(frozen=True)
class Called:
    """A command, without its slash."""

    name: str
    text: str = ""
    file: File | None = None  # sent with a command that takes one


@dataclass(frozen=True)
class Pressed:
    """A button's `data`; or a box's, with what was typed into it."""

    data: str
    text: str = ""


@dataclass(frozen=True)
class Incoming:
    id: str  # the same each time the platform delivers this event, and unique on that platform
    address: Address
    sender: Sender | None  # None where the platform hides who it was
    content: Said | Called | Pressed
    stamp: float | None = None  # when it was sent, in seconds by the platform's clock
    language: str | None = None  # the chat's if it has one, or else the sender's: "es-419"
    within: Address | None = None  # the channel, if this is one of its threads


class Takes(Enum):
    TEXT = auto()
    FILE = auto()  # it arrives as `Called.file`
    ROLE = auto()  # it arrives as the role's id
    USER = auto()  # likewise


@dataclass(frozen=True)
class Option:
    """A command's argument, for platforms that have a field for each. Any may be left out."""

    name: str
    choices: tuple[str, ...] = ()
    numbers: range | None = None
    named: bool = False  # typed after its name, as in `/level spares 2`
    takes: Takes = Takes.TEXT
    quoted: bool = False  # typed in quotation marks, so that no word of it is taken for another


class Obstacle(StrEnum):
    """Something about a place that its players should hear of before a game."""

    CANNOT_POST = "cannot-post"
    CANNOT_ATTACH = "cannot-attach"
    CANNOT_HEAR = "cannot-hear"
    SLOW_MODE = "slow-mode"


class Responder(Protocol):
    """A short-lived way back to whoever sent one `Incoming`.

    No method raises or waits out a rate limit: a reply that cannot be sent is dropped.
    """

    def acknowledge(self) -> None:
        """Start telling the platform that the event was heard. `ask` will not follow."""

    async def notice(self, message: Message) -> None:
        """A refusal or a word of confirmation: private if possible, else brief and rationed."""

    async def reply(self, message: Message) -> None:
        """Something that was asked for, perhaps with buttons or a picture; private if possible."""

    async def replace(self, message: Message) -> None:
        """Like `reply`, but in place of the earlier reply whose button was pressed."""

    async def confide(self, message: Message) -> bool:
        """A reply that nobody else may see, and whether it arrived.

        Where a chat has no private replies it goes by direct message, without its buttons.
        """

    async def ask(self, box: Box) -> None:
        """Give the sender somewhere to type."""

    async def is_admin(self) -> bool:
        """Whether the sender runs this chat."""

    async def has_role(self, role: str) -> bool:
        """`role` is as a command's role option gave it. False where there are no roles."""

    async def obstacles(self) -> Collection[Obstacle]: ...


@runtime_checkable
class FreeTaps(Protocol):
    """A Responder whose private replies change in place, at no cost to the chat."""

    free_taps: bool


@runtime_checkable
class RoomyButtons(Protocol):
    """A Responder whose replies' buttons can carry more than a chat's."""

    button_bytes: int  # of a command and its text together


@runtime_checkable
class Standing(Protocol):
    """A Responder whose `is_admin` can be true of someone who runs only this place, or for now."""

    @property
    def runs_everything(self) -> bool: ...


@dataclass(frozen=True)
class Receipt:
    message_id: str
    stamp: float | None = None  # by the platform's clock, as in `Incoming`
    shown: bool = True  # False if `Inlet.shown` will say when; only for a message with a `mark`


class Undelivered(Exception):
    """A message did not arrive. Its text may be logged, so it holds no token and no chat."""


class TryLater(Undelivered):
    def __init__(self, seconds: float | None = None) -> None:
        super().__init__(f"retry after {seconds} s" if seconds else "the platform is unreachable")
        self.seconds = seconds  # as the platform asked; without it the bot backs off by itself


class NotAllowed(Undelivered):
    """The bot may not post there. The table pauses."""


class PlaceGone(Undelivered):
    """The place was deleted, or the bot was removed from it. The table closes."""


class MessageGone(Undelivered):
    """There is nothing left to edit. The bot posts anew."""


class Outlet(Protocol):
    """How announcements and panels reach a platform. The bot makes one call at a time a place."""

    def serves(self, address: Address) -> bool:
        """False for a place on this platform that another process looks after."""

    async def ready(self, address: Address) -> None:
        """Wait until the platform's limits allow a message. Moves made meanwhile are merged."""

    async def send(self, address: Address, message: Message, key: str) -> Receipt:
        """Post, leaving out a picture that is not allowed, or raise `Undelivered`.

        `key` is at most 25 characters, and the same when the same message is tried again.
        """

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        """Rewrite a panel, which has no box, or raise `Undelivered`.

        It may gain or change a picture, which is left out where it is not allowed.
        """


@runtime_checkable
class KnowsRepeats(Protocol):
    """An Outlet whose platform answers a repeated `key` with the message that it already has."""

    knows_repeats_for: float  # seconds


@runtime_checkable
class Rooms(Protocol):
    """An Outlet that can give each of a class's tables a place of its own."""

    async def can_open(self, hall: Address) -> bool:
        """Whether rooms can be opened from that place, and played in."""

    async def open_room(self, hall: Address, name: str) -> Address:
        """A new place in the same community, or `Undelivered`. `name` is at most 60 characters."""

    async def usher(self, room: Address, users: Collection[str]) -> None:
        """These people's table is now there. It never raises; a message will mention them too."""


@runtime_checkable
class Listening(Protocol):
    """An Outlet that can make sure, before a clock runs out, that no answer is on its way."""

    async def caught_up(self, address: Address, users: Collection[str]) -> bool:
        """Return when all that was sent there before this call has been given to `Inlet.handle`.

        False if none of these people's own lines is working. Raises `TryLater` if ours is not.
        """


@runtime_checkable
class Tidying(Protocol):
    """An Outlet whose old announcements stay in sight."""

    def tidy(self, address: Address, message_id: str, kept: Message | None) -> None:
        """A later announcement has arrived. Delete this one, or leave only `kept` and its picture.

        It returns at once. The work is done with allowance that no move needs, or else not at all.
        """


@runtime_checkable
class AgeLimited(Protocol):
    """An Outlet whose platform forbids keeping data on children. Its guests are never recorded."""

    youngest: int  # the age from which it is allowed


class Inlet(Protocol):
    """The bot, as an adapter sees it."""

    async def handle(self, incoming: Incoming, responder: Responder) -> None:
        """Return once any move is stored. Never raises.

        Calls may overlap; one place's events are taken in the order in which the calls began.
        """

    async def connected(self, platform: str, outlet: Outlet) -> None:
        """The platform can be heard and reached: at start, and after each `disconnected`."""

    def disconnected(self, platform: str) -> None:
        """Players cannot be heard, so nobody's time may run out."""

    async def shown(self, address: Address, user: str, mark: str, stamp: float, age: float) -> None:
        """They were shown the message with that `mark` at `stamp`, which was `age` seconds ago.

        Safe to repeat, and for anyone: only an asked player's first counts. Never raises.
        """

    async def words(self, address: Address, suggested: str | None = None) -> Words:
        """The chat's language, for an adapter's own sentences. Never raises."""

    async def greeting(self, address: Address, suggested: str | None = None) -> Message | None:
        """What to say on joining a group or server; None if it has been said. Never raises."""

    async def showing(self, address: Address) -> Message | None:
        """Where things stand there, for a place that has no history to scroll back through."""

    async def room_of(self, hall: Address, user: str) -> Address | None:
        """Where their table is, in a lesson that is going on; or else their open own game."""

    def screen(self, code: str) -> AsyncIterator[Message]:
        """What a `/screen` link shows, now and at each change, until the link stops working."""

    async def screen_address(self, code: str) -> Address | None:
        """The place that a `/screen` link shows, while the link works. May raise `StoreDown`."""

    def table_at(self, address: Address) -> int | None:
        """The id of the table that is open there."""

    async def drained(self, platform: str) -> None:
        """Before closing: stop its timers, and give waiting announcements a few seconds to go."""

    def let_go(self, platform: str) -> None:
        """Stop its timers and announcements now. Its tables are read afresh at `connected`."""

    async def erase(self, platform: str, user: str) -> None:
        """As `/forget` does. May raise `StoreDown`."""

    async def moved(self, platform: str, community: str, to: str) -> None:
        """A community has a new id. Safe to repeat, and to call from within `Outlet.send`."""

    async def removed(self, platform: str, community: str, place: str | None = None) -> None:
        """A place is gone; with None, all of the community's places."""


class StoreDown(Exception):
    """The database is full, locked or out of reach. Nothing was written; try again later."""


class CannotStart(Exception):
    """Only whoever runs the bot can mend this. Its text is one line that says how."""


@dataclass(frozen=True)
class Finding:
    """One line from `sumhill doctor`. Unless all is well, its text says how to mend it."""

    ok: bool | None  # None for a warning
    text: str


class Painter(Protocol):
    def __call__(self, view: object, words: Words) -> Picture:
        """Draw a game's view. It is called on worker threads, several at a time."""

"""A message as structure, not markup.

Each adapter escapes the spans for its own platform, so what a user wrote stays text.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from bot.core.pointed import Pointed

# The tightest limits among the platforms, less room for an adapter's own additions.
MOST_CAPTION: Final = 900
MOST_TEXT: Final = 1800
MOST_ROWS: Final = 5
MOST_IN_ROW: Final = 5


@dataclass(frozen=True)
class Text:
    text: str


@dataclass(frozen=True)
class Url(Text):
    """One of the bot's own links, and the only text that may be made into one."""


@dataclass(frozen=True)
class Deadline(Text):
    """The time left, in words. A platform that can count down by itself adds that after them."""

    at: float  # seconds since the epoch


@dataclass(frozen=True)
class Strong:
    text: str


@dataclass(frozen=True)
class Maths:
    """A calculation or a hand of Bugz, whose every sign must show."""

    text: str


@dataclass(frozen=True)
class Mention:
    """The player whose turn it is. Nothing else in a message may ping anyone."""

    text: str  # their name
    user: str  # the platform's id for them


@dataclass(frozen=True)
class CommandName:
    """A command such as `/roll`, which a platform may make tappable."""

    text: str


Span = Text | Strong | Maths | Mention | CommandName
Line = tuple[Span, ...]


def plain(line: Iterable[Span]) -> str:
    return "".join(span.text for span in line)


class Style(StrEnum):
    PLAIN = "plain"
    PRIMARY = "primary"
    CHOSEN = "chosen"
    DANGER = "danger"


class Purpose(StrEnum):
    """What a button is for, so that a place can show each person only their own."""

    OTHER = "other"
    JOIN = "join"
    LEAVE = "leave"
    MOVE = "move"  # for whoever's turn it is
    HINT = "hint"  # likewise
    TEACH = "teach"  # it steers a lesson
    HOST = "host"  # an admin may use it too, whoever its `users` are


@dataclass(frozen=True)
class Button:
    """Every button stands for a command, so a place without buttons can show `typed` instead."""

    label: str
    data: str  # comes back in `Pressed`; at most 64 bytes, and unique within its message
    typed: str  # "/roll +1"
    style: Style = Style.PLAIN
    opens_box: bool = False  # it only asks for typing, so it is spare where a box is open anyway
    purpose: Purpose = Purpose.OTHER
    users: frozenset[str] | None = None  # the only ones who can use it; None for anyone


Row = tuple[Button, ...]


@dataclass(frozen=True)
class Box:
    """Somewhere to type: a modal on Discord, the reply box on Telegram."""

    title: str  # at most 45 characters
    label: str  # at most 45 characters
    example: str  # at most 64 characters
    data: str  # comes back in `Pressed`, with what was typed
    users: tuple[str, ...] = ()  # whom it is for
    several_lines: bool = False
    only_numbers: bool = False
    only_words: bool = False  # so a keypad is no use


@dataclass(frozen=True, kw_only=True)
class Laying:
    """What a player needs to lay Bugz by hand, where that is possible. A ★'s face is -1."""

    user: str | None  # whom it is for; None in a reply
    seat: int
    colour: str
    data: str  # comes back in `Pressed`, with the text of what was laid
    hand: tuple[int, ...]  # faces
    colony: tuple[tuple[int, int, int, int | None], ...]  # q, r, face, and what it counts as
    step: int | None  # of a sequence
    signs: tuple[str, ...]  # of an equation
    row: tuple[tuple[int, int], ...]  # in the race, the only cells
    most_named: int  # the largest number that a ★ can stand for


@dataclass(frozen=True)
class SpriteFile:
    name: str  # a digest of its content
    content: bytes = field(repr=False)  # WebP
    private: bool  # it may hold what a user wrote


@dataclass(frozen=True)
class Layout:
    """A picture as the list of its parts, for a page to put together."""

    width: int
    height: int
    items: tuple[Mapping[str, object], ...]  # JSON, from back to front
    files: Mapping[str, SpriteFile]  # by name
    png: Callable[[], bytes]  # draws it as for a chat, which is slow


@dataclass(frozen=True)
class Picture:
    png: bytes  # empty if it has a layout, which only the browser's pages are given
    alt: str  # at most 1024 characters
    layout: Layout | None = None
    # What it was drawn from, so that a chat's picture can be laid out for a projector.
    view: object = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


@dataclass(frozen=True)
class GridRow:
    heading: Button
    cells: tuple[str, ...]
    marked: bool = False


@dataclass(frozen=True)
class Grid:
    """Rows and columns. With no rows, it was all in the message before."""

    caption: str
    columns: tuple[str, ...]
    rows: tuple[GridRow, ...]


class Kind(StrEnum):
    OTHER = "other"
    LOBBY = "lobby"
    LESSON_LOBBY = "lesson-lobby"
    LESSON = "lesson"  # its overview, for as long as it can be steered
    ENDING = "ending"  # what a class did together; it leaves room for what comes next
    BOARD = "board"  # a reply that shows where things stand
    CLOSED = "closed"  # a game has ended with no winner, so its last question must not linger
    TIP = "tip"  # a reply or notice that is needed while playing, so it must be sure to arrive
    HINT = "hint"
    FOR_ALL = "for-all"  # a reply that is meant for the whole chat


@dataclass(frozen=True)
class Message:
    lines: tuple[Line, ...]
    buttons: tuple[Row, ...] = ()
    picture: Picture | None = None
    # Set when the next move is typed. Where the bot cannot hear ordinary messages, the adapter
    # must open this box or show the message's `opens_box` button.
    box: Box | None = None
    seconds: float | None = None  # left on the clock, for a place that can show it running
    file: File | None = None  # only in a reply
    # In a lobby, who has joined, for a place that can show each person their own buttons.
    seated: frozenset[str] = frozenset()
    kind: Kind = Kind.OTHER
    game: str | None = None  # of a lobby or a lesson
    mark: str | None = None  # names the timed question that it asks, for `Inlet.shown`
    sounds: bool = False  # it may make phones ring; any other message goes silently
    grid: Grid | None = None  # in a reply, shown in place of `lines` where that is possible
    # What only those `seated` in each are shown, in place of Join, where each has their own page.
    personal: tuple["Message", ...] = ()
    is_challenge: bool = field(default=False, compare=False)  # the message of one, in its hall
    beside: tuple["Message", ...] = ()  # for a page or a screen: the hall's other challenges
    laying: tuple[Laying, ...] = ()  # for each seat that may lay now
    pointed: Pointed = field(default_factory=Pointed)  # what a hint or a refusal is about
    too_few: bool = False  # of a lobby that needs another player

    @property
    def text(self) -> str:
        return "\n".join(map(plain, self.lines))

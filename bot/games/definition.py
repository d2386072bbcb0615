"""All that the bot needs from a game, as one object."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core.pointed import Pointed
from bot.core.table.dials import Choices
from bot.core.table.events import Event
from bot.core.table.game import Game
from bot.core.table.state import Seat, Table
from bot.games.pages import HelpPage, Illustration, PageButtons
from bot.games.scene import Scene, Wording
from bot.messages.structure import Box, Line, Message
from bot.messages.words import Words
from bot.ports import Option
from bot.ports.records import Turn

P = TypeVar("P")


class MoveCommand(NamedTuple):
    """How one of a game's verbs is offered. See `Command`."""

    options: tuple[Option, ...] = ()
    listed: bool = True
    asks: str | None = None


@dataclass(frozen=True)
class Praise:
    kind: str  # worded by `praise-<kind>`
    facts: Mapping[str, int | str] = field(default_factory=dict)


class Course(NamedTuple):
    """A game's /practice."""

    levels: Mapping[str, Any]  # by spelling
    offered: Sequence[Sequence[str]]  # as rows of buttons
    page: Callable[[Any, str, str, PageButtons], HelpPage]  # from a level, a step and a reply


class Rival(NamedTuple):
    choices: Choices  # the seat's own
    share: float  # its pace, as a share of the fastest seat's
    fixed: Collection[str]  # the dials that will stay as they are


class Handicapping(NamedTuple):
    """A game's Even it up. Each function is also given the table's settings."""

    pace: Callable[[Turn, Choices], float]  # what a turn gained, where 1 is usual for its level
    handicaps: Callable[[Sequence[Rival], Choices], Sequence[Mapping[str, int]]]  # by dial


class Score(NamedTuple):
    """How far a player has got in an own game."""

    done: int  # questions answered, or puzzles solved
    right: int  # of those, at the first try
    gained: int  # squares climbed, or links used
    hints: int = 0
    rushed: int = 0  # answers that were too quick to count


@dataclass(frozen=True, kw_only=True)
class Alone(Generic[P]):
    """A game as one player plays it for a challenge. It shares the game's state and events.

    Its `begin` is given a table that already has a `play`: from `start`, or from where they
    stopped. A winner is someone who has finished.
    """

    kinds: tuple[str, ...]  # the challenges that it suits
    rules: Game[P]
    wording: Wording[P]
    start: Callable[[Table[P], Sequence[Turn]], P]  # given their last turns, the oldest first
    score: Callable[[P], Score]
    amounts: tuple[int, ...] = (1, 2, 3, 5, 10)  # offered as homework; the last is the most
    recorded: Callable[[Turn], Turn] = lambda turn: turn  # from what a table's game would record
    is_pictured: Callable[[Scene[P], bool], bool] = lambda scene, for_page: True
    # From a shared seed and a level's choices: a best solution, in words and as a view.
    solution: Callable[[str, Choices, Words], HelpPage] | None = None
    # From the same: the least that `Score.gained` can be.
    best: Callable[[str, Choices], int] | None = None
    hinted_pieces: Callable[[Scene[P], Seat, int], Pointed] = lambda *_: Pointed()


@dataclass(frozen=True, kw_only=True)
class GameDefinition(Generic[P]):
    """A game cannot be made without the parts that have no default, so none can be overlooked."""

    rules: Game[P]
    wording: Wording[P]
    rule_book: Mapping[str, Illustration]  # the pages of /rules, by topic
    practice: Course
    turn_event: type[Any]  # ends a turn, and has its `seat`, `seconds` and `hinted`
    record: Callable[[Turn, Seat, Any], Turn]  # fills in the rest of a Turn from that event
    deeds: tuple[type[Any], ...]  # the events that `praise` reads; each has a `seat`
    praise: Callable[[Sequence[Any]], Iterable[Praise]]  # for one player's deeds, the best first
    ladders: tuple[tuple[str, ...], ...]  # levels from gentle to hard; side ones end on the first
    moves: Mapping[str, MoveCommand] = field(default_factory=dict)  # for verbs that need more
    common_levels: tuple[str, ...] = ()  # for a menu, if there are too many to list them all
    # What a child may be working on, each worded by `topic-GAME.NAME`, and its level as typed.
    topics: Mapping[str, str] = field(default_factory=dict)
    in_class: Choices = field(default_factory=dict)  # a lesson's settings, loopholes closed
    fair_play: Choices = field(default_factory=dict)  # its house rules together
    quick: Choices = field(default_factory=dict)  # about ten minutes, for three or four players
    # Whether a winner's deeds include what fair play is there to stop.
    used_loophole: Callable[[Sequence[Any]], bool] = lambda deeds: False
    has_facts: bool = False  # its turns add to the map of times tables
    # In a race, where one seat types; and from what it has tapped, more buttons or its move.
    race_box: Callable[[Scene[P], Seat], Box | None] | None = None
    race_tap: Callable[[Scene[P], Seat, str], Message | tuple[str, str]] | None = None
    # The question to ask before a tap makes a move, by its verb, that would lose the turn.
    warning: Callable[[Scene[P], str], Message | None] = lambda scene, verb: None
    # Whether a verb ("" for none) and its text are right for a question that a seat has run out on.
    is_right_but_late: Callable[[Table[P], Seat, str, str], bool] = lambda *_: False
    # Whether a button's verb and text are the right answer that a seat has just moved for.
    is_counted: Callable[[Table[P], Seat, str, str], bool] = lambda *_: False
    # A move counted out by tapping: the first page from its events, and the next from a button.
    counting_start: Callable[[Scene[P], Sequence[Event]], HelpPage | None] = lambda *_: None
    counting_page: Callable[[Scene[P], str], HelpPage | None] = lambda *_: None
    # The pieces that a step of a seat's hint speaks of.
    hinted_pieces: Callable[[Scene[P], Seat, int], Pointed] = lambda *_: Pointed()
    # For /board: all that a seat could use, of which a prompt may show only part.
    details: Callable[[Scene[P], Seat], tuple[Line, ...]] = lambda scene, seat: ()
    # Whether an extra die would pay: by a player's choices, plain turns, gambles and sureness.
    gamble_pays: Callable[[Choices, Sequence[Turn], Sequence[Turn], bool], bool] = lambda *_: False
    allows_gamble: Callable[[Choices], bool] = lambda settings: False
    check: Callable[[str, Words], tuple[bool, tuple[Line, ...]]] | None = None  # for /check
    handicapping: Handicapping | None = None
    alone: Alone[P] | None = None

    @property
    def on_their_own(self) -> Alone[P]:
        if self.alone is None:
            raise LookupError("this game cannot be played alone")
        return self.alone

    @cached_property
    def as_own_game(self) -> "GameDefinition[P]":
        own = self.on_their_own
        return replace(self, rules=own.rules, wording=own.wording, hinted_pieces=own.hinted_pieces)

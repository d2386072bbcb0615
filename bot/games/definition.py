"""All that the bot needs from a game, as one object."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from bot.core.table.dials import Choices
from bot.core.table.game import Game
from bot.core.table.state import Seat
from bot.games.pages import HelpPage, Illustration, PageButtons
from bot.games.scene import Scene, Wording
from bot.messages.structure import Box, Line, Message
from bot.messages.words import Words
from bot.ports.options import Option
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


class Race(NamedTuple):
    """One seat's way to shout, for an account with several seats or a player who taps."""

    box: Callable[[Scene[Any], Seat], Box | None]
    tap: Callable[[Scene[Any], Seat, str], Message | tuple[str, str]]  # more buttons, or a move


class Gamble(NamedTuple):
    """For the coach, in a game with extra dice."""

    is_allowed: Callable[[Choices], bool]  # by a table's settings
    # From a player's choices, their plain turns, their gambles, and whether they are sure.
    pays: Callable[[Choices, Sequence[Turn], Sequence[Turn], bool], bool]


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
    level_options: tuple[Option, ...] = ()  # in the order of `rules.levels`
    setting_options: tuple[Option, ...] = ()
    in_class: Choices = field(default_factory=dict)  # a lesson's settings, loopholes closed
    has_facts: bool = False  # its turns add to the map of times tables
    race: Race | None = None
    gamble: Gamble | None = None
    check: Callable[[str, Words], tuple[bool, tuple[Line, ...]]] | None = None  # for /check

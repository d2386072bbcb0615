"""What everyone at a PLYT table can see."""

from dataclasses import dataclass

from bot.core.colours import Colour
from bot.core.plyt.cards import Card
from bot.core.plyt.mountain import Mountain
from bot.core.plyt.standards import Question


@dataclass(frozen=True)
class Climber:
    name: str
    colour: Colour
    square: int  # from FOOT to the summit


@dataclass(frozen=True)
class Path:
    """One climber's move."""

    colour: Colour
    start: int
    end: int
    by_level: bool = False  # straight up or down a level, not along the trail
    numbered: bool = False  # a `count` player's hops are numbered


@dataclass(frozen=True)
class TurnedCard:
    card: Card
    master: int
    squares: tuple[int, ...] = ()  # where it could take someone, while a choice is open
    movers: tuple[Colour, ...] = ()  # whom it would take to each; if none, the player


@dataclass(frozen=True)
class MountainView:
    mountain: Mountain
    climbers: tuple[Climber, ...]
    turn: Colour | None = None  # None once the game is over
    question: Question | None = None  # an open question
    answered: Question | None = None  # the dice of the move just made; its answer may be shown
    paths: tuple[Path, ...] = ()  # the last turn's moves, in order
    card: TurnedCard | None = None
    winners: tuple[Colour, ...] = ()
    step: tuple[int, int] | None = None  # a counting child's next hop: its square and its number

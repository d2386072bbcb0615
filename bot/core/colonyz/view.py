"""What everyone at a Colonyz table can see."""

from dataclasses import dataclass

from bot.core.colonyz.colony import Bug, Cell, Colony, Face, Link
from bot.core.colours import Colour


@dataclass(frozen=True)
class Keeper:
    name: str
    colour: Colour
    left: int  # Bugz not yet safe in the Colony
    flipped: tuple[Face, ...] = ()  # face up and not yet laid; everyone has five in the race


@dataclass(frozen=True)
class Played:
    """A computer's whole turn, which is over before anyone sees it."""

    colour: Colour
    kept: tuple[Bug, ...]  # flipped, and now in the Colony
    returned: tuple[Face, ...]  # flipped, and back in its set


@dataclass(frozen=True)
class ColonyView:
    colony: Colony  # this turn's Bugz included; empty in the opening race
    keepers: tuple[Keeper, ...]
    turn: Colour | None = None  # None in the race, and once the game is over
    needed: int = 0  # how many more of the flipped Bugz must be linked
    provisional: frozenset[Cell] = frozenset()  # laid this turn, and not yet safe
    newest: Link | None = None
    spots: tuple[tuple[str, Cell], ...] = ()  # empty cells to letter, when a player has asked
    winners: tuple[Colour, ...] = ()
    played: tuple[Played, ...] = ()  # since a person last played


@dataclass(frozen=True)
class PuzzleView(ColonyView):
    """Its player is the only keeper."""

    links: tuple[Link, ...] = ()
    is_best: bool = False  # once the hand is all linked, it could not have been in fewer

"""The Colonies that /rules and /practice show. The game's own code places the Bugz."""

from dataclasses import dataclass, replace
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Bug, Cell, Colony, Face, Link
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import Play
from bot.core.colonyz.view import ColonyView, Keeper
from bot.core.colours import Colour
from bot.core.maths.arithmetic import show
from bot.core.maths.reading import read_links
from bot.core.sheet import Example
from bot.games.pages import LEARNER, RIVAL
from bot.messages.words import Words


def row(*faces: Face) -> Colony:
    """Bugz side by side, as the opening race leaves them."""
    return Colony(tuple(Bug((q, 0), face) for q, face in enumerate(faces, -(len(faces) // 2))))


def keeper(colour: Colour, left: int, flipped: tuple[Face, ...], words: Words) -> Keeper:
    return Keeper(words.text("colour", colour=colour), colour, left, flipped)


def turn_view(play: Play, needed: int, words: Words) -> ColonyView:
    """The learner's turn, with what they have laid not yet safe."""
    learner = keeper(LEARNER, len(SET), play.hand, words)
    provisional = frozenset(bug.cell for link in play.links for bug in link.laid)
    newest = play.links[-1] if play.links else None
    return ColonyView(play.colony, (learner,), LEARNER, needed, provisional, newest)


def kept_view(play: Play, words: Words) -> ColonyView:
    """The same turn once it has ended well."""
    learner = keeper(LEARNER, len(SET) - len(play.laid), play.hand, words)
    return replace(turn_view(play, 0, words), keepers=(learner,), provisional=frozenset())


@dataclass(frozen=True)
class Linking:
    key: str
    calculation: Calculation
    colony: Colony
    flipped: tuple[Face, ...]
    text: str

    def link(self) -> Link:
        [call] = read_links(self.text)
        return judge(call, self.calculation, self.flipped, self.colony)

    def example(self, words: Words) -> Example:
        return Example(words.text(self.key), _close_up(self.colony, self.link()))


@dataclass(frozen=True)
class Forbidden:
    """A counter-example. The referee will not place it, so its cells are given."""

    attempt: Linking
    refusal: str
    cells: tuple[Cell, ...]
    uses: Cell

    def example(self, words: Words) -> Example:
        attempt = self.attempt
        [call] = read_links(attempt.text)
        laid = tuple(map(Bug, self.cells, attempt.flipped))
        link = Link(show(call.said), laid, (attempt.colony.at[self.uses],))
        return Example(words.text(attempt.key), _close_up(attempt.colony, link), allowed=False)


def _close_up(colony: Colony, link: Link) -> ColonyView:
    return ColonyView(colony.linked(link), (), newest=link)


ONE, FULL = Calculation.ONE, Calculation.FULL

LINKS: Final = (
    Linking("rules-eg-count-up", Calculation.SEQUENCE_1, row(8, 2), (3, 4), "2 3 4"),
    Linking("rules-eg-count-down", Calculation.SEQUENCE_3, row(1, 9), (6, 3), "9 6 3"),
    Linking("rules-eg-one", ONE, row(8, 5), (3, 2), "3+2=5"),
    Linking("rules-eg-full", FULL, row(8, 6), (2, 4, 3), "2×6=4×3"),
)
_CROWDED: Final = row(9, 5, 9)
TOUCHES: Final = (
    Linking("rules-eg-alone", ONE, row(9, 5), (3, 2), "3+2=5"),
    Forbidden(
        Linking("rules-eg-touching", ONE, _CROWDED, (3, 2), "3+2=5"),
        "no-link-crowded",
        cells=((1, -1), (2, -2)),
        uses=(0, 0),
    ),
    Linking("rules-eg-both", ONE, _CROWDED, (4,), "4+5=9"),
    Linking("rules-eg-exempt", Calculation.SEQUENCE_1, _CROWDED, (6, 7), "5 6 7"),
)
STARS: Final = (
    Linking("rules-eg-star", FULL, row(8, 6), (2, 7, STAR), "6×2=5+7"),
    Linking("rules-eg-star-again", FULL, row(8, STAR), (2, 6, 9), "6÷2=12−9"),
)
BANS: Final = (
    Forbidden(
        Linking("rules-eg-times-one", FULL, row(8, 6), (1, 2, 3), "6×1=2×3"),
        "times-one",
        cells=((1, 0), (2, 0), (3, 0)),
        uses=(0, 0),
    ),
    Linking("rules-eg-not-times-one", FULL, row(8, 6), (1, 2, 3), "6−1=2+3"),
    Forbidden(
        Linking("rules-eg-mirror", FULL, row(8, 5), (6, 6, 5), "5+6=6+5"),
        "mirror",
        cells=((1, 0), (2, 0), (3, 0)),
        uses=(0, 0),
    ),
    Linking("rules-eg-not-mirror", FULL, row(8, 5), (6, 7, 4), "5+6=7+4"),
)

TURN: Final = Linking("", ONE, row(4, 3, 7), (2, 5, 8, 12), "2+5=7")
RACE: Final = Linking("", ONE, Colony(), (2, 3, 5, 9, 12), "3+2=5")


def first_link(words: Words) -> ColonyView:
    link = TURN.link()
    flipped = tuple(bug.face for bug in link.laid)
    return kept_view(Play({}, TURN.colony, flipped=flipped, links=(link,)), words)


def turn_in_play(words: Words) -> ColonyView:
    play = Play({}, TURN.colony, flipped=TURN.flipped, links=(TURN.link(),))
    return turn_view(play, play.needed(spares=1), words)


def opening_race(words: Words, five: tuple[Face, ...] = RACE.flipped) -> ColonyView:
    fives = {LEARNER: five, RIVAL: (1, 4, 6, 10, 11)}
    return ColonyView(Colony(), tuple(keeper(c, len(SET), fives[c], words) for c in fives))

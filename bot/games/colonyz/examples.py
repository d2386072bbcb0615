"""The worked examples in /rules. The games' own code places the Bugz and moves the climbers."""

from dataclasses import dataclass, replace
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Bug, Cell, Colony, Face, Link
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import Play
from bot.core.colonyz.view import ColonyView
from bot.core.maths.arithmetic import show
from bot.core.maths.calculation import Sign
from bot.core.maths.reading import read_links
from bot.core.plyt.cards import Card, Way
from bot.core.plyt.dials import BONUS
from bot.core.plyt.standards import Kind, Question, Standard
from bot.core.plyt.view import MountainView, Path, TurnedCard
from bot.core.sheet import Example
from bot.games.colonyz.views import (
    LEARNER,
    MOUNTAIN,
    RIVAL,
    alone_on,
    climber,
    keeper,
    kept_view,
    row,
    turn_view,
)
from bot.messages.words import Words


@dataclass(frozen=True)
class Roll:
    key: str
    standard: Standard
    question: Question
    start: int = 13  # where the trail runs across the picture

    @property
    def end(self) -> int:
        extra = len(self.question.dice) - self.standard.dice
        return self.start + self.question.master + extra * BONUS.read({})

    def example(self, words: Words) -> Example:
        path = Path(LEARNER, self.start, self.end, numbered=self.question.counting)
        view = replace(alone_on(self.end, words), answered=self.question, paths=(path,))
        caption = words.text(self.key, master=self.question.master, climb=self.end - self.start)
        return Example(caption, view)


@dataclass(frozen=True)
class CardPlay:
    key: str
    card: Card
    start: int  # of the climber that it would move
    master: int = 3

    @property
    def squares(self) -> tuple[int, ...]:
        return self.card.squares(MOUNTAIN, self.start, self.master)

    def example(self, words: Words) -> Example:
        """A move with no choice in it is shown made; otherwise its squares are marked."""
        colour, squares = RIVAL if self.card.opponent else LEARNER, self.squares
        made = len(squares) == 1
        by_level = self.card.way in (Way.UP, Way.DOWN)
        view = MountainView(
            MOUNTAIN,
            (climber(colour, squares[0] if made else self.start, words),),
            paths=(Path(colour, self.start, squares[0], by_level),) if made else (),
            card=TurnedCard(self.card, self.master, () if made else squares),
        )
        first, last = (squares[0], squares[-1]) if squares else (0, 0)
        caption = words.text(self.key, master=self.master, start=self.start, end=first, other=last)
        return Example(caption, view, allowed=bool(squares))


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


Worked = Roll | CardPlay | Linking | Forbidden

PLUS, TIMES = Sign.PLUS, Sign.TIMES
ONE, FULL = Calculation.ONE, Calculation.FULL

STANDARDS: Final = (
    Roll("rules-eg-count", Standard(Kind.COUNT), Question((4,), PLUS)),
    Roll("rules-eg-times", Standard(Kind.TIMES, 6), Question((6, 4), TIMES, fixed=True)),
    Roll("rules-eg-add", Standard(Kind.ADD, 3), Question((7, 5, 3), PLUS)),
    Roll("rules-eg-multiply", Standard(Kind.MULTIPLY, 2), Question((8, 3), TIMES)),
)
MORE_STANDARDS: Final = (
    Roll("rules-eg-bonds", Standard(Kind.BONDS, 10), Question((4,), PLUS, bond=10)),
    Roll("rules-eg-subtract", Standard(Kind.SUBTRACT, 2), Question((9, 4), Sign.MINUS)),
    Roll("rules-eg-divide", Standard(Kind.DIVIDE, 6), Question((6, 4), Sign.DIVIDE, fixed=True)),
    Roll("rules-eg-negative", Standard(Kind.NEGATIVE, 1), Question((2, 5), PLUS, negative=(1,))),
)
BONUSES: Final = (
    Roll("rules-eg-usual", Standard(Kind.ADD, 2), Question((8, 3), PLUS)),
    Roll("rules-eg-bonus", Standard(Kind.ADD, 2), Question((5, 8, 3), PLUS)),
)
CARDS: Final = (
    CardPlay("rules-eg-forward", Card(Way.FORWARD, opponent=False), 12),
    CardPlay("rules-eg-back", Card(Way.BACK, opponent=False), 12),
    CardPlay("rules-eg-up", Card(Way.UP, opponent=False), 71),
    CardPlay("rules-eg-down", Card(Way.DOWN, opponent=False), 71),
)
MORE_CARDS: Final = (
    CardPlay("rules-eg-hinder", Card(Way.BACK, opponent=True), 52),
    CardPlay("rules-eg-help", Card(Way.UP, opponent=True), 10),
    CardPlay("rules-eg-chain", Card(Way.BACK, opponent=False), 110, master=5),
    CardPlay("rules-eg-summit", Card(Way.FORWARD, opponent=False), 110),
)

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


def whole_mountain(words: Words) -> MountainView:
    climbers = (climber(LEARNER, 23, words), climber(RIVAL, 46, words))
    return MountainView(MOUNTAIN, climbers, LEARNER)


def first_link(words: Words) -> ColonyView:
    link = TURN.link()
    flipped = tuple(bug.face for bug in link.laid)
    return kept_view(Play({}, TURN.colony, flipped=flipped, links=(link,)), words)


def turn_in_play(words: Words) -> ColonyView:
    play = Play({}, TURN.colony, flipped=TURN.flipped, links=(TURN.link(),))
    return turn_view(play, play.needed(spares=1), words)


def opening_race(words: Words) -> ColonyView:
    fives = {LEARNER: RACE.flipped, RIVAL: (1, 4, 6, 10, 11)}
    return ColonyView(Colony(), tuple(keeper(c, len(SET), fives[c], words) for c in fives))

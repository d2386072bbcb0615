"""The worked examples in PLYT's /rules. The game's own code moves the climbers."""

from dataclasses import dataclass, replace
from typing import Final

from bot.core.colours import Colour
from bot.core.maths.calculation import Sign
from bot.core.plyt.cards import Card, Way
from bot.core.plyt.dials import BONUS
from bot.core.plyt.formulas import Form
from bot.core.plyt.mountain import FULL_CLIMB
from bot.core.plyt.standards import Kind, Question, Standard
from bot.core.plyt.view import Climber, MountainView, Path, TurnedCard
from bot.core.sheet import Example
from bot.games.pages import LEARNER, RIVAL
from bot.messages.words import Words

MOUNTAIN: Final = FULL_CLIMB


def climber(colour: Colour, square: int, words: Words) -> Climber:
    return Climber(words.text("colour", colour=colour), colour, square)


def alone_on(square: int, words: Words) -> MountainView:
    return MountainView(MOUNTAIN, (climber(LEARNER, square, words),), LEARNER)


def whole_mountain(words: Words) -> MountainView:
    climbers = (climber(LEARNER, 23, words), climber(RIVAL, 46, words))
    return MountainView(MOUNTAIN, climbers, LEARNER)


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


PLUS, TIMES = Sign.PLUS, Sign.TIMES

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
ADVANCED_STANDARDS: Final = tuple(
    Roll(f"rules-eg-{form}", Standard(Kind(form)), Question(dice, PLUS, form=form))
    for form, dice in zip(Form, ((4,), (4, 5), (7, 3), (3, 4, 5)), strict=True)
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

"""A player's Standard, and the questions that it sets."""

from dataclasses import dataclass
from enum import StrEnum
from math import prod
from typing import Final

from bot.core.chance import Chance
from bot.core.maths.calculation import Sign

SIDES: Final = 12
MOST_DICE: Final = 6


class Kind(StrEnum):
    COUNT = "count"
    TIMES = "times"
    ADD = "add"
    MULTIPLY = "multiply"


@dataclass(frozen=True)
class Question:
    """Dice on the table. The Master is last, so that a times table reads `6 × Master`."""

    dice: tuple[int, ...]
    sign: Sign
    fixed: bool = False  # the first die was set, not rolled

    @property
    def master(self) -> int:
        return self.dice[-1]

    @property
    def counting(self) -> bool:
        """The Master alone: a number to recognise, shown as dots."""
        return len(self.dice) == 1

    @property
    def answer(self) -> int:
        return prod(self.dice) if self.sign is Sign.TIMES else sum(self.dice)

    def __str__(self) -> str:
        return f" {self.sign} ".join(map(str, self.dice))

    def is_conceivable(self, answer: int) -> bool:
        """Whether a number is within what this many dice can come to.

        Only the range counts. A 53 for 6 × 9 is a slip and costs the turn, though no two dice
        multiply to 53; querying it would tell the player to try again.
        """
        count = len(self.dice)
        return 1 <= answer <= (SIDES**count if self.sign is Sign.TIMES else SIDES * count)


@dataclass(frozen=True)
class Standard:
    kind: Kind
    number: int = 1  # the fixed die for `times`; otherwise how many dice

    @property
    def dice(self) -> int:
        return 2 if self.kind is Kind.TIMES else self.number

    def roll(self, dice: int, chance: Chance) -> Question:
        fixed = (self.number,) if self.kind is Kind.TIMES else ()
        rolled = tuple(roll_die(chance) for _ in range(dice - len(fixed)))
        sign = Sign.TIMES if self.kind in (Kind.TIMES, Kind.MULTIPLY) else Sign.PLUS
        return Question(fixed + rolled, sign, bool(fixed))

    def __str__(self) -> str:
        return str(self.kind) if self.kind is Kind.COUNT else f"{self.kind} {self.number}"


STANDARDS: Final = (
    Standard(Kind.COUNT),
    *(Standard(Kind.TIMES, table) for table in range(1, SIDES + 1)),
    *(Standard(Kind.ADD, dice) for dice in range(2, MOST_DICE + 1)),
    *(Standard(Kind.MULTIPLY, dice) for dice in range(2, MOST_DICE + 1)),
)


def roll_die(chance: Chance) -> int:
    return chance.below(SIDES) + 1

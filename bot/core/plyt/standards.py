"""A player's Standard, and the questions that it sets."""

import re
from dataclasses import dataclass
from enum import StrEnum
from math import prod
from typing import Final

from bot.core.chance import Chance
from bot.core.maths.calculation import UNKNOWN, Sign, signed
from bot.core.plyt.formulas import RECIPES, Form, formula_of
from bot.core.plyt.formulas.formula import Formula
from bot.core.plyt.pieces import Piece, Role, written

SIDES: Final = 12
MOST_DICE: Final = 6
HUNDRED: Final = 100  # in bonds to this, the first die counts tens
ALL_TABLES: Final = 0  # as the number of a `divide` Standard


def operand(text: str) -> str:
    """As it is written after a sign."""
    return f"({text})" if text.startswith(Sign.MINUS) else text


@dataclass(frozen=True)
class Question:
    """Dice on the table. The Master is the last, wherever it is shown.

    With `−` the dice are added and taken away by turns. With `÷` the Master lies face down, and is
    the answer: the product of all the dice is divided by the others. With a `form`, the dice
    mean what its `formula` makes of them, and the sign means nothing.
    """

    dice: tuple[int, ...]
    sign: Sign
    fixed: bool = False  # the first die was set, not rolled
    negative: tuple[int, ...] = ()  # which dice count as below zero, by index
    bond: int | None = None  # the total to make, by adding or taking away the answer
    form: Form | None = None
    heads: bool = False  # a coin tossed with the dice: for a root, or for taking away

    @property
    def formula(self) -> Formula | None:
        return formula_of(self.form, self.dice, self.heads) if self.form else None

    @property
    def master(self) -> int:
        return self.dice[-1]

    @property
    def hides_master(self) -> bool:
        """While the question is open, nothing may show how far it would move."""
        if formula := self.formula:
            return all(piece.role is not Role.MASTER for piece in formula.pieces)
        return self.sign is Sign.DIVIDE

    @property
    def counting(self) -> bool:
        """The Master alone: a number to recognise, shown as dots."""
        return len(self.dice) == 1 and self.bond is None and self.form is None

    @property
    def fact(self) -> tuple[int, int] | None:
        """The times-table fact that it tests, either way round: (6, 7) for 6 × 7 and 42 ÷ 6."""
        if len(self.dice) != 2 or self.negative or self.sign not in (Sign.TIMES, Sign.DIVIDE):
            return None
        return self.dice[0], self.dice[1]

    @property
    def terms(self) -> tuple[int, ...]:
        """The numbers as they are read. In a sum, one that is taken away is negative."""
        if self.form:
            return tuple(map(int, re.findall(r"\d+", self.text())))
        return tuple(number for _, number in self._laid())

    @property
    def answer(self) -> int:
        if formula := self.formula:
            return formula.answer
        if self.hides_master:
            return self.master
        if self.bond is not None:
            return abs(self.bond - sum(self.terms))
        return prod(self.terms) if self.sign is Sign.TIMES else sum(self.terms)

    def pieces(self, *, solved: bool = False) -> tuple[Piece, ...]:
        """All that there is to show, from left to right."""
        equals, shown = Piece(Role.SIGN, "="), signed(self.answer) if solved else UNKNOWN
        if formula := self.formula:
            role = Role.MASTER if formula.answer_is_master else Role.ANSWER
            return (*formula.pieces, equals, Piece(role, shown))
        (role, number), *others = self._laid()
        pieces = [Piece(role, signed(number))]
        if self.counting:
            return tuple(pieces)
        for role, number in others:
            sign = self.sign
            if sign in (Sign.PLUS, Sign.MINUS):
                sign, number = Sign.MINUS if number < 0 else Sign.PLUS, abs(number)
            pieces += [Piece(Role.SIGN, sign), Piece(role, signed(number))]
        answer = Piece(Role.MASTER if self.hides_master else Role.ANSWER, shown)
        if self.bond is None:
            return (*pieces, equals, answer)
        way = Piece(Role.SIGN, Sign.MINUS if sum(self.terms) > self.bond else Sign.PLUS)
        return (*pieces, way, answer, equals, Piece(Role.NUMBER, str(self.bond)))

    def text(self, *, solved: bool = False) -> str:
        """`6 × 9 = ?`, or `7 + ? = 10`. `Words.maths` translates the "of" in `3/4 of 48`."""
        if self.form:
            return written(self.pieces(solved=solved))
        texts: list[str] = []
        for piece in self.pieces(solved=solved):
            texts.append(operand(piece.text) if texts[-1:] == [Sign.TIMES] else piece.text)
        return " ".join(texts)

    def __str__(self) -> str:
        return self.text().removesuffix(f" = {UNKNOWN}")

    def is_conceivable(self, answer: int) -> bool:
        """Whether a number is within what this many dice can come to.

        Only the range counts. A 53 for 6 × 9 is a slip and costs the turn, though no two dice
        multiply to 53; querying it would tell the player to try again. So are 13 for 8 − 5, and
        5 for 3 − 8.
        """
        count = len(self.dice)
        if formula := self.formula:
            return 1 <= answer <= formula.most
        if self.hides_master:
            return 1 <= answer <= SIDES
        if self.bond is not None:
            return 0 <= answer <= 2 * self.bond + SIDES * count
        most = SIDES**count if self.sign is Sign.TIMES else SIDES * count
        least = -most if self.negative else 0 if self.sign is Sign.MINUS else 1
        return least <= answer <= most

    def _laid(self) -> list[tuple[Role, int]]:
        roles = [*[Role.RED] * (len(self.dice) - 1), Role.MASTER]
        roles[0] = Role.FIXED if self.fixed else roles[0]
        numbers = [-die if at in self.negative else die for at, die in enumerate(self.dice)]
        laid = list(zip(roles, numbers, strict=True))
        if self.hides_master:
            return [(Role.NUMBER, prod(self.dice)), *laid[:-1]]
        if self.bond == HUNDRED:
            return [(Role.NUMBER, 10 * self.dice[0]), *laid[1:]]
        if self.sign is Sign.PLUS and self.fixed:
            return [*laid[1:], laid[0]]  # 7 + 2 is "adding 2"
        return _by_turns(laid) if self.sign is Sign.MINUS else laid


def _by_turns(laid: list[tuple[Role, int]]) -> list[tuple[Role, int]]:
    """Every other die is taken away, ending on one. Two swap places sooner than go below zero."""
    for at in range(1 + len(laid) % 2, len(laid), 2):
        if laid[at][1] > sum(number for _, number in laid[:at]):
            laid[at - 1], laid[at] = laid[at], laid[at - 1]
        role, number = laid[at]
        laid[at] = role, -number
    return laid


class Kind(StrEnum):
    """What a Standard's number means."""

    COUNT = "count"
    PLUS = "plus"  # the fixed die
    BONDS = "bonds"  # the total
    ADD = "add"  # how many dice
    SUBTRACT = "subtract"  # how many dice
    TIMES = "times"  # the fixed die
    MULTIPLY = "multiply"  # how many dice
    DIVIDE = "divide"  # the fixed die, or ALL_TABLES
    NEGATIVE = "negative"  # 1 counts back past zero, 2 starts below zero, 3 multiplies
    # Each of these has the Form of the same name, and no number.
    SQUARES = "squares"
    FRACTIONS = "fractions"
    PERCENT = "percent"
    SOLVE = "solve"


_SIGNS: Final = {
    Kind.SUBTRACT: Sign.MINUS,
    Kind.TIMES: Sign.TIMES,
    Kind.MULTIPLY: Sign.TIMES,
    Kind.DIVIDE: Sign.DIVIDE,
}


@dataclass(frozen=True)
class Standard:
    kind: Kind
    number: int = 1

    @property
    def form(self) -> Form | None:
        return next((form for form in Form if form.value == self.kind.value), None)

    @property
    def dice(self) -> int:
        if form := self.form:
            return RECIPES[form].dice
        if self.kind is Kind.BONDS:
            return 2 if self.number == HUNDRED else 1
        counted = self.kind in (Kind.COUNT, Kind.ADD, Kind.SUBTRACT, Kind.MULTIPLY)
        return self.number if counted else 2

    def roll(self, dice: int, chance: Chance) -> Question:
        kind, number = self.kind, self.number
        fixes = kind in (Kind.PLUS, Kind.TIMES, Kind.DIVIDE) and number != ALL_TABLES
        fixed = (number,) if fixes else ()
        rolled = fixed + tuple(roll_die(chance) for _ in range(dice - len(fixed)))
        if form := self.form:
            return Question(rolled, Sign.PLUS, form=form, heads=bool(chance.below(2)))
        if kind is Kind.NEGATIVE:
            return _with_negatives(number, rolled, chance)
        bond = number if kind is Kind.BONDS else None
        return Question(rolled, _SIGNS.get(kind, Sign.PLUS), fixes, bond=bond)

    def __str__(self) -> str:
        if self.kind is Kind.COUNT or self.form:
            return str(self.kind)
        return f"{self.kind} {'all' if self.number == ALL_TABLES else self.number}"


def _with_negatives(step: int, dice: tuple[int, ...], chance: Chance) -> Question:
    later = range(1, len(dice))
    if step == 1:
        return Question(dice, Sign.PLUS, negative=tuple(later))
    if step == 2:
        return Question(dice, Sign.PLUS, negative=(0, *(at for at in later if chance.below(2))))
    bits = 1 + chance.below(2 ** len(dice) - 1)  # any of the dice, but at least one
    negative = tuple(at for at in range(len(dice)) if bits >> at & 1)
    return Question(dice, Sign.TIMES, negative=negative)


_NUMBERS: Final = {
    Kind.PLUS: range(1, SIDES + 1),
    Kind.BONDS: (10, 20, HUNDRED),
    Kind.ADD: range(2, MOST_DICE + 1),
    Kind.SUBTRACT: range(2, MOST_DICE + 1),
    Kind.TIMES: range(1, SIDES + 1),
    Kind.MULTIPLY: range(2, MOST_DICE + 1),
    Kind.DIVIDE: (*range(2, SIDES + 1), ALL_TABLES),
    Kind.NEGATIVE: (1, 2, 3),
}
STANDARDS: Final = tuple(
    Standard(kind, number) for kind in Kind for number in _NUMBERS.get(kind, (1,))
)
# For a menu that holds no more than 25.
COMMON_STANDARDS: Final = (
    "count",
    *(f"plus {number}" for number in (1, 2)),
    *(f"bonds {total}" for total in (10, 20)),
    *(f"add {dice}" for dice in (2, 3)),
    *(f"subtract {dice}" for dice in (2, 3)),
    *(f"times {table}" for table in range(2, SIDES + 1)),
    *(f"multiply {dice}" for dice in (2, 3)),
    "divide 2",
    "divide all",
    "negative 1",
)


def roll_die(chance: Chance) -> int:
    return chance.below(SIDES) + 1

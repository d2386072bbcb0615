"""How a teacher would work out these very dice.

In a plain sum or product only a method's last step comes to the answer, and the answer is none of
its other numbers. Other questions can hold their own answer by chance, as 8 − 4 does.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations
from operator import add, floordiv, mul, sub
from typing import Final

from bot.core.maths.calculation import Sign, signed
from bot.core.plyt.standards import Question, operand

PLUS, MINUS, TIMES, DIVIDE = Sign.PLUS, Sign.MINUS, Sign.TIMES, Sign.DIVIDE
_OPERATIONS: Final = {PLUS: add, MINUS: sub, TIMES: mul, DIVIDE: floordiv}
_EASIEST_TABLES: Final = (2, 10, 3, 4, 5, 11, 9, 12, 6, 7, 8)


class Trick(StrEnum):
    COUNT_DOTS = "count-dots"
    # Adding two numbers.
    ONE_MORE = "one-more"
    COUNT_ON = "count-on"
    BOTH_HANDS = "both-hands"
    ADD_TEN = "add-ten"
    NEAR_DOUBLE = "near-double"
    MAKE_TEN = "make-ten"
    TENS_AND_ONES = "tens-and-ones"
    # Multiplying two numbers.
    ALL_ONES = "all-ones"
    TIMES_ONE = "times-one"
    DOUBLE = "double"
    TENS = "tens"
    DOUBLE_AND_ADD = "double-and-add"
    DOUBLE_TWICE = "double-twice"
    DOUBLE_THRICE = "double-thrice"
    HALF_OF_TEN = "half-of-ten"
    TEN_LESS_ONE = "ten-less-one"
    SPLIT = "split"
    # Three or more.
    ROUND_PAIR = "round-pair"
    DOUBLE_FIRST = "double-first"
    BIGGEST_FIRST = "biggest-first"
    LEFT_TO_RIGHT = "left-to-right"
    # Taking away, and below zero.
    TAKE_ALL = "take-all"
    COUNT_BACK = "count-back"
    COUNT_UP = "count-up"
    DOWN_PAST_ZERO = "down-past-zero"
    UP_PAST_ZERO = "up-past-zero"
    TOWARDS_ZERO = "towards-zero"
    FURTHER_DOWN = "further-down"
    SIGN_LAST = "sign-last"
    # Number bonds.
    BOND_MADE = "bond-made"
    BOND_OVER = "bond-over"
    BOND_NEAR = "bond-near"
    BOND_IN_TENS = "bond-in-tens"
    BOND_IN_HOPS = "bond-in-hops"
    # Dividing, from a fact that is a little too small or too big.
    MORE_LOTS = "more-lots"
    FEWER_LOTS = "fewer-lots"


@dataclass(frozen=True)
class Step:
    left: int
    sign: Sign
    right: int

    @property
    def value(self) -> int:
        return int(_OPERATIONS[self.sign](self.left, self.right))

    def __str__(self) -> str:
        return f"{signed(self.left)} {self.sign} {operand(signed(self.right))}"


@dataclass(frozen=True)
class Method:
    trick: Trick
    steps: tuple[Step, ...] = ()
    kept: int = 0  # of two numbers, the one that stays whole
    other: int = 0  # and the one that is split, counted on, or names the times table
    parts: tuple[int, int] = (0, 0)  # what `other` is split into
    skips_ones: bool = False  # dice showing 1 were left out of a longer product
    easier: Step | None = None  # not a step, but a calculation to lean on


def method_for(question: Question) -> Method:
    """Not for a question with a `formula`, which carries its own working."""
    terms = question.terms
    if question.counting:
        return Method(Trick.COUNT_DOTS)
    if question.bond is not None:
        return _bond(terms, question.bond)
    if question.sign is TIMES and question.negative:
        return Method(Trick.SIGN_LAST, method_for(replace(question, negative=())).steps)
    if question.sign is DIVIDE or min(terms) < 0:
        steps = _left_to_right(terms, DIVIDE if question.sign is DIVIDE else PLUS)
        if steps[1:]:
            return Method(Trick.LEFT_TO_RIGHT, steps)
        return _quotient(*steps) if question.sign is DIVIDE else _on_the_line(*steps)
    if question.sign is PLUS:
        dice = question.dice
        return _sum(max(dice), min(dice)) if len(dice) == 2 else _in_pairs(dice, PLUS)
    factors = tuple(die for die in question.dice if die != 1)
    if len(factors) < 2:
        return Method(Trick.TIMES_ONE if factors else Trick.ALL_ONES)
    if len(factors) == 2:
        table, kept = sorted(factors, key=_EASIEST_TABLES.index)
        method = _product(table, kept)
    else:
        method = _in_pairs(factors, TIMES)
    return replace(method, skips_ones=factors != question.dice)


def by_place(step: Step) -> tuple[Step, ...]:
    """A product beyond the tables as easier ones to add up: 600 × 7, 70 × 7, 2 × 7. Else none."""
    if step.sign is not TIMES or step.left <= 12 or step.right == 10:
        return ()
    digits = enumerate(reversed(str(step.left)))
    parts = [int(digit) * 10**place for place, digit in digits if digit != "0"]
    return tuple(Step(part, TIMES, step.right) for part in reversed(parts)) if parts[1:] else ()


def _sum(big: int, small: int) -> Method:
    whole = (Step(big, PLUS, small),)
    if small == 1:
        return Method(Trick.ONE_MORE, whole, big, small)
    if 10 in (big, small):
        return Method(Trick.ADD_TEN, whole, big + small - 10, 10)
    if big > 10:
        ones = Step(small, PLUS, big - 10)
        steps = (ones, Step(ones.value, PLUS, 10))
        return Method(Trick.TENS_AND_ONES, steps, small, big, (10, big - 10))
    if big == small <= 5:
        return Method(Trick.BOTH_HANDS, whole, big, small)
    if big == small + 1 and small > 2:
        steps = (Step(small, PLUS, small), Step(2 * small, PLUS, 1))
        return Method(Trick.NEAR_DOUBLE, steps, small, big, (small, 1))
    if big + small > 10:
        gap, rest = 10 - big, big + small - 10
        steps = (Step(big, PLUS, gap), Step(10, PLUS, rest))
        return Method(Trick.MAKE_TEN, steps, big, small, (gap, rest))
    return Method(Trick.COUNT_ON, whole, big, small)


def _product(table: int, kept: int) -> Method:
    double, redouble, third = (Step(lots * kept, PLUS, lots * kept) for lots in (1, 2, 4))
    tens = Step(10, TIMES, kept)
    known = {
        2: (Trick.DOUBLE, (double,)),
        3: (Trick.DOUBLE_AND_ADD, (double, Step(double.value, PLUS, kept))),
        4: (Trick.DOUBLE_TWICE, (double, redouble)),
        5: (Trick.HALF_OF_TEN, (tens, Step(tens.value, DIVIDE, 2))),
        8: (Trick.DOUBLE_THRICE, (double, redouble, third)),
        9: (Trick.TEN_LESS_ONE, (tens, Step(tens.value, MINUS, kept))),
        10: (Trick.TENS, (tens,)),
    }
    if table in known:
        trick, steps = known[table]
        return Method(trick, steps, kept, table)
    most = 10 if table > 10 else 5
    parts = (most, table - most)
    lots = tuple(Step(part, TIMES, kept) for part in parts if part > 1)
    total = Step(most * kept, PLUS, (table - most) * kept)
    return Method(Trick.SPLIT, (*lots, total), kept, table, parts)


def _left_to_right(terms: tuple[int, ...], sign: Sign) -> tuple[Step, ...]:
    steps: list[Step] = []
    for term in terms[1:]:
        reached = steps[-1].value if steps else terms[0]
        steps.append(Step(reached, MINUS if term < 0 else sign, abs(term)))
    return tuple(steps)


def _on_the_line(whole: Step) -> Method:
    """A hop along the number line. Where that ends below zero, `easier` says how far."""
    start, hop, end = whole.left, whole.right, whole.value
    if start > 0 and end >= 0:
        trick = Trick.TAKE_ALL if end == 0 else Trick.COUNT_BACK if hop <= 3 else Trick.COUNT_UP
        return Method(trick, (whole,), start, hop, easier=Step(hop, PLUS, end))
    size = abs(start)
    if start * end < 0:
        trick = Trick.DOWN_PAST_ZERO if start > 0 else Trick.UP_PAST_ZERO
        steps = (Step(start, whole.sign, size), Step(0, whole.sign, hop - size))
        return Method(trick, steps, size, hop, easier=Step(hop, MINUS, size))
    if whole.sign is PLUS:
        return Method(Trick.TOWARDS_ZERO, (whole,), size, hop, easier=Step(size, MINUS, hop))
    return Method(Trick.FURTHER_DOWN, (whole,), size, hop, easier=Step(size, PLUS, hop))


def _bond(terms: tuple[int, ...], total: int) -> Method:
    """`kept` is what there is already, and `other` the total."""
    adding, have = _left_to_right(terms, PLUS), sum(terms)
    gap = Step(max(have, total), MINUS, min(have, total))
    if have >= total:
        trick = Trick.BOND_OVER if have > total else Trick.BOND_MADE
    elif gap.value <= 10:
        trick = Trick.BOND_NEAR
    elif have % 10 == 0:
        trick = Trick.BOND_IN_TENS
    else:
        ten = have + -have % 10
        hops = (ten - have, total - ten)
        steps = (*adding, Step(have, PLUS, hops[0]), Step(ten, PLUS, hops[1]))
        return Method(Trick.BOND_IN_HOPS, steps, have, total, hops)
    return Method(trick, (*adding, gap), have, total, easier=gap)


def _quotient(whole: Step) -> Method:
    known = min(
        (lots for lots in (2, 5, 10) if lots != whole.value),
        key=lambda lots: abs(lots - whole.value),
    )
    trick = Trick.MORE_LOTS if known < whole.value else Trick.FEWER_LOTS
    return Method(trick, (whole,), whole.left, whole.right, easier=Step(known, TIMES, whole.right))


def _in_pairs(dice: tuple[int, ...], sign: Sign) -> Method:
    """Keep putting the easiest two numbers together, until one is left."""
    numbers, steps = list(dice), []
    while len(numbers) > 1:
        pairs = combinations(sorted(numbers, reverse=True), 2)
        step = min((Step(left, sign, right) for left, right in pairs), key=_turn)
        numbers.remove(step.left)
        numbers.remove(step.right)
        numbers.append(step.value)
        steps.append(step)
    first = steps[0]
    if _rounds_off(first):
        return Method(Trick.ROUND_PAIR, tuple(steps))
    return Method(Trick.DOUBLE_FIRST if _is_double(first) else Trick.BIGGEST_FIRST, tuple(steps))


def _turn(step: Step) -> tuple[int, int]:
    """Lower goes sooner. Tens are easy to multiply by at any size, so they wait until last."""
    if _rounds_off(step):
        return 0, step.value
    if _is_double(step):
        return 1, -step.value
    has_tens = step.sign is TIMES and 0 in (step.left % 10, step.right % 10)
    return 2 + has_tens, -step.value


def _rounds_off(step: Step) -> bool:
    return step.value % 10 == 0 and step.left % 10 != 0 and step.right % 10 != 0


def _is_double(step: Step) -> bool:
    return step.sign is PLUS and step.left == step.right

"""Arranging some numbers into an equation that the referee will accept."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, islice
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Face
from bot.core.colonyz.link import vet
from bot.core.colonyz.placement.wanted import MOST_NAMED
from bot.core.maths.arithmetic import functions, show, value
from bot.core.maths.calculation import Call, Equation, Function, Number, Sign, Term
from bot.core.refusal import Refusal

Value = int | Fraction
Numbers = tuple[int, ...]  # in order

_COMPARED: Final = 6  # arrangements, of which the easiest is taken
_EFFORT: Final = {Sign.PLUS: 1.0, Sign.MINUS: 1.2, Sign.TIMES: 1.5, Sign.DIVIDE: 2.0}


@lru_cache(maxsize=4096)
def solve(faces: tuple[Face, ...], *, natural: bool, no_padding: bool) -> Equation | None:
    """An easy equation of exactly these Bugz, if there is any. A ★ is named as it suits.

    A `natural` one has no fraction or negative number on the way.
    """
    calculation = Calculation.ONE if len(faces) == 3 else Calculation.FULL
    for numbers in _named(faces, natural):
        equations = _equations(numbers, natural)
        while some := list(islice(equations, _COMPARED)):
            for equation in sorted(some, key=effort):
                try:
                    vet(Call(equation), calculation, no_padding=no_padding)
                except Refusal:
                    continue
                return equation
    return None


@lru_cache(maxsize=4096)
def effort(equation: Equation) -> float:
    """How hard it is to think of: 1 for a small addition."""
    total = float(show(equation).count("("))
    for function in functions(equation):
        worth = value(function)
        odd = worth <= 0 or worth.denominator > 1
        idle = function.sign is Sign.DIVIDE and 1 in (worth, value(function.right))
        total += _EFFORT[function.sign] + 0.5 * (worth > 20) + odd + idle
    return total


def _named(faces: tuple[Face, ...], natural: bool) -> Iterator[Numbers]:
    """The numbers, with the last ★ as whatever the others can make: familiar numbers first."""
    known = [face for face in faces if face != STAR]
    if len(known) == len(faces):
        yield tuple(sorted(known))
        return
    others = tuple(sorted([*known, *range(2, len(faces) - len(known) + 1)]))
    made = (v for v in _values(others, natural) if isinstance(v, int) and 0 <= v <= MOST_NAMED)
    for name in sorted(made, key=lambda name: (name != sum(others), name < 2, name)):
        yield tuple(sorted((*others, name)))


def _splits(numbers: Numbers) -> Iterator[tuple[Numbers, Numbers]]:
    """Each way to cut them in two, the shorter part first."""
    for size in range(1, len(numbers) // 2 + 1):
        for few in dict.fromkeys(combinations(numbers[::-1], size)):
            many = list(numbers)
            for number in few:
                many.remove(number)
            if len(many) > size or many <= sorted(few):
                yield few[::-1], tuple(many)


def _equations(numbers: Numbers, natural: bool) -> Iterator[Equation]:
    for few, many in _splits(numbers):
        for worth in _values(few, natural):
            for left in _terms(many, worth, natural):
                yield from (Equation(left, right) for right in _terms(few, worth, natural))


def _divided(top: Value, bottom: Value, natural: bool) -> tuple[Value, ...]:
    if not bottom:
        return ()
    if not top % bottom:
        return (top // bottom,)
    return () if natural else (Fraction(top, bottom),)


@lru_cache(maxsize=2048)
def _values(numbers: Numbers, natural: bool) -> frozenset[Value]:
    if len(numbers) == 1:
        return frozenset(numbers)
    made: set[Value] = set()
    for few, many in _splits(numbers):
        for a in _values(few, natural):
            for b in _values(many, natural):
                made.update((a + b, a * b, max(a - b, b - a)), () if natural else (a - b, b - a))
                made.update(_divided(a, b, natural), _divided(b, a, natural))
    return frozenset(int(worth) if worth.denominator == 1 else worth for worth in made)


def _terms(numbers: Numbers, worth: Value, natural: bool) -> Iterator[Term]:
    """Every term of these numbers with this value, but for the order of a sum or product."""
    if len(numbers) == 1:
        if numbers[0] == worth:
            yield Number(numbers[0])
        return
    for few, many in _splits(numbers):
        possible = _values(many, natural)
        for a in _values(few, natural):
            for sign, b, few_first in _partners(a, worth, possible, natural):
                if b in possible:
                    for short in _terms(few, a, natural):
                        for long in _terms(many, b, natural):
                            yield Function(sign, *((short, long) if few_first else (long, short)))


def _partners(
    a: Value, worth: Value, possible: frozenset[Value], natural: bool
) -> Iterator[tuple[Sign, Value, bool]]:
    """What must go with `a` to make `worth`: the sign, the other value, and whether `a` leads."""
    yield Sign.PLUS, worth - a, False
    yield Sign.MINUS, worth + a, False
    yield Sign.MINUS, a - worth, True
    if a:
        yield from ((Sign.TIMES, b, False) for b in _divided(worth, a, natural))
        yield Sign.DIVIDE, worth * a, False
        yield from ((Sign.DIVIDE, b, True) for b in _divided(a, worth, natural))
    elif not worth:
        yield from ((Sign.TIMES, b, False) for b in possible)
        yield from ((Sign.DIVIDE, b, True) for b in possible if b)

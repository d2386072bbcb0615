"""Exact arithmetic on a calculation, and the way that the bot writes one."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Final

from bot.core.maths.calculation import Equation, Function, Number, Run, Sign, Term

ADDING: Final = (Sign.PLUS, Sign.MINUS)


def value(term: Term) -> Fraction:
    """What a term is worth. Raises ZeroDivisionError where it divides by zero."""
    if isinstance(term, Number):
        return Fraction(term.value)
    left, right = value(term.left), value(term.right)
    match term.sign:
        case Sign.PLUS:
            return left + right
        case Sign.MINUS:
            return left - right
        case Sign.TIMES:
            return left * right
        case Sign.DIVIDE:
            return left / right


def numbers(said: Equation | Run | Term) -> tuple[Number, ...]:
    """Every number written, left to right."""
    if isinstance(said, Number):
        return (said,)
    if isinstance(said, Run):
        return said.numbers
    return numbers(said.left) + numbers(said.right)


def functions(said: Equation | Term) -> Iterator[Function]:
    """Every function in the order of working: each comes after those inside it."""
    if isinstance(said, Number):
        return
    yield from functions(said.left)
    yield from functions(said.right)
    if isinstance(said, Function):
        yield said


def show(said: Equation | Run | Term) -> str:
    """`2 × (3 + 3) = 12` or `2 3 4`, with only the brackets that keep the tree as it is."""
    if isinstance(said, Number):
        return str(said.value)
    if isinstance(said, Run):
        return " ".join(map(show, said.numbers))
    if isinstance(said, Equation):
        return f"{show(said.left)} = {show(said.right)}"
    left = _bracketed(said.left, _binding(said.left) < _binding(said))
    right = _bracketed(said.right, _binding(said.right) <= _binding(said))
    return f"{left} {said.sign} {right}"


def _binding(term: Term) -> int:
    if isinstance(term, Number):
        return 2
    return 0 if term.sign in ADDING else 1


def _bracketed(term: Term, needed: bool) -> str:
    return f"({show(term)})" if needed else show(term)

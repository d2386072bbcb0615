"""Whether an equation is true and, when it is not, the most useful thing to say."""

from fractions import Fraction
from typing import Final

from bot.core.maths.arithmetic import ADDING, functions, show, value
from bot.core.maths.calculation import Equation, Function, Number, Sign, Term
from bot.core.refusal import Refusal

_TAKEN_OUT_OF_TURN: Final = ((Sign.MINUS, Sign.PLUS), (Sign.DIVIDE, Sign.TIMES))


def vet_truth(equation: Equation, *, tell: bool) -> None:
    """Raises `divide-by-zero` or `false`. Only with `tell` is a side's value given away."""
    for function in functions(equation):  # innermost first, so each divisor has a value
        if function.sign is Sign.DIVIDE and value(function.right) == 0:
            cause = "" if isinstance(function.right, Number) else "hidden"
            raise Refusal("divide-by-zero", cause, part=show(function.right))
    left, right = equation.left, equation.right
    if value(left) == value(right):
        return
    for cause, misread in (("order", _left_to_right), ("left-first", _later_sign_first)):
        mended = Equation(misread(left), misread(right))
        if _is_true(mended):
            raise Refusal("false", cause, sum=show(equation), mended=show(mended))
    if not tell or (isinstance(left, Number) and isinstance(right, Number)):
        raise Refusal("false", sum=show(equation))
    if isinstance(left, Number):
        left, right = right, left
    facts = {"left": show(left), "makes": _written(value(left)), "right": show(right)}
    if isinstance(right, Number):
        raise Refusal("false", "total", **facts)
    raise Refusal("false", "sides", **facts, other=_written(value(right)))


def _is_true(equation: Equation) -> bool:
    try:
        return value(equation.left) == value(equation.right)
    except ZeroDivisionError:
        return False


def _left_to_right(term: Term) -> Term:
    """The term as someone would work it who did not know that × and ÷ come first."""
    if isinstance(term, Number):
        return term
    left = _left_to_right(term.left)
    if term.sign in ADDING:
        return _carried_on(left, term.sign, term.right)
    return Function(term.sign, left, _left_to_right(term.right))


def _carried_on(so_far: Term, sign: Sign, rest: Term) -> Term:
    if isinstance(rest, Function) and rest.sign not in ADDING:
        return Function(rest.sign, _carried_on(so_far, sign, rest.left), _left_to_right(rest.right))
    return Function(sign, so_far, _left_to_right(rest))


def _later_sign_first(term: Term) -> Term:
    """The term as someone would work it who thought that + comes before −, or × before ÷."""
    if isinstance(term, Number):
        return term
    left, right = _later_sign_first(term.left), _later_sign_first(term.right)
    if isinstance(left, Function) and (left.sign, term.sign) in _TAKEN_OUT_OF_TURN:
        return Function(left.sign, left.left, Function(term.sign, left.right, right))
    return Function(term.sign, left, right)


def _written(worth: Fraction) -> str:
    return str(worth).replace("-", Sign.MINUS)

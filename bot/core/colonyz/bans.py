"""True equations that are still not links: × 1, mirror images and, by house rule, padding."""

from collections.abc import Hashable, Iterator
from itertools import combinations

from bot.core.maths.arithmetic import ADDING, functions, show, value
from bot.core.maths.calculation import Equation, Function, Number, Sign, Term
from bot.core.maths.forms import Part, factors, form, terms
from bot.core.refusal import Refusal


def vet_bans(equation: Equation, *, no_padding: bool = False) -> None:
    """Raises the first ban that a true equation breaks."""
    for function in functions(equation):
        if function.sign is Sign.TIMES:
            for operand in _worth(1, function.left, function.right):
                cause = "hidden" if isinstance(operand, Function) else ""
                raise Refusal("times-one", cause, function=show(function), part=show(operand))
    if form(equation.left) == form(equation.right):
        raise Refusal("mirror", left=show(equation.left), right=show(equation.right))
    if no_padding:
        _vet_padding(equation)


def _worth(worth: int, *operands: Term) -> list[Term]:
    return [operand for operand in operands if value(operand) == worth]


def _vet_padding(equation: Equation) -> None:
    steps = list(functions(equation))
    for step in steps:
        for cause, operand in _idle_operands(step):
            hidden = "-hidden" if isinstance(operand, Function) else ""
            raise Refusal("padding", cause + hidden, function=show(step), part=show(operand))
    if len(steps) == 1:  # 7 − 7 = 0 has nothing to spare
        return
    for step in steps:
        for part in _cancelled_within(step):
            raise Refusal("padding", "cancels", part=show(part))
    for split in (terms, factors):
        for way, part in split(equation.left):
            if (way, _likeness(part)) in {(w, _likeness(p)) for w, p in split(equation.right)}:
                raise Refusal("padding", "both-sides", part=show(part))


def _idle_operands(step: Function) -> Iterator[tuple[str, Term]]:
    """× 0, its twin 0 ÷, and ÷ 1."""
    if step.sign not in ADDING:
        yield from (("zero", operand) for operand in _worth(0, step.left, step.right))
    if step.sign is Sign.DIVIDE:
        yield from (("divide-one", operand) for operand in _worth(1, step.right))


def _cancelled_within(step: Function) -> Iterator[Term]:
    yield from _cancelled(terms(step))
    if not _makes_one(step):
        yield from _cancelled(factors(step))


def _cancelled(parts: list[Part]) -> Iterator[Term]:
    for (way, part), (other_way, other) in combinations(parts, 2):
        if way != other_way and _likeness(part) == _likeness(other):
            yield part


def _makes_one(term: Term) -> bool:
    """8 ÷ 8 is an honest way to a 1 that the sum needs, as in 8 ÷ 8 + 9 = 10."""
    return (
        isinstance(term, Function)
        and term.sign is Sign.DIVIDE
        and isinstance(term.left, Number)
        and form(term.left) == form(term.right)
    )


def _likeness(term: Term) -> Hashable:
    """As `form`, but 5 ÷ 5 and 3 ÷ 3 are alike: any two pairs would do."""
    return "a pair" if _makes_one(term) else form(term)

"""A term with the order and bracketing of its parts forgotten."""

from collections import Counter
from collections.abc import Hashable

from bot.core.maths.arithmetic import ADDING
from bot.core.maths.calculation import Function, Number, Sign, Term

Part = tuple[int, Term]  # 1 if it is added or multiplied by, -1 if taken away or divided by


def terms(term: Term) -> list[Part]:
    """`12 − (3 − 1)` as +12, −3 and +1."""
    return _parts(term, Sign.PLUS, Sign.MINUS)


def factors(term: Term) -> list[Part]:
    """`12 ÷ (6 ÷ 2)` as ×12, ÷6 and ×2."""
    return _parts(term, Sign.TIMES, Sign.DIVIDE)


def _parts(term: Term, forward: Sign, backward: Sign) -> list[Part]:
    if not isinstance(term, Function) or term.sign not in (forward, backward):
        return [(1, term)]
    turn = 1 if term.sign is forward else -1
    right = [(way * turn, part) for way, part in _parts(term.right, forward, backward)]
    return _parts(term.left, forward, backward) + right


def form(term: Term) -> Hashable:
    """Equal for two terms that differ only in the order or bracketing of terms or factors."""
    if isinstance(term, Number):
        return term.value
    kind, parts = ("sum", terms(term)) if term.sign in ADDING else ("product", factors(term))
    return kind, frozenset(Counter((way, form(part)) for way, part in parts).items())

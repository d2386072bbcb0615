"""The one shape of these questions, and how several of them are added up into a longer one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.maths.calculation import Sign
from bot.core.plyt.pieces import Piece, Role, written


class Worked(NamedTuple):
    """A line of working: `48 ÷ 4` and 12."""

    text: str
    value: int

    def __str__(self) -> str:
        return f"{self.text} = {self.value}"


@dataclass(frozen=True)
class Formula:
    pieces: tuple[Piece, ...]  # all that comes before the last `=`
    answer: int
    most: int  # the largest number that could be meant as an answer; it must not hint at this one
    method: str  # names its hints
    working: tuple[Worked, ...]
    slips: tuple[int, ...]
    effort: float  # about 1 for a table fact
    nudge: str = ""  # for the last hint, where the working is a single line
    answer_is_master: bool = False


def in_all(terms: Sequence[Formula], taking_away: bool) -> Formula:
    """With `taking_away`, every other term is, unless it would cancel one or leave nothing."""
    first, *others = terms
    if not others:
        return first
    values = [term.answer for term in terms]
    pieces, total, last = first.pieces, first.answer, str(first.answer)
    errors = [slip - first.answer for slip in first.slips]
    for at, term in enumerate(others):
        can_go = term.answer < total and values.count(term.answer) == 1
        way, sign = (-1, Sign.MINUS) if taking_away and at % 2 == 0 and can_go else (1, Sign.PLUS)
        pieces += (Piece(Role.SIGN, sign), *term.pieces)
        total += way * term.answer
        last += f" {sign} {term.answer}"
        errors += [way * (slip - term.answer) for slip in term.slips]
    slips = [total + error for error in (*errors, -10)]  # one term wrong, or a ten not carried
    each = dict.fromkeys(Worked(written(term.pieces), term.answer) for term in terms)
    return Formula(
        pieces,
        total,
        most=sum(term.most for term in terms),
        method="term-by-term",
        working=(*each, Worked(last, total)),
        slips=tuple(slips),
        effort=sum(term.effort for term in terms) + len(others),
    )

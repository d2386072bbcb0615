"""What a PLYT answer adds to the records, what to praise, and whether an extra die would pay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Final

from bot.core.plyt.choosing import name_of
from bot.core.plyt.dials import BONUS, STANDARD
from bot.core.plyt.events import Answered
from bot.core.plyt.standards import MOST_DICE, SIDES
from bot.core.table.dials import Choices
from bot.core.table.state import Seat
from bot.games.definition import Praise
from bot.ports.records import Turn

_A_RUN: Final = 3
_A_HEAP: Final = 3
_ENOUGH_TRIES: Final = 5
_MEAN_MASTER: Final = (SIDES + 1) / 2


def record(turn: Turn, seat: Seat, event: Answered) -> Turn:
    question = event.question
    late = event.given is None and turn.allowed is not None  # with no timer, they passed
    turn = replace(turn, right=event.right, late=late, extra=event.extra)
    turn = replace(turn, climbed=max(0, event.end - event.start))
    is_long = event.extra > 0 if question.form else len(question.dice) > 2
    if question.counting or is_long:  # no fact at all, or too rare to be met twice
        return turn
    fact = (min(question.fact), max(question.fact)) if question.fact else None
    text = name_of(question)
    return replace(turn, question=text, answer=question.answer, given=event.given, fact=fact)


def praise(answers: Sequence[Answered]) -> Iterator[Praise]:
    right = [answer for answer in answers if answer.right]
    if not right:
        return
    run = max(len(list(each)) for good, each in groupby(a.right for a in answers) if good)
    if run >= _A_RUN:
        yield Praise("all-right" if run == len(answers) else "run", {"count": run})
    if bonus := sum(answer.bonus for answer in right if answer.extra):
        yield Praise("bonus", {"count": bonus})
    question = max(right, key=lambda a: (len(a.question.dice), sum(a.question.dice))).question
    if question.counting:
        yield Praise("counted", {"count": question.answer})
    else:
        yield Praise("solved", {"sum": question.text(solved=True)})
    if any(after.right and not before.right for before, after in pairwise(answers)):
        yield Praise("bounced")


def used_loophole(answers: Sequence[Answered]) -> bool:
    """Whether a heap of extra dice climbed further than the Master did."""
    heaps = sum(answer.bonus for answer in answers if answer.extra >= _A_HEAP)
    return heaps > sum(answer.question.master for answer in answers if answer.right)


def bonus_pays(choices: Choices, turns: Sequence[Turn], tries: Sequence[Turn], sure: bool) -> bool:
    """Whether one more die would climb further on average, for someone who seldom rolls one."""
    if STANDARD.read(choices).dice == MOST_DICE or len(tries) > len(turns):
        return False
    if len(tries) < _ENOUGH_TRIES:
        return sure
    plain = sum(turn.right for turn in turns) / len(turns) * _MEAN_MASTER
    bold = sum(turn.right for turn in tries) / len(tries) * (_MEAN_MASTER + BONUS.read(choices))
    return bold > plain

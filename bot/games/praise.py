"""Something true that each player did well, from a finished game's events."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import Final

from bot.core.colonyz.events import Linked, TurnEnded
from bot.core.plyt.events import Answered
from bot.core.table.events import Event

DEEDS: Final = (Answered, Linked, TurnEnded)
_A_RUN: Final = 3
_A_BIG_TURN: Final = 4
_CHOICES: Final = 3  # how far down a player's list to look for something not yet said


@dataclass(frozen=True)
class Praise:
    kind: str
    facts: Mapping[str, int | str] = field(default_factory=dict)


def praises(seats: Sequence[int], events: Sequence[Event]) -> dict[int, Praise]:
    """Empty if none of them had a turn. Nothing compares players, or counts what went wrong."""
    deeds = [event for event in events if isinstance(event, DEEDS) and event.seat in seats]
    given: dict[int, Praise] = {}
    for seat in seats if deeds else ():
        own = [event for event in deeds if event.seat == seat]
        answers = [event for event in own if isinstance(event, Answered)]
        links = [event for event in own if isinstance(event, Linked)]
        turns = [event for event in own if isinstance(event, TurnEnded)]
        earned = [*_for_answers(answers), *_for_links(links, turns)][:_CHOICES]
        earned = earned or [Praise("tried" if own else "joined")]
        said = {praise.kind for praise in given.values()}
        given[seat] = next((each for each in earned if each.kind not in said), earned[0])
    return given


def _for_answers(answers: Sequence[Answered]) -> Iterator[Praise]:
    right = [answer for answer in answers if answer.right]
    if not right:
        return
    run = max(len(list(each)) for good, each in groupby(a.right for a in answers) if good)
    if run >= _A_RUN:
        yield Praise("all-right" if run == len(answers) else "run", {"count": run})
    if bonus := sum(answer.bonus for answer in right):
        yield Praise("bonus", {"count": bonus})
    question = max(right, key=lambda a: (len(a.question.dice), sum(a.question.dice))).question
    if question.counting:
        yield Praise("counted", {"count": question.answer})
    else:
        yield Praise("solved", {"sum": question.text(solved=True)})
    if any(after.right and not before.right for before, after in pairwise(answers)):
        yield Praise("bounced")


def _for_links(links: Sequence[Linked], turns: Sequence[TurnEnded]) -> Iterator[Praise]:
    kept = [turn.linked for turn in turns if turn.linked and not turn.lost]
    if max(kept, default=0) >= _A_BIG_TURN:
        yield Praise("big-turn", {"count": max(kept)})
    if len(kept) == len(turns) >= _A_RUN:
        yield Praise("every-turn", {"count": len(kept)})
    if links:
        best = max(links, key=lambda each: (not each.hinted, len(each.link.calculation)))
        yield Praise("link", {"sum": best.link.calculation})
    if any(each.opening for each in links):
        yield Praise("opened")

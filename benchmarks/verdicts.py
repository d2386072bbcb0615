"""What became of each right answer in PLYT: the player's own log, set against the database.

Whether it was in time is by the player's watch, from when they saw the question. Nothing that
the bot worked out about time is used.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from benchmarks.ledger import Event, Ledger
from benchmarks.party import Party, Sent
from benchmarks.relay import Spell

# In seconds.
BRIEF_CUT: Final = 2  # a page that can connect again this soon has always delivered its answer
RECONNECTING: Final = 4  # that it may take to find that a longer cut is over


@dataclass(frozen=True)
class Verdict:
    sent: Sent
    spare: float  # seconds that were left when it was sent
    deliverable: bool
    counted: bool  # stored as right, and so recorded
    missed: bool  # recorded as a miss
    faults: frozenset[str]  # in force between its sending and the news of it

    @property
    def in_time(self) -> bool:
        return self.spare >= 0

    @property
    def wronged(self) -> bool:
        return self.in_time and (self.missed or (self.deliverable and not self.counted))


def verdicts(
    ledger: Ledger, party: Party, ours: Sequence[Spell], theirs: Sequence[Spell] = ()
) -> Iterator[Verdict]:
    """`ours` are faults of the bot and its lines. Only `theirs`, a page's, can excuse a loss."""
    events, records = list(ledger.events(party)), ledger.records(party)
    for sent in party.sent:
        if sent.deadline is None or sent.answered_at is None:
            continue
        name, given = sent.move.name, int(sent.move.text)
        roll, *rest = _turn(events, sent)
        until = rest[-1].at if rest and rest[-1].kind == "Rolled" else math.inf
        answers = [e.data["given"] for e in rest if e.kind == "Answered" and e.name == name]
        marks = [right for who, _, at, right, _ in records if who == name and roll.at < at <= until]
        met = [each for each in (*ours, *theirs) if each.overlaps(sent.at, sent.answered_at)]
        cuts = [each for each in met if each in theirs and each.fault == "half_dead"]
        back = [cut.mended for cut in cuts if cut.mended - cut.start > BRIEF_CUT]
        yield Verdict(
            sent,
            spare=sent.deadline - sent.at,
            deliverable=not back or max(back) + RECONNECTING <= sent.deadline,
            counted=answers == [given] and marks == ([] if roll.guest else [True]),
            missed=not all(marks),
            faults=frozenset(each.fault for each in met),
        )


def _turn(events: Sequence[Event], sent: Sent) -> list[Event]:
    """From the roll that they saw to their next."""
    own = [event for event in events if event.name == sent.move.name]
    rolls = [number for number, event in enumerate(own) if event.kind == "Rolled"]
    seen = [pair for pair in pairwise([*rolls, len(own)]) if own[pair[0]].at <= sent.asked_at]
    first, last = seen[-1]
    if math.prod(own[first].data["question"]["dice"]) != int(sent.move.text):
        raise LookupError(f"{sent.move} does not answer {own[first]}")
    return own[first : last + 1]


def misses(ledger: Ledger, party: Party) -> int:
    """Nobody here answers wrongly or late, so any is unjust, even for a question never seen."""
    records = ledger.records(party)
    return sum(not right and (late or game == "plyt") for _, game, _, right, late in records)

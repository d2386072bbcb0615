"""The state of a game of PLYT.

`pile`, `aside` and any `choice` always hold the whole pack between them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.core.plyt.cards import Card
from bot.core.plyt.standards import Question
from bot.core.plyt.stream import Stream


@dataclass(frozen=True)
class Hop:
    """A move that a climber has made, or that a card offers."""

    seat: int
    start: int
    end: int
    card: Card | None = None


@dataclass(frozen=True)
class Choice:
    card: Card
    options: tuple[Hop, ...]


@dataclass(frozen=True)
class Play:
    squares: Mapping[int, int]  # by seat
    pile: tuple[Card, ...]  # the top card first
    aside: tuple[Card, ...] = ()
    question: Question | None = None  # open
    choice: Choice | None = None  # open
    turned: int = 0  # cards, this turn
    # What the picture shows of the last turn.
    roller: int | None = None
    answered: Question | None = None
    hops: tuple[Hop, ...] = ()
    # By seat, a question that went unanswered, until that seat rolls again.
    unanswered: Mapping[int, Question] = field(default_factory=dict)
    stream: Stream | None = None  # in an own game, which has no squares or cards

    @property
    def streaming(self) -> Stream:
        if self.stream is None:
            raise LookupError("this is not an own game")
        return self.stream

    @property
    def asking(self) -> Question:
        if self.question is None:
            raise LookupError("no question is open")
        return self.question

    @property
    def master(self) -> int:
        if self.answered is None:
            raise LookupError("no dice have been answered")
        return self.answered.master

    def moved(self, hop: Hop) -> "Play":
        return replace(self, squares={**self.squares, hop.seat: hop.end}, hops=(*self.hops, hop))

"""What happens in a game of PLYT."""

from dataclasses import dataclass
from typing import Final

from bot.core.plyt.cards import Card
from bot.core.plyt.standards import Question
from bot.core.table.events import Event


@dataclass(frozen=True)
class RolledToStart(Event):
    """One round of the opening roll; those tied roll again."""

    rolls: tuple[tuple[int, int], ...]  # seat and Master


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    question: Question
    extra: int


@dataclass(frozen=True)
class Answered(Event):
    seat: int
    question: Question
    extra: int
    given: int | None  # None if time ran out, or they passed
    seconds: float
    hinted: bool
    bonus: int  # squares won by the extra dice, and any boost
    start: int
    end: int

    @property
    def right(self) -> bool:
        return self.given == self.question.answer


@dataclass(frozen=True)
class CardPutAside(Event):
    card: Card
    master: int


@dataclass(frozen=True)
class CardUsed(Event):
    card: Card
    master: int
    moved: int  # a seat
    start: int
    end: int
    by_default: bool  # the player did not choose in time


@dataclass(frozen=True)
class DiceChosen(Event):
    """In a sprint, for the questions after the open one."""

    extra: int


@dataclass(frozen=True)
class SetAside(Event):
    """In an own game, an answer that was not meant for the open question."""

    given: int | None  # None for a pass


EVENTS: Final[tuple[type[Event], ...]] = (
    *(RolledToStart, Rolled, Answered, CardPutAside, CardUsed),
    *(DiceChosen, SetAside),
)

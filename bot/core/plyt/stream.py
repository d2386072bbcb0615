"""The state of an own game of PLYT: one question after another, with no rolling between."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core.plyt.standards import Question


@dataclass(frozen=True)
class Comeback:
    """A question that homework will ask again."""

    question: Question
    due: int  # once this many have been answered
    owed: int  # good answers, before it stops coming back


@dataclass(frozen=True)
class Stream:
    done: int = 0
    right: int = 0
    gained: int = 0  # squares; it never falls
    hints: int = 0
    given: int | None = None  # to the last question
    times: tuple[float, ...] = ()  # seconds, for the latest right answers
    hinted: bool = False  # the open question, before it was shown again
    strayed: bool = False  # a number has been set aside as not meant for the open question
    # In a sprint.
    extra: int = 0  # dice, for the questions after the open one
    slipping: int = 0  # right answers that it will take to get their grip back
    # In homework.
    comebacks: tuple[Comeback, ...] = ()
    is_back: bool = False  # the open question is one of them
    rushed: int = 0  # misses that were too quick to count towards `done`
    was_rushed: bool = False  # the last answer
    mended: int = 0  # those that have stopped coming back
    # By `name_of` a question, good answers running; below zero, how many it is owed.
    # The one that was asked longest ago comes first.
    known: Mapping[str, int] = field(default_factory=dict)

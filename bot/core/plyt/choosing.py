"""Homework's questions, which are chosen and not rolled.

One that was missed, hinted or slow comes back, after a longer gap each time. Between those come
the ones that the pupil has shown least of, and among equals the one asked longest ago.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from math import inf
from statistics import median
from typing import Final

from bot.core.chance import Chance
from bot.core.maths.calculation import Sign
from bot.core.plyt.standards import SIDES, Question, Standard
from bot.core.plyt.stream import Comeback, Stream

_GAPS: Final = (7, 3)  # other questions before a comeback, by the good answers that it is owed
_SLOW: Final = 2  # times the pupil's own usual
_NEVER_SLOW: Final = 5  # seconds
_ENOUGH_TIMES: Final = 3
_SECURE: Final = 4  # good answers running; with no limit, one slip would crowd out all the rest
_CANDIDATES: Final = 12
_RECENT: Final = 3
_ROLLS: Final = 60  # enough to meet each way in which a Standard sets signs and coins
_MOST_RECORDED: Final = 3  # dice; records never name a longer question
_MOST_CARRIED: Final = 12  # comebacks from before this homework


@lru_cache(maxsize=4096)
def name_of(question: Question) -> str:
    """Its text, whichever die came first."""
    if question.counting:
        return str(question.master)
    has_order = question.negative or question.bond or question.form
    if question.sign in (Sign.PLUS, Sign.TIMES) and not has_order:
        question = replace(question, dice=tuple(sorted(question.dice)))
    return question.text()


def slow_after(times: Sequence[float]) -> float:
    """Seconds, from their own right answers, so a slow typist is not slow at everything."""
    return max(_NEVER_SLOW, _SLOW * median(times)) if len(times) >= _ENOUGH_TIMES else inf


def note(known: dict[str, int], name: str, *, missed: bool, slow: bool) -> None:
    """Add an answer to what will be `Stream.known`."""
    before = known.pop(name, 0)
    known[name] = -len(_GAPS) if missed else min(before, -1) if slow else min(before + 1, _SECURE)


def carried_over(stream: Stream, standard: Standard) -> Stream:
    """Keep what is known of this Standard's questions, and bring back the shakiest."""
    if not stream.known:
        return stream
    questions = _questions(standard)
    known = {name: count for name, count in stream.known.items() if name in questions}
    shaky = sorted((name for name in known if known[name] < 0), key=known.__getitem__)
    # The first is due after one other, so that homework does not open on something hard.
    comebacks = (Comeback(questions[name], 1, -known[name]) for name in shaky[:_MOST_CARRIED])
    return replace(stream, known=known, comebacks=tuple(comebacks))


@cache
def _questions(standard: Standard) -> Mapping[str, Question]:
    """Records keep only a question's name, so its dice are found by trying them all."""
    if standard.dice > _MOST_RECORDED:
        return {}
    imagined = Chance("imagined")
    rolls = (standard.roll(standard.dice, imagined) for _ in range(_ROLLS))
    shapes = {replace(each, dice=each.dice[: each.fixed]): None for each in rolls}
    questions = (
        replace(shape, dice=shape.dice + dice)
        for shape in shapes
        for dice in product(range(1, SIDES + 1), repeat=standard.dice - shape.fixed)
    )
    return {name_of(question): question for question in questions}


def noted(stream: Stream, question: Question, *, missed: bool, slow: bool) -> Stream:
    """`stream.done` counts this answer already."""
    name, known = name_of(question), dict(stream.known)
    note(known, name, missed=missed, slow=slow)
    before, after = stream.known.get(name, 0), known[name]
    comebacks = tuple(each for each in stream.comebacks if name_of(each.question) != name)
    if after < 0:
        comebacks += (Comeback(question, stream.done + _GAPS[-after - 1], -after),)
    mended = stream.mended + (before < 0 <= after)
    return replace(stream, comebacks=comebacks, mended=mended, known=known)


def chosen(stream: Stream, standard: Standard, chance: Chance) -> tuple[Question, bool]:
    """The next question, and whether it is a comeback."""
    due = [each for each in stream.comebacks if each.due <= stream.done]
    if due and not stream.is_back:  # never two running, so that a bad day is not all hard ones
        return min(due, key=lambda each: each.due).question, True
    waiting = {name_of(each.question) for each in stream.comebacks}
    ages = {name: age for age, name in enumerate(reversed([*stream.known]))}

    def order(question: Question) -> tuple[bool, bool, int, int]:
        name = name_of(question)
        age = ages.get(name, len(ages) + _RECENT)
        return age < _RECENT, name in waiting, stream.known.get(name, 0), -age

    return min((standard.roll(standard.dice, chance) for _ in range(_CANDIDATES)), key=order), False

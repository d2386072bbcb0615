"""Homework's questions, which are chosen and not rolled.

One that was missed, hinted or slow comes back, after a longer gap each time. Between those come
the ones that the pupil has shown least of.
"""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import Final

from bot.core.chance import Chance
from bot.core.maths.calculation import Sign
from bot.core.plyt.standards import Question, Standard
from bot.core.plyt.stream import Comeback, Stream

_GAPS: Final = (7, 3)  # other questions before a comeback, by the good answers that it is owed
_SLOW: Final = 2  # times the pupil's own usual
_NEVER_SLOW: Final = 5  # seconds
_ENOUGH_TIMES: Final = 3
_CANDIDATES: Final = 12
_RECENT: Final = 3
_SEARCH: Final = 1500  # rolls, enough to meet every question of two dice
_MOST_CARRIED: Final = 12  # comebacks from before this homework


def name_of(question: Question) -> str:
    """Its text, whichever die came first."""
    if question.counting:
        return str(question.master)
    has_order = question.negative or question.bond or question.form
    if question.sign in (Sign.PLUS, Sign.TIMES) and not has_order:
        question = replace(question, dice=tuple(sorted(question.dice)))
    return question.text()


def is_slow(seconds: float, times: Sequence[float]) -> bool:
    """Against their own right answers, so a slow typist is not slow at everything."""
    return len(times) >= _ENOUGH_TIMES and seconds > max(_NEVER_SLOW, _SLOW * median(times))


def standing(before: int, *, missed: bool, slow: bool) -> int:
    """A question's place in `Stream.known`, after one more answer."""
    if missed:
        return -len(_GAPS)
    return min(before, -1) if slow else before + 1


def carried_over(stream: Stream, standard: Standard) -> Stream:
    """Keep what is known of this Standard's questions, and bring back the shakiest."""
    if not stream.known:
        return stream
    imagined = Chance("imagined")
    rolls = {standard.roll(standard.dice, imagined): None for _ in range(_SEARCH)}
    questions = {name_of(question): question for question in rolls}
    known = {name: count for name, count in stream.known.items() if name in questions}
    shaky = sorted((name for name in known if known[name] < 0), key=known.__getitem__)
    # The first is due after one other, so that homework does not open on something hard.
    comebacks = (Comeback(questions[name], 1, -known[name]) for name in shaky[:_MOST_CARRIED])
    return replace(stream, known=known, comebacks=tuple(comebacks))


def noted(stream: Stream, question: Question, *, missed: bool, slow: bool) -> Stream:
    """`stream.done` counts this answer already."""
    name = name_of(question)
    before = stream.known.get(name, 0)
    after = standing(before, missed=missed, slow=slow)
    comebacks = tuple(each for each in stream.comebacks if name_of(each.question) != name)
    if after < 0:
        comebacks += (Comeback(question, stream.done + _GAPS[-after - 1], -after),)
    return replace(
        stream,
        comebacks=comebacks,
        mended=stream.mended + (before < 0 <= after),
        known={**stream.known, name: after},
        recent=(*stream.recent, name)[-_RECENT:],
    )


def chosen(stream: Stream, standard: Standard, chance: Chance) -> tuple[Question, bool]:
    """The next question, and whether it is a comeback."""
    due = [each for each in stream.comebacks if each.due <= stream.done]
    if due and not stream.is_back:  # never two running, so that a bad day is not all hard ones
        return min(due, key=lambda each: each.due).question, True
    waiting = {name_of(each.question) for each in stream.comebacks}

    def order(question: Question) -> tuple[bool, bool, int]:
        name = name_of(question)
        return name in stream.recent, name in waiting, stream.known.get(name, 0)

    return min((standard.roll(standard.dice, chance) for _ in range(_CANDIDATES)), key=order), False

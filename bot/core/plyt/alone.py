"""PLYT for one player: a question is always open, and the next comes with the verdict."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import Any, Final

from bot.core.chance import Chance
from bot.core.plyt import choosing, grip, turn
from bot.core.plyt.dials import BONUS, BOOST, STANDARD
from bot.core.plyt.events import Answered, DiceChosen, SetAside
from bot.core.plyt.game import Plyt
from bot.core.plyt.play import Play
from bot.core.plyt.standards import Question
from bot.core.refusal import Refusal
from bot.core.table.game import Attempt, Game, Phase, Step, Then
from bot.core.table.state import Seat, Table

PASS: Final = "pass"
LONGEST_THOUGHT: Final = 120  # seconds; after that they had put it down
_TIMES_KEPT: Final = 12

_PASSES: Final = re.compile(
    r"\s*(pass|skip|idk|dunno|(i )?(don['’]?t|do not) know)[\s.!]*", re.IGNORECASE
)
_UNKNOWN_THOUGHT: Final = 10  # seconds, for someone who has no usual time yet
_A_TRY: Final = 6  # seconds; in homework, a quicker miss straight after another is not counted
_ECHO: Final = 2  # seconds in which the last question's number is taken to be for that one


def is_homework(table: Table[Play]) -> bool:
    return table.own is not None and table.own.kind == "homework"


def count_set(table: Table[Play]) -> int | None:
    return table.own.count if table.own else None


def extra_in(question: Question, seat: Seat) -> int:
    return len(question.dice) - STANDARD.read(seat.choices).dice


class PlytAlone(Plyt):
    verbs = ("roll", "answer")

    def begin(self, table: Table[Play], chance: Chance) -> Step[Play]:
        play, seat = _with_hints(table), table.seats[0]
        if play.question is None:
            stream = choosing.carried_over(play.streaming, STANDARD.read(seat.choices))
            play = _with_question(table, replace(play, stream=stream), chance)
        return Step(play, Then.FRESH_CLOCK, turn=seat.id)

    def phase(self, play: Play) -> Phase:
        return Phase.QUESTION

    def hear(self, table: Table[Play], seats: Sequence[Seat], text: str) -> tuple[str, str] | None:
        if _PASSES.fullmatch(text):
            return "answer", PASS
        return turn.roll_heard(text) or super().hear(table, seats, text)

    def check_order(self, play: Play, verb: str) -> None:
        pass

    def move(self, table: Table[Play], attempt: Attempt, chance: Chance) -> Step[Play]:
        question = table.playing.asking
        if attempt.verb == "roll":
            return _choose_dice(table, attempt)
        seconds = table.countdown.spent + attempt.seconds
        if _PASSES.fullmatch(attempt.text):
            given = None
        elif (given := turn.meant_by(attempt.text, question, table.unconfirmed)) is None:
            raise Refusal("not-a-number")
        if _is_stray(table, given, seconds):
            return _ask_again(table, SetAside(given), strayed=True)
        return _settle(table, given, seconds, chance)

    def time_up(self, table: Table[Play], chance: Chance) -> Step[Play]:
        return Step(table.playing, Then.SAME_CLOCK)

    def without(self, table: Table[Play], seat: Seat, chance: Chance) -> Step[Play]:
        return Step(table.playing, Then.SAME_CLOCK)

    def leaders(self, play: Play) -> tuple[int, ...]:
        return ()

    def progress(self, table: Table[Play]) -> float:
        count = count_set(table)
        return table.playing.streaming.done / count if count else 0


def _with_hints(table: Table[Play]) -> Play:
    """The table forgets its hints at the next move, or when it is begun again."""
    stream, given = table.playing.streaming, len(table.hints)
    stream = replace(stream, hints=stream.hints + given, hinted=stream.hinted or given > 0)
    return replace(table.playing, stream=stream)


def _choose_dice(table: Table[Play], attempt: Attempt) -> Step[Play]:
    """The open question stays, or this would be a way to dodge it."""
    if is_homework(table):
        raise Refusal("dice", "homework")
    extra = turn.extra_asked(table, attempt)
    return _ask_again(table, DiceChosen(extra), extra=extra)


def _ask_again(table: Table[Play], event: DiceChosen | SetAside, **changes: Any) -> Step[Play]:
    play = _with_hints(table)
    return Step(replace(play, stream=replace(play.streaming, **changes)), Then.SAME_CLOCK, (event,))


def _is_stray(table: Table[Play], given: int | None, seconds: float) -> bool:
    """Whether it was sent twice, as a correction, or before the question could be seen.

    One that happens to be right counts, but only until one has been set aside: otherwise every
    question would come with a free guess.
    """
    play, stream, clock = table.playing, table.playing.streaming, table.countdown
    if play.answered is None:
        return False
    unseen = clock.started is None and clock.sent_at is None and not clock.held
    echo = seconds < _ECHO and given in (stream.given, play.answered.answer)
    if given == play.asking.answer and (not stream.strayed or play.asking == play.answered):
        return False
    return unseen or echo


def _settle(table: Table[Play], given: int | None, seconds: float, chance: Chance) -> Step[Play]:
    play, seat = _with_hints(table), table.current
    question, before, hinted = play.asking, play.streaming, play.streaming.hinted
    right, extra = given == question.answer, extra_in(question, seat)
    climbs = right and not before.slipping
    bonus = extra * BONUS.read(seat.choices) + BOOST.read(seat.choices) if climbs else 0
    away = seconds > LONGEST_THOUGHT
    timed = right and not away
    running = play.answered is not None and before.given != play.answered.answer
    rushed = is_homework(table) and running and not right and seconds < _A_TRY
    stream = replace(
        before,
        done=before.done + (not rushed),
        rushed=before.rushed + rushed,
        was_rushed=rushed,
        right=before.right + right,
        gained=before.gained + (question.master + bonus if climbs else 0),
        given=given,
        times=(*before.times, round(seconds, 1))[-_TIMES_KEPT:] if timed else before.times,
        hinted=False,
    )
    if is_homework(table):
        slow = timed and seconds > choosing.slow_after(before.times)
        stream = choosing.noted(stream, question, missed=hinted or not right, slow=slow)
    elif right:
        stream = replace(stream, slipping=max(0, before.slipping - 1))
    else:
        stream = replace(stream, slipping=grip.after_miss(before, extra, seconds, running=running))
    if away:  # nobody knows how long it took, so it is recorded as their usual
        seconds = median(before.times) if before.times else _UNKNOWN_THOUGHT
    event = Answered(
        seat.id,
        question,
        extra,
        given,
        round(seconds, 1),
        hinted,
        bonus,
        before.gained,
        stream.gained,
    )
    play = replace(play, question=None, answered=question, stream=stream)
    if stream.done == count_set(table):
        return Step(play, Then.FRESH_CLOCK, (event,), winners=(seat.id,))
    return Step(_with_question(table, play, chance), Then.FRESH_CLOCK, (event,))


def _with_question(table: Table[Play], play: Play, chance: Chance) -> Play:
    stream, standard = play.streaming, STANDARD.read(table.seats[0].choices)
    if not is_homework(table):
        return replace(play, question=standard.roll(standard.dice + stream.extra, chance))
    question, is_back = choosing.chosen(stream, standard, chance)
    return replace(play, question=question, stream=replace(stream, is_back=is_back))


PLYT_ALONE: Final[Game[Play]] = PlytAlone()

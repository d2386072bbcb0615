"""A turn of PLYT: roll, answer, and perhaps choose what a card does."""

import re
import unicodedata
from dataclasses import replace
from typing import Final

from bot.core.chance import Chance
from bot.core.maths.answers import (
    has_denial,
    number_mentioned,
    read_answer,
    read_count,
    read_yes_or_no,
)
from bot.core.maths.calculation import signed
from bot.core.maths.formula_answers import read_formula_answer
from bot.core.plyt.check_points import Chain
from bot.core.plyt.dials import BONUS, BOOST, CLIMB, EXTRA, STANDARD
from bot.core.plyt.events import Answered, Rolled
from bot.core.plyt.play import Choice, Hop, Play
from bot.core.plyt.standards import MOST_DICE, Question
from bot.core.refusal import Refusal, Unconfirmed
from bot.core.table.game import Attempt, Step, Then
from bot.core.table.state import Seat, Table

_ROLL: Final = re.compile(r"\s*(?:roll|🎲)\s*(\+?\s*\d)?[\s.!]*", re.IGNORECASE)


def most_extra(table: Table[Play], seat: Seat) -> int:
    room = MOST_DICE - STANDARD.read(seat.choices).dice
    house = EXTRA.read(table.settings)
    return room if house is None else min(room, house)


def roll_heard(text: str) -> tuple[str, str] | None:
    said = _ROLL.fullmatch(text) if len(text) < 20 else None
    return ("roll", said[1] or "") if said else None


def extra_asked(table: Table[Play], attempt: Attempt) -> int:
    """The extra dice in a roll, or a Refusal."""
    standard = STANDARD.read(attempt.seat.choices)
    extra = _extra_dice(attempt.text, standard.dice)
    most = most_extra(table, attempt.seat)
    if extra < 0:
        raise Refusal("dice", "too-few", fewest=standard.dice)
    if extra > most:
        cause = "too-many" if standard.dice + most == MOST_DICE else "house-rule"
        raise Refusal("dice", cause, extra=most)
    return extra


def roll(table: Table[Play], attempt: Attempt, chance: Chance) -> Step[Play]:
    seat, play, extra = attempt.seat, table.playing, extra_asked(table, attempt)
    standard = STANDARD.read(seat.choices)
    question = standard.roll(standard.dice + extra, chance)
    # Computers' turns come in one message, so its picture keeps all of their paths.
    together = seat.computer and play.roller is not None and table.seat(play.roller).computer
    hops = play.hops if together else ()
    play = replace(play, question=question, roller=seat.id, answered=None, hops=hops, turned=0)
    play = replace(play, unanswered={id: q for id, q in play.unanswered.items() if id != seat.id})
    return Step(play, Then.FRESH_CLOCK, (Rolled(seat.id, question, extra),))


def _extra_dice(text: str, usual: int) -> int:
    """`+1` is one extra die, and `3` is three in all."""
    text = unicodedata.normalize("NFKC", text).strip()
    if not text:
        return 0
    said = re.fullmatch(r"([+➕]|plus )?(.+?)( extra)?( dice| die)?", text, re.IGNORECASE)
    number = read_count(said[2]) if said else None
    if said is None or number is None:
        raise Refusal("dice", "unreadable", usual=usual + 1)
    return number if said[1] or said[3] else number - usual


def given_in(text: str, question: Question) -> int | None:
    """The answer that a message gives, or None for chatter."""
    if question.form:
        return read_formula_answer(text, question.text())
    return read_answer(text, question.terms, bond=question.bond)


def meant_by(text: str, question: Question, unconfirmed: int | None = None) -> int | None:
    """The answer that a message gives or confirms, or None for chatter.

    Raises Unconfirmed for a number to ask about. Nothing here looks at the right answer.
    """
    if unconfirmed is not None and (yes := read_yes_or_no(text)) is not None:
        if yes:
            return unconfirmed
        raise Unconfirmed(None)
    number, is_plain = _number_in(text, question)
    if number is None or is_plain or (number == unconfirmed and not has_denial(text)):
        return number
    raise Unconfirmed(number)


def _number_in(text: str, question: Question) -> tuple[int | None, bool]:
    """One that these dice could give, and whether it was stated plainly."""
    try:
        given = given_in(text, question)
    except Refusal as doubt:
        if "number" not in doubt.facts:
            raise
        given = int(str(doubt.facts["number"]))
        if question.is_conceivable(given):
            return given, False
        if doubt.cause != "answer-unsure":
            raise
    if given is None:
        number = number_mentioned(text, question.terms)
        return number if number is not None and question.is_conceivable(number) else None, False
    if not question.is_conceivable(given):
        raise Refusal("inconceivable", given=signed(given))
    return given, True


def is_attempt(text: str, question: Question, unconfirmed: int | None) -> bool:
    """Raises an `unreadable` Refusal for one that holds no number to count or ask about."""
    try:
        return meant_by(text, question, unconfirmed) is not None
    except Refusal as refusal:
        if refusal.reason == "unreadable":
            raise
        return True


def is_right_but_late(table: Table[Play], seat: Seat, verb: str, text: str) -> bool:
    question = table.playing.unanswered.get(seat.id)
    if question is None or verb not in ("", "answer"):
        return False
    try:
        return _number_in(text, question)[0] == question.answer
    except Refusal:
        return False


def is_counted(table: Table[Play], seat: Seat, verb: str, text: str) -> bool:
    play = table.playing
    if play.answered is None or play.roller != seat.id or not play.hops:
        return False
    return (verb, text) == ("answer", str(play.answered.answer))


def answer(table: Table[Play], question: Question, attempt: Attempt, chance: Chance) -> Step[Play]:
    given = meant_by(attempt.text, question, table.unconfirmed)
    if given is None:
        raise Refusal("not-a-number")
    return settle(table, question, given, attempt.seconds, chance)


def settle(
    table: Table[Play], question: Question, given: int | None, seconds: float, chance: Chance
) -> Step[Play]:
    seat, summit = table.current, CLIMB.read(table.settings).summit
    play = replace(table.playing, question=None, answered=question)
    if given is None and not seat.computer:
        play = replace(play, unanswered={**play.unanswered, seat.id: question})
    extra = len(question.dice) - STANDARD.read(seat.choices).dice
    right = given == question.answer
    bonus = extra * BONUS.read(seat.choices) + BOOST.read(seat.choices) if right else 0
    start = play.squares[seat.id]
    end = min(summit, start + question.master + bonus) if right else start
    hinted = bool(table.hints)
    event = Answered(seat.id, question, extra, given, round(seconds, 1), hinted, bonus, start, end)
    if not right:
        return Step(play, Then.NEXT_TURN, (event,))
    play = play.moved(Hop(seat.id, start, end))
    if end == summit:
        return Step(play, Then.NEXT_TURN, (event,), winners=(seat.id,))
    return Chain(table, play, chance, event).landed(end)


def options_named(table: Table[Play], choice: Choice, text: str) -> list[Hop]:
    """Those that fit a colour, a square or both."""
    words = re.findall(r"[^\W\d_]+|\d{1,9}", text.casefold())
    named = {str(int(word)) if word.isdecimal() else word for word in words} - {"to", "square"}
    if not named:
        return []
    return [hop for hop in choice.options if named <= {table.seat(hop.seat).colour, str(hop.end)}]


def option_name(table: Table[Play], hop: Hop) -> str:
    return f"{table.seat(hop.seat).colour} {hop.end}"


def choose(table: Table[Play], choice: Choice, attempt: Attempt, chance: Chance) -> Step[Play]:
    named = options_named(table, choice, attempt.text)
    if len(named) != 1:
        options = ", ".join(option_name(table, hop) for hop in named or choice.options)
        raise Refusal("which-option", options=options)
    return Chain(table, table.playing, chance).use(choice.card, named[0])

"""A turn of PLYT: roll, answer, and perhaps choose what a card does."""

import re
import unicodedata
from dataclasses import replace

from bot.core.chance import Chance
from bot.core.maths.answers import read_answer, read_count
from bot.core.maths.calculation import signed
from bot.core.plyt.check_points import Chain
from bot.core.plyt.dials import BONUS, BOOST, CLIMB, EXTRA, STANDARD
from bot.core.plyt.events import Answered, Rolled
from bot.core.plyt.play import Choice, Hop, Play
from bot.core.plyt.standards import MOST_DICE, Question
from bot.core.refusal import Refusal
from bot.core.table.game import Attempt, Step, Then
from bot.core.table.state import Seat, Table


def most_extra(table: Table[Play], seat: Seat) -> int:
    room = MOST_DICE - STANDARD.read(seat.choices).dice
    house = EXTRA.read(table.settings)
    return room if house is None else min(room, house)


def roll(table: Table[Play], attempt: Attempt, chance: Chance) -> Step[Play]:
    seat, play = attempt.seat, table.playing
    standard = STANDARD.read(seat.choices)
    extra = _extra_dice(attempt.text, standard.dice)
    most = most_extra(table, seat)
    if extra < 0:
        raise Refusal("dice", "too-few", fewest=standard.dice)
    if extra > most:
        cause = "too-many" if standard.dice + most == MOST_DICE else "house-rule"
        raise Refusal("dice", cause, extra=most)
    question = standard.roll(standard.dice + extra, chance)
    # Computers' turns come in one message, so its picture keeps all of their paths.
    together = seat.computer and play.roller is not None and table.seat(play.roller).computer
    hops = play.hops if together else ()
    play = replace(play, question=question, roller=seat.id, answered=None, hops=hops, turned=0)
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
    return read_answer(text, question.terms, bond=question.bond)


def answer(table: Table[Play], question: Question, attempt: Attempt, chance: Chance) -> Step[Play]:
    given = given_in(attempt.text, question)
    if given is None:
        raise Refusal("not-a-number")
    if not question.is_conceivable(given):
        raise Refusal("inconceivable", given=signed(given))
    return settle(table, question, given, attempt.seconds, chance)


def settle(
    table: Table[Play], question: Question, given: int | None, seconds: float, chance: Chance
) -> Step[Play]:
    seat, summit = table.current, CLIMB.read(table.settings).summit
    play = replace(table.playing, question=None, answered=question)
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

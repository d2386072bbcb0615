import re
from functools import cache
from itertools import product
from operator import add, mul, sub, truediv

import pytest

from bot.core.chance import Chance
from bot.core.maths.calculation import Sign, signed
from bot.core.plyt.dials import STANDARD
from bot.core.plyt.methods import Trick, method_for
from bot.core.plyt.standards import Question
from bot.games.plyt.hints import hint_lines, working
from bot.messages.structure import Maths, plain
from bot.messages.words import words_for

WORDS = words_for()
NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
NAMES += ["eleven", "twelve"]
IN_WORDS = {name: number for number, name in enumerate(NAMES, 1)} | {
    "zero": 0,
    "twenty": 20,
    "hundred": 100,
}
OPERATIONS = {"+": add, "−": sub, "×": mul, "÷": truediv}
LONGER = ["bonds 10", "bonds 100", "subtract 3", "divide all", *(f"negative {n}" for n in "123")]
SIGNS = (Sign.PLUS, Sign.TIMES)


@cache
def questions():
    """Every roll of one or two dice, rolls with small answers, and a sample of the rest."""
    chance, faces = Chance("dice help"), range(1, 13)
    rolls = [*product(faces, repeat=2), *product(range(1, 6), repeat=3)]
    rolls += [(1,) * count + (last,) for count in range(2, 6) for last in faces]
    rolls += [tuple(chance.pick(faces) for _ in range(3 + n % 4)) for n in range(400)]
    counted = [Question((face,), Sign.PLUS) for face in faces]
    ours = [Question(dice, sign) for dice in rolls[:144] for sign in (Sign.MINUS, Sign.DIVIDE)]
    ours += [Question((face,), Sign.PLUS, bond=total) for face in faces for total in (10, 20)]
    ours += [
        standard.roll(min(6, standard.dice + max(0, n - 80) % 5), chance)
        for standard in map(STANDARD.values.get, LONGER)
        for n in range(110)
    ]
    return counted + [Question(dice, sign) for dice in rolls for sign in SIGNS] + ours


def hint(step, question):
    return "\n".join(map(plain, hint_lines(step, question, WORDS)))


def numbers_in(text):
    spelt = {IN_WORDS[word] for word in re.findall("[a-z]+", text.lower()) if word in IN_WORDS}
    return spelt | set(map(int, re.findall(r"\d+", text)))


def value(text):
    total, *rest = re.sub(r"−(?=\d)", "-", re.sub("[()]", "", text)).split()
    total = int(total)
    for sign, number in zip(rest[::2], rest[1::2], strict=True):
        total = OPERATIONS[sign](total, int(number))
    return total


def equalities(line):
    return [span.text.split(" = ") for span in line if isinstance(span, Maths) and "=" in span.text]


def test_the_questions_here_meet_every_method():
    assert {method_for(question).trick for question in questions()} == set(Trick)


@pytest.mark.slow
def test_each_hint_is_new_and_none_holds_the_answer():
    for question in questions():
        hints = [hint(step, question) for step in (1, 2, 3)]
        assert len(set(hints)) == 3, question
        assert abs(question.answer) not in numbers_in(" ".join(hints)), hints


def test_what_the_last_hint_works_out_is_true_and_what_it_asks_is_the_answer():
    for question in questions():
        for line in hint_lines(3, question, WORDS):
            for left, right in equalities(line):
                # With negative dice the last hint works out the size, and then asks for the sign.
                asked = abs(question.answer) if question.sign is Sign.TIMES else question.answer
                left, right = (side.replace("?", str(asked)) for side in (left, right))
                assert value(left) == value(right), question


def test_working_is_short_true_and_ends_in_the_answer():
    for question in questions():
        line = working(question, WORDS)
        if question.counting:
            assert line == ()
            continue
        assert plain(line).endswith(f"= {question.bond or signed(question.answer)}")
        assert len(plain(line)) <= (70 if len(question.dice) == 2 else 145)
        assert all(value(left) == value(right) for left, right in equalities(line)), question


def test_hints_go_further_each_time_then_stay():
    question = Question((5, 8), Sign.PLUS)
    assert [hint(step, question) for step in (1, 2, 3, 9)] == [
        "Make a ten. How many more does 8 need to reach 10?",
        "Split 5 into 2 and 3. Start with 8 + 2.",
        "8 + 2 = 10. There is still 3 to add: 10 + 3 = ?",
        "8 + 2 = 10. There is still 3 to add: 10 + 3 = ?",
    ]


def test_a_long_product_is_taken_in_pieces():
    assert hint(3, Question((7, 1, 12, 8), Sign.TIMES)).split("\n") == [
        "Multiplying by 1 changes nothing, so leave out any 1.",
        "12 × 8 = 96",
        "Last step: 96 × 7 = ?",
        "Take it in pieces, then add them up: 90 × 7, 6 × 7",
    ]


@pytest.mark.parametrize(
    ("dice", "sign", "line"),
    [
        ((6, 9), Sign.TIMES, "One way: 10 × 6 = 60, 60 − 6 = 54"),
        ((3, 6), Sign.PLUS, "Count on from 6… 7, 8, 9. So 3 + 6 = 9"),
        ((1, 7), Sign.TIMES, "Multiplying by 1 changes nothing: 1 × 7 = 7"),
    ],
)
def test_working_reads_well(dice, sign, line):
    assert plain(working(Question(dice, sign), WORDS)) == line

"""The Standards that Sumhill adds to the printed ones."""

from collections import Counter

import pytest

from bot.commands.choosing import read_choices
from bot.core.chance import Chance
from bot.core.maths.calculation import Sign
from bot.core.plyt.dials import STANDARD
from bot.core.plyt.pieces import Role
from bot.core.plyt.standards import COMMON_STANDARDS, STANDARDS, Kind, Question
from bot.core.plyt.turn import given_in
from bot.core.refusal import Refusal
from tests.bot.core.table.rigging import climbing, refused, rig
from tests.support.player import solve

BOND = Question((7,), Sign.PLUS, bond=10)
OVER = Question((12,), Sign.PLUS, bond=10)
HUNDRED = Question((4, 7), Sign.PLUS, bond=100)
BELOW = Question((3, 8), Sign.PLUS, negative=(1,))
SIGNS = Question((3, 8), Sign.TIMES, negative=(0, 1))
SHARE = Question((6, 7), Sign.DIVIDE, fixed=True)
LEVEL = Question((4, 4), Sign.MINUS)


def rolls(standard, count=60):
    chance = Chance(str(standard))
    return [standard.roll(min(6, standard.dice + n % 5), chance) for n in range(count)]


@pytest.mark.parametrize(
    ("question", "text", "answer", "fact"),
    [
        (Question((2, 7), Sign.PLUS, fixed=True), "7 + 2 = ?", 9, None),
        (BOND, "7 + ? = 10", 3, None),
        (OVER, "12 − ? = 10", 2, None),
        (Question((10,), Sign.PLUS, bond=10), "10 + ? = 10", 0, None),
        (HUNDRED, "40 + 7 + ? = 100", 53, None),
        (Question((4, 9), Sign.MINUS), "9 − 4 = ?", 5, None),
        (Question((3, 4, 6), Sign.MINUS), "3 + 4 − 6 = ?", 1, None),
        (Question((1, 2, 9), Sign.MINUS), "1 + 9 − 2 = ?", 8, None),
        (SHARE, "42 ÷ 6 = ?", 7, (6, 7)),
        (Question((6, 3, 7), Sign.DIVIDE), "126 ÷ 6 ÷ 3 = ?", 7, None),
        (Question((6, 7), Sign.TIMES), "6 × 7 = ?", 42, (6, 7)),
        (BELOW, "3 − 8 = ?", -5, None),
        (SIGNS, "−3 × (−8) = ?", 24, None),
    ],
)
def test_what_is_asked(question, text, answer, fact):
    assert (question.text(), question.answer, question.fact) == (text, answer, fact)


def test_every_question_can_be_answered_from_its_text():
    for standard in STANDARDS:
        for question in rolls(standard):
            assert solve(question.text()) == question.answer, question
            assert question.is_conceivable(question.answer), question
            assert question.answer >= 0 or standard.kind is Kind.NEGATIVE
            masters = [piece.role for piece in question.pieces()].count(Role.MASTER)
            assert masters == 1 or (question.form and question.hides_master)


@pytest.mark.parametrize("name", ["bonds 10", "subtract 2", "divide 7", "negative 3"])
def test_the_master_is_a_fair_die(name):
    masters = Counter(question.master for question in rolls(STANDARD.values[name], 2400))
    assert set(masters) == set(range(1, 13))
    assert all(150 < count < 250 for count in masters.values())


def test_dividing_keeps_the_master_face_down_until_it_is_answered():
    assert [SHARE.pieces(solved=solved)[-1].text for solved in (False, True)] == ["?", "7"]


@pytest.mark.parametrize(
    ("standard", "question", "typed", "square"),
    [
        ("bonds 10", BOND, "3", 7),
        ("bonds 10", BOND, "17", 0),
        ("bonds 10", Question((3, 4), Sign.PLUS, bond=10), "3", 4 + 4),
        ("subtract 2", LEVEL, "0", 4),
        ("subtract 2", LEVEL, "8", 0),
        ("divide 6", SHARE, "7", 7),
        ("negative 1", BELOW, "-5", 8),
        ("negative 1", BELOW, "5", 0),
        ("negative 3", SIGNS, "24", 8),
    ],
)
def test_a_right_answer_climbs_by_the_master(standard, question, typed, square):
    match = climbing(levels=[{"standard": standard}])
    seat = match.table.turn
    match.move("roll")
    rig(match, question=question)
    match.move("answer", typed)
    assert (match.table.playing.squares[seat], match.table.playing.question) == (square, None)


@pytest.mark.parametrize(("question", "typed"), [(SHARE, 77), (OVER, -2), (BELOW, -55)])
def test_an_answer_beyond_the_dice_costs_nothing(question, typed):
    match = climbing()
    match.move("roll")
    rig(match, question=question)
    with refused("inconceivable"):
        match.move("answer", typed)


@pytest.mark.parametrize(
    ("question", "answer", "forms"),
    [
        (BELOW, -5, "-5|−5|– 5|➖5|¯5|⁻5|(-5)|minus five|negative 5|3-8=-5"),
        (SIGNS, 24, "+24|-3 x -8 = 24|−3×(−8)=24"),
        (LEVEL, 0, "0|-0|zero|nought|0️⃣|4-4=0"),
        (BOND, 3, "7+3=10|3 + 7 = 10|10=7+3|7 and 3 make 10|?=3"),
        (BOND, 4, "7+4=10"),
        (OVER, 2, "12-2=10"),
        (HUNDRED, 53, "40+7+53=100|47+53=100"),
        (SHARE, 7, "42/6=7|42 ÷ 6 = 7|42:6=7"),
    ],
)
def test_ways_to_give_an_answer(question, answer, forms):
    forms = forms.split("|")
    assert {form: given_in(form, question) for form in forms} == dict.fromkeys(forms, answer)


@pytest.mark.parametrize(
    ("question", "typed", "cause"),
    [
        (BELOW, "5-", "unsure"),
        (BELOW, "is it -5?", "unsure"),
        (BOND, "5+5=10", "gap"),
        (BOND, "7-3=10", "gap"),
        (BOND, "10-7=3", "working"),
        (SHARE, "6x7=42", "working"),
    ],
)
def test_what_might_be_misread_is_asked_about(question, typed, cause):
    with pytest.raises(Refusal, match=f"unreadable-answer-{cause}"):
        given_in(typed, question)


def test_every_standard_can_be_typed():
    spellings = {str(each): str(each) for each in STANDARDS} | {
        "+2": "plus 2",
        "adding 2": "plus 2",
        "number bonds to 10": "bonds 10",
        "÷6": "divide 6",
        "divide by 6": "divide 6",
        "divide by any": "divide all",
    }
    for typed, standard in spellings.items():
        assert read_choices(typed, [STANDARD]).choices == {"standard": standard}, typed


def test_the_common_standards_fit_a_menu():
    assert len(COMMON_STANDARDS) <= 25 and set(COMMON_STANDARDS) <= set(STANDARD.values)

from itertools import combinations_with_replacement

import pytest

from bot.core.maths.calculation import Sign
from bot.core.plyt.methods import Step, Trick, by_place, method_for
from bot.core.plyt.standards import Question


def asked(text):
    sign = Sign.TIMES if "×" in text else Sign.PLUS
    return Question(tuple(map(int, text.split(sign))), sign)


@pytest.mark.parametrize(
    ("text", "trick", "steps"),
    [
        ("7", Trick.COUNT_DOTS, ""),
        ("1+8", Trick.ONE_MORE, "8 + 1"),
        ("4+6", Trick.COUNT_ON, "6 + 4"),
        ("4+4", Trick.BOTH_HANDS, "4 + 4"),
        ("10+12", Trick.ADD_TEN, "12 + 10"),
        ("6+7", Trick.NEAR_DOUBLE, "6 + 6, 12 + 1"),
        ("5+8", Trick.MAKE_TEN, "8 + 2, 10 + 3"),
        ("12+5", Trick.TENS_AND_ONES, "5 + 2, 7 + 10"),
        ("1×1", Trick.ALL_ONES, ""),
        ("1×9×1", Trick.TIMES_ONE, ""),
        ("7×2", Trick.DOUBLE, "7 + 7"),
        ("7×10", Trick.TENS, "10 × 7"),
        ("7×3", Trick.DOUBLE_AND_ADD, "7 + 7, 14 + 7"),
        ("7×1×4", Trick.DOUBLE_TWICE, "7 + 7, 14 + 14"),
        ("8×8", Trick.DOUBLE_THRICE, "8 + 8, 16 + 16, 32 + 32"),
        ("7×5", Trick.HALF_OF_TEN, "10 × 7, 70 ÷ 2"),
        ("6×9", Trick.TEN_LESS_ONE, "10 × 6, 60 − 6"),
        ("7×8", Trick.SPLIT, "5 × 8, 2 × 8, 40 + 16"),
        ("11×12", Trick.SPLIT, "10 × 12, 120 + 12"),
        ("3+4+7+6", Trick.ROUND_PAIR, "7 + 3, 6 + 4, 10 + 10"),
        ("5×7×4", Trick.ROUND_PAIR, "5 × 4, 20 × 7"),
        ("6+9+6", Trick.DOUBLE_FIRST, "6 + 6, 12 + 9"),
        ("10×3×7×9", Trick.BIGGEST_FIRST, "9 × 7, 63 × 3, 189 × 10"),
    ],
)
def test_the_method_suits_the_dice(text, trick, steps):
    method = method_for(asked(text))
    assert (method.trick, ", ".join(map(str, method.steps))) == (trick, steps)


@pytest.mark.slow
@pytest.mark.parametrize("sign", [Sign.PLUS, Sign.TIMES])
def test_every_roll_reaches_the_answer_only_at_the_last_step(sign):
    for count in range(2, 7):
        for dice in combinations_with_replacement(range(1, 13), count):
            question = Question(dice, sign)
            steps = method_for(question).steps
            if not steps:
                assert sign is Sign.TIMES and question.answer == max(dice)
                continue
            assert steps[-1].value == question.answer
            assert all(question.answer not in (step.left, step.right) for step in steps)


def test_a_long_product_is_split_by_place():
    assert list(map(str, by_place(Step(602, Sign.TIMES, 7)))) == ["600 × 7", "2 × 7"]


@pytest.mark.parametrize(
    "step",
    [
        Step(12, Sign.TIMES, 7),
        Step(60, Sign.TIMES, 7),
        Step(63, Sign.TIMES, 10),
        Step(63, Sign.PLUS, 7),
    ],
)
def test_an_easy_step_is_not_split(step):
    assert by_place(step) == ()

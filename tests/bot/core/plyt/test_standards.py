"""What each Standard rolls and asks."""

from math import prod

import pytest

from bot.core.chance import Chance
from bot.core.plyt.standards import STANDARDS, roll_die
from tests.bot.core.table.rigging import climbing, refused


def rolled(standard, text="", **settings):
    match = climbing(levels=[{"standard": standard}], **settings)
    match.move("roll", text)
    return match.table.playing.question


def test_the_standards_are_those_in_the_rules():
    kinds = {"times": range(1, 13), "add": range(2, 7), "multiply": range(2, 7)}
    expected = {"count", *(f"{kind} {n}" for kind, numbers in kinds.items() for n in numbers)}
    assert {str(each) for each in STANDARDS if each.kind in ("count", *kinds)} == expected


def test_a_die_shows_1_to_12():
    chance = Chance("dice")
    assert {roll_die(chance) for _ in range(300)} == set(range(1, 13))


def test_the_default_is_multiply_2():
    match = climbing()
    match.move("roll")
    question = match.table.playing.question
    assert (len(question.dice), question.answer) == (2, prod(question.dice))


@pytest.mark.parametrize(
    ("standard", "dice", "combine"),
    [
        ("count", 1, sum),
        ("times 7", 2, prod),
        ("add 2", 2, sum),
        ("add 5", 5, sum),
        ("multiply 3", 3, prod),
        ("multiply 6", 6, prod),
    ],
)
def test_extra_dice_up_to_six_are_combined_as_the_standards_are(standard, dice, combine):
    for extra in range(7 - dice):
        question = rolled(standard, f"+{extra}")
        assert (len(question.dice), question.answer) == (dice + extra, combine(question.dice))
        assert question.counting == (dice + extra == 1)
    with refused("dice-too-many"):
        rolled(standard, f"+{7 - dice}")
    with refused("dice-too-few"):
        rolled(standard, dice - 1)


@pytest.mark.parametrize("table", range(1, 13))
def test_a_times_table_fixes_one_die_beside_the_master(table):
    question = rolled(f"times {table}")
    assert (question.dice, question.fixed) == ((table, question.master), True)


@pytest.mark.parametrize("text", ["+1", "3", "+ 1", "３", "plus one", "1 extra", "three dice"])
def test_ways_to_ask_for_one_extra_die(text):
    assert len(rolled("add 2", text).dice) == 3


@pytest.mark.parametrize("text", ["lots", "+", "1.5", "3 4"])
def test_a_roll_that_cannot_be_read_is_refused(text):
    with refused("dice-unreadable"):
        rolled("add 2", text)


@pytest.mark.parametrize("most", [0, 1, 3])
def test_the_house_rule_limits_extra_dice(most):
    assert len(rolled("add 2", f"+{most}", extra=str(most)).dice) == 2 + most
    with refused("dice-house-rule"):
        rolled("add 2", f"+{most + 1}", extra=str(most))

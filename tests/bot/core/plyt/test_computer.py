from collections import Counter

import pytest

from bot.core.chance import Chance
from bot.core.maths.calculation import Sign
from bot.core.plyt import computer
from bot.core.plyt.mountain import FULL_CLIMB
from bot.core.plyt.standards import MOST_DICE, STANDARDS, Kind, Question, Standard
from bot.core.skill import Skill
from tests.support.games import Match

ADD_2, MULTIPLY_2 = Standard(Kind.ADD, 2), Standard(Kind.MULTIPLY, 2)


def extras(skill, standard=ADD_2, *, most=4, bonus=4, square=20, rival=20, seconds=30):
    """Every number of extra dice that it takes in that position."""
    chance = Chance("extras")
    position = (FULL_CLIMB, square, (rival,), chance)
    return {
        computer.extra_dice(skill, standard, most, bonus, *position, seconds=seconds)
        for _ in range(20)
    }


def answers(skill, question, seconds=None):
    chance = Chance("answers")
    return Counter(computer.answer(skill, question, chance, seconds=seconds) for _ in range(500))


def share_won(first, second, games, **settings):
    matches = (Match("plyt", (first, second), settings, seed).finish() for seed in range(games))
    return sum(match.table.winners == (1,) for match in matches) / games


def test_bolder_with_skill():
    assert [extras(skill) for skill in Skill] == [{0}, {1}, {2}]


def test_bolder_when_losing():
    assert extras(Skill.EASY, rival=60) == {0, 1}


def test_no_gamble_when_the_summit_is_certain():
    assert extras(Skill.HARD, square=112, rival=110) == {0}


def test_a_last_chance_is_taken_however_hard_the_dice():
    hard = {"standard": Standard(Kind.MULTIPLY, 3), "seconds": 10, "square": 93}
    assert min(extras(Skill.HARD, rival=111, **hard)) >= 2 > max(extras(Skill.HARD, **hard))


def test_it_weighs_the_bonus_against_the_time():
    hurried = {"standard": MULTIPLY_2, "seconds": 10, "square": 50}
    assert max(extras(Skill.HARD, **hurried)) < min(extras(Skill.HARD, MULTIPLY_2, square=50))
    assert extras(Skill.HARD, rival=50, bonus=12, **hurried) == {2}


@pytest.mark.parametrize("most", [0, 1, 5])
def test_it_keeps_to_six_dice_and_the_house_rule(most):
    for standard in STANDARDS:
        taken = extras(Skill.HARD, standard, most=most, rival=111, seconds=None)
        assert max(taken) <= min(most, MOST_DICE - standard.dice)


def test_skill_shows_but_nobody_is_flawless():
    easy, medium, hard = (answers(skill, Question((7, 8), Sign.TIMES))[56] for skill in Skill)
    assert 200 < easy < medium < hard < 500


def test_it_is_late_only_against_a_clock_and_still_climbs():
    question = Question((12, 11, 9, 8, 7, 7), Sign.TIMES)
    assert None not in answers(Skill.EASY, question)
    hurried = answers(Skill.EASY, question, seconds=10)
    assert hurried[None] > 100 and hurried[question.answer] > 0


@pytest.mark.parametrize(
    ("dice", "sign", "wrong"),
    [
        ((7, 8), Sign.TIMES, {48, 49, 63, 64}),
        ((1, 7), Sign.TIMES, {8}),
        ((9, 8, 7), Sign.PLUS, {14, 23, 25}),
        ((12,), Sign.PLUS, {11}),
    ],
)
def test_its_mistakes_are_those_that_people_make(dice, sign, wrong):
    question = Question(dice, sign)
    assert set(answers(Skill.EASY, question)) == {question.answer, *wrong}


def test_every_roll_has_a_slip_that_is_wrong_and_conceivable():
    chance = Chance("slips")
    rolls = [standard.roll(standard.dice, chance) for standard in STANDARDS for _ in range(100)]
    extremes = [(face,) * count for face in (1, 12) for count in range(2, MOST_DICE + 1)]
    rolls += [Question(dice, sign) for dice in extremes for sign in (Sign.PLUS, Sign.TIMES)]
    for question in rolls:
        slips = computer.slips(question)
        assert slips and question.answer not in slips, question
        assert all(map(question.is_conceivable, slips)), question


@pytest.mark.parametrize(
    ("options", "best"),
    [
        (((71, 95, True), (71, 96, True)), 1),
        (((71, 38, True), (71, 39, True)), 1),
        (((20, 13, False), (90, 83, False)), 1),
        (((90, 97, False), (20, 27, False)), 1),
        (((71, 38, False), (71, 39, False), (45, 6, False)), 0),
    ],
)
def test_hard_climbs_highest_hinders_the_leader_and_helps_the_last(options, best):
    chance = Chance("cards")
    assert {computer.choose(Skill.HARD, options, FULL_CLIMB, chance) for _ in range(20)} == {best}
    easy = {computer.choose(Skill.EASY, options, FULL_CLIMB, chance) for _ in range(40)}
    assert easy == set(range(len(options)))


@pytest.mark.slow
@pytest.mark.parametrize("climb", ["full", "short"])
@pytest.mark.parametrize("standard", ["count", "times 7", "add 3", "multiply 2"])
def test_hard_beats_easy_through_the_referee(standard, climb):
    hard, easy = ({"skill": skill, "standard": standard} for skill in ("hard", "easy"))
    assert share_won(hard, easy, 20, climb=climb) >= 0.8

"""In a sprint, guessing and dodging do not pay, and an honest slip costs little."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from bot.core.chance import Chance
from bot.core.plyt.standards import STANDARDS
from tests.bot.core.plyt.solo import Solo


def likeliest(standard, dice):
    """The best three guesses, and how often the first is right."""
    chance = Chance("imagined")
    found = Counter(standard.roll(dice, chance).answer for _ in range(150)).most_common(3)
    return [answer for answer, _ in found], found[0][1] / 150


def pace(solo):
    return 60 * solo.stream.gained / solo.seconds


def honest(solo, questions, seconds, sure=1.0, dodges=lambda question: False, dodge_seconds=0.5):
    random = Random(1)
    for _ in range(questions):
        taken, is_right = seconds * random.lognormvariate(0, 0.25), random.random() < sure
        if dodges(solo.question):
            solo.miss(dodge_seconds)
        elif is_right:
            solo.right(taken)
        else:
            solo.miss(taken)
    return solo


@pytest.mark.slow
def test_guessing_twice_a_second_climbs_less_than_a_slow_unsure_pupil_at_any_standard():
    # A pupil's pace does not depend on the Standard, and a guesser's only on their odds.
    slow = pace(honest(Solo("sprint", "times 7"), 150, seconds=15, sure=0.7))
    odds = {standard: likeliest(standard, standard.dice)[1] for standard in STANDARDS}
    softest = {standard.kind: standard for standard in sorted(odds, key=odds.get)}
    assert slow > 12
    for standard, gambles in product(softest.values(), (False, True)):
        extra = min(2 * gambles, 6 - standard.dice)
        solo, (guesses, _) = Solo("sprint", standard), likeliest(standard, standard.dice + extra)
        solo.send(f"+{extra}", 0, "roll")
        solo.right(0)  # not theirs: it only brings on the dice that they chose
        start = solo.stream.gained
        for _ in range(180):
            possible = filter(solo.question.is_conceivable, (*guesses, 1, 2, 3))
            solo.send(next(guess for guess in possible if guess not in solo.echoes), 0.5)
        assert solo.stream.done == 181
        assert (solo.stream.gained - start) / 1.5 < slow, standard


@pytest.mark.parametrize(
    ("dodges", "dodge_seconds"),
    [
        (lambda question: question.master <= 2, 0.5),
        (lambda question: question.master <= 6, 0.5),
        (lambda question: question.master <= 3, 6.5),  # just long enough not to be rushed
    ],
)
def test_missing_low_masters_on_purpose_climbs_no_faster(dodges, dodge_seconds):
    straight = pace(honest(Solo("sprint", "times 7"), 400, 8))
    dodging = pace(honest(Solo("sprint", "times 7"), 400, 8, 1, dodges, dodge_seconds))
    assert dodging < straight * 1.01


def test_answering_only_the_easy_ones_climbs_slower_than_working_them_all_out():
    def play(dodging):
        solo = Solo("sprint", "multiply 2")
        for _ in range(400):
            if {*solo.question.dice} & {1, 2, 10}:
                solo.right(3)
            elif dodging:
                solo.miss(0.5)
            else:
                solo.right(10)
        return pace(solo)

    assert play(dodging=True) < play(dodging=False)


@pytest.mark.parametrize(("seconds", "sure", "kept"), [(4, 0.9, 0.95), (12, 0.7, 0.8)])
def test_an_honest_pupil_keeps_most_of_what_their_right_answers_are_worth(seconds, sure, kept):
    stream = honest(Solo("sprint", "times 7"), 400, seconds, sure).stream
    assert stream.gained > kept * 6.5 * stream.right


def test_a_slip_after_a_real_try_is_free_and_a_rushed_one_costs_one_climb():
    solo = Solo("sprint", "times 7")
    solo.right(8)
    solo.miss(7)
    assert (climb := solo.right(8)).end - climb.start == climb.question.master
    solo.miss(3)
    assert (climb := solo.right(8)).end == climb.start
    assert (climb := solo.right(8)).end > climb.start


def test_someone_who_stops_guessing_climbs_again_after_three():
    solo = Solo("sprint", "times 7")
    for _ in range(20):
        solo.miss(1)
    assert [solo.right().end > 0 for _ in range(4)] == [False, False, False, True]


@pytest.mark.parametrize(("sure", "pays"), [(0.95, True), (0.6, False)])
def test_an_extra_die_pays_only_someone_who_is_sure_of_it(sure, pays):
    bold = Solo("sprint", "times 7")
    bold.send("+1", 0, "roll")
    plain = honest(Solo("sprint", "times 7"), 200, 8, sure)
    assert (pace(honest(bold, 200, 8, sure)) > pace(plain)) is pays

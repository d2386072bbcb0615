"""Which questions homework asks."""

from itertools import pairwise

import pytest

from benchmarks import homework
from bot.core.plyt.choosing import name_of
from bot.core.plyt.standards import STANDARDS
from bot.games.plyt.records import record
from bot.ports.records import Turn
from tests.bot.core.plyt.solo import Solo

ONE_OF_EACH = {standard.kind: standard for standard in reversed(STANDARDS)}.values()


def comebacks(solo, count=20, seconds=4):
    """When each is asked and what it is, for a pupil who is always right."""
    found = []
    for at in range(count):
        if solo.stream.is_back:
            found.append((at, name_of(solo.question)))
        solo.right(seconds)
    return found


def turn(question, right=True, seconds=4, **more):
    return Turn(1, "plyt", 0, "times 7", right, seconds, question=question, **more)


@pytest.mark.parametrize("standard", ONE_OF_EACH, ids=str)
def test_a_miss_comes_back_twice_with_a_longer_gap_the_second_time(standard):
    solo = Solo("homework", standard)
    name = name_of(solo.send("pass").question)
    assert comebacks(solo) == [(3, name), (11, name)]
    assert solo.stream.mended == 1


@pytest.mark.parametrize("standard", ["times 7", "divide 3", "bonds 10", "percent", "solve"])
def test_a_recorded_miss_comes_back_in_the_next_homework(standard):
    earlier = Solo("sprint", standard, seed="earlier")
    missed = earlier.send("pass")
    solo = Solo("homework", standard, [record(turn(None), earlier.seat, missed)])
    assert name_of(missed.question) in [name for _, name in comebacks(solo, 10)]


def test_slow_is_judged_by_the_pupils_own_pace_and_a_break_is_not_slow():
    solo = Solo("homework", "multiply 2")
    assert not comebacks(solo, 10, seconds=25)
    assert solo.right(3 * 3600).seconds == 25
    slow = name_of(solo.right(60).question)
    assert comebacks(solo, 20, seconds=25) == [(7, slow)]


def test_history_brings_back_what_is_still_shaky_at_this_standard():
    history = [
        *(turn("1 × 7 = ?") for _ in range(5)),
        turn("6 × 7 = ?", right=False),
        turn("7 × 8 = ?", hinted=True),
        turn("7 × 9 = ?", seconds=20),
        turn("7 × 11 = ?", seconds=5000),
        *(turn("7 × 12 = ?", right) for right in (False, True, True)),
        turn("8 × 9 = ?", right=False),
    ]
    found = comebacks(Solo("homework", "times 7", history), 30)
    assert {name for _, name in found} == {"6 × 7 = ?", "7 × 8 = ?", "7 × 9 = ?"}
    assert all(later - at > 1 for (at, _), (later, _) in pairwise(found))


def test_a_pupil_who_misses_everything_is_not_asked_the_same_thing_twice_running():
    solo = Solo("homework", "times 7")
    names = [name_of(solo.miss().question) for _ in range(60)]
    assert all(one != other for one, other in pairwise(names))


def test_a_sprint_is_rolled_whatever_the_history():
    shaky = [turn("6 × 7 = ?", right=False)]
    one, other = Solo("sprint", "times 7", shaky), Solo("sprint", "times 7")
    assert all(one.miss().question == other.right().question for _ in range(20))


def test_a_simulated_learner_knows_a_table_sooner_than_with_fair_dice():
    found = homework.figures("traces", homework.Case("times 7", 0.5, learners=3))
    assert found["chosen"] < found["dice"]

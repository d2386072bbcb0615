"""Making a puzzle, and linking in one."""

from dataclasses import replace

import pytest

from bot.core.chance import Chance
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Bug, Colony, neighbours
from bot.core.colonyz.link import judge
from bot.core.colonyz.play import Play
from bot.core.colonyz.puzzle.fewest import fewest_runs
from bot.core.colonyz.puzzle.guide import best_move, is_stuck
from bot.core.colonyz.puzzle.laying import lay, shown
from bot.core.colonyz.puzzle.making import solution
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from tests.bot.core.colonyz.solutions import countings, fewest_by_trying, pairings

ONE, COUNTING = Calculation.ONE, Calculation.SEQUENCE_1


def triangle(colony, hand):
    return Play({}, Colony(tuple(map(Bug, [(0, 0), (1, 0), (0, 1)], colony))), flipped=hand)


def played(play, calculation, *texts):
    for text in texts:
        play = lay(read_links(text)[0], calculation, play)
    return play


def said(play):
    return [link.calculation for link in play.links]


def assert_equations_touch_just_what_they_use(play):
    colony = play.safe
    for link in play.links:
        touched = {cell for bug in link.laid for cell in neighbours(bug.cell)} & {*colony.at}
        assert {colony.at[cell] for cell in touched} == {*link.used}
        assert not {bug.cell for bug in link.laid} & {*colony.at}
        colony = colony.linked(link)


@pytest.mark.parametrize("calculation", Calculation)
def test_every_best_idea_is_accepted_in_every_order(calculation):
    for index in range(2):
        best = solution("ideas", index, calculation)
        start, step, ways = replace(best, links=()), calculation.step, [said(best)]
        if step:
            for runs in countings(step, start.hand, shown(start), len(best.links)):
                ways.append([str(number) for run in runs for number in run])
        elif calculation is ONE:
            ways += pairings(start.hand, shown(start))
        assert len(ways) > 1 or calculation is Calculation.FULL
        for way in ways:
            play = played(start, calculation, *way)
            assert (play.hand, len(play.links)) == ((), len(best.links))
            if not step:
                assert_equations_touch_just_what_they_use(play)


def test_the_bound_on_runs_is_what_trying_every_run_finds():
    chance = Chance("bound")
    for _ in range(40):
        step, numbers = 1 + chance.below(2), chance.shuffled(range(1, 9))
        colony, hand = numbers[:2], [*numbers[2:5], chance.pick([numbers[2], STAR])]
        assert fewest_runs(step, hand, colony) == fewest_by_trying(step, hand, colony)


@pytest.mark.parametrize(
    ("calculation", "links"),
    [
        (COUNTING, ["1 2 3", "7 8 9 10 11 12"]),
        (Calculation.SEQUENCE_5, ["2 7 12", "27 22", "1 6 11 16"]),
        (ONE, ["5 + 12 = 17", "2 + 17 = 19", "2 + 6 = 8"]),
        (Calculation.FULL, ["(10 − 8) × 3 + 7 = 13"]),
    ],
)
def test_every_process_makes_the_same_puzzle(calculation, links):
    assert said(solution("2027-01-15", 0, calculation)) == links


def test_an_earlier_link_is_moved_out_of_the_way():
    colony = Colony((Bug((0, 0), 9), Bug((-1, 1), 2), Bug((-1, 0), 4)))
    before = played(Play({}, colony, flipped=(5, 6, 8, 15, 21, 30)), ONE, "2+6=8", "5×6=30")
    with pytest.raises(Refusal, match="no-link"):
        judge(read_links("6+15=21")[0], ONE, before.hand, before.colony)
    after = played(before, ONE, "6+15=21")
    assert (said(after)[:-1], after.hand) == (said(before), ())
    assert_equations_touch_just_what_they_use(after)


def test_taps_lengthen_a_link_at_either_end_and_through_the_colony():
    play = played(triangle((4, 7, 12), (3, 5, 5, 6, 8)), COUNTING, "5", "3", "6", "8")
    assert (said(play), play.hand) == (["3 4 5 6 7 8"], (5,))
    assert len(played(play, COUNTING, "5").links) == 2


def test_the_star_is_not_spent_on_a_number_that_the_colony_has():
    play = played(triangle((4, 7, 12), (3, 5, 6, 8, STAR)), COUNTING, "3 4 5 6 7 8")
    assert play.hand == (STAR,)


def test_a_dead_end_is_told_only_once_no_link_is_left():
    play = played(triangle((2, 5, 6), (4, 7, 10, STAR)), COUNTING, "3")
    assert best_move(COUNTING, play) is None
    assert not is_stuck(COUNTING, play)
    assert is_stuck(COUNTING, played(play, COUNTING, "4", "7"))

"""Dealing, scoring and the goal, and what the class is shown of them."""

from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from bot.challenges.sprint.history import FIRST_PACE, expected_pace, paces
from bot.challenges.sprint.state import Climber, Part, Sprint
from bot.challenges.sprint.view import view_of
from bot.core.colours import Colour
from bot.games.definition import Score

RED, BLUE, *_ = Colour


def begun(pupils, teams="together", **picked):
    sprint = Sprint("plyt", "seed", 0, 0, True, {"teams": str(teams), **picked})
    return sprint.begun(range(1, pupils + 1), FIRST_PACE)


def played(sprint, answering, seconds=180):
    """Those who are `answering(sprint)` climb 6 squares every 6 seconds."""
    for _ in range(seconds // 6):
        sprint = sprint.after(6, 0)
        scores = {
            each.person: Score(each.done + 1, each.done + 1, each.gained + 6)
            for each in sprint.climbers
            if each.person in answering(sprint)
        }
        sprint = sprint.scored(scores)
    return sprint


def test_teams_are_alike_in_size_and_nobody_is_a_team_alone():
    for pupils, teams in product(range(1, 62), range(2, 7)):
        sprint = begun(pupils, teams)
        sizes = Counter(each.team for each in sprint.climbers)
        assert len(sprint.teams) == (min(teams, pupils // 2) if pupils >= 4 else 0)
        assert max(sizes.values()) - min(sizes.values()) <= 1
        assert not sprint.teams or min(sizes.values()) >= 2


def test_teams_are_alike_in_strength():
    sprint = begun(24, 4)
    ranks = {sum(c.person for c in sprint.climbers if c.team is team) for team in sprint.teams}
    assert len(ranks) == 1


def test_neither_size_nor_a_latecomer_changes_a_teams_height():
    sprint = played(begun(5, 2), lambda _: {1, 2, 3, 4, 5}, 90)
    sprint = played(sprint.joined_by([6]), lambda _: {1, 2, 3, 4, 5, 6}, 90)
    assert [each.team for each in sprint.climbers] == [RED, BLUE, BLUE, RED, RED, BLUE]
    assert sprint.height(RED) == sprint.height(BLUE) == 180
    assert view_of(sprint).standing == "level"


def test_every_answer_of_a_slow_pupil_helps_their_team():
    def height(*answered_at):
        sprint = played(begun(4, 2), lambda it: range(5 if it.run in answered_at else 4))
        return sprint.height(RED)

    assert [height(), height(6), height(6, 120)] == [90, 93, 96]


def test_the_goal_follows_the_size_and_the_minutes_and_a_latecomers_time():
    assert [begun(1, length="1").goal, begun(30).goal] == [40, 3600]
    assert begun(30).after(90, 0).joined_by([31]).goal == 3660
    reached = played(begun(2), lambda _: {1, 2}, 150)
    assert reached.joined_by([3]).goal == reached.goal == 240


def test_the_goal_follows_the_last_sprints_at_that_level():
    last = played(begun(4), lambda _: {1, 2, 3, 4})
    false_start = played(begun(4), lambda _: {1}, 12)
    assert expected_pace(begun(9), [false_start, last]) == pytest.approx(57)
    assert expected_pace(begun(9, standard="times 7"), [last]) == FIRST_PACE
    assert paces([1, 9], [last]) == {1: 1, 9: 1}


def test_no_team_of_three_or_more_is_ever_shown_alone_at_the_back():
    for count in range(3, 7):
        for heights in product(range(3 if count > 4 else 4), repeat=count):
            teams = tuple(Colour)[:count]
            climbers = tuple(
                Climber(n, team, 0, 1, height)
                for n, (team, height) in enumerate(zip(teams, heights, strict=True))
            )
            sprint = replace(begun(12, count), climbers=climbers, run=60, part=Part.OVER)
            view, best = view_of(sprint), {c.team for c in climbers if c.gained == max(heights)}
            assert sorted(t for party in view.parties for t in party.teams) == sorted(teams)
            assert len(view.parties[-1].teams) > 1, heights
            assert set(view.leaders) in (best, set()), heights

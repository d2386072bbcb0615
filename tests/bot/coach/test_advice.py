import pytest

from benchmarks.coach import KINDS, figures
from bot.coach.advice import Verdict, advise, neighbour
from bot.games.registry import GAMES
from bot.ports.records import Turn

TIMES_6 = {"standard": "times 6"}


def turns(marks, level="times 6", game="plyt", **how):
    """y is right, n wrong, l late and h right with a hint."""
    how = {"seconds": 5, "allowed": 30} | how
    return [
        Turn(1, game, 0, level, m in "yh", late=m == "l", hinted=m == "h", **how) for m in marks
    ]


@pytest.mark.parametrize("game", GAMES)
def test_every_level_is_on_a_ladder_that_leads_to_the_top_and_the_bottom(game):
    levels, main = GAMES[game].rules.levels[0].values, GAMES[game].ladders[0]
    assert {level for ladder in GAMES[game].ladders for level in ladder} == set(levels)
    for way, end in ((1, main[-1]), (-1, main[0])):
        for level in levels:
            for _ in levels:
                level = neighbour(game, level, way) or level
            assert level == end


@pytest.mark.parametrize(
    "history, verdict, change",
    [
        (turns("y" * 7), Verdict.TOO_SOON, None),
        (turns("y" * 10), Verdict.UP, ("standard", "times 9")),
        (turns("y" * 10, seconds=25), Verdict.STAY, None),
        (turns("y" * 10, seconds=25, allowed=90), Verdict.UP, ("standard", "times 9")),
        (turns("yyyyh" * 4), Verdict.STAY, None),
        (turns("yyyyn" * 9), Verdict.STAY, None),
        (turns("yn" * 8), Verdict.GENTLER, ("standard", "times 11")),
        (turns("yl" * 8), Verdict.MORE_TIME, ("timer", "60")),
        (turns("yyyyy", extra=1), Verdict.UP_FOR_BONUS, ("standard", "times 9")),
        (turns("yyyyn" * 2) + turns("n" * 9, extra=3), Verdict.STAY, None),
    ],
)
def test_verdicts(history, verdict, change):
    advice = advise("plyt", TIMES_6, history)
    assert (advice.verdict, advice.change) == (verdict, change)


def test_time_that_ran_out_is_forgiven_once_the_timer_is_longer():
    advice = advise("plyt", TIMES_6 | {"timer": "60"}, turns("yl" * 7))
    assert advice.verdict is Verdict.TOO_SOON


def test_a_level_that_was_too_hard_is_not_offered_again_for_a_long_while():
    stepped_down = turns("n" * 10, "times 9")
    assert advise("plyt", TIMES_6, stepped_down + turns("y" * 60)).change is None
    assert advise("plyt", TIMES_6, stepped_down + turns("y" * 100)).change


@pytest.mark.parametrize(
    "tries, bonus, pays",
    [("", "4", True), ("yyynyn", "4", True), ("ynynyn", "4", False), ("ynynyn", "12", True)],
)
def test_bonus_dice_pay_when_they_would_climb_further(tries, bonus, pays):
    history = turns("y" * 10) + turns(tries, extra=1)
    assert advise("plyt", TIMES_6 | {"bonus": bonus}, history).bonus_pays is pays


def test_in_colonyz_a_flip_that_could_not_be_lost_proves_nothing():
    def verdict(flipped):
        history = turns("y" * 10, "one", "colonyz", flipped=flipped, spares=2)
        return advise("colonyz", {"calculation": "one"}, history).change

    assert (verdict(2), verdict(5)) == (None, ("calculation", "full"))


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_simulated_learners_settle_near_four_in_five_without_see_sawing(kind):
    found = figures(kind, 20)
    assert 76 <= found["right_percent"] <= 86
    assert found["see_saws_per_100_games"] <= 6

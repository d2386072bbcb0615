"""The opening roll, and a turn of PLYT up to where the climber lands."""

import pytest

from bot.core.maths.calculation import Sign
from bot.core.plyt.events import Answered, RolledToStart
from bot.core.table import actions
from bot.core.table.game import Phase
from tests.bot.core.table.rigging import ask, climb, climbing, events_of, refused, squares
from tests.support.games import Match


def test_the_highest_opening_roll_goes_first_and_only_those_tied_roll_again():
    ties = 0
    for seed in range(40):
        match = Match("plyt", [{}] * 6, seed=seed)
        rolling = [1, 2, 3, 4, 5, 6]
        for event in events_of(match, RolledToStart):
            rolls = dict(event.rolls)
            assert list(rolls) == rolling and len(rolling) > 1
            rolling = [seat for seat in rolls if rolls[seat] == max(rolls.values())]
            ties += len(rolling) > 1
        assert rolling == [match.table.turn]
        assert squares(match) == (0,) * 6
    assert ties


def test_each_game_shuffles_its_own_pile():
    assert len({Match("plyt", seed=seed).table.playing.pile for seed in range(5)}) == 5


def test_the_times_table_example():
    match = climbing(levels=[{"standard": "times 6"}])
    ask(match, 6, 9)
    match.move("answer", 54)
    assert (squares(match), match.table.turn) == ((9, 0), 2)


def test_the_bonus_example():
    match = climbing(levels=[{"standard": "add 2"}])
    ask(match, 10, 3, 7, sign=Sign.PLUS)
    match.move("answer", 20)
    assert squares(match) == (11, 0)


def test_a_raised_bonus_counts_for_each_extra_die_of_that_player_only():
    match = climbing(levels=[{"bonus": "12"}])
    for _ in range(2):
        ask(match, 1, 2, 3, 2)
        match.move("answer", 12)
    assert squares(match) == (2 + 24, 2 + 8)


def test_a_wrong_answer_is_the_one_attempt():
    match = climbing(5, 0)
    ask(match, 6, 2, 9)
    [answered] = match.move("answer", 107).events  # no card, though they stand on a Check Point
    assert (answered.right, answered.bonus, squares(match)) == (False, 0, (5, 0))
    with refused("not-your-turn"):
        match.move("answer", 108, person=1)


def test_after_30_seconds_the_climber_stays_and_the_turn_passes():
    match = climbing()
    ask(match, 6, 9)
    assert match.table.countdown.allowed == 30
    [answered] = match.wait().events
    assert (answered.given, squares(match), match.table.turn) == (None, (0, 0), 2)


@pytest.mark.parametrize(
    ("table", "seat", "allowed"),
    [("10", "table", 10), ("off", "table", None), ("10", "600", 600), ("60", "off", None)],
)
def test_a_table_or_a_seat_has_its_own_timer(table, seat, allowed):
    match = climbing(levels=[{"timer": seat}], timer=table)
    match.move("roll")
    assert match.table.countdown.allowed == allowed


@pytest.mark.parametrize("text", ["dunno", "", "5454", "0"])
def test_what_cannot_be_the_answer_leaves_the_question_open(text):
    match = climbing()
    ask(match, 6, 9)
    with refused("inconceivable" if text.isdecimal() else "not-a-number"):
        match.move("answer", text)
    assert events_of(match.move("answer", 54), Answered)[0].right


def test_moves_come_in_order_and_only_from_the_player_whose_turn_it_is():
    match = climbing()
    with refused("roll-first"):
        match.move("answer", 4)
    ask(match, 6, 9)
    with refused("answer-first"):
        match.move("roll")
    with refused("not-your-turn"):
        match.move("answer", 54, person=2)
    with refused("not-seated"):
        match.move("answer", 54, person=9)
    with refused("other-game"):
        match.move("flip", 3)
    assert match.phase is Phase.QUESTION


def test_turns_go_round_in_the_order_of_joining_and_climbers_share_squares():
    match, turns = climbing(0, 0, 0), []
    for _ in range(3):
        climb(match, 3)
        turns.append(match.table.turn)
    assert (turns, squares(match)) == ([2, 3, 1], (3, 3, 3))


@pytest.mark.parametrize(
    ("climb_", "start", "summit"), [("full", 104, 113), ("full", 112, 113), ("short", 36, 41)]
)
def test_the_summit_needs_no_exact_roll(climb_, start, summit):
    match = climbing(start, 0, climb=climb_)
    climb(match, 9)
    assert (match.over, match.table.winners, squares(match)) == (True, (1,), (summit, 0))


def test_a_hinted_answer_is_recorded_as_such_and_the_next_is_not():
    match = climbing()
    ask(match, 6, 9)
    match.do(actions.Hint(1))
    match.move("answer", 54)
    climb(match, 3)
    assert [event.hinted for event in events_of(match, Answered)] == [True, False]


def test_an_answer_stays_hinted_when_somebody_else_leaves():
    match = climbing(0, 0, 0)
    ask(match, 6, 9)
    match.do(actions.Hint(1))
    match.do(actions.Leave(3))
    assert events_of(match.move("answer", 54), Answered)[0].hinted


def test_hints_need_a_question_and_can_be_turned_off():
    match = climbing()
    with refused("nothing-to-hint"):
        match.do(actions.Hint(1))
    match.move("roll")
    match.do(actions.SetSettings(1, {"hints": "off"}))
    with refused("hints-off"):
        match.do(actions.Hint(1))

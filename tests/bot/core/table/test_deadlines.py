"""Absent players, and a clock that is fair."""

import pytest

from bot.core.plyt.events import Answered
from bot.core.table import actions
from bot.core.table.events import Closed, Ending, Interrupted, Reminded, Returned, Skipped
from bot.core.table.game import Phase
from bot.core.table.state import Halt
from tests.bot.core.table.rigging import (
    ask,
    climb,
    climbing,
    colonising,
    events_of,
    refused,
    squares,
)
from tests.support.games import Match

DAY = 24 * 60 * 60


def stay_away(match):
    turn = match.table.turn
    while match.table.turn == turn and not match.table.halt:
        match.wait()


def with_seat_1_sitting_out():
    match = climbing(0, 0, 0)
    for _ in range(2):
        stay_away(match)
        climb(match, 1)
        climb(match, 1)
    return match


@pytest.mark.parametrize("begun", [climbing, colonising])
def test_a_reminder_comes_after_one_minute_and_a_skip_after_two(begun):
    match = begun()
    assert (match.wait().events, match.now) == ((Reminded(),), 60)
    assert match.wait().events == (Skipped(1),) and 120 <= match.now <= 123
    assert match.table.turn == 2


def test_a_short_wait_has_no_reminder_and_is_apart_from_the_time_to_answer():
    match = climbing(wait="20", timer="300")
    assert match.wait().events == (Skipped(1),) and 20 <= match.now <= 23
    match.move("roll")
    assert match.table.countdown.allowed == 300


def test_skipped_twice_running_a_player_sits_out():
    match, turns = with_seat_1_sitting_out(), []
    for _ in range(4):
        turns.append(match.table.turn)
        climb(match, 2)
    assert turns == [2, 3, 2, 3]


def test_a_turn_taken_between_two_skips_keeps_the_seat_in_play():
    match = climbing()
    for take_turn in (stay_away, lambda match: climb(match, 1), stay_away):
        take_turn(match)
        climb(match, 1)
    assert match.table.turn == 1


@pytest.mark.parametrize("act", [actions.Join(1, 1), actions.Move(1, "roll"), actions.Resume(1)])
def test_a_player_sits_out_until_they_next_act(act):
    match = with_seat_1_sitting_out()
    assert (match.do(act).events, match.table.turn) == ((Returned(1),), 2)
    climb(match, 2)
    climb(match, 2)
    assert match.table.turn == 1


def test_when_only_players_who_sit_out_are_left_one_gets_the_turn():
    match = climbing(0, 0, 0)
    for _ in range(2):
        stay_away(match)
        stay_away(match)
        climb(match, 1)
    match.do(actions.Leave(3))
    assert (match.over, match.table.turn) == (False, 1)


@pytest.mark.parametrize("seats", [2, 6])
def test_a_whole_round_with_no_one_acting_pauses_the_table_until_anyone_plays(seats):
    match = climbing(*[0] * seats)
    for _ in range(seats):
        assert match.table.halt is None
        stay_away(match)
    assert match.table.halt is Halt.IDLE
    match.move("roll")
    assert (match.table.halt, match.phase) == (None, Phase.QUESTION)


def test_a_computer_does_not_play_on_while_its_only_opponent_is_away():
    match = Match("plyt", [{}], begin=False)
    match.do(actions.AddComputer(1, 1))
    match.do(actions.Begin(1))
    while not match.over:
        match.wait()
    assert len(events_of(match, Answered)) <= 1 and not match.table.winners


def test_with_no_skipping_the_table_waits_with_one_reminder_and_answers_are_still_timed():
    match = climbing(wait="off")
    assert match.wait().events == (Reminded(),)
    match.now = 13 * DAY
    assert not match.do(actions.Wake()).events
    match.move("roll")
    assert events_of(match.wait(), Answered) and match.now < 13 * DAY + 35


def test_a_lobby_closes_after_30_idle_minutes():
    match = Match("plyt", begin=False)
    match.now = 600
    match.do(actions.Join(3, 1))
    assert (match.wait().events, match.now) == ((Closed(Ending.IDLE),), 600 + 30 * 60)


@pytest.mark.parametrize("wait", ["120", "off"])
def test_a_game_closes_after_14_idle_days(wait):
    match = climbing(wait=wait)
    while not match.over:
        match.wait()
    assert (match.events[-1], match.now) == (Closed(Ending.IDLE), 14 * DAY)


def asked(delay=0, stamp=None):
    match = climbing()
    match.do(actions.Move(1, "roll"), deliver=False)
    match.now += delay
    assert not match.do(actions.Wake(), deliver=False).events
    match.do(actions.Delivered(match.table.countdown.serial, stamp))
    return match, str(match.table.playing.question.answer)


@pytest.mark.parametrize(
    ("arrives", "stamp", "counts"),
    [
        (30, None, True),
        (31, None, True),  # a short grace
        (40, None, False),
        (40, 5029, True),  # sent in time, by the platform's clock
        (40, 5040, False),
        (20, 5090, True),  # the platform's clock jumped
    ],
)
def test_the_clock_starts_on_delivery_and_goes_by_the_kinder_of_two_times(arrives, stamp, counts):
    match, answer = asked(delay=100, stamp=5000)
    match.now += arrives
    outcome = match.do(actions.Move(1, "answer", answer, stamp=stamp))
    assert events_of(outcome, Answered)[0].right == counts


@pytest.mark.parametrize("asked_again", [True, False])
def test_an_answer_counts_if_a_crash_lost_its_questions_receipt(asked_again):
    match = Match("plyt")
    person = match.table.current.person
    match.do(actions.Move(person, "roll"), deliver=False)
    if asked_again:
        match.do(actions.Wake(interrupted=True), deliver=False)
    match.do(actions.Delivered(match.table.countdown.serial, stamp=5000), deliver=False)
    answer = str(match.table.playing.question.answer)
    move = actions.Move(person, "answer", answer, stamp=4990, interrupted=not asked_again)
    assert events_of(match.do(move), Answered)[0].right


def test_an_answer_to_a_lost_copy_still_counts_once_the_clock_has_started_again():
    match = Match("plyt")
    person = match.table.current.person
    match.do(actions.Move(person, "roll"), deliver=False)
    match.now += 15
    match.do(actions.Delivered(match.table.countdown.serial, 5015), deliver=False)
    match.do(actions.Wake(interrupted=True), deliver=False)
    match.do(actions.Delivered(match.table.countdown.serial, 5016), deliver=False)
    answer = str(match.table.playing.question.answer)
    with refused("sent-too-soon"):
        match.do(actions.Move(person, "answer", answer, stamp=4980))
    assert events_of(match.do(actions.Move(person, "answer", answer, stamp=5002)), Answered)[
        0
    ].right


def test_an_answer_to_the_first_copy_of_a_question_counts():
    match = Match("plyt")
    person = match.table.current.person
    match.do(actions.Move(person, "roll"), deliver=False)
    match.do(actions.Delivered(match.table.countdown.serial, 5000, retried=True), deliver=False)
    move = actions.Move(person, "answer", str(match.table.playing.question.answer), stamp=4990)
    assert events_of(match.do(move), Answered)[0].right


def test_a_number_sent_before_its_question_is_not_the_answer():
    match, _ = asked(stamp=5000)
    with refused("sent-too-soon"):
        match.do(actions.Move(1, "answer", "7", stamp=4990))


@pytest.mark.parametrize("showing", ["not recorded", "retried", "after a long stall"])
def test_an_answer_from_an_earlier_turn_never_counts_against_this_one(showing):
    """It was refused by a database that was down, and the platform has delivered it again."""
    match = Match("plyt", begin=False)
    match.do(actions.Begin(1), deliver=False)
    person, interrupted = match.table.current.person, showing == "after a long stall"
    match.do(actions.Delivered(match.table.countdown.serial, 5000), deliver=False)
    match.do(actions.Move(person, "roll"), deliver=False)
    if showing != "not recorded":
        match.now += 20
        shown = actions.Delivered(match.table.countdown.serial, 5020, retried=not interrupted)
        match.do(shown, deliver=False)
    with refused("sent-too-soon"):
        match.do(actions.Move(person, "answer", "7", stamp=4995, interrupted=interrupted))
    answer = str(match.table.playing.question.answer)
    move = actions.Move(person, "answer", answer, stamp=5003, interrupted=interrupted)
    assert events_of(match.do(move), Answered)[0].right


def test_an_earlier_messages_delivery_does_not_start_this_clock():
    match = climbing()
    earlier = match.table.countdown.serial
    match.do(actions.Move(1, "roll"), deliver=False)
    match.do(actions.Delivered(earlier), deliver=False)
    assert match.table.countdown.started is None


def test_an_interrupted_question_keeps_its_dice_and_gets_a_fresh_clock():
    match = climbing()
    ask(match, 6, 9)
    match.now += 300
    assert match.do(actions.Wake(interrupted=True)).events == (Interrupted(),)
    match.now += 29
    match.move("answer", 54)
    assert squares(match) == (9, 0)

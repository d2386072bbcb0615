from dataclasses import replace

import pytest

from bot.core.colonyz.events import TurnEnded
from bot.core.maths.calculation import Sign
from bot.core.plyt.events import Answered
from bot.core.plyt.standards import Question
from bot.core.table import actions
from bot.games.recording import entries
from tests.support.games import Match


def turn_for(question, given=1):
    event = Answered(1, question, 0, given, 4.0, False, 0, 0, 0)
    [turn] = entries(Match("plyt").table, (event,), 0).turns
    return turn


@pytest.mark.parametrize(
    ("question", "text", "fact"),
    [
        (Question((8, 7), Sign.TIMES), "7 × 8 = ?", (7, 8)),
        (Question((8, 7), Sign.DIVIDE, fixed=True), "56 ÷ 8 = ?", (7, 8)),
        (Question((8, 7), Sign.PLUS), "7 + 8 = ?", None),
        (Question((8, 7), Sign.MINUS), "8 − 7 = ?", None),
        (Question((7,), Sign.PLUS, bond=10), "7 + ? = 10", None),
        (Question((8, 7), Sign.TIMES, negative=(0,)), "−8 × 7 = ?", None),
        (Question((8, 7, 2), Sign.TIMES), None, None),
        (Question((8,), Sign.PLUS), None, None),
    ],
)
def test_which_fact_a_question_tests(question, text, fact):
    turn = turn_for(question)
    assert (turn.question, turn.fact) == (text, fact)


def test_nought_is_an_answer_and_silence_is_not():
    question = Question((7, 7), Sign.MINUS)
    assert (turn_for(question, 0).right, turn_for(question, 0).late) == (True, False)
    assert (turn_for(question, None).right, turn_for(question, None).late) == (False, True)


def test_a_hinted_answer_is_recorded_with_its_level_time_and_extra_dice():
    match = Match("plyt", [{"standard": "times 6", "timer": "45"}] * 2)
    person = match.table.current.person
    match.move("roll", "+1")
    match.do(actions.Hint(person))
    match.now += 7
    outcome = match.move("answer", match.table.playing.question.answer)
    [turn] = entries(outcome.table, outcome.events, match.now).turns
    assert (turn.person, turn.level, turn.right, turn.hinted) == (person, "times 6", True, True)
    assert (turn.seconds, turn.allowed, turn.extra, turn.ranked) == (7, 45, 1, True)


def test_a_lost_turn_of_colonyz():
    event = TurnEnded(2, 5, 2, 4, 25, True, None, 40.0, True)
    [turn] = entries(Match("colonyz").table, (event,), 0).turns
    assert (turn.person, turn.level, turn.right, turn.late) == (2, "one", False, True)
    assert (turn.flipped, turn.linked, turn.spares, turn.seconds, turn.hinted) == (
        5,
        2,
        1,
        40,
        True,
    )


@pytest.mark.parametrize("game", ["plyt", "colonyz"])
def test_guests_and_computers_leave_no_records_and_are_no_rivals(game):
    match = Match(game, [{}], {"climb": "short"}, begin=False)
    match.do(actions.Join(1, 1, {}, guest=True))
    match.do(actions.AddComputer(1, 1, {}))
    match.do(actions.Begin(1))
    made = [entries(each.table, each.events, 0) for each in match.steps()]
    turns = [turn for each in made for turn in each.turns]
    taken = [event.seat for event in match.events if isinstance(event, Answered | TurnEnded)]
    assert set(taken) == {1, 2, 3} and len(turns) == taken.count(1)
    [result] = (result for each in made for result in each.results)
    assert result.won == (1 in match.table.winners)
    assert not any(each.ranked for each in (*turns, result))


def test_a_rival_who_has_gone_or_sits_out_earns_nobody_points():
    match = Match("plyt")
    ada, ben = match.table.seats
    idle = replace(match.table, seats=(ada, replace(ben, missed=2)))
    event = Answered(1, Question((8, 7), Sign.TIMES), 0, 56, 4.0, False, 0, 0, 7)
    assert not entries(idle, (event,), 0).turns[0].ranked
    outcome = match.do(actions.Leave(2))
    [result] = entries(outcome.table, outcome.events, 0).results
    assert (result.person, result.won, result.ranked) == (1, True, False)

"""The lobby, levels, leaving and what the host may do."""

import pytest

from bot.core.table import actions
from bot.core.table.events import Closed, Ending, Won
from bot.core.table.game import Phase
from bot.core.table.state import Halt, Stage
from tests.bot.core.table.rigging import ask, climbing, colonising, events_of, refused, squares
from tests.support.games import Match

GAMES = pytest.mark.parametrize("game", ["plyt", "colonyz"])


@GAMES
def test_a_game_has_two_to_six_seats_each_of_its_own_colour(game):
    match = Match(game, [{"colour": "blue"}], begin=False)
    with refused("too-few-seats"):
        match.do(actions.Begin(1))
    with refused("already-seated"):
        match.do(actions.Join(1, 1))
    for person in range(2, 7):
        match.do(actions.Join(person, 1, {"colour": "blue"}))
    assert len({seat.colour for seat in match.table.seats}) == 6
    assert match.table.seat(1).colour == "blue"
    for seating in (actions.Join(7, 1), actions.Join(1, 1, guest=True), actions.AddComputer(1, 1)):
        with refused("table-full"):
            match.do(seating)


def test_a_player_or_an_admin_begins_and_then_nobody_joins():
    match = Match("plyt", begin=False)
    with refused("not-seated"):
        match.do(actions.Begin(9))
    match.do(actions.Begin(9, admin=True))
    with refused("too-late-to-join"):
        match.do(actions.Join(3, 1))
    with refused("stage-playing"):
        match.do(actions.Begin(1))


def test_someone_who_leaves_a_lobby_and_comes_back_sits_last():
    match = Match("plyt", [{}] * 3, begin=False)
    match.do(actions.Leave(1))
    match.do(actions.Join(1, 1))
    assert ([seat.person for seat in match.table.seats], match.table.host) == ([2, 3, 1], 2)


def test_only_its_player_sets_a_seat_and_not_to_a_colour_that_is_taken():
    match = Match("plyt", begin=False)
    with refused("not-your-seat"):
        match.do(actions.SetLevel(1, 2, {"standard": "multiply 6"}))
    with refused("colour-taken"):
        match.do(actions.SetLevel(2, 2, {"colour": "red"}))


def test_during_a_game_a_new_timer_applies_but_a_new_standard_waits():
    match = climbing()
    match.do(actions.SetLevel(1, 1, {"standard": "count", "bonus": "12", "timer": "60"}))
    match.do(actions.SetSettings(1, {"climb": "short"}))
    match.move("roll")
    assert (len(match.table.playing.question.dice), match.table.countdown.allowed) == (2, 60)
    assert (match.table.seat(1).choices, match.table.settings) == ({"timer": "60"}, {})


def test_a_calculation_and_spares_are_kept_for_the_whole_game():
    match = colonising()
    match.do(actions.SetLevel(1, 1, {"calculation": "sequence 1", "spares": "5"}))
    assert match.table.seat(1).choices == {}


@pytest.mark.parametrize(
    "action",
    [
        actions.Pause,
        actions.Skip,
        actions.Stop,
        lambda person, **how: actions.Kick(person, 3, **how),
        lambda person, **how: actions.SetSettings(person, {"timer": "60"}, **how),
    ],
)
def test_only_the_host_or_an_admin_runs_the_table(action):
    with refused("not-host"):
        climbing(0, 0, 0).do(action(2))
    assert climbing(0, 0, 0).do(action(1)).events
    assert climbing(0, 0, 0).do(action(9, admin=True)).events


def test_an_admins_pause_stops_the_clock_until_the_host_resumes():
    match = climbing()
    ask(match, 6, 9)
    match.do(actions.Pause(9, admin=True))
    match.now += 3600
    assert not match.do(actions.Wake()).events
    with refused("paused"):
        match.move("answer", 54)
    with refused("not-host"):
        match.do(actions.Resume(2))
    match.do(actions.Resume(1))
    match.now += 29
    match.move("answer", 54)
    assert squares(match) == (9, 0)


def test_a_stopped_game_has_no_winner_and_takes_nothing_more():
    match = climbing()
    assert match.do(actions.Stop(1)).events == (Closed(Ending.STOPPED),)
    assert not match.table.winners and not match.do(actions.Wake()).events
    with refused("stage-over"):
        match.move("roll", person=1)


@GAMES
@pytest.mark.parametrize("leaver", [1, 2, 3])
def test_anyone_may_leave_at_any_moment_and_the_game_is_played_out(game, leaver):
    for moment in range(0, 12, 3 if game == "colonyz" else 1):
        match = Match(game, [{"skill": "hard"}] * 3, {"climb": "short"}, seed=moment)
        for _ in zip(range(moment), match.steps(), strict=False):
            pass
        if not match.over:
            match.do(actions.Leave(leaver))
            assert match.table.host == (2 if leaver == 1 else 1)
            assert match.finish().table.winners and leaver not in match.table.winners


def test_the_current_players_question_leaves_with_them():
    match = climbing(7, 8, 9)
    ask(match, 6, 9)
    match.do(actions.Leave(1))
    assert (squares(match), match.table.turn, match.phase) == ((8, 9), 2, Phase.START)


def test_another_player_leaving_neither_adds_time_nor_takes_it():
    match = climbing(0, 0, 0)
    ask(match, 6, 9)
    match.now += 10
    match.do(actions.Leave(3))
    assert (match.phase, match.table.countdown.allowed) == (Phase.QUESTION, 20)


@GAMES
@pytest.mark.parametrize("action", [actions.Leave(2), actions.Kick(1, 2)])
def test_the_last_player_left_wins(game, action):
    assert events_of(Match(game).do(action), Won) == [Won((1,), last_left=True)]


def test_guests_leave_alone_or_with_their_account_and_computers_do_not_play_on_alone():
    match = Match("plyt", [{}], begin=False)
    for seating in [actions.Join(1, 1, guest=True), actions.AddComputer(1, 1)] * 2:
        match.do(seating)
    match.do(actions.Begin(1))
    match.do(actions.Leave(1, seat=2))
    assert [seat.id for seat in match.table.seats] == [1, 3, 4, 5]
    match.do(actions.Leave(1))
    assert (match.table.stage, match.events[-1]) == (Stage.OVER, Closed(Ending.DESERTED))


def test_a_pause_passes_to_the_new_host():
    match = climbing(0, 0, 0)
    match.do(actions.Pause(1))
    match.do(actions.Leave(1))
    assert match.table.halt is Halt.HOST
    match.do(actions.Resume(2))
    assert match.move("roll", person=2).events

"""The opening race."""

import pytest

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Colony
from bot.core.colonyz.events import Dealt, Linked
from bot.core.colonyz.finding import find_links
from bot.core.colonyz.play import less
from bot.core.table import actions
from bot.core.table.game import Phase
from bot.core.table.state import Halt
from tests.bot.core.table.rigging import bugz_left, events_of, racing, refused, rig
from tests.support.games import Match

FIVE, OTHER = (2, 3, 5, 9, 11), (1, 4, 6, 7, 12)


def test_a_set_is_1_to_12_twice_and_a_star():
    assert sorted(SET) == sorted([STAR, *range(1, 13), *range(1, 13)])


@pytest.mark.parametrize("calculation", Calculation)
def test_everyone_is_dealt_five_that_hold_an_opening(calculation):
    for seed in range(6):
        match = Match("colonyz", [{"calculation": calculation}] * 2, {"padding": "banned"}, seed)
        five = match.table.playing.fives[2]
        assert len(five) == 5 and not less(five, SET)
        found = next(find_links(calculation, five, Colony(), no_padding=True))
        assert events_of(match.move("link", found.text, person=2), Linked)


@pytest.mark.parametrize("shout", ["2+3=5", "Bugz! 2+3=5"])
def test_the_first_shout_lays_a_row_and_the_next_player_takes_the_first_turn(shout):
    match = racing(OTHER, FIVE, OTHER, levels=[{}, {"spares": "0"}, {}])
    match.move("link", shout, person=2)
    bugz = match.table.playing.colony.bugz
    assert [bug.face for bug in sorted(bugz, key=lambda bug: bug.cell)] == [2, 3, 5]
    assert len({bug.cell[1] for bug in bugz}) == 1
    assert (bugz_left(match), match.table.turn, match.phase) == ((25, 22, 25), 3, Phase.START)
    with refused("not-your-turn"):
        match.move("link", "1+6=7", person=1)


@pytest.mark.parametrize(
    ("level", "text", "reason"),
    [
        ("one", "1+6=7", "no-link"),  # another player's Bugz
        ("one", "2+3=9", "false"),
        ("full", "2+3=5", "wrong-level"),
        ("sequence 1", "2", "no-link"),  # fewer than two
    ],
)
def test_an_opening_is_the_players_own_kind_from_their_own_five(level, text, reason):
    match = racing(FIVE, OTHER, levels=[{"calculation": level}, {}])
    with refused(reason):
        match.move("link", text, person=1)


def test_two_bugz_are_enough_and_a_star_is_free_afterwards():
    match = racing((2, 6, 9, 12, STAR), OTHER, levels=[{"calculation": "sequence 1"}, {}])
    match.move("link", "2 3", person=1)
    assert [(b.face, b.named) for b in match.table.playing.colony.bugz] == [(2, None), (STAR, None)]


def test_only_the_first_of_several_calculations_counts():
    match = racing(FIVE, OTHER)
    outcome = match.move("link", "2+3=5; 2+9=11", person=1)
    assert (outcome.refusal.name, bugz_left(match)) == ("one-opening", (22, 25))


@pytest.mark.parametrize("verb", ["flip", "undo", "done"])
def test_nothing_else_can_be_done_in_the_race(verb):
    with refused("race-first"):
        racing(FIVE, OTHER).move(verb, 3, person=1)


@pytest.mark.parametrize(("timer", "allowed"), [("20", 90), ("200", 200), ("off", None)])
def test_the_race_has_the_longest_timer_at_the_table(timer, allowed):
    assert Match("colonyz", [{}, {"timer": timer}]).table.countdown.allowed == allowed


def test_all_flip_again_when_time_is_up_and_two_silent_races_pause_the_table():
    match = Match("colonyz")
    match.wait()
    first, second = events_of(match, Dealt)
    assert first.fives != second.fives and match.table.halt is None
    match.wait()
    assert match.table.halt is Halt.IDLE
    match.do(actions.Resume(2))
    match.wait()
    assert (match.table.halt, match.phase, bugz_left(match)) == (None, Phase.RACE, (25, 25))


def test_the_host_may_ask_for_new_fives_without_pausing_the_table():
    match = Match("colonyz")
    with refused("not-host"):
        match.do(actions.Skip(2))
    for _ in range(3):
        match.do(actions.Skip(1))
    assert (len(events_of(match, Dealt)), match.table.halt) == (4, None)


@pytest.mark.parametrize(
    ("text", "seat", "opener"), [("2+3=5", None, 1), ("5+7=12", None, 2), ("2+3=5", 2, 2)]
)
def test_an_accounts_shout_counts_for_the_first_of_its_seats_that_it_fits(text, seat, opener):
    match = Match("colonyz", [{}], begin=False)
    match.do(actions.Join(1, 1, guest=True))
    match.do(actions.Begin(1))
    rig(match, fives={1: FIVE, 2: (2, 3, 5, 7, 12)})
    [linked] = match.do(actions.Move(1, "link", text, seat)).events
    assert linked.seat == opener


def test_the_race_goes_on_without_a_leaver_on_the_same_clock():
    match = racing(OTHER, FIVE, OTHER)
    match.now = 30
    match.do(actions.Leave(3))
    assert (list(match.table.playing.fives), match.table.countdown.allowed) == ([1, 2], 60)
    match.move("link", "2+3=5", person=2)
    assert match.table.turn == 1


def test_a_computer_takes_a_human_time_and_a_kicked_one_does_not_shout():
    match = Match("colonyz", [{"timer": "off"}] * 2, begin=False)
    match.do(actions.AddComputer(1, 1, {"skill": "hard"}))
    match.do(actions.Begin(1))
    before = match.table
    [linked] = match.wait().events
    assert linked.seat == 3 and match.now > 5
    match.table = before
    match.do(actions.Kick(1, 3))
    assert not events_of(match.wait(), Linked)

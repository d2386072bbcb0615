"""How a game ends when the Colony stops growing."""

import pytest

from bot.core.colonyz.events import Stalemate
from bot.core.table import actions
from tests.bot.core.table.rigging import colonising, events_of, flip, rig

SEQUENCER = {"calculation": "sequence 1"}


def holding(*sets):
    """Beside a Colony of one 5, only a 4 or a 6 links."""
    match = colonising(5, levels=[SEQUENCER] * len(sets))
    rig(match, sets=dict(enumerate(sets, 1)))
    return match


def pass_turns(match, most=100):
    """How many are taken before the game ends."""
    for turns in range(most):
        if match.over:
            return turns
        match.move("flip", 1)
        match.move("done")
    return most


@pytest.mark.parametrize(
    ("sets", "rounds", "winners"),
    [
        (((1, 9), (12,)), 3, (2,)),
        (((1,), (9, 9), (12,)), 3, (1, 3)),
        (((1, 6), (12,)), 6, (2,)),
        (((1,), (9,), (4,)), 6, (1, 2, 3)),
    ],
)
def test_three_rounds_end_it_if_nobody_has_a_link_and_six_in_any_case(sets, rounds, winners):
    match = holding(*sets)
    assert pass_turns(match) == rounds * len(sets)
    assert match.table.winners == winners and events_of(match, Stalemate)


@pytest.mark.parametrize(("hand", "turns"), [((6,), 6), ((1, 6, 9), 7)], ids=["kept", "lost"])
def test_only_a_bug_that_stays_starts_the_count_again(hand, turns):
    match = holding((1, 6, 9), (12,))
    pass_turns(match, 4)
    flip(match, *hand)
    match.move("link", "6")
    if match.table.turn == 1:
        match.move("done")
    assert pass_turns(match) == turns


def test_skipped_turns_count():
    match = holding((1,), (9,))
    for _ in range(6):
        match.do(actions.Skip(1))
    assert match.table.winners == (1, 2)


def test_players_leaving_do_not_turn_two_rounds_into_six():
    match = holding(*[(1, 6)] * 6)
    pass_turns(match, 12)
    for person in (3, 4, 5, 6):
        match.do(actions.Leave(person))
    assert pass_turns(match) == 4 * 2


def test_a_round_does_not_wait_for_a_player_who_sits_out():
    match = holding((1,), (9,), (12,))
    for _ in range(2):
        pass_turns(match, 2)
        while match.table.turn == 3:
            match.wait()
    assert pass_turns(match) == 2


def test_a_round_that_was_waiting_for_a_leaver_still_counts():
    match = holding((1,), (9,), (12,))
    pass_turns(match, 2)
    match.do(actions.Leave(3))
    assert pass_turns(match) == 2 * 2

"""Cards in play: choices, unusable cards, chains and the pile."""

from collections import Counter

import pytest

from bot.core.plyt.cards import PACK
from bot.core.plyt.events import CardPutAside, CardUsed
from bot.core.table import actions
from bot.core.table.game import Phase
from tests.bot.core.table.rigging import (
    ask,
    card,
    climb,
    climbing,
    events_of,
    refused,
    rig,
    squares,
)


def offered(match):
    return [(hop.seat, hop.end) for hop in match.table.playing.choice.options]


def test_passing_over_a_check_point_turns_no_card():
    match = climbing(3, 0, cards="forward")
    climb(match, 3)
    assert squares(match) == (6, 0)


@pytest.mark.parametrize(
    ("top", "after"),
    [("forward", (30, 20)), ("back", (24, 20)), ("forward?", (27, 23)), ("back?", (27, 17))],
)
def test_a_choice_with_one_option_is_made_at_once(top, after):
    match = climbing(24, 20, cards=top)
    climb(match, 3)
    assert (squares(match), match.table.turn) == (after, 2)


def test_a_card_moves_by_the_master_and_never_the_bonus():
    match = climbing(20, 0, cards="forward")
    ask(match, 2, 2, 3)
    match.move("answer", 12)
    assert squares(match) == (20 + 3 + 4 + 3, 0)


@pytest.mark.parametrize(("top", "ends"), [("up", (95, 96)), ("down", (38, 39))])
def test_where_two_squares_touch_the_player_chooses(top, ends):
    for end in ends:
        match = climbing(68, 0, cards=top)
        climb(match, 3)
        assert offered(match) == [(1, each) for each in ends]
        match.move("choose", end)
        assert (squares(match), match.table.turn) == ((end, 0), 2)


def test_the_player_whose_turn_it_is_chooses_an_opponents_square():
    match = climbing(2, 71, cards="down?")
    climb(match, 3)
    with refused("not-your-turn"):
        match.move("choose", 39, person=2)
    with refused("choose-first"):  # a usable card must be used
        match.move("roll")
    match.move("choose", 38)
    assert squares(match) == (5, 38)


def test_only_opponents_that_a_card_can_move_are_offered():
    match = climbing(2, 0, 3, 4, 30, cards="back?")
    climb(match, 3)
    assert offered(match) == [(4, 1), (5, 27)]


def test_a_card_that_cannot_be_used_is_put_aside_and_the_next_turned():
    match = climbing(0, 0, cards="back down back? up? down? forward up")
    outcome = climb(match, 5)
    assert len(events_of(outcome, CardPutAside)) == 5
    assert (squares(match), match.table.playing.pile) == ((10, 0), (card("up"),))


def test_no_card_reaches_the_summit():
    match = climbing(107, 110, cards="forward up forward? up? back")
    climb(match, 3)
    assert (squares(match), match.over) == ((107, 110), False)


def test_a_card_that_lands_on_a_check_point_turns_another():
    match = climbing(5, 0, cards="forward forward back")
    climb(match, 7)
    assert [event.end for event in events_of(match, CardUsed)] == [19, 26]


def test_after_an_opponent_lands_on_one_a_plain_card_moves_the_players_own_climber():
    match = climbing(2, 9, cards="forward? forward")
    climb(match, 3)
    assert squares(match) == (8, 12)


def test_an_empty_pile_is_reshuffled():
    match = climbing(24, 20)
    rig(match, pile=(), aside=PACK)
    climb(match, 3)
    play = match.table.playing
    held = (*play.pile, *play.aside, *([play.choice.card] if play.choice else []))
    assert Counter(held) == Counter(PACK)
    assert len(play.pile) > 20 and play.pile != PACK[-len(play.pile) :]


@pytest.mark.parametrize("cards", ["forward back " * 20, "down " * 5], ids=["used", "unusable"])
def test_a_turn_ends_after_32_cards_and_the_next_counts_afresh(cards):
    match = climbing(5, 5, cards=cards)
    assert len(events_of(climb(match, 7), CardUsed | CardPutAside)) == 32
    rig(match, pile=(card("forward?"),))
    assert events_of(climb(match, 7), CardUsed)[0].moved == 1


@pytest.mark.parametrize(
    ("top", "before", "after"),
    [
        ("up", (68, 0, 0), (96, 0, 0)),
        ("down", (68, 0, 0), (39, 0, 0)),
        ("back?", (2, 20, 62), (5, 20, 59)),
        ("down?", (2, 45, 71), (5, 45, 38)),
        ("forward?", (2, 62, 20), (5, 62, 23)),
        ("up?", (2, 71, 2), (5, 71, 41)),
    ],
)
def test_a_late_choice_is_the_best_for_the_player_and_the_worst_for_the_leader(top, before, after):
    match = climbing(*before, cards=top)
    climb(match, 3)
    [used] = match.wait().events
    assert (squares(match), used.by_default, match.table.turn) == (after, True, 2)


def test_each_choice_has_a_fresh_clock():
    match = climbing(9, 0, cards="up up")
    ask(match, 2, 3)
    for verb, text in (("answer", 6), ("choose", 50)):
        match.now += 29
        match.move(verb, text)
        countdown = match.table.countdown
        assert (match.phase, countdown.allowed, countdown.started) == (Phase.CHOICE, 30, match.now)


@pytest.mark.parametrize(
    "text",
    ["green 39", "Green to 39!", "green square 39", "green ３９", "green ٣٩"],
)
def test_an_option_is_named_by_its_colour_and_square(text):
    match = climbing(2, 71, 71, cards="down?")
    climb(match, 3)
    for vague in ("green", "39", "red 39", ""):
        with refused("which-option"):
            match.move("choose", vague)
    match.move("choose", text)
    assert squares(match) == (5, 71, 39)


def test_when_a_cards_target_leaves_the_others_are_offered():
    match = climbing(2, 20, 31, 40, cards="back?")
    climb(match, 3)
    match.do(actions.Leave(3))
    assert offered(match) == [(2, 17), (4, 37)]
    match.do(actions.Leave(4))
    assert (squares(match), match.table.turn) == ((5, 17), 2)


def test_a_player_who_leaves_while_choosing_moves_nobody_and_keeps_no_card():
    match = climbing(2, 20, 31, cards="back?")
    climb(match, 3)
    match.do(actions.Leave(1))
    assert (squares(match), match.table.turn, match.phase) == ((20, 31), 2, Phase.START)
    assert match.table.playing.aside == (card("back?"),)

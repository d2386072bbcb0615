"""A turn of Colonyz: flipping, Spares, all or nothing, and the ★."""

import pytest

from bot.core.colonyz.colony import STAR
from bot.core.colonyz.events import Linked, TurnEnded
from bot.core.colonyz.play import less
from bot.core.table import actions
from bot.core.table.game import Phase
from tests.bot.core.table.rigging import bugz_left, colonising, events_of, flip, refused, rig

SEQUENCER = {"calculation": "sequence 1"}


def faces(match):
    return sorted(bug.face for bug in match.table.playing.colony.bugz)


@pytest.mark.parametrize(("text", "count"), [("1", 1), ("four", 4), ("25", 25), ("All", 25)])
def test_flipping_draws_from_the_set_and_starts_90_seconds(text, count):
    match = colonising()
    match.move("flip", text)
    play = match.table.playing
    assert len(play.flipped) == count and not less(play.flipped, play.sets[1])
    assert match.table.countdown.allowed == 90


def test_flipped_bugz_are_drawn_at_random():
    match, hands = colonising(), set()
    for _ in range(4):
        match.move("flip", 5)
        hands.add(match.table.playing.flipped)
        match.move("done")
    assert len(hands) == 4


@pytest.mark.parametrize(
    ("text", "name"),
    [("0", "how-many"), ("-2", "how-many"), ("some", "how-many"), ("26", "too-many")],
)
def test_a_flip_is_from_one_to_all_that_are_left(text, name):
    with refused(f"flip-{name}"):
        colonising().move("flip", text)


@pytest.mark.parametrize("text", ["4", "flip 4", "Flip all", "FLIP ALL"])
def test_a_flip_needs_no_command(text):
    match = colonising()
    match.move(*match.game.hear(match.table, match.table.asked_of(1), text))
    assert match.phase is Phase.QUESTION


@pytest.mark.parametrize("text", ["brb 5 mins", "54", "3+2=5", "flipping heck"])
def test_chatter_is_not_a_flip(text):
    match = colonising()
    assert match.game.hear(match.table, match.table.asked_of(1), text) is None


def test_the_house_rule_limits_a_flip():
    match = colonising(flips="6")
    with refused("flip-house-rule"):
        match.move("flip", 7)
    match.move("flip", "all")
    assert len(match.table.playing.flipped) == 6


@pytest.mark.parametrize(("text", "hand"), [("5÷1=5", (1, 5)), ("5=5+2−2", (2, 2, 5))])
def test_the_house_rule_bans_padding(text, hand):
    level = {"calculation": "one" if len(hand) == 2 else "full"}
    free, strict = (colonising(levels=[level, {}], padding=way) for way in ("allowed", "banned"))
    for match in (free, strict):
        flip(match, *hand)
    assert events_of(free.move("link", text), Linked)
    with refused("padding"):
        strict.move("link", text)


def test_moves_come_in_order():
    match = colonising()
    for verb in ("link", "undo", "done"):
        with refused("flip-first"):
            match.move(verb, "2+3=5")
    flip(match, 2, 3)
    with refused("already-flipped"):
        match.move("flip", 2)
    with refused("nothing-to-undo"):
        match.move("undo")


@pytest.mark.parametrize("late", [False, True])
@pytest.mark.parametrize(
    ("spares", "hand", "run", "kept"),
    [
        (1, (6, 7, 8, 12), "6 7 8", 3),
        (1, (6, 7, 8, 12), "6 7", 0),
        (2, (1, 6, 7, 8, 12), "6 7 8", 3),
        (2, (1, 6, 7, 8, 12), "6 7", 0),
        (0, (6, 7, 12), "6 7", 0),
        (5, (6, 12), "6", 1),
    ],
)
def test_all_but_the_spares_must_be_linked_or_all_go_back(spares, hand, run, kept, late):
    match = colonising(levels=[{**SEQUENCER, "spares": str(spares)}, {}])
    before = match.table.playing.colony
    flip(match, *hand)
    match.move("link", run)
    [ended] = (match.wait() if late else match.move("done")).events
    assert (ended.lost, ended.late, bugz_left(match)) == (not kept, late, (25 - kept, 25))
    assert len(faces(match)) == 1 + kept
    assert kept or match.table.playing.colony == before


def test_a_lost_turn_shows_a_link_that_was_there_and_costs_only_that_turn():
    match = colonising()
    flip(match, 2, 3)
    before = match.table
    [ended] = match.move("done").events
    match.do(actions.Skip(1))
    assert match.table.turn == 1
    match.table = before
    assert events_of(match.move("link", ended.missed), Linked)


def test_later_links_build_on_earlier_ones_and_the_last_bug_ends_the_turn():
    match = colonising()
    flip(match, 2, 3, 4, 12)
    with refused("no-link"):
        match.move("link", "4+8=12")
    match.move("link", "2+3=5")
    assert match.table.turn == 1
    match.move("link", "3x4=12")
    assert (match.table.turn, bugz_left(match)) == (2, (21, 25))


def test_of_several_links_those_before_a_refused_one_stand():
    match = colonising()
    flip(match, 2, 3, 4, 12)
    outcome = match.move("link", "2+3=5; 3x4=11; 3x4=12")
    assert (outcome.refusal.reason, match.table.playing.hand) == ("false", (4, 12))


def test_undo_takes_back_this_turns_last_link_only():
    match = colonising(levels=[SEQUENCER, SEQUENCER])
    flip(match, 6, 7, 12)
    match.move("link", "6")
    after_one = match.table.playing
    match.move("link", "7")
    match.move("undo")
    assert match.table.playing == after_one
    match.move("link", "7")
    match.move("done")
    flip(match, 1)
    with refused("nothing-to-undo"):
        match.move("undo")


def test_one_clock_runs_through_links_and_undos():
    match = colonising()
    flip(match, 2, 3, 12)
    for verb in ("link", "undo", "link"):
        match.now += 20
        match.move(verb, "2+3=5")
    assert events_of(match.wait(), TurnEnded) and 90 <= match.now <= 93


def test_the_printed_example_of_a_star_named_afresh():
    match = colonising(STAR, levels=[{"calculation": "full"}] * 2)
    flip(match, 2, 6, 7)
    match.move("link", "6×2=5+7")
    flip(match, 2, 6, 9)
    match.move("link", "6÷2=12−9")
    stars = [b for e in events_of(match, Linked)[1:] for b in e.link.used if b.face == STAR]
    assert [(star.cell, star.named) for star in stars] == [((0, 0), 5), ((0, 0), 12)]


def test_a_star_keeps_its_number_until_the_turn_ends_or_its_link_is_undone():
    match = colonising(STAR)
    flip(match, 8, 9, 11, 12)
    match.move("link", "8×9=72")
    with refused("no-link"):
        match.move("link", "11×12=132")
    match.move("undo")
    match.move("link", "11×12=132")
    assert faces(match) == [STAR, 11, 12]


def test_the_first_to_link_every_bug_wins_and_spares_do_not_count():
    match = colonising()
    rig(match, sets={1: (2, 3, 7), 2: (11,)})
    flip(match, 2, 3, 7)
    match.move("link", "2+3=5")
    match.move("done")
    match.move("flip", 1)
    match.move("done")
    assert (match.over, bugz_left(match)) == (False, (1, 1))
    match.move("flip", 1)
    match.move("link", "2+5=7")
    assert (match.over, match.table.winners) == (True, (1,))


def test_the_colony_keeps_only_what_a_leaver_linked_in_earlier_turns():
    match = colonising(levels=[SEQUENCER, {}, {}])
    flip(match, 6)
    match.move("link", "6")
    match.do(actions.Skip(1))
    match.do(actions.Skip(1))
    flip(match, 7, 12)
    match.move("link", "7")
    match.do(actions.Leave(1))
    assert (faces(match), bugz_left(match)) == ([5, 6], (25, 25))
    assert (match.table.turn, match.phase) == (2, Phase.START)


def test_a_turn_records_its_time_and_any_hint_and_the_next_starts_afresh():
    match = colonising(5, levels=[{"calculation": "sequence 1"}] * 2)
    flip(match, 6, 7)
    match.do(actions.Hint(1))
    for text in ("6", "7"):
        match.now += 4
        match.move("link", text)
    flip(match, 4)
    match.now += 3
    match.move("link", "4")
    ended = events_of(match, TurnEnded)
    assert [(turn.seconds, turn.hinted) for turn in ended] == [(8, True), (3, False)]


def test_the_link_that_was_missed_is_not_one_that_was_just_made():
    match = colonising(9, levels=[{"spares": "0"}, {}])
    flip(match, 1, 1, 8, 8)
    match.move("link", "1+8=9")
    [ended] = match.move("done").events
    assert ended.lost and ended.missed == "8 ÷ 8 = 1"

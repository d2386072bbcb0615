"""A link that is laid obeys the rules of one that is typed, and its refusal says what to move."""

import os
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Bug, Colony, in_order, neighbours
from bot.core.colonyz.finding import find_links
from bot.core.colonyz.laid import Laid, lay_text, read_move
from bot.core.colonyz.link import judge
from bot.core.colonyz.placement import given, place
from bot.core.colonyz.tapping import counted
from bot.core.pointed import Pointed
from bot.core.refusal import Refusal
from bot.messages.words import languages, words_for
from tests.bot.core.colonyz import brute

ROUNDS = int(os.environ.get("PLACEMENT_ROUNDS", "1"))
ONE, FULL = Calculation.ONE, Calculation.FULL
ONES, TWOS = Calculation.SEQUENCE_1, Calculation.SEQUENCE_2
HAND = (1, 2, 3, 4, 6, 6, STAR)
# In a row. The 5 is touched alone from -1,0 and with the 9 from 1,-1.
COLONY = brute.colony_of((0, 0, 5), (1, 0, 9), (2, 0, STAR, 7), (3, 0, STAR))


def judged(text, calculation=ONE, hand=HAND, colony=COLONY, **rules):
    [call] = read_move(text)
    return counted(judge(call, calculation, hand, colony, **rules))


def refusal_of(*about, **rules):
    with pytest.raises(Refusal) as raised:
        judged(*about, **rules)
    for language in languages():
        assert words_for(language).refusal(raised.value)
    return raised.value


@pytest.mark.parametrize("calculation", [ONES, TWOS, ONE, FULL])
def test_wherever_the_bot_lays_a_typed_link_a_player_may_lay_it(calculation):
    rng, tried = Random(calculation), 0
    for case in range(30 * ROUNDS):
        size = rng.randint(1, 20)
        colony = brute.random_colony(rng, size, range(1, 13), stars=0.15) if case % 5 else Colony()
        hand = in_order(rng.choices([*range(1, 13), STAR], k=5))
        hand = hand[: 6 - max(1, hand.count(STAR))]  # a set has one ★
        for found, _ in zip(find_links(calculation, hand, colony), range(4), strict=False):
            link, tried = found.link, tried + 1
            text = lay_text(link.laid, link.used, link.calculation)
            laid = judged(text, calculation, hand, colony)
            assert (laid.laid, len(laid.used)) == (link.laid, len(link.used))
            if calculation.step:
                assert judged(lay_text(link.laid), calculation, hand, colony).laid == link.laid
            else:
                assert (laid.calculation, {*laid.used}) == (link.calculation, {*link.used})
    assert tried > 50


def random_lay(rng, colony, numbers):
    """Mostly joined up and beside the Colony, so that a good share of them are legal."""
    cells = [rng.choice(sorted(brute.shore(colony) | {(9, 9), (0, 0)}))]
    for _ in numbers[1:]:
        beside = neighbours(rng.choice(cells))
        cells.append(rng.choice(beside if rng.random() < 0.9 else sorted(brute.shore(colony))))
    star = rng.randrange(3 * len(numbers))
    pairs = enumerate(zip(cells, numbers, strict=True))
    return Laid(tuple(Bug(cell, *([STAR, n] if at == star else [n])) for at, (cell, n) in pairs))


@pytest.mark.parametrize("calculation", [FULL, ONES, TWOS])
def test_whatever_is_accepted_when_laid_is_legal_and_could_have_been_typed(calculation):
    rng, step, verdicts = Random(calculation), calculation.step, Counter()
    for _ in range(500 * ROUNDS):
        colony = brute.random_colony(rng, rng.randint(1, 9), range(1, 6), stars=0.15)
        laid = random_lay(rng, colony, rng.choices(range(1, 6), k=rng.choice([1, 1, 2, 2, 3])))
        hand = tuple(bug.face for bug in laid.bugz)[rng.random() < 0.05 :]
        near = [colony.at[cell].number or 4 for cell in sorted(brute.touched(laid.cells, colony))]
        written = [*laid.numbers, *near, *[rng.randint(1, 5)] * (rng.random() < 0.2)]
        written = rng.sample(written, len(written) - (rng.random() < 0.2))
        call = brute.call_of(written if written[1:] else [1, 1])
        try:
            given.vet_cells(laid, hand, colony)
            link = (
                given.run_as_laid(laid, None, step, colony)
                if step
                else given.equation_as_laid(laid, call, hand, colony)
            )
        except Refusal as refusal:
            verdicts[refusal.cause] += 1
            assert words_for().refusal(refusal)
            assert {*refusal.pointed.cells} <= {*laid.cells, *colony.at}
            continue
        verdicts["linked"] += 1
        said = [int(word) for word in link.calculation.split() if word.isdigit()]
        assert link.laid == laid.bugz
        brute.assert_legal(link, said, step, hand, colony)
        typed = place(brute.call_of(said, run=bool(step)), calculation, hand, colony)
        assert len(typed.laid) >= len(link.laid)
    assert verdicts["linked"] > 40
    assert len(verdicts) > 6


@pytest.mark.parametrize(
    ("text", "calculation", "said", "used"),
    [
        ("lay 3@-1,0 2@-2,0 | 3 + 2 = 5", ONE, "3 + 2 = 5", [5]),
        ("lay 4@1,-1 | 9 − 5 = 4", ONE, "9 − 5 = 4", [5, 9]),
        ("lay *30@-1,0 6@-2,0 | 5 × 6 = 30", ONE, "5 × 6 = 30", [5]),
        ("lay 6@4,0 3@5,0 | 6 × 3 = 18", ONE, "6 × 3 = 18", [18]),
        ("lay 4@-1,0", ONES, "5 4", [5]),
        ("lay 3@-2,0 4@-1,0", ONES, "5 4 3", [5]),
        ("lay 6@1,-1 4@-1,0", ONES, "4 5 6", [5]),
        ("lay 6@3,-1", ONES, "7 6", [7]),  # the free ★ that it touches stays free
        ("lay 2@4,0 [3]@3,0", ONES, "3 2", [3]),
        ("lay 6@-1,0 | 5+1=6", ONES, "5 6", [5]),
    ],
)
def test_links(text, calculation, said, used):
    link = judged(text, calculation)
    assert (link.calculation, [bug.number for bug in link.used]) == (said, used)
    assert link.laid == read_move(text)[0].bugz


@pytest.mark.parametrize(
    ("text", "calculation", "name", "cells"),
    [
        ("lay 3@-1,0 2@-2,0 | 3 + 5 = 2", ONE, "false-total", [(-1, 0), (-2, 0), (0, 0)]),
        ("lay 3@-1,0 2@-2,0 | 3 + 2 = 5", FULL, "wrong-level-full", [(-1, 0), (-2, 0), (0, 0)]),
        ("lay 1@-1,0 *5@-2,0 | 5 × 1 = 5", ONE, "times-one", [(-1, 0), (-2, 0), (0, 0)]),
        ("lay 3@-1,0", ONE, "laid-unsaid", [(-1, 0), (0, 0)]),
        ("lay 3@1,-1 2@1,-2 | 3 + 2 = 5", ONE, "laid-touches", [(1, 0)]),
        ("lay 3@-1,0 2@-3,0 | 3 + 2 = 5", ONE, "laid-apart", [(-3, 0)]),
        ("lay 3@9999,0 2@9998,0 | 3 + 2 = 5", ONE, "laid-loose", [(9999, 0), (9998, 0)]),
        ("lay 3@-1,0 2@-2,0 6@-3,0 | 3 + 2 = 5", ONE, "laid-unused", [(-3, 0)]),
        ("lay 4@-1,0 | 4 + 5 = 9", ONE, "laid-absent", [(1, 0)]),
        ("lay 6@4,0 3@5,0 2@6,0 | 6 ÷ 3 = 2", ONE, "laid-touches", [(3, 0)]),
        ("lay 6@4,0 3@5,0 [2]@3,0 | 6 + 3 = 9", ONE, "laid-touches", [(3, 0)]),
        ("lay 3@-1,0", ONES, "laid-run-loose", [(-1, 0)]),
        ("lay 4@-1,0 3@-3,0", ONES, "laid-run-apart", [(-3, 0), (-1, 0)]),
        ("lay 4@-1,0 2@-2,0", ONES, "laid-run-gap", [(-2, 0), (-1, 0)]),
        ("lay 3@-1,0 2@-2,0", TWOS, "laid-run-step", [(-2, 0), (-1, 0)]),
        ("lay 6@-1,0 6@-2,0", ONES, "laid-run-step", [(-1, 0), (-2, 0)]),
        ("lay 4@-1,0 *9999@-2,0", ONES, "laid-run-step", [(-1, 0), (-2, 0)]),
        # From a page that is behind the game, or has been tampered with.
        ("lay 5@0,0", ONES, "laid-already", []),
        ("lay 4@0,0", ONES, "laid-taken", [(0, 0)]),
        ("lay 4@-1,0 3@-1,0", ONES, "laid-taken", [(-1, 0)]),
        ("lay 8@1,-1", ONES, "laid-unflipped", [(1, -1)]),
        ("lay *4@-1,0 *3@-2,0", ONES, "laid-unflipped", [(-1, 0), (-2, 0)]),
        ("lay 2@-1,0 [3]@0,0", ONES, "laid-no-star", []),
        ("lay 2@2,1 [3]@2,0", ONES, "laid-star-named", [(2, 0)]),
        ("lay *10000@-1,0", ONES, "unreadable-too-big", []),
        ("lay " + "4@-1,0 " * 17, ONES, "unreadable-too-many", []),
        *(
            (text, ONE, "unreadable-laid", [])
            for text in ("lay", "lay -1@1,1", "lay 4@1", "lay [4]@3,0", "lay 4@-1,0|1+1=2;2+2=4")
        ),
    ],
)
def test_refusals(text, calculation, name, cells):
    refusal = refusal_of(text, calculation)
    assert (refusal.name, list(refusal.pointed.cells)) == (name, cells)


def test_the_house_rule_holds():
    text = "lay 6@-1,0 6@-2,0 *5@-3,0 | 5 + 6 − 6 = 5"
    assert judged(text, FULL).laid
    assert refusal_of(text, FULL, no_padding=True).reason == "padding"


def test_a_star_is_no_calculator():
    assert refusal_of("lay *31@-1,0 6@-2,0 | 5 × 6 = 31").name == "false"


def test_the_race_is_laid_in_the_row():
    race = HAND, Colony()
    assert judged("lay 4@0,0 3@1,0", ONES, *race).calculation == "4 3"
    assert judged("lay 3@0,0 1@1,0 2@2,0 | 1+2=3", ONE, *race).used == ()
    for text, cause in {
        "4@0,0": "race-short",
        "4@0,0 3@0,1": "off-row",
        "4@0,0 3@2,0": "run-apart",
        "4@0,0 3@1,0 | 2 3 4": "absent",
    }.items():
        assert refusal_of(f"lay {text}", ONES, *race).cause == cause
    assert refusal_of("lay 1@0,0 2@1,0 | 1+2=3", ONE, *race).pointed == Pointed(hand=(2,))


def test_a_typed_link_s_refusal_points_at_the_bugz_that_are_in_its_way():
    colony = brute.colony_of((-1, 0, 9), (0, 0, 5), (1, 0, 9), (2, 0, 8), (3, 0, 9))
    crowded = refusal_of("3+2=5", ONE, (1, 2, 3), colony)
    assert crowded.cause == "crowded"
    assert crowded.pointed == Pointed(((0, 0), (-1, 0), (1, 0)), (1, 2))
    assert refusal_of("3+1=5", ONE, (1, 2, 3), colony).pointed == Pointed(hand=(0, 2))


def test_no_text_does_worse_than_be_refused():
    rng = Random(1)
    parts = ["4@-1,0", "*0@4,0", "6@1,-1", "[1]@3,0", "|", "4", "5 6", "=", "9-5", "★", "at A", ";"]
    for _ in range(500 * ROUNDS):
        text = " ".join(["lay", *rng.choices(parts, k=rng.randint(1, 6))])
        with suppress(Refusal):
            link = judged(text, rng.choice([ONE, ONES]))
            assert {bug.face for bug in link.laid} <= {*HAND}

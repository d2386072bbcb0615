"""Where a link goes, and what its player is told when it has nowhere."""

import json
from pathlib import Path

import pytest

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Bug, Colony, neighbours
from bot.core.colonyz.link import judge, vet
from bot.core.colonyz.openings import open_numbers, spots
from bot.core.colonyz.placement import budget
from bot.core.maths.arithmetic import numbers
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from bot.messages.words import words_for
from tests.bot.core.colonyz.brute import assert_legal, colony_of

ONE, FULL, SEQ = Calculation.ONE, Calculation.FULL, Calculation.SEQUENCE_1
TWO = colony_of((0, 0, 2))
ROW = colony_of((0, 0, 2), (1, 0, 9), (2, 0, 11))
WALLED = colony_of((0, 0, 2), *((q, r, 9) for q, r in neighbours((0, 0))))
WALLED_STAR = Colony((Bug((0, 0), STAR), *WALLED.bugz[1:]))
BETWEEN = colony_of((-1, 0, 9), (0, 0, 5), (1, 0, 9))
# The only free spot beside the 2 is a hole, with a 3 or a 9 on every other side.
HOLE = colony_of(
    (1, 0, 2),
    *((q, r, 9) for q, r in ((2, 0), (2, -1), (1, 1))),
    *((q, r, 9) for q, r in neighbours((0, 0))[1:]),
)
FREE_STAR = colony_of((0, 0, STAR))


def link(text, flipped, colony, calculation=ONE):
    return judge(read_links(text)[0], calculation, flipped, colony)


def cases():
    path = Path(__file__).parents[3] / "cases" / "links.jsonl"
    every = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [case for case in every if case["expect"]["verdict"] in ("ok", "no-link")]


def test_every_case_links_as_many_as_it_should_and_legally():
    def face(written):
        return STAR if written == "*" else written

    for case in cases():
        calculation = Calculation(case["calculation"].replace("seq", "sequence "))
        flipped = tuple(map(face, case["flipped"]))
        colony = colony_of(*((q, r, face(written)) for q, r, written in case["colony"]))
        if not case["expect"]["linked"]:
            with pytest.raises(Refusal, match="no-link"):
                link(case["text"], flipped, colony, calculation)
            continue
        made = link(case["text"], flipped, colony, calculation)
        assert len(made.laid) == case["expect"]["linked"], case
        if colony.bugz:
            said = vet(read_links(case["text"])[0], calculation).said
            assert_legal(made, [n.value for n in numbers(said)], calculation.step, flipped, colony)


def test_the_opening_is_a_row_through_the_centre():
    made = link("12 * 11 = 132", (11, 12, STAR, 4, 4), Colony())
    assert made.laid == (Bug((-1, 0), 12), Bug((0, 0), 11), Bug((1, 0), STAR, 132))
    assert made.calculation == "12 × 11 = 132"


def test_a_star_stays_in_hand_unless_it_links_more_or_is_asked_for():
    def faces(text, flipped):
        return sorted(bug.face for bug in link(text, flipped, TWO).laid)

    assert faces("3+2=5", (3, 5, STAR)) == [3, 5]
    assert faces("3+2=5 PLYT=5", (3, 5, STAR)) == [STAR, 3]
    assert len(link("2+9=11", (11, STAR), ROW).laid) == 2


def test_a_colony_star_keeps_its_number_until_the_turn_ends():
    colony = FREE_STAR.linked(link("3+4=7", (3, 4), FREE_STAR))
    assert colony.at[0, 0].named == 7
    with pytest.raises(Refusal, match="star-named"):
        link("10+11=21", (10, 11), colony)
    assert link("10+11=21", (10, 11), colony.freed()).used == (Bug((0, 0), STAR, 21),)


def test_a_mark_says_which_number_is_the_colonys():
    for marked, text in ((2, "[2]+9=11"), (11, "2+9=[11]")):
        assert [bug.face for bug in link(text, (2, 9, 11), ROW).used] == [marked]


def test_a_link_goes_at_the_spot_that_is_named():
    for letter, cell in spots(TWO):
        assert link(f"3+2=5 at {letter}", (3, 5), TWO).laid[0] == Bug(cell, 3)
        assert link(f"3 at {letter}", (3,), TWO, SEQ).laid == (Bug(cell, 3),)


def test_a_sequence_leaves_a_free_star_alone_when_a_real_bug_will_do():
    colony = colony_of((0, 0, STAR), (1, 0, 2))
    assert link("3", (3,), colony, SEQ).used == (Bug((1, 0), 2),)


def test_a_tapped_bug_is_not_put_where_the_next_could_not_follow():
    colony = Colony((*HOLE.bugz, Bug((3, 0), 2)))
    made = link("3", (3, 4), colony, SEQ)
    assert link("4", (4,), colony.linked(made), SEQ).used == made.laid


def test_a_link_does_not_cover_the_last_open_side_of_a_number():
    colony = ROW.linked(link("2+3=5", (3, 5), ROW))
    assert {3, 5, 11} <= set(open_numbers(colony).alone)


def test_only_a_link_of_more_than_eight_numbers_can_be_too_hard(monkeypatch):
    monkeypatch.setattr(budget, "_STEPS", 0)
    assert len(link("1+1+1+1+1+1+2=8", (1, 1, 1, 1, 1, 1, 8), TWO, FULL).laid) == 7
    with pytest.raises(Refusal, match="too-hard") as refused:
        link("1+1+1+1+1+1+1+2=9", (1, 1, 1, 1, 1, 1, 1, 9), TWO, FULL)
    assert "8 numbers or fewer" in words_for().text("refused-too-hard", **refused.value.facts)


def test_sixteen_numbers_can_be_linked():
    flipped = (1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 1, 3, 4, 10)
    assert len(link("1+2+3+4+5+6+7+8+9+3=10+11+12+1+4+10", flipped, TWO, FULL).laid) == 15
    run = " ".join(map(str, range(1, 14)))
    assert len(link(run, (1, *range(3, 13), STAR), TWO, SEQ).laid) == 12


@pytest.mark.parametrize(
    ("text", "calculation", "flipped", "colony", "cause", "words"),
    [
        ("2+4=6", ONE, (4, 5), TWO, "missing", "You haven't flipped 6,"),
        ("2+4=6", ONE, (5,), TWO, "missing", "aren't in the Colony: 4 6."),
        ("2+2=4", ONE, (4,), TWO, "missing-again", "You wrote 2 twice"),
        ("2+4=6", ONE, (STAR,), TWO, "few-stars", "these: 4 6. The ★ can be only one of"),
        # A number that is there, but too few times, is never said to be absent.
        ("2+2+4=8", FULL, (8,), TWO, "missing", "You haven't flipped 4, and"),
        ("3+3=6", ONE, (3, 6), WALLED_STAR, "star-far", "You're short of a Bug for 3."),
        ("2+9=11", ONE, (4, 5), ROW, "none-flipped", "Try one of these: 4 5"),
        ("3+4=7", ONE, (3, 4, 7), TWO, "no-colony", "doesn't join the Colony"),
        ("3+2=5", ONE, (3, 5), WALLED, "walled", "The Colony's 2 is walled in"),
        ("3+2=5", ONE, (3, 2), BETWEEN, "crowded", "beside the Colony's 5 also touches 9,"),
        ("9+3=12", ONE, (3, 12), ROW, "crowded", "also touches one of these: 2 11."),
        ("2+9=11", ONE, (9,), ROW, "apart", "from the Colony: 2 11."),
        ("2+9=11", ONE, (9, 11), HOLE, "cramped", "can't fit beside the Colony's 2"),
        ("3+4=7", ONE, (3, 4), WALLED_STAR, "star-far", "7"),
        ("5 6", SEQ, (5, 6), TWO, "run-loose", "1 more or 1 less"),
        ("2", SEQ, (2,), TWO, "run-loose", "1 more or 1 less"),
        ("3", SEQ, (3,), WALLED, "walled", "The Colony's 2 is walled in"),
        ("3 4", SEQ, (3, 4), HOLE, "run-cramped", "beside the Colony's 2"),
        ("9 10 11", SEQ, (10,), colony_of((0, 0, 9), (1, 0, 1), (2, 0, 11)), "run-apart", "9 11"),
        ("3+2=5 at Z", ONE, (3, 5), TWO, "spot-unknown", "no spot Z: they go from A to F"),
        ("3+2=5 at B", ONE, (3, 5), ROW, "spot-touches", "Spot B touches 9"),
        ("3 at C", SEQ, (3,), ROW, "spot-unfit", "doesn't fit at C"),
        ("[3]+2=5", ONE, (3, 5), TWO, "marked-absent", "the Colony has no 3"),
        ("[2]+9=[11]", ONE, (2, 9, 11), ROW, "marked-unfit", "has to give 2 11"),
        ("3+2=5 PLYT=5", ONE, (3, 5), TWO, "no-star", "no ★"),
        ("3+2=5 PLYT=8", ONE, (3, STAR), TWO, "star-unused", "the ★ is 8"),
        ("3+2=5 PLYT=2", ONE, (3, STAR), TWO, "star-unfit", "a ★ as 2"),
        ("3", SEQ, (3, 4), Colony(), "race-short", "at least two"),
        ("3+2=5", ONE, (2, 3, 6), Colony(), "race-missing", "5"),
        ("3+2=5", ONE, (2, STAR), Colony(), "race-one-star", "for these: 3 5."),
        ("3+2=5 PLYT=5", ONE, (2, 3, 5), Colony(), "race-no-star", "no ★"),
        ("[3]+2=5", ONE, (2, 3, 5), Colony(), "race-marked", "no Colony yet"),
        ("3+2=5 at A", ONE, (2, 3, 5), Colony(), "race-spot", "no spots yet"),
    ],
)
def test_a_refusal_names_its_cause(text, calculation, flipped, colony, cause, words):
    with pytest.raises(Refusal) as refused:
        link(text, flipped, colony, calculation)
    assert (refused.value.reason, refused.value.cause) == ("no-link", cause)
    assert words in words_for().text(f"refused-{refused.value.name}", **refused.value.facts)

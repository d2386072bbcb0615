"""What a Colonyz player is shown of the Colony, and the steps of a hint."""

from random import Random

import pytest

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Colony, show_faces
from bot.core.colonyz.finding import tap
from bot.core.colonyz.link import judge
from bot.core.colonyz.openings import open_numbers
from bot.core.maths.reading import read_links
from bot.games.colonyz.hints import example_of, hint_lines, open_lines
from bot.messages.structure import plain
from bot.messages.words import words_for
from tests.bot.core.colonyz.brute import colony_of, random_colony

ONE, FULL, BY_TWO = Calculation.ONE, Calculation.FULL, Calculation.SEQUENCE_2
SMALL = colony_of((0, 0, STAR), (1, 0, 9), (2, 0, 5), (1, -1, 4))
TWO = colony_of((0, 0, 2))


def shown(colony, calculation, **how):
    return [plain(line) for line in open_lines(colony, calculation, words_for(), **how)]


def hinted(step, calculation, flipped, colony):
    lines = hint_lines(step, calculation, flipped, colony, words_for(), no_padding=False)
    return [plain(line) for line in lines]


def test_each_level_is_shown_what_it_can_use():
    assert shown(SMALL, BY_TWO) == ["Count up or down in 2s from: 4 5 9 ★"]
    assert shown(SMALL, ONE) == ["Open alone: 4 5 ★", "Open together: 5 9 · 4 ★ · 9 ★"]
    assert shown(SMALL, FULL) == shown(SMALL, ONE, threes=True) == shown(SMALL, ONE)
    assert shown(SMALL, FULL, threes=True)[2] == "Open in threes: 4 5 9"
    assert shown(TWO, ONE) == ["Open alone: 2"]
    assert shown(Colony(), ONE) == []


def test_a_big_colony_shows_every_open_pair():
    colony = random_colony(Random(1), 150, range(1, 13), holes=0.9)
    listed = shown(colony, ONE)[1].removeprefix("Open together: ").split(" · ")
    assert listed == list(map(show_faces, open_numbers(colony).pairs)) and len(listed) > 13


@pytest.mark.parametrize("calculation", Calculation)
def test_each_levels_example_is_a_link_at_that_level(calculation):
    numbered = tuple(face for face in SET if face != STAR)
    assert judge(read_links(example_of(calculation))[0], calculation, numbered, Colony()).laid


def test_the_races_example_is_not_in_anyones_five():
    assert example_of(ONE, [(2, 3, 5, 12, 12), (1, 4, 7, 12, STAR)]) == "1+8=9"
    assert example_of(BY_TWO, [(1, 4, 6, 9, 9)]) == "3 5 7"


def test_an_equation_is_given_away_a_step_at_a_time():
    bugz = "Try your 3 5 with the Colony's 2."
    assert hinted(1, ONE, (3, 5, 11), TWO) == [bugz]
    assert hinted(2, ONE, (3, 5, 11), TWO) == [bugz, "They fit like this: ▢ + ▢ = ▢"]
    assert hinted(3, ONE, (3, 5, 11), TWO) == ["Send this: 2 + 3 = 5"]
    assert hinted(9, ONE, (3, 5, 11), TWO) == ["Send this: 2 + 3 = 5"]


def test_a_sequence_is_counted_on_from_its_first_number():
    assert hinted(2, BY_TWO, (4, 6, 11), TWO)[1] == "Count up in 2s: 2 ▢ ▢"
    assert hinted(2, BY_TWO, (3,), colony_of((0, 0, 5)))[1] == "Count down in 2s: 5 ▢"


def test_a_star_is_kept_for_last_and_named_only_at_the_last_step():
    assert "★" not in hinted(1, ONE, (3, 5, STAR), TWO)[0]
    assert hinted(1, ONE, (11, STAR), TWO) == ["Try your 11 ★ with the Colony's 2."]
    assert hinted(3, ONE, (11, STAR), TWO) == ["Send this: 2 + 11 = 13", "The ★ stands for 13."]


def test_a_hint_leaves_the_other_bugz_a_link():
    # 2 + 3 = 5 is as easy, but it would strand the 1 and the 7.
    assert hinted(3, ONE, (1, 3, 5, 7), TWO)[0] in ("Send this: 1 + 2 = 3", "Send this: 2 + 5 = 7")


@pytest.mark.parametrize("calculation", [ONE, FULL, BY_TWO])
def test_no_hint_in_the_race_depends_on_the_five(calculation):
    fives = (1, 4, 7, 11, 11), (2, 4, 6, 8, 12)
    hints = {str(hinted(step, calculation, five, Colony())) for step in (1, 3) for five in fives}
    assert len(hints) == 1


def test_a_sequencer_is_told_which_bug_to_tap_and_it_links():
    by_one, rng = Calculation.SEQUENCE_1, Random(1)
    assert hinted(3, by_one, (1, 9), TWO) == ["Tap your 1."]
    for _ in range(30):
        colony, flipped = random_colony(rng, 12, SET), tuple(rng.sample(SET, 5))
        word = hinted(3, by_one, flipped, colony)[0].removeprefix("Tap your ").rstrip(".")
        assert tap(by_one, STAR if word == "★" else int(word), flipped, colony)


def test_no_link_is_nobodys_fault():
    assert "just the luck" in hinted(1, ONE, (11,), TWO)[0]


@pytest.mark.parametrize("calculation", [ONE, FULL])
def test_the_last_step_lays_the_bugz_that_the_first_named(calculation):
    rng = Random(calculation)
    for _ in range(10):
        colony, flipped = random_colony(rng, 25, range(1, 13)), tuple(rng.sample(SET, 5))
        text = hinted(3, calculation, flipped, colony)[0].removeprefix("Send this: ")
        link = judge(read_links(text)[0], calculation, flipped, colony)
        named = hinted(1, calculation, flipped, colony)[0].split(" with ")[0].split()[2:]
        assert sorted(named) == sorted("★" if b.face == STAR else str(b.face) for b in link.laid)

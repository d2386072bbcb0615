"""What is open in a Colony, and the links that a hand has."""

from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, islice, permutations, product
from operator import add, mul, sub, truediv
from random import Random

import pytest

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Colony, in_order, neighbours
from bot.core.colonyz.finding import find_links, has_link, missed_link, tap
from bot.core.colonyz.link import judge, vet
from bot.core.colonyz.openings import OpenNumbers, exposed, open_numbers, spots, touches
from bot.core.colonyz.solving import solve
from bot.core.maths.calculation import Call, Equation, Function, Number, Sign
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from tests.bot.core.colonyz.brute import colony_of, most_in_run, random_colony, shore, touched

ONE, FULL, SEQ = Calculation.ONE, Calculation.FULL, Calculation.SEQUENCE_1
FACES = range(1, 13)
WORKING = {Sign.PLUS: add, Sign.MINUS: sub, Sign.TIMES: mul, Sign.DIVIDE: truediv}


def test_spots_are_lettered_in_reading_order_without_letters_that_look_like_maths():
    colony = colony_of(*((q, 0, 1) for q in range(12)))
    letters, cells = zip(*spots(colony), strict=True)
    assert list(cells) == sorted(shore(colony), key=lambda cell: cell[::-1])
    assert " ".join(letters) == "A B C D E F G H J K L M N P Q R S T U V W Y Z AA AB AC AD AE"
    assert spots(Colony()) == ()


def test_open_numbers_count_a_named_star_as_its_number():
    colony = colony_of((0, 0, STAR), (1, 0, 9), (2, 0, STAR, 40), (1, -1, 4))
    assert open_numbers(colony) == OpenNumbers(
        alone=(4, 40, STAR), pairs=((9, 40), (4, STAR), (9, STAR)), threes=((4, 9, 40),)
    )
    assert exposed(colony) == (4, 9, 40, STAR)


def test_touches_are_those_of_every_group_of_cells():
    rng = Random(1)
    for _ in range(15):
        colony = random_colony(rng, rng.randint(1, 25), FACES, holes=rng.random() * 0.98).freed()
        groups = {frozenset([cell]) for cell in shore(colony)}
        for laying in range(1, 5):
            found = {in_order(colony.at[c].face for c in touched(g, colony)) for g in groups}
            for count in range(1, 6 - laying):
                assert set(touches(colony, count, laying)) == {t for t in found if len(t) == count}
            beside = ((g, c) for g in groups for cell in g for c in neighbours(cell) if laying < 4)
            groups = {g | {c} for g, c in beside if c not in g and c not in colony.at}


@cache
def every_term(numbers):
    if len(numbers) == 1:
        return [(Number(numbers[0]), Fraction(numbers[0]))]
    return [
        (Function(sign, left, right), work(a, b))
        for cut in range(1, len(numbers))
        for (left, a), (right, b) in product(every_term(numbers[:cut]), every_term(numbers[cut:]))
        for sign, work in WORKING.items()
        if b or sign is not Sign.DIVIDE
    ]


def has_equation(faces, no_padding):
    for order, cut in product(set(permutations(faces)), range(1, len(faces) // 2 + 1)):
        for (left, a), (right, b) in product(every_term(order[:cut]), every_term(order[cut:])):
            try:
                if a == b:
                    level = ONE if len(faces) == 3 else FULL
                    return bool(vet(Call(Equation(left, right)), level, no_padding=no_padding))
            except Refusal:
                continue
    return False


@pytest.mark.parametrize("no_padding", [False, True])
def test_numbers_are_solved_exactly_when_some_arrangement_is_a_link(no_padding):
    fours = Random(4).sample(list(combinations_with_replacement(FACES, 4)), 120)
    fives = [(1, 1, 1, 1, 12), (1, 1, 1, 7, 11), (1, 1, 9, 9, 9), (5, 7, 7, 11, 11)]
    for faces in (*combinations_with_replacement(FACES, 3), *fours, *fives):
        solved = solve(faces, natural=False, no_padding=no_padding)
        assert bool(solved) == has_equation(faces, no_padding), faces


def test_a_star_completes_any_numbers():
    for size in (3, 4):
        for faces in combinations_with_replacement((STAR, *FACES), size - 1):
            assert solve((STAR, *faces), natural=True, no_padding=True), faces


@pytest.mark.parametrize("calculation", Calculation)
def test_the_referee_accepts_what_is_found_and_lays_it_as_promised(calculation):
    rng, linked = Random(calculation), 0
    for size in (0, 0, 0, 1, 3, 10, 30, 60):
        colony = random_colony(rng, size, FACES)
        flipped = tuple(rng.sample(SET, rng.choice([1, 2, 5, 25]) if size else 5))
        found = list(islice(find_links(calculation, flipped, colony, no_padding=True), 12))
        assert has_link(calculation, flipped, colony, no_padding=True) == bool(found)
        missed = missed_link(calculation, flipped, colony, no_padding=True)
        assert bool(missed) == bool(found)
        for each in found:
            [call] = read_links(each.text)
            assert judge(call, calculation, flipped, colony, no_padding=True) == each.link
            linked += 1
    assert linked > 10


def test_a_link_that_needs_a_fraction_is_still_a_link():
    assert not solve((3, 3, 8, 8, 24), natural=True, no_padding=True)
    assert has_link(FULL, (3, 3, 8, 8), colony_of((0, 0, STAR, 24)))


def test_padding_counts_as_a_link_only_where_it_is_allowed():
    colony = colony_of((0, 0, 7))
    assert missed_link(FULL, (7, 12, 12), colony, no_padding=False)
    assert not has_link(FULL, (7, 12, 12), colony, no_padding=True, most_numbers=4)


def test_a_tap_lays_just_its_own_bug_exactly_when_that_has_a_place():
    rng, outcomes = Random(2), set()
    for _ in range(120):
        step = rng.randint(1, 6)
        calculation = Calculation(f"sequence {step}")
        colony = random_colony(rng, rng.randint(1, 12), FACES, holes=0)
        flipped = (*rng.sample(SET[:-1], 3), STAR)
        fits = [bool(most_in_run([face], step, (face,), colony)) for face in flipped[:3]]
        assert has_link(calculation, flipped[:3], colony) == any(fits)
        for face, expected in zip(flipped, [*fits, True], strict=True):
            text = tap(calculation, face, flipped, colony)
            assert bool(text) == expected
            outcomes.add(expected)
            if text:
                made = judge(read_links(text)[0], calculation, flipped, colony)
                assert [bug.face for bug in made.laid] == [face]
    assert outcomes == {True, False}


def test_a_tapped_star_bridges_to_the_rest_of_the_hand():
    assert tap(SEQ, STAR, (7, 8, STAR), colony_of((0, 0, 5))) == "6"
    assert tap(SEQ, STAR, (2, 3, STAR), colony_of((0, 0, 5))) == "4"
    assert tap(SEQ, STAR, (4, 6, STAR), colony_of((0, 0, 5))) == "4 PLYT=4"
    assert tap(ONE, 3, (3,), colony_of((0, 0, 2))) is None


@pytest.mark.parametrize(
    ("flipped", "face", "expected"),
    [
        ((3, 5), 2, "2 + 3 = 5"),
        ((11, STAR), 2, "2 + 11 = 13 (★ = 13)"),
        ((11, STAR), STAR, "2 + 11 = 13 (★ = 13) (★ = 2)"),
    ],
)
def test_a_missed_link_says_what_its_stars_were(flipped, face, expected):
    colony = colony_of((0, 0, face))
    assert missed_link(ONE, flipped, colony, no_padding=False) == expected
    assert len(judge(read_links(expected)[0], ONE, flipped, colony).laid) == 2

"""Up to eight numbers, the verdict and the count of Bugz are those of a brute-force search."""

import os
from collections import Counter
from random import Random

import pytest

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR
from bot.core.colonyz.openings import spots
from bot.core.colonyz.placement import place
from bot.core.refusal import Refusal
from bot.messages.words import words_for
from tests.bot.core.colonyz.brute import (
    assert_legal,
    call_of,
    most_in_equation,
    most_in_run,
    random_colony,
)

# For a longer hunt: PLACEMENT_ROUNDS=50 pytest tests/bot/core/colonyz/test_placement_exact.py
ROUNDS = int(os.environ.get("PLACEMENT_ROUNDS", "1"))


def random_hand(rng, numbers, faces):
    share = rng.uniform(0.3, 1 if len(numbers) < 7 else 0.75)
    hand = [number for number in numbers if 1 <= number <= 12 and rng.random() < share]
    return (*hand, rng.choice(faces), *[STAR] * (rng.random() < 0.3))


def random_wishes(rng, numbers, colony):
    """Now and then a mark, a named ★ or a spot."""
    marked = rng.sample(numbers, 1) if rng.random() < 0.2 else []
    stars = rng.sample(numbers, 1) if rng.random() < 0.15 else []
    return marked, stars, rng.choice(spots(colony)) if rng.random() < 0.2 else (None, None)


def linked(numbers, calculation, flipped, colony, marked, stars, spot):
    """How many Bugz `place` links, once its link or its refusal has been checked."""
    call = call_of(numbers, run=bool(calculation.step), marked=marked, stars=stars, spot=spot[0])
    try:
        link = place(call, calculation, flipped, colony)
    except Refusal as refusal:
        assert refusal.reason == "no-link"
        assert words_for().text(f"refused-{refusal.name}", **refusal.facts)
        return 0, False
    assert_legal(link, numbers, calculation.step, flipped, colony)
    assert Counter(marked) <= Counter(bug.number for bug in link.used)
    assert Counter(stars) <= Counter(bug.named for bug in (*link.laid, *link.used))
    assert spot[1] is None or spot[1] in [bug.cell for bug in link.laid]
    return len(link.laid), any(bug.face == STAR for bug in link.laid)


def compare(rng, calculation, numbers, faces, brute):
    colony = random_colony(rng, rng.randint(1, 30), faces, holes=rng.random() * 0.98)
    flipped = random_hand(rng, numbers, faces)
    marked, stars, spot = random_wishes(rng, numbers, colony)
    wishes = {"marked": marked, "stars": stars, "spot": spot[1]}
    count, spent_star = linked(numbers, calculation, flipped, colony, marked, stars, spot)
    assert count == brute(flipped, colony, **wishes), (numbers, flipped, colony, wishes)
    if spent_star:
        assert brute(flipped[:-1], colony, **wishes) < count, "the ★ could have stayed in hand"
    return count


@pytest.mark.slow
@pytest.mark.parametrize(
    ("length", "cases"), [(3, 150), (4, 150), (5, 100), (6, 40), (7, 20), (8, 10)]
)
def test_equations(length, cases):
    rng, counts = Random(length), set()
    for _ in range(cases * ROUNDS):
        faces = range(1, rng.choice([3, 5, 8, 13]))
        numbers = rng.choices(faces, k=length)

        def brute(flipped, colony, numbers=numbers, **wishes):
            return most_in_equation(numbers, flipped, colony, **wishes)

        counts.add(compare(rng, Calculation.FULL, numbers, faces, brute))
    assert 0 in counts
    assert len(counts) > 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("length", "cases"), [(1, 80), (2, 80), (3, 80), (4, 80), (6, 25), (8, 10)]
)
def test_sequences(length, cases):
    rng, counts = Random(length), set()
    for _ in range(cases * ROUNDS):
        step = rng.choice([1, 1, 2] if length < 6 else [1])
        start = rng.randint(0, 3)
        numbers = [start + step * at for at in range(length)][:: rng.choice([1, -1])]
        faces = range(1, min(max(numbers) + 4, 13))

        def brute(flipped, colony, numbers=numbers, step=step, **wishes):
            return most_in_run(numbers, step, flipped, colony, **wishes)

        counts.add(compare(rng, Calculation(f"sequence {step}"), numbers, faces, brute))
    assert {0} < counts

"""Sequences made by tapping Bugz."""

import pytest

from bot.core.colonyz.colony import STAR
from bot.core.colonyz.tapping import run_of
from tests.bot.core.table.rigging import bugz_left, colonising, flip


@pytest.mark.parametrize(
    ("faces", "step", "run"),
    [
        ((2, 3, 4), 1, (2, 3, 4)),
        ((9, 6, 3), 3, (9, 6, 3)),
        ((2, STAR, 6), 2, (2, 4, 6)),
        ((STAR, 5, 4), 1, (6, 5, 4)),
        ((STAR, 1), 2, (3, 1)),  # never below 0
        ((12, STAR), 6, (12, 18)),
        ((2, 3, 2), 1, None),
        ((2, 4), 1, None),
        ((3, 1, STAR), 2, None),
        ((STAR,), 1, None),
    ],
)
def test_the_run_that_tapped_bugz_stand_for(faces, step, run):
    assert run_of(faces, step) == run


def test_a_tapped_star_becomes_the_number_that_lets_the_hand_follow():
    match = colonising(5, levels=[{"calculation": "sequence 1"}, {}])
    flip(match, 7, 8, STAR)
    for tap in ("★", "7", "8"):
        match.move("link", tap)
    assert bugz_left(match) == (22, 25)


BY_ONE = [{"calculation": "sequence 1"}, {}]


@pytest.mark.parametrize(
    ("sent", "told"), [("6", "5 6"), ("4", "5 4"), ("7 6", "5 6 7"), ("7 6 5", "7 6 5")]
)
def test_a_run_is_told_with_the_colonys_number(sent, told):
    match = colonising(5, levels=BY_ONE)
    flip(match, 4, 6, 7)
    assert match.move("link", sent).events[0].link.calculation == told


@pytest.mark.parametrize("row", [(STAR, 5), (9, STAR, 5), (5, 12, STAR, 9), (9, 1, STAR, 2, 5)])
@pytest.mark.parametrize(("sent", "level"), [("6", BY_ONE), ("★", BY_ONE), ("6+5=11", [{}, {}])])
def test_a_free_star_is_left_if_a_number_will_do(row, sent, level):
    match = colonising(*row, levels=level)
    flip(match, *([STAR] if sent == "★" else [6, 11]))
    assert STAR not in [bug.face for bug in match.move("link", sent).events[0].link.used]

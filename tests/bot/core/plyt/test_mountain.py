"""The mountain's geometry, and where each card can take a climber on it."""

from collections import Counter

import pytest

from bot.core.plyt.cards import PACK
from bot.core.plyt.mountain import FOOT, FULL_CLIMB, SHORT_CLIMB
from tests.bot.core.table.rigging import card

LEVELS = {1: range(1, 41), 2: range(41, 73), 3: range(73, 97), 4: range(97, 113)}
CHECK_POINTS = (5, 12, 19, 27, 34, 43, 50, 57, 64, 71, 77, 84, 91, 99, 105, 110)
TICKS = 480  # a whole number of them fits every square's arc


def ticks(square):
    ring = next(ring for ring in LEVELS.values() if square in ring)
    width = TICKS // len(ring)
    return set(range(ring.index(square) * width, (ring.index(square) + 1) * width))


def test_the_levels_and_check_points_are_those_in_the_rules():
    assert {level: FULL_CLIMB.squares(level) for level in LEVELS} == LEVELS
    assert all(FULL_CLIMB.level(s) == level for level, ring in LEVELS.items() for s in ring)
    assert (FULL_CLIMB.summit, FULL_CLIMB.check_points) == (113, CHECK_POINTS)


def test_the_printed_example():
    assert card("up").squares(FULL_CLIMB, 71, 1) == (95, 96)
    assert card("down").squares(FULL_CLIMB, 71, 1) == (38, 39)


@pytest.mark.parametrize(("way", "step"), [("up", 1), ("down", -1)])
def test_squares_touch_when_their_arcs_overlap_by_more_than_a_point(way, step):
    for level, ring in LEVELS.items():
        for square in ring:
            touching = tuple(s for s in LEVELS.get(level + step, ()) if ticks(s) & ticks(square))
            assert card(way).squares(FULL_CLIMB, square, 7) == touching


def test_the_short_climb_is_the_top_two_rings_renumbered():
    assert SHORT_CLIMB.summit == 41
    assert SHORT_CLIMB.check_points == tuple(s - 72 for s in CHECK_POINTS if s > 72)
    for square in range(73, 113):
        for way in ("up", "down"):
            full = card(way).squares(FULL_CLIMB, square, 1)
            short = card(way).squares(SHORT_CLIMB, square - 72, 1)
            assert short == tuple(s - 72 for s in full if s > 72)


def test_the_pack_has_four_of_each_action_with_and_without_the_question_mark():
    ways = ("forward", "back", "up", "down")
    assert Counter(PACK) == {card(way + mark): 4 for way in ways for mark in ("", "?")}


@pytest.mark.parametrize(
    ("way", "start", "master", "ends"),
    [
        ("forward", 5, 9, (14,)),
        ("forward", 105, 7, (112,)),
        ("forward", 105, 8, ()),  # onto the summit
        ("forward", 110, 12, ()),  # in full or not at all
        ("back", 12, 11, (1,)),
        ("back", 12, 12, ()),  # off the board
        ("back", 5, 12, ()),
        ("up", 99, 1, ()),
        ("down", 34, 1, ()),
        ("forward", FOOT, 4, (4,)),
        ("back", FOOT, 4, ()),
        ("up", FOOT, 4, ()),
        ("down", FOOT, 4, ()),
    ],
)
def test_where_a_card_can_take_a_climber(way, start, master, ends):
    assert card(way).squares(FULL_CLIMB, start, master) == ends

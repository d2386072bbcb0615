from dataclasses import replace
from itertools import combinations
from math import dist

import pytest
from PIL import ImageChops

from bot.core.colonyz.colony import SET, STAR, Bug, Colony, Link, distance, neighbours, show_faces
from bot.core.colours import Colour
from rendering import draw
from rendering.colonyz.bugz import flipped_bug
from tests.rendering.looking import assert_tidy, brightness, inside, labels, shown, visible
from tests.rendering.scenes import NAMES, WORDS, colonies, colony, heap, race


def assert_all_bugz_show(canvas, view, smallest):
    bugz = shown(canvas, "bug")
    faces = [show_faces([bug.face]) for bug in view.colony.bugz]
    assert sorted(labels(canvas, "bug")) == sorted(faces)
    for bug in bugz:
        # The newest link's outline laps over the edges of its neighbours' tiles.
        assert inside(canvas, bug.box) and visible(canvas, bug) > 0.6
        assert (bug.sprite.type_size or smallest) >= smallest  # a walled-in tile has no number


def test_every_frame_of_a_real_game_is_tidy_and_shows_every_bug():
    for view in colonies():
        canvas = draw(view, WORDS)
        assert_tidy(canvas)
        assert_all_bugz_show(canvas, view, smallest=46)
        flipped = [face for keeper in view.keepers for face in keeper.flipped]
        assert labels(canvas, "flipped") == show_faces(flipped).split()


@pytest.mark.parametrize(("count", "smallest"), [(2, 90), (30, 60), (150, 46)])
def test_the_view_fits_the_colony(count, smallest):
    view = colony(heap(count), (3, 4, 5), NAMES)
    canvas = draw(view, WORDS)
    assert_tidy(canvas)
    assert_all_bugz_show(canvas, view, smallest)


@pytest.mark.parametrize("step", [(1, 0), (0, 1), (-1, 1)])
def test_even_a_colony_in_one_long_line_stays_in_the_picture(step):
    view = colony(Colony(tuple(Bug((n * step[0], n * step[1]), 8) for n in range(150))))
    canvas = draw(view, WORDS)
    assert [inside(canvas, bug.box) for bug in shown(canvas, "bug")] == [True] * 150


def test_bugz_touch_in_the_picture_only_if_they_touch_in_the_colony():
    bugz = heap(19).bugz
    placed = shown(draw(colony(Colony(bugz)), WORDS), "bug")
    placed.sort(key=lambda each: (each.box.top, each.box.left))
    drawn = zip(sorted(bugz, key=lambda one: one.cell[::-1]), placed, strict=True)
    for (one, (_, box)), (other, (_, other_box)) in combinations(drawn, 2):
        touching = dist(box.centre, other_box.centre) < 1.1 * box.width
        assert touching == (distance(one.cell, other.cell) == 1)


def test_each_empty_cell_points_at_the_bugz_that_it_touches():
    bugz = heap(10)
    empty = {cell for bug in bugz.bugz for cell in neighbours(bug.cell)} - set(bugz.at)
    touches = [sum(near in bugz.at for near in neighbours(cell)) for cell in empty]
    pointers = [label.count("1") for label in labels(draw(colony(bugz), WORDS), "socket")]
    assert sorted(pointers) == sorted(touches)


def test_a_walled_in_bug_recedes():
    canvas = draw(colony(heap(7)), WORDS)
    walled_in, *open_ = (
        brightness(canvas.image.crop(bug.box.inset(30)))
        for bug in sorted(shown(canvas, "bug"), key=lambda b: dist(b.box.centre, canvas.box.centre))
    )
    assert walled_in < 0.65 * min(open_)


def test_the_newest_link_is_outlined_and_written_out():
    laid, used = (Bug((1, 0), 3), Bug((2, 0), STAR, 2)), (Bug((0, 0), 5),)
    link = Link("3 + 2 = 5", laid, used)
    canvas = draw(colony(Colony((Bug((-1, 0), 8), *used, *laid)), newest=link), WORDS)
    outlined = [
        bug.sprite.label
        for bug in shown(canvas, "bug")
        if any(dist(bug.box.centre, glow.box.centre) < 2 for glow in shown(canvas, "glow"))
    ]
    assert outlined == ["5", "3", "★"]
    assert labels(canvas, "link") == ["3 + 2 = 5  ★ = 2"]


@pytest.mark.parametrize(
    ("said", "written"),
    [("2 3 4", "2, 3, 4"), ("12 + 11 + 10 + 12 + 11 + 10 + 12 = 12 × 12 − 11 × 6", None)],
)
def test_a_calculation_is_written_in_full(said, written):
    bugz = heap(3)
    canvas = draw(colony(bugz, newest=Link(said, bugz.bugz, ())), WORDS)
    assert_tidy(canvas)
    assert labels(canvas, "link") == [written or said]


@pytest.mark.parametrize("count", range(1, len(SET) + 1))
def test_a_hand_of_any_size_is_whole_and_large(count):
    canvas = draw(colony(heap(20), SET[:count], needed=count), WORDS)
    assert_tidy(canvas, smallest=36)
    assert len(shown(canvas, "flipped")) == count
    assert count > 4 or all(bug.box.width >= 150 for bug in shown(canvas, "flipped"))
    assert f"Link {count} more" in labels(canvas, "text")


def test_each_players_count_shows():
    canvas = draw(colony(heap(5), names=NAMES[:3]), WORDS)
    assert labels(canvas, "name", "text")[1:] == ["Ada", "20", "Ben", "19", "Cleo", "18"]


def test_a_six_turned_over_is_not_a_nine():
    """Each has a line under it, which an 8 has not."""
    eight, *others = (flipped_bug(face, 184).image.convert("L") for face in (8, 6, 9))
    under = (78, 172, 106, 176)
    ink = [ImageChops.invert(image.crop(under)).getextrema() for image in (eight, *others)]
    assert [low > 180 for low, _ in ink] == [False, True, True]


def test_lettered_places_are_in_view():
    view = colony(heap(40), spots=(("A", (5, 0)), ("B", (0, -5))))
    canvas = draw(view, WORDS)
    assert labels(canvas, "spot") == ["A", "B"]
    assert all(visible(canvas, spot) == 1 for spot in shown(canvas, "spot"))


@pytest.mark.parametrize("players", range(1, 7))
def test_the_race_shows_everyones_five_beside_their_name(players):
    view = race(NAMES[:players])
    canvas = draw(view, WORDS)
    assert_tidy(canvas, smallest=46)
    lanes = [(keeper.name, *show_faces(keeper.flipped).split()) for keeper in view.keepers]
    assert labels(canvas, "text", "flipped")[1:] == [label for lane in lanes for label in lane]


def test_the_winner_is_shown_above_the_whole_colony():
    view = replace(colony(heap(150), names=NAMES), turn=None, winners=(Colour.BLUE,))
    canvas = draw(view, WORDS)
    assert_all_bugz_show(canvas, view, smallest=24)
    assert "Ben wins!" in labels(canvas, "text")

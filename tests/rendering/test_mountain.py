from itertools import combinations, pairwise
from math import dist

import pytest

from bot.core.colours import Colour
from bot.core.plyt.cards import PACK, Card, Way
from bot.core.plyt.mountain import FOOT, FULL_CLIMB, SHORT_CLIMB
from bot.core.plyt.view import Path, TurnedCard
from rendering import draw
from rendering.font import SMALLEST, measure
from rendering.palette import TEAL
from rendering.plyt.geometry import LAND, geometry_of
from rendering.plyt.land import land, number_size
from tests.rendering.looking import around, assert_tidy, inside, labels, shown, visible
from tests.rendering.scenes import WORDS, climbs, mountain, question

BOTH = pytest.mark.parametrize("climb", [FULL_CLIMB, SHORT_CLIMB], ids=["full", "short"])


def centres(canvas, climb=FULL_CLIMB):
    [(_, box)] = shown(canvas, "mountain")
    left, top = box.left - LAND.left, box.top - LAND.top
    return {n: (left + x, top + y) for n, (x, y) in geometry_of(climb).centres.items()}


def climbers(canvas, view):
    """They are drawn before the header's tokens."""
    return {each.sprite.label: each for each in shown(canvas, "token")[: len(view.climbers)]}


def nearest(squares, placed):
    return min(squares, key=lambda square: dist(squares[square], placed.box.centre))


def test_every_frame_of_real_games_is_tidy_and_shows_each_climber_on_their_square():
    for view in climbs():
        canvas = draw(view, WORDS)
        assert_tidy(canvas, smallest=26)
        squares, tokens = centres(canvas, view.mountain), climbers(canvas, view)
        for climber in view.climbers:
            assert dist(tokens[climber.colour].box.centre, squares[climber.square]) < 66
            if not (view.question or view.winners) or climber.colour in (view.turn, *view.winners):
                assert visible(canvas, tokens[climber.colour]) > 0.6


@BOTH
def test_a_climber_is_whole_on_every_square_even_beside_a_card(climb):
    for square in range(climb.summit + 1):
        view = mountain(square, climb=climb, card=TurnedCard(PACK[0], 3))
        canvas = draw(view, WORDS)
        [token] = climbers(canvas, view).values()
        assert nearest(centres(canvas, climb), token) == square
        assert inside(canvas, token.box) and visible(canvas, token) == 1, square


@pytest.mark.parametrize("count", range(2, 7))
@pytest.mark.parametrize("square", [FOOT, 1, 16, 27, 35, 102, 113])
def test_a_crowd_fits_on_one_square(square, count):
    view = mountain(*[square] * count)
    canvas = draw(view, WORDS)
    tokens = climbers(canvas, view).values()
    assert len(tokens) == count
    assert all(visible(canvas, token) > 0.85 and token.box.width >= 44 for token in tokens)
    [ledge] = shown(canvas, "ledge")
    assert nearest(centres(canvas), ledge) == square


@pytest.mark.parametrize(
    "squares", [(15, 16, 16, 16, 16, 17), (102, 102, 102, 103, 103, 103), (6, 6, 6, 45, 45, 45)]
)
def test_a_crowd_does_not_hide_its_neighbours(squares):
    view = mountain(*squares)
    canvas = draw(view, WORDS)
    assert min(visible(canvas, token) for token in climbers(canvas, view).values()) > 0.6


@BOTH
def test_square_numbers_are_large_and_clear_of_each_other(climb):
    geometry = geometry_of(climb)
    sizes = {square: number_size(geometry, square) for square in range(1, climb.summit)}
    assert min(sizes.values()) >= SMALLEST
    for one, other in combinations(sizes, 2):
        (x, y), (u, v) = geometry.centres[one], geometry.centres[other]
        across = (measure(str(one), sizes[one]) + measure(str(other), sizes[other])) / 2
        assert abs(x - u) > across or abs(y - v) > sizes[one], (one, other)


@BOTH
def test_check_points_and_no_other_squares_are_dark(climb):
    image = land(climb).image.convert("RGB")
    dark = [
        square
        for square, (x, y) in sorted(geometry_of(climb).centres.items())
        if max(image.crop(around((x - LAND.left, y - LAND.top), 28)).getcolors())[1] == TEAL
    ]
    assert tuple(dark) == climb.check_points


@pytest.mark.parametrize(
    ("start", "end", "marked", "flights"),
    [(10, 14, [10, 11, 12, 13], 0), (14, 11, [14, 13, 12], 0), (39, 42, [39, 40, 41], 1)],
)
def test_the_last_move_is_a_path(start, end, marked, flights):
    canvas = draw(mountain(end, paths=(Path(Colour.RED, start, end),)), WORDS)
    assert [nearest(centres(canvas), mark) for mark in shown(canvas, "stride")] == marked
    assert labels(canvas, "stride") == list(map(str, marked))
    assert len(shown(canvas, "leap")) == flights


def test_a_counting_player_has_numbered_hops():
    canvas = draw(mountain(24, paths=(Path(Colour.RED, 20, 24, numbered=True),)), WORDS)
    assert labels(canvas, "hop") == ["1", "2", "3", "4"]
    assert [nearest(centres(canvas), hop) for hop in shown(canvas, "hop")[:3]] == [21, 22, 23]


@pytest.mark.parametrize("standing", [0, 1, 2, 5])
def test_a_cards_squares_are_marked_even_where_climbers_stand(standing):
    turned = TurnedCard(Card(Way.UP, opponent=False), 3, (95, 96))
    canvas = draw(mountain(71, *[95] * standing, card=turned), WORDS)
    assert labels(canvas, "card") == ["Up a level"]
    targets = shown(canvas, "target")
    assert [nearest(centres(canvas), target) for target in targets] == [95, 96]
    assert all(visible(canvas, target) > 0.3 for target in targets)


def test_standings_run_from_the_leader_down():
    canvas = draw(mountain(7, 90, 0), WORDS)
    assert labels(canvas, "name") == ["Ben", "Ada", "Cleo"]
    assert labels(canvas, "text")[-3:] == ["90", "7", "0"]
    assert all(a.box.right <= b.box.left for a, b in pairwise(shown(canvas, "name")))


@BOTH
def test_whoever_is_answering_stays_in_view(climb):
    for square in range(0, climb.summit, 3):
        view = mountain(square, 1, 20, 30, climb=climb, question=question("times 6", seed=square))
        canvas = draw(view, WORDS)
        assert visible(canvas, climbers(canvas, view)[Colour.RED]) > 0.6, square


@pytest.mark.parametrize(
    ("count", "banner"), [(1, "Ada wins!"), (2, "Ada and Ben win!"), (6, "6 winners!")]
)
def test_winners_are_crowned(count, banner):
    canvas = draw(mountain(*[113] * count, turn=None, winners=tuple(Colour)[:count]), WORDS)
    assert_tidy(canvas)
    assert banner in labels(canvas, "text")
    assert [inside(canvas, crown.box) for crown in shown(canvas, "crown")] == [True] * count

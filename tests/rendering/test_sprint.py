"""A sprint's shared mountain."""

from itertools import combinations

import pytest

from bot.challenges.sprint.view import Party, SprintView
from bot.core.colours import Colour
from bot.messages.words import languages, words_for
from rendering import draw, paint
from rendering.font import can_write
from tests.rendering.looking import inside, labels, shown

RED, BLUE, GREEN, YELLOW, PURPLE, ORANGE = Colour


def race(share, over=False):
    teams = ((GREEN,), (ORANGE,), (RED,), (BLUE, YELLOW, PURPLE))
    return SprintView(900, 1, tuple(Party(each, share) for each in teams), (GREEN,), over)


def together(gained, goal):
    return SprintView(gained, goal, (Party((), min(1, gained / goal)),))


def test_the_class_rises_as_it_climbs():
    boxes = [shown(draw(together(n, 10), words_for()), "party")[0].box for n in range(11)]
    assert [box.top for box in boxes] == sorted({box.top for box in boxes}, reverse=True)


@pytest.mark.parametrize("percent", range(0, 101, 20))
def test_no_team_hides_another_however_close_they_are(percent):
    canvas = draw(race(percent / 100), words_for())
    boxes = [each.box for each in shown(canvas, "party")]
    assert len(boxes) == 4 and all(inside(canvas, box) for box in boxes)
    for one, other in combinations((box.inset(12) for box in boxes), 2):
        across = one.right <= other.left or other.right <= one.left
        assert across or one.bottom <= other.top or other.bottom <= one.top


@pytest.mark.parametrize("language", languages())
def test_its_words_can_be_read_on_a_phone(language):
    level = SprintView(0, 1, (Party(tuple(Colour), 0),))
    for view in (together(48_000, 47_500), together(3, 40), race(1, over=True), level):
        canvas = draw(view, words_for(language))
        [text] = shown(canvas, "text")
        assert inside(canvas, text.box) and text.sprite.type_size >= 48
        assert all(map(can_write, labels(canvas, "text")[0].replace("\n", "")))


def test_its_alt_text_names_only_the_leaders():
    alt = paint(race(0.5), words_for()).alt.lower()
    assert [colour for colour in Colour if f"{colour} team" in alt] == [GREEN]

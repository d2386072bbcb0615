import io

import pytest
from PIL import Image, ImageStat

from bot.messages.words import words_for
from bot.progress.facts import FACTS, Grasp, class_map, own_map
from rendering import paint
from rendering.facts import draw_facts

KNOWS = {(7, 8): False, (3, 4): True, (12, 12): True}


def cells(canvas):
    """By row and column, without the legend's."""
    found = [each for each in canvas.placed if each.sprite.kind in tuple(Grasp)]
    return {(1 + at // 12, 1 + at % 12): each for at, each in enumerate(found[:144])}


def test_each_fact_is_shown_both_ways_round():
    shown = cells(draw_facts(own_map(KNOWS), words_for())).items()
    assert {at: (c.sprite.kind, c.sprite.label) for at, c in shown if c.sprite.label} == {
        **dict.fromkeys([(7, 8), (8, 7)], ("shaky", "56")),
        **dict.fromkeys([(3, 4), (4, 3)], ("known", "12")),
        (12, 12): ("known", "144"),
    }


def test_the_class_map_counts_only_those_who_have_met_a_fact():
    view = class_map([KNOWS, {(7, 8): True}, {(7, 8): True}, {}])
    shown = cells(draw_facts(view, words_for()))
    assert (shown[7, 8].sprite.kind, shown[7, 8].sprite.label) == ("shaky", "66")
    assert (shown[3, 4].sprite.kind, shown[3, 4].sprite.label) == ("known", "100")


def test_the_three_states_differ_in_grey():
    canvas = draw_facts(own_map(KNOWS), words_for())
    grey, shown = canvas.image.convert("L"), cells(canvas)
    known, shaky, unseen = (
        ImageStat.Stat(grey.crop(shown[at].box)).mean[0] for at in ((3, 4), (7, 8), (1, 1))
    )
    assert known + 40 < shaky < unseen - 40


@pytest.mark.parametrize("knows", [KNOWS, dict.fromkeys(FACTS, False)])
def test_the_alt_text_counts_the_facts_and_names_the_shaky(knows):
    picture = paint(own_map(knows), words_for())
    shaky = [fact for fact, known in knows.items() if not known]
    assert f"Shaky: {len(shaky)}." in picture.alt and "{} × {}".format(*shaky[0]) in picture.alt
    assert len(picture.alt) <= 1024 and Image.open(io.BytesIO(picture.png)).size == (1080, 1280)

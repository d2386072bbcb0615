"""Names and translations: any length, any script."""

from dataclasses import replace

import pytest
from PIL import ImageChops

from bot.core.colonyz.colony import SET
from bot.core.colonyz.view import Played
from bot.core.colours import Colour
from bot.core.plyt.cards import PACK
from bot.core.plyt.view import TurnedCard
from bot.core.sheet import Sheet
from bot.messages.words import languages, words_for
from rendering import draw
from rendering.font import can_write, fit, measure
from rendering.plyt.cards import card
from tests.rendering.looking import assert_tidy, inside, labels, shown
from tests.rendering.scenes import (
    NAMES,
    WORDS,
    WORDY,
    colony,
    heap,
    mountain,
    question,
    race,
    sheets,
)

AWKWARD = ("W" * 64, "Щ" * 64, "李小龙", "🎉🎉🎉", "Sam", "Sam")
LANGUAGES = [pytest.param(words_for(language), id=language) for language in languages()]


def every_layout(names):
    climb = mountain(*range(1, 7), names=names)
    turn = colony(heap(9), names=names)
    return [
        climb,
        replace(climb, card=TurnedCard(PACK[4], 12)),
        replace(climb, question=question("count")),
        replace(climb, question=question("times 6", 6)),
        replace(climb, turn=None),
        replace(climb, turn=None, winners=(Colour.RED, Colour.BLUE)),
        turn,
        colony(heap(9), SET[:6], names, needed=5),
        colony(heap(9), SET[:12], names, needed=11),
        colony(heap(9), names=names, played=(Played(Colour.BLUE, heap(3).bugz, (8,)),)),
        colony(heap(120), SET[:6], names, needed=0),
        colony(heap(120), SET[:12], names, needed=11),
        race(names),
        race(names[:2]),
    ]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Даша", "Даша"),
        ("Zoe\u0308", "Zoë"),
        ("🎉 Ana 🎉", "Ana"),
        ("𝓐𝓷𝓪", "Ana"),
        ("Ana\nMaria", "Ana Maria"),
        ("\u202eAna", "Ana"),
        ("X" + "\u0336" * 40, "X"),
        ("{ $name }", "{ $name }"),
        ("李小龙", "Red"),
        ("Li 小龙", "Red"),
        ("محمد", "Red"),
        ("🎉🎉🎉", "Red"),
        ("\u200b", "Red"),
        ("", "Red"),
    ],
)
def test_a_name_is_written_or_replaced_by_its_colour(name, drawn):
    canvas = draw(mountain(3, names=[name]), WORDS)
    assert labels(canvas, "name") == [drawn]
    assert f"{drawn} to play" in labels(canvas, "text")


def test_a_long_name_is_cut_short_of_its_score():
    canvas = draw(mountain(*[112] * 6, names=AWKWARD), WORDS)
    plate, score = shown(canvas, "name")[0], shown(canvas, "text")[1]
    assert plate.sprite.label == "WWWW…"
    assert plate.box.left + 70 + measure("WWWW…", plate.sprite.type_size) < score.box.left


def test_a_name_that_nearly_fits_is_made_smaller_and_not_cut():
    assert labels(draw(mountain(1, 1, 1, names=["Фиолетовый"] * 3), WORDS), "name")[0][-1] == "й"


def test_two_players_of_one_name_have_different_plates():
    one, other = shown(draw(mountain(3, 3, names=["Sam", "Sam"], turn=None), WORDS), "name")
    greys = (plate.sprite.image.convert("L") for plate in (one, other))
    assert ImageChops.difference(*greys).getextrema()[1] > 100


@pytest.mark.parametrize("words", LANGUAGES)
@pytest.mark.parametrize("names", [NAMES, AWKWARD], ids=["plain", "awkward"])
def test_every_layout_is_readable_in_every_language(words, names):
    for view in every_layout(names):
        canvas = draw(view, words)
        assert_tidy(canvas, smallest=24)
        assert all(
            map(can_write, "".join(labels(canvas, "text", "name", "card")).replace("\n", ""))
        )


def test_long_translations_shrink_or_wrap_and_are_never_cut():
    for view in every_layout(NAMES):
        canvas = draw(view, WORDY)
        assert_tidy(canvas, smallest=20)
        assert "…" not in "".join(labels(canvas, "text"))


@pytest.mark.parametrize("words", [*LANGUAGES, pytest.param(WORDY, id="wordy")])
def test_a_cards_words_stay_inside_its_border(words):
    class Silent:
        def text(self, key, **arguments):
            return ""

    for turned in (TurnedCard(each, 12) for each in set(PACK)):
        written, blank = (card(turned, each).image.convert("L") for each in (words, Silent()))
        left, top, right, bottom = ImageChops.difference(written, blank).getbbox()
        assert left > 13 and right < blank.width - 13 and 122 < top < bottom < blank.height - 13


@pytest.mark.parametrize("longer", [1, 2])
def test_the_rules_pictures_keep_every_word_of_their_captions(longer):
    assert len(sheets()) >= 8
    for sheet in sheets():
        examples = [replace(e, caption=" ".join([e.caption] * longer)) for e in sheet.examples]
        canvas = draw(Sheet(sheet.title * longer, tuple(examples)), WORDS)
        texts = {" ".join(each.sprite.label.split()): each for each in shown(canvas, "text")}
        for example in examples:
            sprite, box = texts[example.caption]
            assert inside(canvas, box) and sprite.type_size >= 30
        assert len(shown(canvas, "cross")) == sum(not example.allowed for example in examples)


@pytest.mark.parametrize(
    ("text", "fitted"),
    [
        ("Go", ("Go", 40)),
        ("one two three four", ("one two\nthree four", 40)),
        ("Donaudampfschifffahrt", ("Donaudampfschifffahrt", 16)),
    ],
)
def test_fitting_wraps_between_words_and_shrinks_a_long_one(text, fitted):
    assert fit(text, 200, 100, 40) == fitted

from dataclasses import replace

import pytest

from bot.core.maths.calculation import Sign
from bot.core.plyt.cards import PACK
from bot.core.plyt.formulas import Form
from bot.core.plyt.standards import MOST_DICE, STANDARDS, Question
from bot.core.plyt.view import TurnedCard
from bot.messages.words import words_for
from rendering import draw, paint
from tests.rendering.looking import assert_tidy, labels, shown
from tests.rendering.scenes import WORDS, mountain, question
from tests.support.games import Match

# One Standard of each shape.
SHAPES = {
    (each.kind, each.dice, each.number if each.kind == "negative" else each.number == 0): each
    for each in STANDARDS
}


def read(canvas):
    """The question as it is drawn, from the first row to the last."""
    drawn = shown(canvas, "die", "slot", "text")
    texts = [each.sprite.label for each in drawn if each.box.top < 700]
    return " ".join(text for text in texts if not text[0].isupper())


@pytest.mark.parametrize(
    ("asked", "open_", "solved"),
    [
        (Question((6, 9), Sign.TIMES, True), "fixed 6 × master 9 = ?", "fixed 6 × master 9 = 54"),
        (Question((2, 7), Sign.PLUS, True), "master 7 + fixed 2 = ?", "master 7 + fixed 2 = 9"),
        (Question((7,), Sign.PLUS, bond=20), "master 7 + ? = 20", "master 7 + 13 = 20"),
        (Question((6, 7), Sign.DIVIDE, True), "42 ÷ fixed 6 = master ?", "42 ÷ fixed 6 = master 7"),
        (
            Question((3, 12), Sign.TIMES, negative=(0,)),
            "red −3 × master 12 = ?",
            "red −3 × master 12 = −36",
        ),
    ],
)
def test_the_answer_shows_only_once_it_is_given(asked, open_, solved):
    assert read(draw(mountain(3, question=asked), WORDS)) == open_
    assert read(draw(mountain(3, answered=asked), WORDS)) == solved


@pytest.mark.parametrize("standard", SHAPES.values(), ids=str)
def test_any_number_of_dice_fits_and_they_are_the_largest_things(standard):
    for count in range(standard.dice, MOST_DICE + 1):
        asked = question(str(standard), count, seed=count)
        asked = replace(asked, dice=(12,) * count) if count == MOST_DICE else asked
        canvas = draw(mountain(3, 50, question=asked), WORDS)
        assert_tidy(canvas)
        dice = shown(canvas, "die")
        others = shown(canvas, "token", "slot", "name", "card")
        assert min(one.box.height for one in dice) > max(one.box.height for one in others)
        assert labels(canvas, "text").count("Master") == 1
        assert labels(canvas, "text").count("Fixed") == asked.fixed

        beside_a_card = mountain(3, answered=asked, card=TurnedCard(PACK[0], 3))
        assert_tidy(draw(beside_a_card, WORDS), smallest=20)


@pytest.mark.parametrize(
    ("form", "dice", "open_", "solved"),
    [
        (Form.SQUARES, (7,), "√49 = master ?", "√49 = master 7"),
        (Form.FRACTIONS, (4, 12), "red 3/4 von 48 = ? master", "red 3/4 von 48 = 36 master 12"),
        (Form.PERCENT, (7, 3), "red 35% von 60 = ? master", "red 35% von 60 = 21 master 3"),
        (
            Form.SOLVE,
            (3, 4, 5),
            "red 3x − red 4 = 11 x = master ?",
            "red 3x − red 4 = 11 , x = master 5",
        ),
    ],
)
def test_a_formula_shows_its_master_once_it_is_answered(form, dice, open_, solved):
    asked, german = Question(dice, Sign.PLUS, form=form, heads=True), words_for("de")
    assert read(draw(mountain(3, question=asked), german)).split() == open_.split()
    assert read(draw(mountain(3, answered=asked), german)).split() == solved.split()
    assert asked.text().replace("of", "von") in paint(mountain(3, question=asked), german).alt


def test_a_later_row_starts_with_a_sign():
    """A row that read `? = 20` would be a different question."""
    canvas = draw(mountain(3, question=Question((2, 3, 4), Sign.PLUS, bond=20)), WORDS)
    [slot] = shown(canvas, "slot")
    row = [each for each in canvas.placed if abs(each.box.centre[1] - slot.box.centre[1]) < 2]
    assert [each.sprite.label for each in row] == ["+", "?", "=", "20"]


@pytest.mark.parametrize("square", [0, 8, 20, 45, 60])
def test_the_framing_does_not_give_away_a_master_that_lies_face_down(square):
    views = [mountain(square, question=Question((2, n), Sign.DIVIDE, True)) for n in (1, 12)]
    one, other = (draw(view, WORDS).image.crop((0, 700, 1080, 1200)) for view in views)
    assert one.tobytes() == other.tobytes()


@pytest.mark.parametrize("count", [1, 5, 12])
def test_counting_has_dots(count):
    view = mountain(3, question=Question((count,), Sign.PLUS))
    canvas = draw(view, WORDS)
    assert_tidy(canvas)
    assert labels(canvas, "dots", "die") == [f"master {count}", str(count)]
    assert paint(view, WORDS).alt.count("●") == count


def test_no_card_or_path_shows_while_a_division_is_open():
    """Either would show the Master, which is the answer."""
    match = Match("plyt", [{"standard": "divide all"}] * 2)
    asked = [view for _ in match.steps() if (view := match.view()).question]
    assert len(asked) > 5
    assert not any(shown(draw(view, WORDS), "card", "stride", "hop") for view in asked)

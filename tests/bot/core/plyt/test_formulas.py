"""The Standards for 13 and over."""

import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from bot.commands.choosing import read_choices
from bot.core.chance import Chance
from bot.core.maths.calculation import Sign
from bot.core.plyt.computer import slips
from bot.core.plyt.dials import STANDARD
from bot.core.plyt.formulas import RECIPES, Form
from bot.core.plyt.standards import MOST_DICE, Question
from bot.games.plyt.hints import hint_lines, working
from bot.messages.structure import plain
from bot.messages.words import words_for
from tests.support.games import Match
from tests.support.player import solve

WORDS = words_for()
EACH_FORM = pytest.mark.parametrize("form", Form)


@cache
def questions(form):
    """Every roll of up to two dice, and a sample of the rest."""
    fewest, chance = RECIPES[form].dice, Chance(form)
    rolls = (dice for count in range(fewest, 3) for dice in product(range(1, 13), repeat=count))
    every = [Question(d, Sign.PLUS, form=form, heads=h) for d in rolls for h in (False, True)]
    return every + [STANDARD.values[form].roll(3 + n % 4, chance) for n in range(160)]


@pytest.mark.parametrize(
    ("form", "dice", "heads", "text"),
    [
        (Form.SQUARES, (7,), False, "7² = 49"),
        (Form.SQUARES, (9, 4, 7), True, "9² − 4² + √49 = 72"),
        (Form.SQUARES, (4, 9), False, "4² + 9² = 97"),
        (Form.FRACTIONS, (4, 12), False, "3/4 of 48 = 36"),
        (Form.FRACTIONS, (4, 1), False, "3/4 of 40 = 30"),
        (Form.FRACTIONS, (4, 5, 3), True, "3/4 of 20 − 2/5 of 15 = 9"),
        (Form.PERCENT, (7, 3), False, "35% of 60 = 21"),
        (Form.SOLVE, (3, 4, 5), False, "3x + 4 = 19, x = 5"),
        (Form.SOLVE, (3, 12, 4), True, "3x + 12 = 24, x = 4"),
        (Form.SOLVE, (3, 4, 1, 5), False, "2(3x + 4) = 38, x = 5"),
        (Form.SOLVE, (3, 4, 1, 5, 5, 5), False, "2(3x + 4) − 5 + 4x = 53, x = 5"),
    ],
)
def test_what_is_asked(form, dice, heads, text):
    assert Question(dice, Sign.PLUS, form=form, heads=heads).text(solved=True) == text


@EACH_FORM
def test_each_has_a_whole_answer_and_believable_slips(form):
    for question in questions(form):
        text = question.text()
        assert text.endswith("= ?") and solve(text) == question.answer > 0, text
        assert question.is_conceivable(question.answer) and slips(question), text
        assert not re.search(r"\b1[x(]|\b0|\b(\d+)/\1\b", text)
        assert question.hides_master == (form is not Form.SQUARES or "√" in text)


@EACH_FORM
def test_the_master_is_a_fair_die(form):
    standard, chance = STANDARD.values[form], Chance("fair")
    masters = Counter(standard.roll(standard.dice, chance).master for _ in range(2400))
    assert len(masters) == 12 and all(150 < count < 250 for count in masters.values())


@EACH_FORM
def test_each_extra_die_is_more_work(form):
    counts = range(RECIPES[form].dice, MOST_DICE + 1)
    efforts = [Question((4,) * count, Sign.PLUS, form=form).formula.effort for count in counts]
    assert efforts == sorted(set(efforts))


@EACH_FORM
def test_every_line_of_working_is_true(form):
    for question in questions(form):
        for line in question.formula.working:
            for side in line.text.split(" = "):
                if "x" in side:
                    assert solve(f"{side} = {line.value}, x = ?") == question.answer, line
                else:
                    assert solve(side) == line.value, line
        assert plain(working(question, WORDS)).endswith(f"= {question.answer}")


@EACH_FORM
def test_each_hint_is_new_and_none_holds_the_answer(form):
    for question in questions(form)[::3]:
        hints = {" ".join(map(plain, hint_lines(step, question, WORDS))) for step in (1, 2, 3)}
        assert len(hints) == 3
        assert str(question.answer) not in re.findall(r"\d+", " ".join(hints)), hints


def test_of_is_translated_wherever_a_question_is_shown():
    question = Question((7, 3), Sign.PLUS, form=Form.PERCENT)
    shown = "Можно так: 10% от 60 = 6, 30% от 60 = 18, 5% от 60 = 3, 18 + 3 = 21"
    assert plain(working(question, words_for("ru"))) == shown
    assert words_for("de").maths("3/4 of 48, 3 of 4") == "3/4 von 48, 3 of 4"


@pytest.mark.parametrize(
    ("typed", "level"),
    [("Square roots", "squares"), ("per cent", "percent"), ("algebra", "solve")],
)
def test_other_names(typed, level):
    assert read_choices(typed, [STANDARD]).choices == {"standard": level}


@EACH_FORM
def test_computers_play_a_game_to_the_end(form):
    seats = [{"standard": form.value, "skill": skill} for skill in ("easy", "hard")]
    assert Match("plyt", seats, {"climb": "short"}).finish().table.winners

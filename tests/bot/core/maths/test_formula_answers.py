"""Answers to the Standards for 13 and over, as pupils type them."""

import pytest

from bot.core.maths.calculation import Sign
from bot.core.plyt.formulas import Form
from bot.core.plyt.standards import Question
from bot.core.plyt.turn import meant_by
from bot.core.refusal import Refusal, Unconfirmed
from bot.messages.words import words_for


def asked(form, *dice, heads=False):
    return Question(dice, Sign.PLUS, form=form, heads=heads)


SQUARE, ROOT = asked(Form.SQUARES, 7), asked(Form.SQUARES, 7, heads=True)
SQUARES = asked(Form.SQUARES, 5, 5)
FRACTION, PERCENT = asked(Form.FRACTIONS, 4, 12), asked(Form.PERCENT, 7, 3)
SOLVE, MINUS = asked(Form.SOLVE, 3, 4, 5), asked(Form.SOLVE, 3, 4, 4, heads=True)
BRACKET = asked(Form.SOLVE, 3, 4, 1, 5)
FREE = "refused, at no cost"

TYPED = {
    SQUARE: {
        49: "49|7²=49|7^2 = 49|7**2=49|7x7=49|7 squared is 49|7² = ? 49|7²=7×7=49|=49|it's 49",
        14: "14|7²=14",
        "49?": "is it 49|7² 49|42+7=49",
        FREE: "7²|7^2|7² = ?|7x7|7 squared|4900",
    },
    SQUARES: {50: "5²+5²=50|5x5+5x5=50", "25?": "5x5=25|5²=25", "50?": "25+25=50"},
    ROOT: {
        7: "7|±7|± 7|+-7|+/-7|plus or minus 7|7 or -7|-7 or 7|7, -7|+7|√49=7|√49 = ±7|sqrt(49)=7"
        "|the square root of 49 is 7|7x7=49|7²=49|seven",
        8: "±8",
        "7?": "is it 7",
        FREE: "-7|minus seven|√49=-7|√49|√49 = ?|sqrt 49|24.5",
    },
    FRACTION: {
        36: "36|3/4 of 48 = 36|¾ of 48 = 36|¾ of 48 is 36|3/4x48=36|48/4*3=36|3/4 of 48 = ? 36",
        "12?": "48/4=12",
        "36?": "12x3=36|48/4=12 12x3=36|three quarters of 48 is 36",
        FREE: "3/4 of 48|¾ of 48 = ?|3/4|36/48|12x3",
    },
    PERCENT: {
        21: "21|21%|21 %|21 percent|35% of 60 = 21|35% of 60 is 21|35% of 60 = 21%|it's 21%",
        "6?": "10% = 6|10% of 60 is 6",
        "21?": "0.35x60=21|18+3=21|is it 21%",
        "35?": "35%",
        "100?": "100%",
        FREE: "35% of 60|35% of 60 = ?|21.5",
    },
    SOLVE: {
        5: "5|x=5|x = 5|X=5|х=5|x is 5|x equals five|5=x|so x=5|i think x=5|x=5 lol|x=5 x|x: 5"
        "|3x+4=19 x=5|3x + 4 = 19, x = 5|3x + 4 = 19, x = ? 5|3x=15 x=5|3x=15\nx=5|3x=15 so x=5"
        "|3x=19-4=15, x=15/3=5|3x=15 => x=5|3x=15 -> x=5|**x=5**|`x=5`|x=5.|x=+5",
        3: "x=3|3",
        15: "x=15|15",
        "5?": "3x5+4=19|3(5)+4=19|x=5 because 3x5+4=19|x=4 no x=5|not x=5|x 5"
        "|my score = 5|x=5 i hope",
        "15?": "3x=15|3 x = 15",
        FREE: "3x+4=19|3x + 4 = 19, x = ?|x=15/3|x=-5|x=5.5|x=500|x=" + "9" * 40,
        None: "x|x=?|what is x|brb 5 mins|<3|https://example.org/?x=5",
    },
    MINUS: {4: "4|x=4|3x-4=8 x=4|3x − 4 = 8, x = 4", FREE: "3x-4=8|3x − 4 = 8, x = ?"},
    BRACKET: {5: "2(3x+4)=38 x=5|2(3x + 4) = 38, x = 5", "19?": "3x+4=19", FREE: "2(3x+4)=38"},
}


def read(text, question):
    try:
        return meant_by(text, question)
    except Unconfirmed as doubt:
        return f"{doubt.number}?"
    except Refusal as refusal:
        assert words_for().refusal(refusal)
        return FREE


@pytest.mark.parametrize("question", TYPED, ids=Question.text)
def test_what_counts_what_is_asked_about_and_what_is_free(question):
    meant = {text: it for it, texts in TYPED[question].items() for text in texts.split("|")}
    assert {text: read(text, question) for text in meant} == meant


@pytest.mark.parametrize(
    ("language", "question", "text"),
    [
        ("de", SOLVE, "x ist gleich fünf"),
        ("de", PERCENT, "21 Prozent"),
        ("de", ROOT, "Wurzel aus 49 ist 7"),
        ("es", FRACTION, "3/4 de 48 es 36"),
        ("es", SQUARE, "siete al cuadrado es 49"),
        ("fr", PERCENT, "35 % de 60 = 21"),
        ("ru", SOLVE, "х равен пять"),
        ("ru", PERCENT, "35% от 60 будет 21"),
    ],
)
def test_in_other_languages(language, question, text):
    assert read(words_for(language).glossary.in_english(text), question) == question.answer

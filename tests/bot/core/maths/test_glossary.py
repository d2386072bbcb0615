import pytest

from bot.core.maths.answers import read_answer
from bot.core.maths.glossary import Glossary
from bot.core.refusal import Refusal

GERMAN = Glossary(
    "de", {"times": ["mal"], "is": ["ist"], "plus": ["und"], "green": ["grün"]}, {"fünf": ["fuenf"]}
)


@pytest.mark.parametrize(
    "typed, english",
    [
        ("Sechs mal neun ist Vierundfuenfzig", "6 times 9 is 54"),
        ("vier und funfzig", "54"),
        ("drei und zwei", "3 plus 2"),
        ("null eins zwei", "0, 1, 2"),
        ("grun 39", "green 39"),
        ("malen ist schön", "malen is schön"),
        ("6*9", "6*9"),
    ],
)
def test_words_become_digits_and_english(typed, english):
    assert GERMAN.in_english(typed) == english


@pytest.mark.parametrize("typed", ["2 hundert", "2hundert", "zwei 100", "2,hundert"])
def test_a_word_beside_digits_is_asked_about_and_never_run_together(typed):
    with pytest.raises(Refusal, match="answer-several"):
        read_answer(GERMAN.in_english(typed))


def test_a_language_that_text2num_lacks_lists_its_numbers():
    russian = Glossary("ru", {"fifty": ["пятьдесят"], "four": ["четыре"]}, {})
    assert read_answer(russian.in_english("Пятьдесят четыре")) == 54


@pytest.mark.parametrize(
    "typed, english",
    [
        ("dix et deux font douze", "10 and 2 is 12"),
        ("vingt et un", "21"),
        ("six fois neuf, ça fait 54", "6 times 9 is 54"),
    ],
)
def test_an_and_is_part_of_a_number_only_above_twenty(typed, english):
    french = Glossary("fr", {"and": ["et"], "is": ["font", "ça fait"], "times": ["fois"]}, {})
    assert french.in_english(typed) == english

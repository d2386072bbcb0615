import sys
import unicodedata

import pytest

from bot.core.maths.answers import number_mentioned, read_answer, read_yes_or_no
from bot.core.refusal import Refusal
from tests.bot.core.maths.promises import wording
from tests.bot.core.maths.typed import ANSWERS, CHATTER, MENTIONS, UNCLEAR_ANSWERS, brief, each


def refusal_of(text, *asked):
    with pytest.raises(Refusal) as raised:
        read_answer(text, asked)
    return raised.value


@pytest.mark.parametrize(("text", "answer"), each(ANSWERS), ids=brief)
def test_an_answer_is_heard_however_it_is_typed(text, answer):
    assert read_answer(text) == answer


def test_every_script_s_digits_are_read():
    characters = map(chr, range(sys.maxunicode + 1))
    fives = [c for c in characters if unicodedata.decimal(c, None) == 5]
    assert len(fives) > 60
    assert {read_answer(five + chr(ord(five) - 1)) for five in fives} == {54}


@pytest.mark.parametrize("text", CHATTER, ids=brief)
def test_chatter_is_no_answer(text):
    assert read_answer(text) is None


@pytest.mark.parametrize("text", ["一百五", "ⅠⅠ", "5₄", "1e3"])
def test_numerals_that_could_mislead_are_not_read(text):
    assert read_answer(text) is None


@pytest.mark.parametrize(("text", "cause"), each(UNCLEAR_ANSWERS), ids=brief)
def test_an_unclear_answer_is_asked_about(text, cause):
    refusal = refusal_of(text)
    assert refusal.name == f"unreadable-{cause}"
    assert wording(refusal)


def test_both_readings_are_shown():
    assert wording(refusal_of("5 4")).startswith("Is that 54, or the separate numbers 5 4?")


def test_the_bot_never_works_the_sum_out():
    assert "54" not in wording(refusal_of("6x9"))


def test_a_step_of_working_is_not_the_answer():
    assert read_answer("9x6=54", (6, 9)) == 54
    assert "If 60 is your answer" in wording(refusal_of("6x10=60", 6, 9))


@pytest.mark.parametrize(("text", "number"), each(MENTIONS), ids=brief)
def test_the_one_number_in_talk_is_found(text, number):
    assert number_mentioned(text, (6, 9)) == number


@pytest.mark.parametrize(("text", "asked"), [("6 x", (6, 9)), ("it's - 5", (3, -8))])
def test_what_only_looks_like_a_kiss_or_a_dash_is_asked_about(text, asked):
    assert refusal_of(text, *asked).cause == "answer-unsure"


def test_yes_and_no():
    said = {
        True: ["yes", "Yes!", "yep xx", "yes it is love", "👍🏽", "that's right"],
        False: ["no", "oh no sorry", "Nope."],
        None: ["yes 27", "yes I'll put the kettle on", "yes?", "no idea", "ok", "🎉", ""],
    }
    assert [(text, read_yes_or_no(text)) for text, _ in each(said)] == each(said)

import re
from importlib.resources import files

import pytest

from bot.core.maths.arithmetic import numbers, show
from bot.core.maths.reading import looks_like_link, read_links
from bot.core.refusal import Refusal
from tests.bot.core.maths.promises import wording
from tests.bot.core.maths.typed import (
    CHATTER,
    LINKS,
    UNCLEAR_ANSWERS,
    UNREADABLE_LINKS,
    brief,
    each,
)


def refusal_of(text):
    with pytest.raises(Refusal) as raised:
        read_links(text)
    return raised.value


@pytest.mark.parametrize(("text", "shown"), each(LINKS), ids=brief)
def test_a_link_is_read_however_it_is_typed(text, shown):
    assert "; ".join(show(call.said) for call in read_links(text)) == shown
    assert looks_like_link(text, runs=True)


@pytest.mark.parametrize(("text", "cause"), each(UNREADABLE_LINKS), ids=brief)
def test_what_cannot_be_read_is_refused_for_its_cause(text, cause):
    refusal = refusal_of(text)
    assert refusal.name == f"unreadable-{cause}"
    assert wording(refusal)


def test_the_limits_themselves_are_allowed():
    [longest] = read_links("3+2" + " " * 195 + "=5")
    [most] = read_links("+".join("1" * 15) + "=9999")
    assert (len(numbers(longest.said)), len(numbers(most.said))) == (3, 16)


def test_an_ambiguous_sum_is_shown_both_ways():
    assert wording(refusal_of("6÷2(1+2)=9")).splitlines()[1:] == [
        "6 ÷ 2 × (1 + 2) = 9",
        "6 ÷ (2 × (1 + 2)) = 9",
    ]


@pytest.mark.parametrize(
    ("text", "marked"),
    [("[5]+7=12", [5]), ("2×[[3]+3]=[ 12 ]", [3, 12]), ("[2] 3 4", [2]), ("[3]", [3])],
)
def test_square_brackets_round_one_number_mark_it(text, marked):
    [call] = read_links(text)
    assert [number.value for number in numbers(call.said) if number.marked] == marked


@pytest.mark.parametrize(
    ("text", "stars", "spot"),
    [
        ("6×2=5+7 PLYT=5", (5,), None),
        ("6×2=5+7, ★=5", (5,), None),
        ("6×2=5+7 (⭐ = 5)", (5,), None),
        ("6×2=5+7 *=5", (5,), None),
        ("6×2=5+7 with star as five", (5,), None),
        ("6×2=5+7\nplyt is 5", (5,), None),
        ("PLYT=5 6×2=5+7", (5,), None),
        ("PLYT=5; 6×2=5+7", (5,), None),
        ("6×2=★+7 ★=5", (5,), None),
        ("6×2=★+7, ★=5", (5,), None),
        ("6×2=5+7 ★=5 ★=7", (5, 7), None),
        ("6×2=5+7 at k", (), "K"),
        ("6×2=5+7 at X.", (), "X"),
        ("6×2=5+7 @ab", (), "AB"),
        ("6×2=5+7 (on spot A)", (), "A"),
        ("6×2=5+7\nat O", (), "O"),
        ("6×2=5+7 at K PLYT=5", (5,), "K"),
        ("6×2=5+7 PLYT=5 at K", (5,), "K"),
    ],
)
def test_stars_and_spots_are_named(text, stars, spot):
    [call] = read_links(text)
    assert (show(call.said), call.stars, call.spot) == ("6 × 2 = 5 + 7", stars, spot)


def test_each_link_keeps_its_own_star_and_spot():
    calls = read_links("3 4 ★=4; 5 6 at B")
    assert [(call.stars, call.spot) for call in calls] == [((4,), None), ((), "B")]


@pytest.mark.parametrize("text", CHATTER, ids=brief)
def test_chatter_gets_no_verdict(text):
    assert not looks_like_link(text, runs=True)


@pytest.mark.parametrize(
    "text",
    [
        *("3+2=5", "3+2", "6/2", "3 2 5", "3+=5", "3+?=5", "x+2=5", "3+★=5", "3 plsu 2 = 5"),
        *("double 3 is 6", "half of 6 is 3", "9^9^9", "9" * 4000, "(" * 500),
    ],
    ids=brief,
)
def test_a_try_at_a_sum_gets_a_verdict(text):
    assert looks_like_link(text, runs=False)


@pytest.mark.parametrize("text", ["3", "3 4", "three", "3.4", "3 ★", "3 at K"])
def test_a_number_or_two_is_a_try_only_from_a_sequencer(text):
    assert looks_like_link(text, runs=True)
    assert not looks_like_link(text, runs=False)


def test_every_cause_with_words_has_an_example():
    fluent = files("bot.messages").joinpath("locales/en/reading.ftl").read_text("utf-8")
    causes = set(re.findall(r"^refused-unreadable-(\S+)", fluent, re.MULTILINE))
    tested_apart = {"answer-working", "no-signs"}  # these need the dice, or the player's level
    assert causes == {*UNREADABLE_LINKS, *UNCLEAR_ANSWERS, *tested_apart}

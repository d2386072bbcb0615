import string
from contextlib import suppress
from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.maths.answers import read_answer
from bot.core.maths.arithmetic import numbers, show, value
from bot.core.maths.calculation import Call, Equation, Function, Number, Run, Sign
from bot.core.maths.forms import form
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from tests.bot.core.maths.promises import keeps_its_promises

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)

bugz = st.builds(Number, st.integers(0, 12) | st.integers(0, 9999))
terms = st.recursive(
    bugz, lambda inner: st.builds(Function, st.sampled_from(Sign), inner, inner), max_leaves=6
)
equations = st.builds(Equation, terms, terms)
runs = st.builds(
    lambda start, step, length: Run(tuple(Number(start + step * n) for n in range(length))),
    st.integers(0, 9000),
    st.integers(1, 6),
    st.integers(1, 16),
)
zeros = st.sampled_from("0٠۰०০๐０𝟎")
wrappers = st.sampled_from(["{}", "**{}**", "*{}*", "`{}`", "||{}||", "_{}_", "> {}", "{}! 🎉"])
SPELLINGS = {"+": "+＋➕", "−": "-–−➖", "×": "x*×·✖", "÷": "/:÷➗", "=": "=＝🟰"}
FRAGMENTS = [
    *"0123456789+-x*/:=()[]{} ,.;\n^★_`|~?!'\\@<>²½🔟五十\u20e3\ud800",
    *("12", "000", "one", "twenty", " hundred", " and ", " is ", " at k", "plyt", "bugz", "**"),
]


def in_script(text, zero):
    return text.translate({ord("0") + digit: ord(zero) + digit for digit in range(10)})


@seeded
@given(equations | runs)
def test_what_is_shown_reads_back_as_the_same_tree(said):
    assert read_links(show(said)) == (Call(said),)


@seeded
@given(equations, zeros, wrappers, st.sampled_from(["", " ", "\xa0"]), st.data())
def test_no_keyboard_changes_an_equation(equation, zero, wrapper, space, data):
    keys = {ord(sign): data.draw(st.sampled_from(ways)) for sign, ways in SPELLINGS.items()}
    typed = in_script(show(equation), zero).translate(keys).replace(" ", space)
    assert read_links(wrapper.format(typed)) == (Call(equation),)


@seeded
@given(st.integers(0, 12**6), zeros, wrappers, st.sampled_from(["", *",. '’\xa0\u202f"]))
def test_no_keyboard_changes_an_answer(answer, zero, wrapper, separator):
    typed = in_script(f"{answer:,}".replace(",", separator), zero)
    assert read_answer(wrapper.format(typed)) == answer


def test_nothing_visible_between_two_digits_is_passed_over():
    for between in string.punctuation + string.ascii_letters + " \n²½🎉":
        with suppress(Refusal):
            assert read_answer(f"5{between}4") is None, between
        with suppress(Refusal):
            assert "54" not in show(read_links(f"5{between}4=50+4")[0].said), between


@seeded
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=14).map("".join) | st.text(max_size=30))
def test_any_text_is_read_or_refused_in_words(text):
    keeps_its_promises(text)


@seeded
@given(terms)
def test_swapping_round_keeps_a_term_s_form(term):
    def swapped(term):
        if isinstance(term, Number):
            return term
        parts = swapped(term.left), swapped(term.right)
        return Function(term.sign, *(parts[::-1] if term.sign in "+×" else parts))

    assert form(swapped(term)) == form(term)


def test_arithmetic_is_exact_and_in_school_order():
    [call] = read_links("1/10+2/10×1=12-6-3")
    assert (value(call.said.left), value(call.said.right)) == (Fraction(3, 10), 3)
    assert [number.value for number in numbers(call.said)] == [1, 10, 2, 10, 1, 12, 6, 3]

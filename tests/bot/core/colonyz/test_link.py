import pytest

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import STAR, Bug, Colony
from bot.core.colonyz.link import judge, vet
from bot.core.maths.arithmetic import show
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from tests.bot.core.maths.promises import wording

ONE, FULL = Calculation.ONE, Calculation.FULL
ONES, THREES = Calculation.SEQUENCE_1, Calculation.SEQUENCE_3


def call(text):
    [only] = read_links(text)
    return only


def alone(face, named=None):
    return Colony((Bug((0, 0), face, named),))


def refusal_of(text, calculation, flipped=(), colony=None):
    with pytest.raises(Refusal) as raised:
        judge(call(text), calculation, flipped, colony or alone(2))
    return raised.value


@pytest.mark.parametrize(
    ("text", "calculation", "flipped", "face"),
    [
        ("2 3 4", ONES, (3, 4), 2),
        ("3 4", ONES, (3, 4), 2),
        ("3", ONES, (3,), 2),
        ("2+1=3", ONES, (3,), 2),
        ("9 6 3", THREES, (6, 3), 9),
        ("3+2=5", ONE, (3, 5), 2),
        ("12=5+7", ONE, (12, 7), 5),
        ("2×6=4×3", FULL, (6, 4, 3), 2),
        ("2+12+5=2×8+3", FULL, (12, 5, 2, 8, 3), 2),
        ("2+3+4=9", FULL, (3, 4, 9), 2),
        ("2(3+3)=12", FULL, (3, 3, 12), 2),
        ("6×2÷2=6", FULL, (6, 2, 6), 2),
        ("2+2=2×2", FULL, (2, 2, 2), 2),
        ("6×2=5+7 PLYT=5", FULL, (6, STAR, 7), 2),
        ("6÷2=12−9", FULL, (6, 2, 9), STAR),
        ("2−5+9=6", FULL, (5, 9, 6), 2),
    ],
)
def test_every_link_in_the_rules_links(text, calculation, flipped, face):
    link = judge(call(text), calculation, flipped, alone(face))
    assert sorted(bug.face for bug in link.laid) == sorted(flipped)


@pytest.mark.parametrize(
    ("text", "calculation", "name", "said"),
    [
        ("6÷0=2", FULL, "divide-by-zero", "divided by 0"),
        ("6÷(4÷(3−3))=2", ONES, "divide-by-zero-hidden", "3 − 3 makes 0"),
        ("3×1=4", FULL, "false", "3 × 1 = 4"),
        ("2+3×4=20", FULL, "false-order", "(2 + 3) × 4 = 20"),
        ("3=10−4÷2", FULL, "false-order", "3 = (10 − 4) ÷ 2"),
        ("12−3+1=8", FULL, "false-left-first", "12 − (3 + 1) = 8"),
        ("12÷2×3=2", FULL, "false-left-first", "12 ÷ (2 × 3) = 2"),
        ("2+1=4", ONES, "false", "2 + 1 = 4"),
        ("2 5 9", THREES, "false-step", "From 5 to 9 is a step of 4. Each number must be 3 more"),
        ("2 2", ONES, "false-step", "2 2 stays on the same number"),
        ("2+2=4", ONES, "false-step", "From 2 to 4"),
        ("2 3 4 3", ONES, "false-turns", "turns round at 4. Go only up or only down, like 2 3 4"),
        ("6×1=2×3", ONE, "wrong-level-one", "has 2 functions"),
        ("2=2", ONE, "wrong-level-one", "2 = 2 has no"),
        ("2=2", FULL, "wrong-level-full", "2 = 2 has no"),
        ("2×1=2", FULL, "wrong-level-full", "only one"),
        ("2×3=6", THREES, "wrong-level-sequence", "like 2 5 8"),
        ("2 3 4", FULL, "wrong-level-no-signs", "That's a run"),
        ("3 2 5", ONE, "unreadable-no-signs", "3 2 5 needs signs and an =, like 3 + 2 = 5"),
        ("6×1=1×6", FULL, "times-one", "6 × 1"),
        ("5+6=6+5", FULL, "mirror", "5 + 6 and 6 + 5"),
    ],
)
def test_the_first_reason_is_given_in_the_player_s_numbers(text, calculation, name, said):
    refusal = refusal_of(text, calculation)
    assert refusal.name == name
    assert said in wording(refusal)


@pytest.mark.parametrize(
    ("text", "flipped", "said"),
    [
        ("3+2=6", (3, 6), "3 + 2 makes 5, not 6"),
        ("6=2−3", (3, 6), "2 − 3 makes −1, not 6"),
        ("3÷2=6+4", (3, 6, 4), "3 ÷ 2 makes 3/2, but 6 + 4 makes 10"),
    ],
)
def test_real_bugz_are_told_what_they_make(text, flipped, said):
    assert said in wording(refusal_of(text, ONE, flipped))


@pytest.mark.parametrize(
    ("text", "flipped", "colony"),
    [
        ("12×11=130", (12, 11, STAR), alone(2)),
        ("12×11=130", (12, 11), alone(STAR)),
        ("12×11=12", (12, 11, STAR), alone(2)),  # there is only one real 12
    ],
)
def test_the_bot_is_no_calculator_for_a_star(text, flipped, colony):
    assert "132" not in wording(refusal_of(text, ONE, flipped, colony))


def test_a_star_that_has_its_number_is_as_good_as_real():
    assert "132" in wording(refusal_of("12×11=130", ONE, (12, 11), alone(STAR, named=130)))


@pytest.mark.parametrize(
    ("text", "run"), [("2+1=3", "2 3"), ("1+2=3", "2 3"), ("3=2+1", "2 3"), ("3−1=2", "3 2")]
)
def test_a_sequencer_s_sum_is_a_run(text, run):
    assert show(vet(call(text), ONES).said) == run


def test_a_sequencer_s_sum_keeps_its_marks():
    assert vet(call("[2]+1=3 ★=3 at B"), ONES) == call("[2] 3 ★=3 at B")


def test_the_house_rule_reaches_the_referee():
    padded = call("2÷1=2")
    assert judge(padded, ONE, (1, 2), alone(2)).calculation == "2 ÷ 1 = 2"
    with pytest.raises(Refusal, match="padding"):
        judge(padded, ONE, (1, 2), alone(2), no_padding=True)

import pytest

from bot.core.colonyz.bans import vet_bans
from bot.core.maths.arithmetic import value
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from tests.bot.core.maths.promises import wording


def ban_on(text, *, no_padding=False):
    [call] = read_links(text)
    assert value(call.said.left) == value(call.said.right)
    try:
        vet_bans(call.said, no_padding=no_padding)
    except Refusal as refusal:
        return refusal
    return None


@pytest.mark.parametrize(
    ("text", "name", "said"),
    [
        ("6×1=2×3", "times-one", "6 × 1"),
        ("7=4+1×3", "times-one", "1 × 3"),
        ("6×(3−2)=6", "times-one-hidden", "3 − 2 makes 1"),
        ("2÷2×6=6", "times-one-hidden", "2 ÷ 2 makes 1"),
        ("5+6=6+5", "mirror", "5 + 6 and 6 + 5"),
        ("2×3+4=4+3×2", "mirror", "2 × 3 + 4"),
        ("8−3+1=1+8−3", "mirror", "8 − 3 + 1"),
        ("12−(3−1)=12−3+1", "mirror", "12 − (3 − 1)"),
        ("12÷(6÷2)=2×12÷6", "mirror", "12 ÷ (6 ÷ 2)"),
        ("2(3+4)=(4+3)2", "mirror", "2 × (3 + 4)"),
    ],
)
@pytest.mark.parametrize("no_padding", [False, True])
def test_the_printed_bans_come_first(text, name, said, no_padding):
    ban = ban_on(text, no_padding=no_padding)
    assert ban.name == name
    assert said in wording(ban)


@pytest.mark.parametrize(
    ("text", "cause", "said"),
    [
        ("5=5+1−1+2−2", "cancels", "1 only cancels"),
        ("3+2=9+5−9", "cancels", "9 only cancels"),
        ("3+2=12−(12−5)", "cancels", "12 only cancels"),
        ("3×4−4×3+2+3=5", "cancels", "3 × 4 only cancels"),
        ("6×7÷7=2×3", "cancels", "7 only cancels"),
        ("2×(3+8−8)=6", "cancels", "8 only cancels"),
        ("(11+9)÷(9+11)=1", "cancels", "11 + 9 only cancels"),
        ("5÷5−3÷3+2+4=6", "cancels", "5 ÷ 5 only cancels"),
        ("3+2+7=5+7", "both-sides", "7 does the same"),
        ("(3+2)×7=5×7", "both-sides", "7 does the same"),
        ("(3+2)÷7=5÷7", "both-sides", "7 does the same"),
        ("5÷5=3÷3", "both-sides", "5 ÷ 5 does the same"),
        ("7=7+2+3−5", "both-sides", "7 does the same"),
        ("9×0=0", "zero", "9 × 0"),
        ("0÷9+2+3=5", "zero", "0 ÷ 9"),
        ("(7−7)×(11+9)+5=5", "zero-hidden", "7 − 7 makes 0"),
        ("(3+4−7)÷11+2+3=5", "zero-hidden", "3 + 4 − 7 makes 0"),
        ("7÷1=7", "divide-one", "7 ÷ 1"),
        ("6÷(9−8)=2×3", "divide-one-hidden", "9 − 8 makes 1"),
    ],
)
def test_padding_is_refused_only_by_house_rule(text, cause, said):
    assert ban_on(text) is None
    ban = ban_on(text, no_padding=True)
    assert ban.name == f"padding-{cause}"
    assert said in wording(ban)


@pytest.mark.parametrize(
    "text",
    [
        *("6+6=12", "12−6=6", "4÷2=2", "6÷6=1", "7−7=0", "2+2=2×2", "7+7=2×7", "8÷8+9=10"),
        *("2×6=4×3", "2+12+5=2×8+3", "2(3+3)=4×3", "12÷2=3×2", "6÷3=6−4", "2×3+2×4=2×7"),
        *("1+2+3+4=5+5", "10−2=6+2", "5÷5=3−2", "3×3−3=6"),
    ],
)
def test_an_honest_sum_is_never_padding(text):
    assert ban_on(text, no_padding=True) is None

"""One calculation, already in symbols, parsed into a tree or refused for a cause."""

import re
from itertools import pairwise
from typing import Final, cast

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from bot.core.maths.arithmetic import show
from bot.core.maths.calculation import Equation, Function, Number, Run, Sign, Term
from bot.core.maths.forms import form
from bot.core.maths.limits import BIGGEST, MOST_NUMBERS
from bot.core.maths.spelling import LETTER
from bot.core.refusal import Refusal

_SIGNS: Final = {"+": Sign.PLUS, "-": Sign.MINUS, "×": Sign.TIMES, "/": Sign.DIVIDE}
_MOST_QUOTED: Final = 30
_UNWRITTEN_TIMES = re.compile(r"(?<=[\d)\]}]) *(?=[({]|\[(?! *\d+ *\]))|(?<=[)}]) *(?=[\d\[])")
_STRUNG = re.compile(r"\d+ ?([-./]) ?\d+(?: ?\1 ?\d+)+")

# What is wrong whatever surrounds it, with the most telling first.
_FAULTS: Final = (
    ("power", re.compile(r"\^|\d ?\*\* ?\d")),
    ("not-whole", re.compile(r"⁄|٫|(?<![\d.])\.\d")),
    ("star", re.compile("★")),
    ("blank", re.compile(r"[-+×/=] ?(?:\?|[a-z]\b)|(?:\?|^[a-z]) ?[-+×/=]")),
)


@v_args(inline=True)
class _Builder(Transformer[Token, Equation | Run]):
    def number(self, written: Token) -> Number:
        return Number(int(written.strip("[]")), marked=written.type == "MARKED")

    def function(self, left: Term, sign: Token, right: Term) -> Function:
        return Function(Sign.TIMES if sign.type == "BESIDE" else _SIGNS[sign], left, right)

    def equation(self, left: Term, right: Term) -> Equation:
        return Equation(left, right)

    def run(self, *numbers: Number) -> Run:
        return Run(numbers)


_PARSER: Final = Lark.open_from_package(
    "bot.core.maths",
    "grammar.lark",
    parser="lalr",
    start=["equation", "run"],
    transformer=_Builder(),
)


def parse(text: str, stars: tuple[int, ...] = ()) -> Equation | Run:
    """Raises an `unreadable` Refusal, whose cause says what to mend."""
    _vet_numbers(_numbers_in(text), stars)
    _vet_characters(text)
    return _equation(text) if "=" in text else _run(text)


def is_strung_run(text: str) -> bool:
    """2-3-4 and 2.3.4, whose even steps can be nothing else."""
    steps = {after - before for before, after in pairwise(_numbers_in(text))}
    return _STRUNG.fullmatch(text) is not None and len(steps) == 1 and steps != {0}


def _numbers_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))


def _vet_numbers(written: tuple[int, ...], stars: tuple[int, ...]) -> None:
    if len(written) > MOST_NUMBERS:
        raise Refusal("unreadable", "too-many", most=MOST_NUMBERS, count=len(written))
    if not written:
        raise Refusal("unreadable", "nothing")
    if max(written + stars) > BIGGEST:
        raise Refusal("unreadable", "too-big", most=str(BIGGEST))


def _vet_characters(text: str) -> None:
    for cause, fault in _FAULTS:
        if fault.search(text):
            raise Refusal("unreadable", cause)
    if either := re.search(r"(\d+) ?(?:by|into) ?(\d+)", text):
        raise Refusal("unreadable", "times-or-divide", first=either[1], second=either[2])
    if words := re.search(f"{LETTER}+(?:[ ']{LETTER}+)*", text):
        raise Refusal("unreadable", "word", word=words[0][:_MOST_QUOTED])
    if symbol := re.search(r"[^\d +×/=()\[\]{},.-]", text):
        raise Refusal("unreadable", "symbol", symbol=symbol[0])


def _equation(text: str) -> Equation:
    if text.count("=") > 1:
        raise Refusal("unreadable", "two-equals")
    _vet_points(text, ".,")
    loose, tight = (_UNWRITTEN_TIMES.sub(times, text) for times in "×·")
    try:
        first = cast(Equation, _PARSER.parse(loose, "equation"))
    except UnexpectedInput:
        raise _fault_in(text) from None
    second = first if tight == loose else cast(Equation, _PARSER.parse(tight, "equation"))
    if (form(first.left), form(first.right)) != (form(second.left), form(second.right)):
        raise Refusal("unreadable", "two-readings", first=show(first), second=show(second))
    return first


def _run(text: str) -> Run:
    if is_strung_run(text):
        return Run(tuple(map(Number, _numbers_in(text))))
    if re.fullmatch(r"\d+(?: ?- ?\d+)+", text):
        raise Refusal("unreadable", "run-or-sum", run=_numbers_in(text), sum=_spaced(text))
    _vet_points(text, ".")
    try:
        # Tapping the space bar twice gives a full stop.
        return cast(Run, _PARSER.parse(re.sub(r"[ ,]*[.,][ .,]*", ",", text), "run"))
    except UnexpectedInput:
        if re.search(r"[\d)\]}] ?[-+×/(]", text) and not text.endswith(tuple("-+×/")):
            raise Refusal("unreadable", "no-equals", sum=_spaced(text)) from None
        raise _fault_in(text) from None


def _vet_points(text: str, points: str) -> None:
    if decimal := re.search(rf"(\d+)[{points}](\d+)", text):
        written, first, second = decimal[0], decimal[1], decimal[2]
        raise Refusal("unreadable", "point", written=written, first=first, second=second)


def _fault_in(text: str) -> Refusal:
    """Why the grammar would not have it."""
    if re.search(r"(?:^|[+×/=(\[{-]) ?- ?\d", text):
        return Refusal("unreadable", "negative")
    if not _brackets_pair_up(text):
        return Refusal("unreadable", "brackets")
    if "=" in text and (gap := re.search(r"(\d+)[ ,.\[\]]+(\d+)", text)):
        return Refusal("unreadable", "no-sign", first=gap[1], second=gap[2])
    if lone := re.search(r"([-+×/=]) ?(?:[-+×/=)\]}]|$)|(?:^|[(\[{]) ?([-+×/=])", text):
        return Refusal("unreadable", "no-number", sign=_spaced(lone[1] or lone[2]))
    return Refusal("unreadable", "muddle")


def _brackets_pair_up(text: str) -> bool:
    brackets = re.sub(r"[^()\[\]{}=]", "", text)
    pairs = 1
    while pairs:
        brackets, pairs = re.subn(r"\(\)|\[\]|\{\}", "", brackets)
    return not brackets.strip("=")


def _spaced(text: str) -> str:
    return re.sub(" ?([-+×/]) ?", lambda sign: f" {_SIGNS[sign[1]]} ", text).strip()

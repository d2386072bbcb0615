"""What a message means while a question such as `√49`, `35% of 60` or `3x + 4 = 19` is open.

Pupils write these out as they would on paper. The question or a step of working must never be
taken for the answer, so whatever is not plainly the answer is asked about, as in `answers`.
"""

import re
import unicodedata
from collections import Counter
from typing import Final

from bot.core.maths import english
from bot.core.maths.answers import has_denial, number_mentioned, read_answer
from bot.core.maths.characters import without_keycaps
from bot.core.maths.chat import is_chatter, is_face_or_number, unformatted, without_mentions
from bot.core.maths.limits import MOST_CHARACTERS
from bot.core.maths.spelling import LETTER, in_symbols, whole
from bot.core.refusal import Refusal

_MOST_DIGITS: Final = 9
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_SQUARED = re.compile(r"(?<!\d)(\d+)\)? ?(?:(?:\^|\*\*) ?(?:2(?!\d))?|×\1(?!\d))")
_EITHER_SIGN = re.compile(r"(?:±|(?:\+|plus) ?(?:/|or)? ?-) ?(?=\d)")
_BOTH_SIGNS = re.compile(r"(?:\+?(\d+)(?: ?[,;/&] ?| or | and )- ?\1|- ?(\d+)\D{1,6}\2)(?!\d)")
# "euros" is how every glossary gives a unit, per cent among them.
_PER_CENT = re.compile(rf"(\d+) ?(?:%|{whole('per ?cent|euros')})(?=[^\d=]*$)")
_EQUALS = re.compile(rf"(?:(?<=[\d^%])|(?<=\bx)) ?(?:{whole(english.SIGNS['='])}|=+)")
_THEN = re.compile(r"\n|[=-]+>|[→∴]")
_X_IS = re.compile(rf"(?:^|[,;:.!?&]|{LETTER} )\s*x ?[=:]")
_IS_FORMULA = re.compile(rf"[√^%]|\d/\d|\dx ?[+)]|\d×-|{whole('sqrt|root')}")
_SUM = re.compile(r"[ (]*-?\d+(?:[ )]*[-+×/][ (]*\d+)+[ )]*")


def read_formula_answer(text: str, question: str) -> int | None:
    """As `read_answer`, for a question with that text."""
    if len(text) > MOST_CHARACTERS or is_face_or_number(text) or is_chatter(unformatted(text)):
        return read_answer(text)
    shown, said = _numbers(_tidied(question)), _tidied(text)
    is_root = question.startswith("√")
    if is_root:
        said = _BOTH_SIGNS.sub(r"\1\2", _EITHER_SIGN.sub("", said))
    if "%" in question and (percent := _PER_CENT.search(said)):
        said = _PER_CENT.sub(r"\1", said)
        if _numbers(said).total() == 1 and f" {percent[1]}%" in f" {question} 100%":
            raise _unsure(percent[1])  # part of the question, or "100%" for "sure"
    answer = _stated(said, shown, is_root)
    if answer is None:
        answer = _unstated(text, said, shown)
    if is_root and answer is not None and answer < 0:
        raise Refusal("unreadable", "answer-root")
    return answer


def _tidied(text: str) -> str:
    text = _FRACTION.sub(lambda it: " " + unicodedata.normalize("NFKD", it[0]), text)
    text = without_keycaps(unformatted(text.replace("⁄", "/")), joined=True)
    text = _EQUALS.sub("=", in_symbols(_THEN.sub(", ", without_mentions(text))))
    # In `3x=15 x=5` the 15 ends one equation, and x starts the next.
    return re.sub(r"(= ?-?\d+) ?x ?=", r"\1, x=", text)


def _numbers(text: str) -> Counter[str]:
    """A square is one number, whether it is written `7^2` or `7×7`."""
    return Counter(re.findall(r"\d+", _SQUARED.sub(r"\1 ", text)))


def _stated(said: str, shown: Counter[str], is_root: bool) -> int | None:
    """The number that stands alone, or follows `x =`, or follows the question and an `=`."""
    before, *values = _X_IS.split(said)
    if values and re.search(r"\d", values[-1]):
        return _value_of_x(before, values)
    if backwards := re.fullmatch(r"(\d+) ?= ?x", said):
        return read_answer(backwards[1])
    left, *rights = said.split("=")
    if not rights or not _numbers(left):
        return None if _IS_FORMULA.search(said) else read_answer(said)
    if is_root and (square := _SQUARED.fullmatch(left.strip())) and _numbers(rights[-1]) == shown:
        return read_answer(square[1])  # 7×7=49
    if has_denial(said) or _numbers(left) != shown:
        return None
    return _alone(rights[-1])


def _value_of_x(before: str, values: list[str]) -> int | None:
    *earlier, last = values
    first, *others = last.split("=")
    number = _alone(others[-1] if others and _SUM.fullmatch(first) else first)
    is_corrected = any(re.match(r" ?-?\d+(?! ?[-+×/\d])", value) for value in earlier)
    if number is not None and (is_corrected or has_denial(before)):
        raise _unsure(str(number))
    if number is None and (reason := re.match(r" ?(-?\d+)[ ,]+[^\d\s]", first)):
        raise _unsure(reason[1])  # x=5 because 3×5+4=19
    return number


def _alone(text: str) -> int | None:
    if _SUM.fullmatch(text):
        raise Refusal("unreadable", "answer-sum")
    return read_answer(text.lstrip(" ?"))


def _unstated(text: str, said: str, shown: Counter[str]) -> int | None:
    """Raises a Refusal for the question echoed, or for working."""
    numbers = _numbers(said)
    if not numbers or not ("=" in said or _IS_FORMULA.search(said)):
        return read_answer(text)
    if numbers == shown:
        raise Refusal("unreadable", "answer-gap")
    if shown < numbers and (numbers - shown).total() == 1:  # 3×5+4=19
        raise _unsure(*(numbers - shown))
    if "=" in said and (last := number_mentioned(said.rpartition("=")[2])) is not None:
        raise Refusal("unreadable", "answer-working", number=str(last))
    return None if re.search(f"{LETTER}{{3}}", said) else _alone(said)


def _unsure(number: str) -> Refusal:
    if len(number) > _MOST_DIGITS:
        return Refusal("unreadable", "answer-too-big")
    return Refusal("unreadable", "answer-unsure", number=number)

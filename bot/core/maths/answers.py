"""What a message means while a PLYT question is open.

A wrong answer costs the turn, so only a plain statement of one whole number counts. Any other
message with a number in it can be asked about, at no cost, and the rest is chatter.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Final

from bot.core.maths import english
from bot.core.maths.characters import without_keycaps
from bot.core.maths.chat import is_chatter, is_face_or_number, unformatted, without_mentions
from bot.core.maths.limits import MOST_CHARACTERS, starts_as_maths, too_long
from bot.core.maths.spelling import LETTER, WORD, between_numbers, has_number, in_symbols, whole
from bot.core.refusal import Refusal

_MOST_DIGITS: Final = 15  # far beyond any roll, and still exact in JSON
_GROUPED = re.compile(
    r"(?<![\d.,'_])(?<!\d )[1-9]"
    r"(?:\d{0,2}([ .,'_])\d{3}(?:\1\d{3})*|\d?(?:,\d\d)+,\d{3})"  # 1,234,567 or 12,34,567
    r"(?![ .,'_]?\d)"
)
_RAISED_MINUS = re.compile(r"[¯⁻‾](?=\d)")  # as some textbooks print a negative number
_OPENING: Final = r"(?:[\s!?\"'(\[{*~★→=]|\.{2,})*+"
_CLOSING: Final = r"[\s!?\"')\]}~★.,;:=]*"  # no *, as 6* may be half of 6*9
_ALONE = re.compile(rf"{_OPENING}([+-]?) ?(\d+){_CLOSING}")
_SUM: Final = r"[ (]*(?:- ?)?\d+(?:[ )]*(?:[-+×/^]|(?=\())[ (]*(?:- ?)?\d+)+[ )]*"
_RESTATED = re.compile(rf"[\s\"'*]*({_SUM})=(?:(?:{_SUM}| ?-?\d+ ?)=)*([^=]*)")
_REMARK: Final = rf"{whole(english.STATING)}[\s,.:;!]*"
_REMARKS = re.compile(rf"^(?:[\s.!]*{_REMARK})++|(?:(?: -)?[\s,]*{_REMARK})++\?*$")
_DASH = re.compile(rf"(?<={LETTER})(?: ?- |-(?=\d))")  # "answer - 28" is not −28
_AMOUNT: Final = r"\d+(?:[.,:]\d+)?"
_AMOUNTS = re.compile(
    rf"(?:{whole(english.BEFORE_AMOUNT)}|[$£€¥₽]) ?{_AMOUNT}"
    rf"|{_AMOUNT} ?(?:{whole(english.AFTER_AMOUNT)}|[$£€¥₽%°])"
)
_CORRECTED = re.compile(rf"(?s)^.*\d\D*{whole(english.CORRECTING)}(?=\D*\d)")
_DENIED = re.compile(r"\bnot -?\d+")
_IN_TALK = re.compile(r"(?:[^\d]*?[\s,.:;!?\"'(*~★→=])?(- ?)?(\d+)(?:[\s,.:;!?\"')*~★=-][^\d]*)?")


def read_answer(text: str, asked: Sequence[int] = (), *, bond: int | None = None) -> int | None:
    """The number that `text` gives as an answer, or None for chatter.

    Raises an `unreadable` Refusal for an attempt that is unclear. Given the numbers `asked`, it
    also tells the question restated from a step of working, such as `6×10=60` for 6 × 9. With a
    `bond` to make, the answer in `7+3=10` is the 3.
    """
    text = text.strip()
    if len(text) > MOST_CHARACTERS:
        if starts_as_maths(text):
            raise too_long()
        return None
    if is_face_or_number(text):
        raise Refusal("unreadable", "answer-unsure", number=text.strip("=")[0])
    text = _tidied(text)
    if not text:
        return None
    stated = _in_figures(_without_remarks(text, asked))
    answer = _answer(_gap_filled(stated, asked, bond) or stated, asked, bond)
    if answer is None and (doubt := _doubt(_in_figures(_DASH.sub(" ", text)))):
        raise doubt
    return answer


def number_mentioned(text: str, asked: Sequence[int] = ()) -> int | None:
    """The one number in some talk, not counting times, prices and the question itself.

    Nor one that is taken back: "28 no wait 24" and "24, not 28" both mention 24.
    """
    text = without_mentions(_tidied(text)) if len(text) <= MOST_CHARACTERS else ""
    text = in_symbols(re.sub(whole(english.PRONOUN), " ", _DASH.sub(" ", text)))
    text = re.sub(_SUM, lambda sum: " " if _restates(sum[0], asked) else sum[0], text)
    text = _CORRECTED.sub("", _AMOUNTS.sub(" ", text))
    found = _IN_TALK.fullmatch(text) or _IN_TALK.fullmatch(_DENIED.sub(" ", text))
    if not found or len(found[2]) > _MOST_DIGITS:
        return None
    return -int(found[2]) if found[1] else int(found[2])


def read_yes_or_no(text: str) -> bool | None:
    """None for anything but a plain yes or no."""
    if len(text) > MOST_CHARACTERS:
        return None
    said = unformatted(without_mentions(text))
    if not said:
        return True if text.strip().startswith(("👍", "✅", "✔")) else None
    for meant, words in ((False, english.NO), (True, english.YES)):
        rest, count = re.subn(whole(words), " ", said)
        if count and not re.sub(whole(f"{english.STATING}|sorry|x"), "", rest).strip(" \n,.!"):
            return meant
    return None


def has_denial(text: str) -> bool:
    return re.search(whole(english.NOT), unformatted(text)) is not None


def _tidied(text: str) -> str:
    """In plain characters; empty if it can hold no answer."""
    text = _RAISED_MINUS.sub("-", text)
    if not has_number(text):
        return ""
    text = without_keycaps(unformatted(text), joined=True)
    if is_chatter(text):
        return ""
    text = text.removesuffix(" :3")  # a face here; in a link it would divide
    # Before words become digits, or "2 hundred" would be taken for 2 100.
    return _GROUPED.sub(lambda grouped: re.sub(r"\D", "", grouped[0]), text)


def _without_remarks(text: str, asked: Sequence[int]) -> str:
    if _DASH.search(text) and min(asked, default=0) < 0:  # here it may be a minus after all
        return text
    text = _REMARKS.sub("", _DASH.sub(" ", text))
    kissed = re.fullmatch(r"(.*?(\d+)[ ,.!]*)(?: ?x)+", text)
    # For 6 × 9, "6 x" is the start of the question.
    return kissed[1] if kissed and int(kissed[2]) not in map(abs, asked) else text


def _in_figures(text: str) -> str:
    text = in_symbols(text)
    return between_numbers(english.CONJUNCTION, "+", text) if "=" in text else text


def _restates(sum: str, asked: Sequence[int]) -> bool:
    return sorted(map(int, re.findall(r"\d+", sum))) == sorted(map(abs, asked))


def read_count(text: str) -> int | None:
    """How many dice or Bugz. Anything but one plain number is None."""
    try:
        return read_answer(text)
    except Refusal:
        return None


def _gap_filled(text: str, asked: Sequence[int], bond: int | None) -> str | None:
    """What has been put in the gap of a number bond that is written out in full."""
    if bond is None or ("-" in text and sum(asked) < bond):
        return None
    sides = [re.findall(r"\d+", side) for side in text.split("=")]
    if len(sides) != 2 or re.search(r"[^\d\s+=!.-]|\d[. ]+\d", text) or [str(bond)] not in sides:
        return None
    longer = max(sides, key=len)
    numbers = Counter(longer)
    for had in (asked, [sum(asked)]):
        others = numbers - Counter(map(str, had))
        if others.total() == 1 and numbers.total() == len(had) + 1:
            return str(next(iter(others)))
    return None


def _answer(text: str, asked: Sequence[int], bond: int | None) -> int | None:
    restated = _RESTATED.fullmatch(text.replace("\n", " "))
    alone = _ALONE.fullmatch(restated[2] if restated else text)
    if not alone:
        return None
    if len(alone[2].lstrip("0")) > _MOST_DIGITS:
        raise Refusal("unreadable", "answer-too-big")
    answer = int(alone[1] + alone[2])
    if not restated or not asked:
        return answer
    if bond == answer:
        raise Refusal("unreadable", "answer-gap")
    if bond is not None or not _restates(restated[1], asked):
        raise Refusal("unreadable", "answer-working", number=str(answer))
    return answer


def _doubt(text: str) -> Refusal | None:
    """What to ask about a message that is no answer, if it was meant as one."""
    text = re.sub(whole(english.ASIDES), " ", without_mentions(text)).removesuffix("x")
    text, guesses = re.subn(rf"(?<=\d)[ ,?]*(?:{english.EITHER}) *(?=\d)", " ", text)
    numbers = re.findall(r"\d+", text)
    if not numbers or WORD.search(text) or re.search(r"[^\d\s!?\"'()*~★.,:=+×^_٫⁄-]", text):
        return None
    if guesses:
        return Refusal("unreadable", "answer-several")
    bare = text.strip(" \n!?\"'*~★,:=").rstrip(".")
    if reverse := re.fullmatch(rf"(-?\d+) ?={_SUM}", bare):
        return Refusal("unreadable", "answer-unsure", number=reverse[1])
    if lone := re.fullmatch(r"(-?) ?(\d+)|(\d+) ?(-)", bare):
        number = lone[1] + lone[2] if lone[2] else lone[4] + lone[3]
        return Refusal("unreadable", "answer-unsure", number=number)
    if re.search(r"\d[ )]*[+×^*]", bare):
        return Refusal("unreadable", "answer-sum")
    if re.fullmatch(r"-?\d*[.,٫]\d+|[\d ]*⁄\d*", bare):
        return Refusal("unreadable", "answer-not-whole")
    if len(numbers) > 1 and re.fullmatch(r"[\d\s.,'_~?*]+", bare):
        return _several(numbers)
    return None


def _several(numbers: list[str]) -> Refusal:
    """`5 4` and `1, 728` may be one number that has come apart."""
    first, *others = numbers
    joined = "".join(numbers)
    is_split = len(first) == 1 or all(len(other) == 3 for other in others)
    is_scaled = any(re.fullmatch("100+", other) for other in others)  # "2 hundred" is not 2100
    if is_split and not is_scaled and len(joined) <= _MOST_DIGITS:
        return Refusal("unreadable", "answer-apart", number=joined, apart=" ".join(numbers))
    return Refusal("unreadable", "answer-several")

"""Numbers and signs that were spelt out, turned into digits and symbols."""

import re
from typing import Final

from text_to_num import text2num  # type: ignore[import-untyped]

from bot.core.maths import english
from bot.core.maths.characters import plain

LETTER: Final = r"[^\W\d_]"
WORD: Final = re.compile(f"{LETTER}+")
# What a sign can follow, and what it can come before.
_ENDS: Final = r"[\d)\]}★?]"
_STARTS: Final = r"[\d(\[{★?-]"


def whole(words: str) -> str:
    """A pattern for any of `words`, but not as part of a longer word. Digits may touch it."""
    return f"(?<!{LETTER})(?:{words})(?!{LETTER})"


def has_number(text: str) -> bool:
    """A quick first look, which spares most chatter the rest of the reader."""
    text = plain(text)
    if re.search(r"\d", text):
        return True
    words = WORD.findall(_respelt(text))
    return any(_number(word) is not None for word in words)


def in_symbols(text: str) -> str:
    """`six times nine is 54` as `6 × 9 = 54`. Words that mean nothing here stay as they are."""
    if WORD.search(text):
        text = _in_digits(_respelt(text))
        for symbol, words in english.SYMBOLS.items():
            text = re.sub(whole(words), symbol, text)
        for sign, words in english.SIGNS.items():
            text = between_numbers(words, sign, text)
    return between_numbers(":", "/", between_numbers(r"[x*]", "×", text))


def between_numbers(pattern: str, sign: str, text: str) -> str:
    return re.sub(f"(?<={_ENDS}) *(?:{pattern}) *(?={_STARTS})", sign, text)


def _respelt(text: str) -> str:
    for written, respelt in english.RESPELLINGS.items():
        text = re.sub(written, respelt, text)
    return text


def _in_digits(text: str) -> str:
    words = list(WORD.finditer(text))
    pieces, done = [], 0
    for index, word in enumerate(words):
        if word.start() >= done and _number(word[0]) is not None:
            number, end = _longest_number(words[index:])
            pieces += [text[done : word.start()], f" {number} "]
            done = end
    return re.sub(" +", " ", "".join(pieces) + text[done:]).strip()


def _longest_number(words: list[re.Match[str]]) -> tuple[int | None, int]:
    """The number that the first word starts, and where it ends in the text."""
    last, *others = words
    phrase = last[0]
    number, end = _number(phrase), last.end()
    if number == 0:  # text2num would take the run "zero one" for 01
        return number, end
    for word in others:
        after_scale = re.fullmatch(english.SCALES, last[0])
        gap = word.string[last.end() : word.start()]
        if gap not in (" ", "-") and not (after_scale and gap == ", "):
            break
        phrase, last = f"{phrase} {word[0]}", word
        if after_scale and re.fullmatch(english.CONJUNCTION, word[0]):
            continue
        longer = _number(phrase)
        if longer is None:
            break
        number, end = longer, word.end()
    return number, end


def _number(phrase: str) -> int | None:
    return None if re.fullmatch(english.NOT_NUMBERS, phrase) else spelt_number(phrase, "en")


def spelt_number(phrase: str, code: str) -> int | None:
    try:
        number: int = text2num(phrase, code)
    except ValueError:
        return None
    return number

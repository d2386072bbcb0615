"""Another language's number words and signs, put into the digits and English that the reader knows.

So every guard against a misreading is written once, and English works in every chat.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Final

from bot.core.maths.limits import MOST_CHARACTERS
from bot.core.maths.spelling import LETTER, WORD, spelt_number, whole

_MOST_WORDS: Final = 14  # in one number
_MOST_WITHOUT_AND: Final = 20
_FEWEST_IN_A_RUN: Final = 3


class Glossary:
    def __init__(
        self, code: str, words: Mapping[str, Sequence[str]], spellings: Mapping[str, Sequence[str]]
    ) -> None:
        """`words` are by their English. `spellings` are parts of number words, by their right one.

        text2num reads the numbers, if it knows the language's `code`. If not, they are in `words`.
        """
        self._code = code
        self._english = _inverted(words)
        self._respelt = _inverted({right: [right, *ways] for right, ways in spellings.items()})
        self._words = re.compile(whole(_any_of(self._english)))
        self._spellings = re.compile(_any_of(self._respelt))

    def in_english(self, text: str) -> str:
        """Words that it does not know stay, so chatter is still chatter."""
        if not self._english or len(text) > MOST_CHARACTERS or not WORD.search(text):
            return text
        text = "".join(map(self._in_digits, re.split(r"(?<=[;\n])", _levelled(text))))
        text = self._words.sub(lambda word: self._english[word[0]], text)
        return re.sub(r", (?=is |equals )", " ", text)  # « six fois neuf, ça fait 54 »

    def _in_digits(self, text: str) -> str:
        words = list(WORD.finditer(text))
        done, after = "", 0
        most = 1 if self._is_run(text) else _MOST_WORDS
        for index, word in enumerate(words):
            found = self._longest(words[index:][:most]) if word.start() >= after else None
            if found:
                number, end = found
                if number == "1" and self._starts_with_talk(text[end:]):
                    number = "one"  # « un instant »: the reader knows that this may be no number
                done, after = _apart(_apart(done, text[after : word.start()]), number), end
        return _apart(done, text[after:])

    def _is_run(self, text: str) -> bool:
        """Word by word, in even steps: « dix neuf huit » is 10 9 8, and not 19 8."""
        parts = re.findall(rf"\d+|{WORD.pattern}", text)
        values = (int(part) if part.isdecimal() else self._value(part) for part in parts)
        numbers = [value for value in values if value is not None]
        steps = {after - before for before, after in pairwise(numbers)}
        has_hyphen = re.search(rf"{LETTER}-{LETTER}", text)
        return len(numbers) >= _FEWEST_IN_A_RUN and len(steps) == 1 and not has_hyphen

    def _starts_with_talk(self, text: str) -> bool:
        word = re.match(rf" ({WORD.pattern})", text)
        return word is not None and self._value(word[1]) is None and not self._words.match(text, 1)

    def _value(self, word: str) -> int | None:
        return spelt_number(self._respelling(word), self._code)

    def _respelling(self, word: str) -> str:
        return self._spellings.sub(lambda part: self._respelt[part[0]], word)

    def _longest(self, words: Sequence[re.Match[str]]) -> tuple[str, int] | None:
        """The number that the first word starts, and where it ends in the text."""
        phrase, end, found, joined = "", words[0].start(), None, False
        for word in words:
            if phrase and word.string[end : word.start()] not in (" ", "-"):
                break
            phrase, end = f"{phrase} {self._respelling(word[0])}".strip(), word.end()
            number = spelt_number(phrase, self._code)
            joined = joined or number is None
            # text2num takes « dix et deux » for 12, but only larger numbers have an "and" in them.
            if number is not None and not (joined and number <= _MOST_WITHOUT_AND):
                found = str(number), end
            if not found or number == 0:  # text2num would take the run "zero one" for 01
                break
        return found


def _apart(before: str, after: str) -> str:
    """Two numbers side by side must not be read as one: `2 hundert` is not 2 100."""
    if re.search(r"\d[ .,'_]?$", before) and re.match(r" ?\d", after):
        return f"{before.rstrip(' ,')}, {after.lstrip()}"
    return before + after


def _levelled(text: str) -> str:
    return re.sub("[^\\S\n]+", " ", unicodedata.normalize("NFC", text).lower().replace("’", "'"))


def _inverted(lists: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """People leave off accents, so each word stands without them as well."""
    exact = {_levelled(each): head for head, items in lists.items() for each in items}
    return {_unaccented(word): head for word, head in exact.items()} | exact


def _unaccented(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def _any_of(words: Mapping[str, str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"

"""Another language's number words and signs, put into the digits and English that the reader knows.

So every guard against a misreading is written once, and English works in every chat.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Final

from bot.core.maths.limits import MOST_CHARACTERS
from bot.core.maths.spelling import WORD, spelt_number, whole

_MOST_WORDS: Final = 14  # in one number
_MOST_WITHOUT_AND: Final = 20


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
        text = self._in_digits(_levelled(text))
        text = self._words.sub(lambda word: self._english[word[0]], text)
        return re.sub(r", (?=is |equals )", " ", text)  # « six fois neuf, ça fait 54 »

    def _in_digits(self, text: str) -> str:
        words = list(WORD.finditer(text))
        done, after = "", 0
        for index, word in enumerate(words):
            found = self._longest(words[index:]) if word.start() >= after else None
            if found:
                done = _apart(_apart(done, text[after : word.start()]), found[0])
                after = found[1]
        return _apart(done, text[after:])

    def _longest(self, words: Sequence[re.Match[str]]) -> tuple[str, int] | None:
        """The number that the first word starts, and where it ends in the text."""
        phrase, end, found, joined = "", words[0].start(), None, False
        for word in words[:_MOST_WORDS]:
            if phrase and word.string[end : word.start()] not in (" ", "-"):
                break
            respelt = self._spellings.sub(lambda part: self._respelt[part[0]], word[0])
            phrase, end = f"{phrase} {respelt}".strip(), word.end()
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

"""Whom a name on a list means: surely, or only perhaps."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Final

from bot.messages.names import tidy_name
from bot.messages.spreadsheet import bare_words, fold
from bot.roster.lists import Entry, in_order
from bot.roster.pupils import Roster

# Mac and DOS letters read as Windows ones. Folded, Таня's "’анЯ" would be Аня, and "INéS" Inés.
_MISREAD: Final = re.compile("[‘’“”…‰]|\xa0[a-z]|[A-Z]{2}[à-þ]|[à-þ][A-Z]")
_SHORTEST_MISSPELT: Final = 6  # letters; Mia and Pia are two people
_MOST_SHARERS: Final = 12  # of one word, who are compared with a name

_Words = tuple[str, ...]


@dataclass(frozen=True)
class Match:
    same: tuple[int, ...] = ()  # called that, but for case and accents
    longer: tuple[int, ...] = ()  # it is how their name starts: Ann, or Ann L., for Ann Lee
    alike: tuple[int, ...] = ()  # part of it is their name, or it is theirs in another order
    misspelt: tuple[int, ...] = ()  # a letter away

    @property
    def everyone(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys((*self.same, *self.longer, *self.alike, *self.misspelt)))


class Matcher:
    """Everything is looked up in an index, so that a long list takes no more than a moment."""

    def __init__(self, roster: Roster) -> None:
        self._names = {id: tidy_name(in_order(each.person.name)[0]) for id, each in roster.items()}
        self._words = {id: words_of(name) for id, name in self._names.items()}
        self._by_words: dict[_Words, list[int]] = defaultdict(list)
        self._by_word: dict[str, list[int]] = defaultdict(list)
        self._by_slip: dict[str, set[int]] = defaultdict(set)
        for id, words in self._words.items():
            self._by_words[words].append(id)
            for word in words:
                self._by_word[word].append(id)
            for slip in _slips(words):
                self._by_slip[slip].add(id)

    def find(self, entry: Entry) -> Match:
        name = tidy_name(entry.name)
        words, surname = words_of(name), {*bare_words(entry.surname)}
        if not name:
            return Match()
        same = self._same(entry.name, words)
        only_surname = {*words} <= surname and len(words) == 1
        if same and not only_surname:
            return Match(same)
        longer, alike = [], []
        sharers = [self._by_word.get(word, []) for word in words]
        for id in sorted({id for each in sharers for id in each[:_MOST_SHARERS]}):
            theirs = self._words[id]
            if len(theirs) == 1 and theirs[0] in surname and theirs[0] != words[0]:
                continue  # Léa Martin is not the boy called Martin
            if words != theirs and _starts(words, theirs) and not only_surname:
                longer.append(id)
            elif _within(words, theirs) or _within(theirs, words):
                alike.append(id)
        misspelt = {id for slip in _slips(words) for id in self._by_slip.get(slip, ())}
        if _MISREAD.search(entry.name) or sharers[0][_MOST_SHARERS:]:
            longer, alike = [], longer + alike
        return Match((), tuple(longer), tuple(alike), tuple(sorted(misspelt)))

    def knows(self, name: str) -> bool:
        return words_of(tidy_name(name)) in self._by_words

    def _same(self, name: str, words: _Words) -> tuple[int, ...]:
        same = self._by_words.get(words, [])
        if _MISREAD.search(name):
            same = [id for id in same if _MISREAD.search(self._names[id].replace("'", "’"))]
        # A list may have lost its accents, but would not have gained them.
        exactly = [id for id in same if fold(self._names[id]) == fold(name)]
        if exactly and not name.isascii():
            return tuple(exactly)
        # DOS's á reads as a space, and is lost from the end of a cell.
        cut = self._by_words.get((*words[:-1], f"{words[-1]}a"), []) if same else []
        return (*same, *(id for id in cut if self._names[id].endswith("á")))


def words_of(name: str) -> _Words:
    return bare_words(name) or (fold(name),)  # a name may be all emoji


def _starts(short: _Words, long: _Words) -> bool:
    rest = zip(short[1:], long[1:], strict=False)
    return short[0] == long[0] and len(short) <= len(long) and all(a in (b, b[:1]) for a, b in rest)


def _within(short: _Words, long: _Words) -> bool:
    return {*short} <= {*long} or _starts(short, long)


def _slips(words: _Words) -> set[str]:
    """Run together, and less each letter: two names that share one of these are a slip apart."""
    name = "".join(words)
    places = range(len(name) if len(name) >= _SHORTEST_MISSPELT else 0)
    return {name, *(name[:at] + name[at + 1 :] for at in places if name[at].isalpha())}

"""The roster as a spreadsheet, out and back in.

Values go out as they are typed after /level. Headings, values and yes or no come back in any of
the bot's languages, since a file may outlive its chat's choice of language.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Final

from bot.core.refusal import Refusal
from bot.messages import spreadsheet
from bot.messages.names import tidy_name
from bot.messages.pickers import value_name
from bot.messages.spreadsheet import fold
from bot.messages.words import Words, languages, words_for
from bot.roster.pupils import SETTINGS, Edit, Pupil, Roster

_ID: Final = "id"
_NAME: Final = "name"
_LOCK: Final = ".locked"
# Each is also the end of its heading's Fluent key.
_COLUMNS: Final = (_ID, _NAME, *(name + half for name in SETTINGS for half in ("", _LOCK)))
# Mac and DOS letters read as Windows ones. Folded, Таня's "’анЯ" would be Аня, and "INéS" Inés.
_MISREAD: Final = re.compile("[‘’“”…]|\xa0[a-z]|[A-Z]{2}[à-þ]|[à-þ][A-Z]")


@dataclass
class Proposal:
    edits: list[Edit] = field(default_factory=list)  # only those that change something
    bad_rows: dict[int, Refusal] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)  # the headings of columns that are not ours
    renamed: dict[int, str] = field(default_factory=dict)  # what the file calls a person instead


def export(roster: Roster, words: Words) -> bytes:
    rows = [[_heading(words, column) for column in _COLUMNS]]
    for pupil in roster.values():
        rows.append([pupil.tag, pupil.person.name])
        for setting in SETTINGS.values():
            lock = words.text("roster-yes" if pupil.is_locked(setting) else "roster-no")
            rows[-1] += [pupil.value(setting), lock]
    return spreadsheet.write(rows, words)


def propose(content: bytes, roster: Roster, words: Words | None = None) -> Proposal:
    """What the file would change. Raises a `file` Refusal if none of it can be read."""
    names = [pupil.person.name for pupil in roster.values()]
    own_headings = [_heading(words or words_for(), column) for column in _COLUMNS]
    rows = spreadsheet.read(content, _headings().keys(), names + own_headings)
    top, columns = _header(rows)
    proposal, matcher = Proposal(), _Matcher(roster)
    headings = zip(rows[top], columns, strict=True)
    proposal.ignored = [tidy_name(cell) for cell, ours in headings if cell and not ours]
    found: dict[int, dict[int, list[Edit]]] = defaultdict(dict)  # by person, then row
    for number, row in enumerate(rows[top + 1 :], top + 2):
        cells = {column: cell for column, cell in zip(columns, row, strict=False) if column}
        if not any(cells.values()) or row == rows[top]:
            continue
        try:
            pupil = matcher.find(cells.get(_ID, ""), cells.get(_NAME, ""))
            if any(row[len(columns) :]):
                raise Refusal("row", "too-long")
            found[pupil.person.id][number] = edits = list(_edits(pupil, cells))
            if edits and fold(cells.get(_NAME, "")) not in ("", fold(pupil.person.name)):
                proposal.renamed[pupil.person.id] = tidy_name(cells[_NAME])
        except Refusal as refusal:
            proposal.bad_rows[number] = refusal
    for person, by_row in found.items():
        first, *others = by_row.values()
        if all(other == first for other in others):
            proposal.edits += first
        else:
            twice = Refusal("row", "twice", name=roster[person].person.name)
            proposal.bad_rows |= dict.fromkeys(by_row, twice)
    return proposal


def _header(rows: Sequence[Sequence[str]]) -> tuple[int, list[str | None]]:
    """Which row it is, and what each of its cells stands for."""
    known = {fold(heading): column for heading, column in _headings().items()}
    for index, row in enumerate(rows[: spreadsheet.TOP_ROWS]):
        columns = [known.get(spreadsheet.as_heading(cell)) for cell in row]
        if {_ID, _NAME} & {*columns} and {*columns} - {_ID, _NAME, None}:
            for column, cell in zip(columns, row, strict=True):
                if column and columns.count(column) > 1:
                    raise Refusal("file", "column-twice", heading=tidy_name(cell))
            return index, columns
    raise Refusal("file", "no-headings")


class _Matcher:
    """Finds whom a row is about, though a spreadsheet may have mangled their id or their name."""

    def __init__(self, roster: Roster) -> None:
        self._by_id = {str(id): pupil for id, pupil in roster.items()}
        self._by_name: dict[str, list[Pupil]] = defaultdict(list)
        for pupil in roster.values():
            self._by_name[fold(pupil.person.name)].append(pupil)

    def find(self, id: str, name: str) -> Pupil:
        number = re.fullmatch(r"(p )?(\d+)", fold(id))
        tagged = self._by_id.get(number[2]) if number else None
        named = self._by_name.get(fold(name), []) if name else []
        if _MISREAD.search(name):
            named = [each for each in named if _MISREAD.search(each.person.name.replace("'", "’"))]
        if named:  # DOS's á reads as a space, and is lost from the end of a cell
            named = named + self._by_name.get(fold(f"{name}á"), [])
        if tagged and (tagged in named or not name):
            return tagged
        # Without its letter, a number may be the teacher's own.
        if tagged and number and number[1]:
            if named:  # as when one column has been sorted without the others
                known = tagged.person.name
                raise Refusal("row", "mismatch", id=tagged.tag, known=known, name=tidy_name(name))
            return tagged
        if len(named) == 1:
            return named[0]
        if named:
            ids = ", ".join(pupil.tag for pupil in named[:4])
            raise Refusal("row", "namesakes", name=tidy_name(name), ids=ids)
        if name or id:
            raise Refusal("row", "stranger", name=tidy_name(name or id))
        raise Refusal("row", "nobody")


def _edits(pupil: Pupil, cells: Mapping[str, str]) -> Iterator[Edit]:
    """An empty cell leaves things as they are."""
    for name, setting in SETTINGS.items():
        typed, ticked = cells.get(name, ""), cells.get(name + _LOCK, "")
        spelling, tick = typed and fold(typed), ticked and fold(ticked)
        value, lock = _values(name).get(spelling), _truths().get(tick)
        if spelling and value is None:
            raise Refusal("row", name, name=pupil.person.name, typed=tidy_name(typed))
        if tick and lock is None:
            raise Refusal("row", "lock", name=pupil.person.name, typed=tidy_name(ticked))
        value = None if value == pupil.value(setting) else value
        lock = None if lock == pupil.is_locked(setting) else lock
        edit = Edit(pupil.person.id, name, value, lock)
        if pupil.is_changed_by(edit):
            yield edit


def _heading(words: Words, column: str) -> str:
    return words.text(f"roster-column-{column}")


def _every_language() -> list[Words]:
    """English comes last, so that it prevails."""
    return [words_for(language) for language in reversed(languages())]


@cache
def _headings() -> Mapping[str, str]:
    return {_heading(words, column): column for words in _every_language() for column in _COLUMNS}


@cache
def _values(setting: str) -> Mapping[str, str]:
    dial = SETTINGS[setting].dial
    spellings = {
        value_name(words, dial, value): value
        for words in _every_language()
        for value in dial.values
    }
    if "off" in dial.values:  # a spreadsheet may make it FALSE
        spellings |= {word: "off" for word, truth in _truths().items() if not truth}
    spellings |= {**dial.aliases, **{value: value for value in dial.values}}
    return {fold(spelling): str(value) for spelling, value in spellings.items()}


@cache
def _truths() -> Mapping[str, bool]:
    said = {"roster-yes": True, "roster-no": False}
    ours = {fold(words.text(key)): said[key] for words in _every_language() for key in said}
    return spreadsheet.truths() | ours

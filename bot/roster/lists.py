"""A school's list: which rows are pupils, what each is called, and which cells are levels.

Nothing else in it gets past here. Its words may be in any of the bot's languages, since a school's
system need not speak the chat's.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import zip_longest
from typing import Final

from bot.core.refusal import Refusal
from bot.messages import spreadsheet
from bot.messages.names import tidy_name
from bot.messages.spreadsheet import as_heading, bare_words, fold
from bot.messages.words import Words
from bot.roster import columns
from bot.roster.columns import FIRST, ID, LAST, LEVEL, LOCK, NAME, PUPIL, ROLE, STANDARD

_TAG: Final = re.compile(r"(p )?(\d+)")
_BULLET: Final = re.compile(r"^(?:\d{1,3}[.)]?\s+|\d{1,3}[.)]|[-–•*]\s+)(?=[^\W\d])")
_ADDRESS: Final = re.compile(r"<?([^\s<>@,;]+)@[^\s<>@,;]+\.[^\s<>@,;]+>?")
_NO_NAME: Final = re.compile(
    r":|\d[-/.]\d|\b20\d\d\b|\d \w+ \d|^[\d\s.,%#*_`=–—-]*$"
)  # a title, a date or a total
_THEN_LEVEL: Final = re.compile(r"(.+?)[\s:–-]+((?:[^\W\d]+ ?|×)\d+)")  # `Ann Lee times 6`

Cells = Sequence[str]


@dataclass(frozen=True)
class Entry:
    row: int
    name: str  # first name first, as far as can be told
    surname: str = ""  # if the list says which part that is
    person: int | None = None  # by our ID
    levels: Mapping[str, str] = field(default_factory=dict)  # as typed, by column
    fault: Refusal | None = None
    doubtful: bool = False  # it reads as a title or a teacher, unless a pupil is called just that
    bare_id: bool = False  # without its P, it may be a teacher's own numbering


@dataclass
class Listing:
    entries: list[Entry] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # the headings of columns that are not ours
    others: list[int] = field(default_factory=list)  # rows that the list says are not pupils
    ours: bool = False  # plainly our own export
    hints: int = 0  # names whose order an email address bears out


def read(content: bytes, names: Sequence[str], words: Words) -> list[Listing]:
    """Each way to read it, the most usual first: several only if it has no headings."""
    own_headings = [columns.heading(words, column) for column in columns.OURS]
    rows = spreadsheet.read(content, columns.headings().keys(), [*names, *own_headings])
    top = _header(rows)
    return _without_headings(rows) if top is None else [_under_headings(rows, top)]


def in_order(name: str) -> tuple[str, str]:
    """`Lee, Ann` and `LEE Ann` with the first name first; and the surname, if it is marked so."""
    last, comma, first = (part.strip() for part in name.partition(","))
    if not comma:
        parts = name.split()
        capitals = next((at for at, part in enumerate(parts) if not part.isupper()), 0)
        last, first = " ".join(parts[:capitals]), " ".join(parts[capitals:])
        if len(last) < 3 or "." in last or not first.istitle():
            return name, ""
    elif bare_words(first) in (("jr",), ("sr",), ("ii",), ("iii",)):
        return name, ""
    return f"{first} {last}".strip(), last if first else ""


def _header(rows: Sequence[Cells]) -> int | None:
    """The row with the most headings, since a title above it may hold one too."""
    best, most = None, 0
    for index, row in enumerate(rows[: spreadsheet.TOP_ROWS]):
        found = [kind for kind in map(columns.named, row) if kind]
        if {ID, NAME, PUPIL, FIRST, LAST} & {*found} and len({*found}) > most:
            best, most = index, len({*found})
    return best


def _under_headings(rows: Sequence[Cells], top: int) -> Listing:
    header, body = rows[top], rows[top + 1 :]
    kinds = _kinds(header, body)
    ignored = [
        tidy_name(cell) for cell, kind in zip(header, kinds, strict=True) if cell and not kind
    ]
    locks = any(kind.endswith(LOCK) for kind in kinds)
    ours = locks and {ID, NAME} <= {*kinds} <= {"", *columns.OURS}
    listing = Listing(ignored=ignored, ours=ours)
    for number, row in enumerate(body, top + 2):
        if len(header) == 1:  # `Lee, Ann` needs no quotes
            row = [", ".join(filter(None, row[:2]))]
        cells: dict[str, str] = {}
        for kind, cell in zip(kinds, row, strict=False):
            if kind and cell:  # two surnames may have a column each
                cells[kind] = f"{cells.get(kind, '')} {cell}".strip()
        if not cells or row == header:
            continue
        if _has_staff(cells.get(ROLE, "")):
            listing.others.append(number)
            continue
        tag = _TAG.fullmatch(fold(cells.get(ID, "")))
        person = int(tag[2]) if tag and (tag[1] or ours) else None
        name, surname = _name(cells, kinds)
        levels = {kind: cells[kind] for kind in cells if kind in columns.LEVELS}
        fault = Refusal("row", "too-long") if any(row[len(header) :]) else None
        entry = Entry(number, name, surname, person, levels, fault, _is_no_pupil(name))
        listing.entries.append(replace(entry, bare_id=bool(tag and not tag[1])))
    return listing


def _kinds(header: Cells, body: Sequence[Cells]) -> list[str]:
    """What each column holds, or nothing if it is of no use to us."""
    kinds = [columns.named(cell) for cell in header]
    for half in (FIRST, LAST):  # or beside `Prénom usuel`, `Nom` would be a whole name
        hinted = (at for at, cell in enumerate(header) if not kinds[at] and _mentions(cell, half))
        if half not in kinds and (index := next(hinted, -1)) >= 0:
            kinds[index] = half
    for index, kind in enumerate(kinds):
        if kind in columns.LEVELS and kinds.count(kind) > 1:
            raise Refusal("file", "column-twice", heading=tidy_name(header[index]))
        if kind == LEVEL:  # a school has levels of its own
            below = (row[index] for row in body if row[index:])
            is_ours = STANDARD not in kinds and any(columns.value(STANDARD, c) for c in below)
            kinds[index] = STANDARD if is_ours else ""
        elif kind in (ID, NAME, PUPIL, FIRST) and kind in kinds[:index]:
            kinds[index] = ""
    return kinds


def _mentions(heading: str, half: str) -> bool:
    """Whether it is about that half of a pupil's name."""
    phrases = ("".join(words) for words in _vocabulary(half))
    found = any(len(phrase) > 5 and phrase in as_heading(heading) for phrase in phrases)
    return found and not _has_staff(heading)


def _has_staff(text: str) -> bool:
    return any((word,) in _vocabulary("staff") for word in bare_words(text))


def _name(cells: Mapping[str, str], kinds: Sequence[str]) -> tuple[str, str]:
    """Name, Nom, Nombre and Имя are the whole name, or the half that has no column of its own."""
    first, last, name, pupil = (_cleaned(cells.get(k, "")) for k in (FIRST, LAST, NAME, PUPIL))
    if FIRST not in kinds and LAST not in kinds:
        return in_order(pupil or name)
    if FIRST not in kinds or LAST not in kinds:
        whole = pupil or name
        if {*bare_words(first or last)} < {*bare_words(whole)} and (first or last or pupil):
            return in_order(whole)
        first, last = (first, whole) if FIRST in kinds else (whole, last)
    return f"{first} {last}".strip(), last


def _cleaned(cell: str) -> str:
    return _BULLET.sub("", _ADDRESS.sub("", cell)).strip()


def _is_no_pupil(name: str) -> bool:
    parts = bare_words(name)
    if _NO_NAME.search(name) or parts in _vocabulary("no-pupil"):
        return True
    return len(parts) > 1 and parts[:1] in _vocabulary("titles")


@cache
def _vocabulary(key: str) -> frozenset[tuple[str, ...]]:
    return frozenset(map(bare_words, columns.listed(key)))


@dataclass
class _Line:
    """A row with no headings over it, sorted by what each cell looks like."""

    number: int
    texts: list[str] = field(default_factory=list)
    person: int | None = None
    levels: dict[str, str] = field(default_factory=dict)
    address: str = ""  # what comes before its @
    only_texts: bool = True


def _sorted(number: int, row: Cells, levels_at: Collection[int]) -> _Line:
    line = _Line(number)
    for index, cell in enumerate(row):
        if not cell:
            continue
        text, tag = _cleaned(cell), _TAG.fullmatch(fold(cell))
        if address := _ADDRESS.search(cell):
            line.address = "".join(bare_words(address[1]))
        if tag and tag[1]:
            line.person = int(tag[2])
        elif (line.texts and index in levels_at) or (not tag and columns.value(STANDARD, cell)):
            line.levels[STANDARD] = cell
        elif (both := _THEN_LEVEL.fullmatch(text)) and columns.value(STANDARD, both[2]):
            line.texts.append(both[1])
            line.levels[STANDARD] = both[2]
        elif text and not (text[0].isdigit() or (line.texts and _NO_NAME.search(text))):
            line.texts.append(text)
            continue
        line.only_texts = False
    return line


def _columns_of_levels(rows: Sequence[Cells]) -> list[int]:
    """The last that holds only Standards. Anywhere else, a bare number might be anything."""
    filled = enumerate({*filter(None, column)} for column in zip_longest(*rows))
    return [at for at, cells in filled if cells and all(columns.value(STANDARD, c) for c in cells)][
        -1:
    ]


def _without_headings(rows: Sequence[Cells]) -> list[Listing]:
    levels_at = _columns_of_levels(rows)
    lines = [_sorted(number, row, levels_at) for number, row in enumerate(rows, 1) if any(row)]
    texts = [text for line in lines for text in line.texts]
    if len(texts) > 3 * spreadsheet.MOST_ROWS:  # any of them might be a pupil
        raise Refusal("file", "too-long", most=spreadsheet.MOST_ROWS)
    widest = max((len(line.texts) for line in lines), default=0)
    if widest < 2:
        return [_read_as(lines, _first_cell)]
    pairs = [line.texts for line in lines if line.texts[1:]]
    ways = [_surname_first, _surname_last]
    whole_names = all(" " in pair[0] for pair in pairs)
    ways.insert(0 if whole_names else 2, _first_cell)
    if all(line.only_texts for line in lines):
        if widest > 2 and len(lines) == 1:
            ways = [_every_cell]
        elif (widest > 2 and len({*texts}) == len(texts)) or (whole_names and len(lines) == 1):
            ways.insert(0, _every_cell)
        elif widest == 2:
            ways.append(_every_cell)
    return [_read_as(lines, way) for way in ways]


_Way = Callable[[Cells], Iterator[tuple[str, str]]]  # from a line's texts to names and surnames


def _first_cell(texts: Cells) -> Iterator[tuple[str, str]]:
    yield in_order(texts[0])


def _every_cell(texts: Cells) -> Iterator[tuple[str, str]]:
    yield from map(in_order, texts)


def _surname_first(texts: Cells) -> Iterator[tuple[str, str]]:
    yield f"{texts[1]} {texts[0]}", texts[0]


def _surname_last(texts: Cells) -> Iterator[tuple[str, str]]:
    yield f"{texts[0]} {texts[1]}", texts[1]


def _read_as(lines: Sequence[_Line], way: _Way) -> Listing:
    listing = Listing()
    for line in lines:
        if not line.texts and line.person is None:
            listing.others.append(line.number)
            continue
        for name, surname in (way if line.texts[1:] else _first_cell)(line.texts or [""]):
            doubtful = _is_no_pupil(name) or (bool(surname) and _is_no_pupil(line.texts[0]))
            entry = Entry(line.number, name, surname, line.person, line.levels, None, doubtful)
            listing.entries.append(entry)
            if surname and (first := bare_words(name)[:1]):
                listing.hints += line.address.startswith(first)
    return listing

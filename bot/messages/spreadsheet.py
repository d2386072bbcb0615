"""CSV that Excel and Sheets open cleanly, and the cells of whatever they save."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final

from bot.core.refusal import Refusal
from bot.messages import workbook
from bot.messages.words import Words

Cell = str | int | float | None

MOST_ROWS: Final = 1000
MOST_COLUMNS: Final = 400  # a gradebook has one for each piece of work
TOP_ROWS: Final = 30  # the headings are among these
_LONGEST_CELL: Final = 80  # characters that are read; a name is shown cut shorter than that
_LONGEST_HEADING: Final = 50

# Opened with the wrong separator, a cell could also begin after any of the others.
_FORMULA: Final = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")
_UNICODE: Final = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Excel calls "CSV", by alphabet. With the Mac's pages or cp850, Windows files get misread.
_CODE_PAGES: Final = {"cp1252": "[À-ÿŒœ’]", "cp1251": "[Ѐ-ӿ]", "cp866": "[Ѐ-ӿ]"}
_SEPARATORS: Final = "\t;|,"  # a comma comes last, since it may be inside a name
_SEP_LINE: Final = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_PIECE: Final = re.compile(r"[^\W\d]+|\d+(?:[.,]\d+)*|[^\s'‘’\"“”\u200b-\u200f\ufe0f\ufeff]")
_WORD: Final = re.compile(r"(?:[^\W_]|[\u0591-\u1fff\u3099\u309a])+")
_UNACCENTED: Final = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_WHOLE: Final = re.compile(r"(\d{1,15})(?:[.,]00?)?")
_EXPONENT: Final = re.compile(r"\d(?:[.,]\d{1,9})?e\+?0?[0-2]")  # a column formatted as 1.20E+02
_TRUTHS: Final = {
    True: "1 x y ✓ ✔ ☑ ✅ 🔒 on true wahr vrai verdadero vero verdadeiro waar sant sand sann tosi"
    " prawda pravda igaz doğru истина істина αληθές",
    False: "0 n ☐ off false falsch faux falso onwaar falskt falsk usann epätosi"
    " fałsz nepravda hamis yanlış ложь хибність ψευδές",
}


def write(rows: Iterable[Sequence[Cell]], words: Words) -> bytes:
    """Give numbers as numbers: text that could be taken for a formula gets a `'` before it."""
    point = words.text("spreadsheet-decimal-point")
    text = io.StringIO()
    # Where numbers have a decimal comma, Excel expects semicolons.
    writer = csv.writer(text, delimiter=";" if point == "," else ",")
    writer.writerows([_written(cell, point) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")  # Excel needs the BOM


def _written(cell: Cell, point: str) -> str:
    if isinstance(cell, str):
        return _FORMULA.sub(r"\1'", cell)
    return "" if cell is None else str(cell).replace(".", point)


def read(content: bytes, headings: Collection[str], names: Collection[str]) -> list[list[str]]:
    """The rows, as a spreadsheet numbers them. Raises a `file` Refusal.

    A file names neither its separator nor its code page. The separator is the one that best brings
    out the `headings`, and the code page is one for the main alphabet of the expected `names`.
    Of a workbook's sheets, it is the first with any of the headings, or else the first.
    """
    wanted = set(map(as_heading, headings)) - {""}
    if content.startswith(workbook.SIGNATURES):
        sheets = workbook.sheets(content, MOST_ROWS, MOST_COLUMNS, _LONGEST_CELL)
        sheet = max(sheets, key=lambda each: _most_in_a_row(each, wanted) > 0, default=[])
        return [[cell and _unguarded(cell) for cell in row] for row in sheet]

    import chardet  # it takes megabytes, and few chats ever send a file

    need = {page: sum(bool(re.search(_CODE_PAGES[page], n)) for n in names) for page in _CODE_PAGES}
    candidates = (*_UNICODE, *(page for page in need if need[page] == max(need.values())))
    found = chardet.detect(content, include_encodings=candidates, no_match_encoding="utf-8")
    text = content.decode(found["encoding"] or "utf-8", "replace").lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text or content.startswith((b"\x89PNG", b"%PDF", b"{\\rtf")):
        raise Refusal("file", "not-text")
    separators = _SEPARATORS
    if declared := _SEP_LINE.match(text):
        text, separators = text[declared.end() :], separators + declared[1].strip('"\r ')
    separator = max(separators, key=lambda each: _fit(text, each, wanted))
    rows: list[list[str]] = []
    try:
        reader = _rows(text, separator, strict=True)
        for row in islice(reader, MOST_ROWS):
            if any(row[MOST_COLUMNS:]):
                raise Refusal("file", "too-wide", most=MOST_COLUMNS)
            rows.append([cell and _unguarded(cell) for cell in row[:MOST_COLUMNS]])
        if any(map(any, reader)):  # a spreadsheet may save any number of empty ones
            raise Refusal("file", "too-long", most=MOST_ROWS)
    except csv.Error:
        raise Refusal("file", "quotes", row=str(len(rows) + 1)) from None
    return rows


def fold(cell: str) -> str:
    """Without what retyping or saving may change: case, spacing, quotes, and the .0 of 4.0."""
    cell = unicodedata.normalize("NFKC", cell)[:_LONGEST_CELL]  # one character may become 18
    cell = cell.casefold().replace("_", " ").rstrip(". ")
    if _EXPONENT.fullmatch(cell):
        cell = f"{float(cell.replace(',', '.')):g}"
    return " ".join(
        str(int(number[1])) if (number := _WHOLE.fullmatch(piece)) else piece
        for piece in _PIECE.findall(cell)
    )


def as_heading(cell: str) -> str:
    """Only its letters and digits, unless it is too long to be one."""
    cell = re.sub(r"\(\w{1,3}\)", "", cell)  # "Apellido(s)"
    return "".join(bare_words(cell)) if len(cell.strip()) <= _LONGEST_HEADING else ""


def bare_words(text: str) -> tuple[str, ...]:
    """Without case, accents or punctuation."""
    text = unicodedata.normalize("NFKD", text[:_LONGEST_CELL]).casefold().translate(_UNACCENTED)
    # Only these marks are accents: in other scripts they are vowels.
    return tuple(_WORD.findall(re.sub("[\u0300-\u036f'‘’ʼ`]", "", text)[:_LONGEST_CELL]))


def truths() -> dict[str, bool]:
    """Ticks, and spreadsheets' own words for TRUE and FALSE, folded."""
    return {fold(word): truth for truth, words in _TRUTHS.items() for word in words.split()}


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    # Strictness is for a quote that is never closed, which would swallow the rows below it.
    if strict:
        text = re.sub(rf'(?<=") +(?=[{re.escape(separator)}\r\n]|$)', "", text)
    lines = io.StringIO(text.replace("\r\r\n", "\r\n"), newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _fit(text: str, separator: str, wanted: Collection[str]) -> tuple[int, int]:
    """How many headings it brings out, and how many rows it divides."""
    top: list[list[str]] = []
    with suppress(csv.Error):
        top.extend(islice(_rows(text, separator), TOP_ROWS))
    return _most_in_a_row(top, wanted), sum(len(row) > 1 for row in top)


def _most_in_a_row(rows: Sequence[Sequence[str]], wanted: Collection[str]) -> int:
    top = (filter(None, row[:MOST_COLUMNS]) for row in rows[:TOP_ROWS])
    return max((sum(as_heading(cell) in wanted for cell in row) for row in top), default=0)


def _unguarded(cell: str) -> str:
    """Without either of the ways to keep a cell as text: `'007` and `="007"`."""
    cell = unicodedata.normalize("NFC", cell.strip())  # a Mac keeps accents apart
    formula = cell.startswith('="') and cell.endswith('"')
    return (cell[2:-1] if formula else cell.removeprefix("'"))[:_LONGEST_CELL]

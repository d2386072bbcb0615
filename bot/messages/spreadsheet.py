"""CSV that Excel and Sheets open cleanly, and whatever they save it as afterwards."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final

from bot.core.refusal import Refusal
from bot.messages.words import Words

Cell = str | int | float | None

# Opened with the wrong separator, a cell could also begin after any of the others.
_FORMULA: Final = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")
_WORKBOOKS: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_UNICODE: Final = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What Excel calls "CSV", by alphabet. With the Mac's pages or cp850, Windows files get misread.
_CODE_PAGES: Final = {"cp1252": "[À-ÿŒœ’]", "cp1251": "[Ѐ-ӿ]", "cp866": "[Ѐ-ӿ]"}
_SEPARATORS: Final = ",;\t|"
_SEP_LINE: Final = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_TOP_ROWS: Final = 30  # the headings are among these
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
    """
    import chardet  # it takes megabytes, and few chats ever send a file

    if content.startswith(_WORKBOOKS):
        raise Refusal("file", "workbook")
    need = {page: sum(bool(re.search(_CODE_PAGES[page], n)) for n in names) for page in _CODE_PAGES}
    candidates = (*_UNICODE, *(page for page in need if need[page] == max(need.values())))
    found = chardet.detect(content, include_encodings=candidates, no_match_encoding="utf-8")
    text = content.decode(found["encoding"] or "utf-8", "replace").lstrip("\ufeff").rstrip("\x1a\0")
    if "\0" in text or content.startswith(b"\x89PNG"):
        raise Refusal("file", "not-text")
    separators = _SEPARATORS
    if declared := _SEP_LINE.match(text):
        text, separators = text[declared.end() :], separators + declared[1].strip('"\r ')
    wanted = set(map(fold, headings))
    separator = max(separators, key=lambda each: _most_in_a_row(text, each, wanted))
    rows: list[list[str]] = []
    try:
        for row in _rows(text, separator, strict=True):
            rows.append([_unguarded(cell) for cell in row])
    except csv.Error:
        raise Refusal("file", "quotes", row=str(len(rows) + 1)) from None
    return rows


def fold(cell: str) -> str:
    """Without what retyping or saving may change: case, spacing, quotes, and the .0 of 4.0."""
    cell = unicodedata.normalize("NFKC", cell).casefold().replace("_", " ").rstrip(". ")
    if re.fullmatch(r"\d(?:[.,]\d{1,9})?e\+?0?[0-2]", cell):  # a column formatted as 1.20E+02
        cell = f"{float(cell.replace(',', '.')):g}"
    pieces = re.findall(r"[^\W\d]+|\d+(?:[.,]\d+)*|[^\s'‘’\"“”\u200b-\u200f\ufe0f\ufeff]", cell)
    numbers = (re.fullmatch(r"(\d{1,15})(?:[.,]00?)?", piece) for piece in pieces)
    return " ".join(
        str(int(number[1])) if number else piece
        for piece, number in zip(pieces, numbers, strict=True)
    )


def truths() -> dict[str, bool]:
    """Ticks, and spreadsheets' own words for TRUE and FALSE, folded."""
    return {fold(word): truth for truth, words in _TRUTHS.items() for word in words.split()}


def _rows(text: str, separator: str, *, strict: bool = False) -> Iterable[list[str]]:
    # Strictness is for a quote that is never closed, which would swallow the rows below it.
    if strict:
        text = re.sub(rf'(?<=") +(?=[{re.escape(separator)}\r\n]|$)', "", text)
    lines = io.StringIO(text.replace("\r\r\n", "\r\n"), newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _most_in_a_row(text: str, separator: str, wanted: Collection[str]) -> int:
    most = 0
    with suppress(csv.Error):
        for row in islice(_rows(text, separator), _TOP_ROWS):
            most = max(most, sum(fold(cell) in wanted for cell in row))
    return most


def _unguarded(cell: str) -> str:
    """Without either of the ways to keep a cell as text: `'007` and `="007"`."""
    cell = cell.strip()
    kept = re.fullmatch(r'="(.*)"', cell)
    return kept[1] if kept else cell.removeprefix("'")

"""CSV that Excel and Sheets open cleanly, and whatever they save it as afterwards."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Final

from bot.messages.words import Words

Cell = str | int | float | None

# Opened with the wrong separator, a cell could also begin after any of the others.
_FORMULA: Final = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")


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

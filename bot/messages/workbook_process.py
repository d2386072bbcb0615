"""A script: a workbook on standard input, and its sheets as JSON on standard output.

calamine makes room for every cell up to a sheet's last, and aborts if it cannot. A file of a few
kilobytes can ask for gigabytes, so it is opened in a process that can be lost.
"""

import io
import json
import sys
from contextlib import suppress


def _limit_memory(most: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS may refuse
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def _text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def main(memory: int, sheets: int, rows: int, columns: int, longest: int) -> None:
    """Each sheet is its rows, or the name of the limit that it is over. No sheets: unreadable."""
    import python_calamine as calamine

    _limit_memory(memory)
    found: list[list[list[str]] | str] = []
    try:
        book = calamine.load_workbook(io.BytesIO(sys.stdin.buffer.read()))
        shown = [
            each.name
            for each in book.sheets_metadata
            if each.visible == calamine.SheetVisibleEnum.Visible
            and each.typ == calamine.SheetTypeEnum.WorkSheet
        ]
        for sheet in map(book.get_sheet_by_name, shown[:sheets]):
            last_row, last_column = sheet.end or (0, 0)
            if last_row >= rows or last_column >= columns:
                found.append("too-long" if last_row >= rows else "too-wide")
            else:
                cells = sheet.to_python(skip_empty_area=False)
                found.append([[_text(cell)[:longest] for cell in row] for row in cells])
    except calamine.CalamineError as error:
        found += ["too-long"] if "limit" in str(error) else []
    json.dump(found, sys.stdout)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""The cells of an .xlsx, .xls or .ods file."""

import io
import json
import subprocess
import sys
import zipfile
from typing import Final

from bot.core.refusal import Refusal
from bot.messages import workbook_process

_ZIP: Final = b"PK\x03\x04"
SIGNATURES: Final = (_ZIP, b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
MOST_UNPACKED: Final = 10_000_000  # bytes
_MOST_MEMORY: Final = 128 * 2**20
_MOST_SHEETS: Final = 10
_SECONDS: Final = 5

Rows = list[list[str]]


def sheets(content: bytes, rows: int, columns: int, longest: int) -> list[Rows]:
    """Those that are shown, hold something and are within the limits. Raises a `file` Refusal."""
    too_much = Refusal("file", "unpacks", most=MOST_UNPACKED // 10**6, rows=rows)
    if content.startswith(_ZIP) and _unpacked(content) > MOST_UNPACKED:
        raise too_much
    limits = map(str, (_MOST_MEMORY, _MOST_SHEETS, rows, columns, longest))
    script = [sys.executable, "-P", workbook_process.__file__, *limits]
    try:
        done = subprocess.run(script, input=content, capture_output=True, timeout=_SECONDS)
    except subprocess.TimeoutExpired:
        raise too_much from None
    if done.returncode not in (0, 1) or b"MemoryError" in done.stderr:
        raise too_much
    found: list[Rows | str] = [] if done.returncode else json.loads(done.stdout)
    if not found:
        raise Refusal("file", "workbook")
    filled = [sheet for sheet in found if any(map(any, sheet))]
    if filled and isinstance(over := filled[0], str):  # a later one may be some other data
        raise Refusal("file", over, most=rows if over == "too-long" else columns)
    return [sheet for sheet in filled if not isinstance(sheet, str)]


def _unpacked(content: bytes) -> int:
    """As declared. One that lies meets the limits on memory and time."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise Refusal("file", "workbook") from None

"""Reading `.env`, however an editor saved it. No message quotes a value: it may be a token."""

import codecs
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import parse_stream

from bot.ports import CannotStart

# Notepad adds .txt unless it is told not to, and Windows then hides that.
NAMES = (".env", ".env.txt")

ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
STRAIGHT_QUOTES = str.maketrans("“”„‘’", '"""\'\'')


@dataclass(frozen=True)
class EnvFile:
    path: Path | None = None
    values: dict[str, str] = field(default_factory=dict, repr=False)  # by lower-case name
    notes: list[str] = field(default_factory=list)  # what looks like a slip


def read_env_file(folder: Path, known: Collection[str]) -> EnvFile:
    paths = [folder / name for name in NAMES if (folder / name).is_file()]
    if not paths:
        return EnvFile(notes=_example_filled_in(folder / ".env.example"))
    found = EnvFile(
        paths[0], notes=[f"{path.name} is ignored: .env is used." for path in paths[1:]]
    )
    for where, name, value in _lines(paths[0]):
        if name not in known:
            for meant in get_close_matches(name, known, n=1, cutoff=0.8):
                found.notes.append(f"{where} is ignored. Did you mean {meant.upper()}?")
        elif value:  # the example's blank line must not undo a token pasted above it
            if found.values.get(name, value) != value:
                found.notes.append(f"{where} sets {name.upper()} again, and is the one used.")
            found.values[name] = value
    return found


def _example_filled_in(example: Path) -> list[str]:
    with suppress(CannotStart):
        if any(value for _, _, value in _lines(example)):
            return [f"{example.name} has been filled in, but is never read. Rename it to .env."]
    return []


def _lines(path: Path) -> Iterator[tuple[str, str, str]]:
    try:
        text = _decode(path.read_bytes())
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None
    # One line at a time, or a quote left open would swallow the settings after it.
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        where = f"Line {number} of {path.name}"
        for binding in parse_stream(io.StringIO(visible(line).translate(STRAIGHT_QUOTES))):
            if binding.error or (binding.key and binding.value is None):
                raise CannotStart(
                    f"{where} should look like NAME=value, with any quotes in pairs. "
                    "To make it a comment, start it with #."
                )
            if binding.key and binding.value is not None:
                yield where, binding.key.lower(), binding.value.strip()


def _decode(data: bytes) -> str:
    for marks, encoding in ENCODINGS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    # `echo ... >> .env` in Windows PowerShell adds UTF-16 to a UTF-8 file: ASCII between NULs.
    data = data.replace(b"\0", b"").removeprefix(codecs.BOM_UTF8).rstrip(b"\x1a")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def visible(text: str) -> str:
    """Without the zero-width marks that come along with text copied from a chat or a web page."""
    return "".join(character for character in text if unicodedata.category(character) != "Cf")

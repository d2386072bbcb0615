"""Reading `.env`, however an editor saved it. No message quotes a value: it may be a token."""

import io
import logging
import re
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from dotenv import dotenv_values

from bot.ports import CannotStart

# Notepad adds .txt unless it is told not to, and Windows then hides that.
NAMES = (".env", ".env.txt")

# Notepad's. One accent is too little to choose between code pages by, so there is only one.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")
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
    ignored = [f"{path.name} is ignored: .env is used." for path in paths[1:]]
    found = EnvFile(paths[0], notes=ignored)
    for where, name, value in _lines(paths[0]):
        if name not in known:
            found.notes.extend(misspelt(where, name, known))
        elif value:  # the example's blank line must not undo a token pasted above it
            if found.values.get(name, value) != value:
                found.notes.append(f"{where} sets {name.upper()} again, and is the one used.")
            found.values[name] = value
    return found


def misspelt(where: str, name: str, known: Collection[str]) -> Iterator[str]:
    for meant in get_close_matches(name, known, n=1, cutoff=0.8):
        yield f"{where} is ignored. Did you mean {meant.upper()}?"


def _example_filled_in(example: Path) -> list[str]:
    with suppress(CannotStart):
        if any(value for _, _, value in _lines(example)):
            return [f"{example.name} has been filled in, but is never read. Rename it to .env."]
    return []


def _lines(path: Path) -> Iterator[tuple[str, str, str]]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise CannotStart(f"Cannot read {path}: {error.strerror}. Check its permissions.") from None
    import chardet  # it takes megabytes, which a folder with no such file is spared

    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
    # `echo ... >> .env` in Windows PowerShell leaves a NUL after each letter.
    text = re.sub("[\0\x1a]", "", visible(data.decode(encoding, "replace")))
    logging.getLogger("dotenv").setLevel(logging.ERROR)  # it would call every bad line "line 1"
    # One line at a time, or a quote left open would swallow the settings after it.
    for number, line in enumerate(re.split(r"\r\n?|\n", text.translate(STRAIGHT_QUOTES)), start=1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        where = f"Line {number} of {path.name}"
        found = dotenv_values(stream=io.StringIO(line), interpolate=False)
        name, value = next(iter(found.items()), ("", None))
        if value is None:
            raise CannotStart(
                f"{where} should look like NAME=value, with any quotes in pairs. "
                "To make it a comment, start it with #."
            )
        if "\N{REPLACEMENT CHARACTER}" in value:
            raise CannotStart(f"{where} has a letter that cannot be read. Save the file as UTF-8.")
        yield where, name.lower(), value.strip()


def visible(text: str) -> str:
    """Without the zero-width marks that come along with text copied from a chat or a web page."""
    return "".join(character for character in text if unicodedata.category(character) != "Cf")

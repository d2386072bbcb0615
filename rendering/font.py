"""The one typeface: measuring it, and finding what it can write."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from math import ceil
from pathlib import Path
from typing import Final

import fontpkg  # type: ignore[import-untyped]
from PIL import ImageFont

SMALLEST: Final = 30  # 11 px on a phone
CAP_HEIGHT: Final = 0.705  # of capitals and digits, as a part of the type size
UNDERLINE: Final = "\u0332"  # goes before the digit that it is under
LEADING: Final = 1.16  # from one line to the next
PADDING: Final = 4  # pixels that a text's image is wider than the text

_LINE_HEIGHT: Final = 1.36  # with room for accents and tails
_TINIEST: Final = 8
_SQUEEZED: Final = 26  # for a name that would otherwise be cut
_DRAWN: Final = {"★": 1.0, UNDERLINE: 0.0}
_WEIGHT: Final = 850
_MEASURING_SIZE: Final = 200
_NO_CHARACTER: Final = "\uffff"


@cache
def _file() -> Path:
    return Path(fontpkg.path("Nunito"))


@lru_cache(maxsize=16)  # each takes a third of a megabyte
def font(size: int, *, kerned: bool = True) -> ImageFont.FreeTypeFont:
    """One glyph alone needs no kerning, and is drawn twice as fast without."""
    layout = None if kerned else ImageFont.Layout.BASIC
    face = ImageFont.truetype(_file(), size, layout_engine=layout)
    face.set_variation_by_axes([_WEIGHT])
    return face


@lru_cache(maxsize=8192)
def _advance(character: str, following: str) -> float:
    """In ems, kerned. The font has no ★ or underline, so those are drawn."""
    if character in _DRAWN:
        return _DRAWN[character]
    face, after = font(_MEASURING_SIZE), "" if following in _DRAWN else following
    return (face.getlength(character + after) - _length(after)) / _MEASURING_SIZE


@lru_cache(maxsize=1024)
def _length(character: str) -> float:
    return font(_MEASURING_SIZE).getlength(character)


def advances(text: str) -> Iterator[float]:
    return map(_advance, text, [*text[1:], ""])


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    return sum(advances(text))


def measure(text: str, size: float) -> float:
    return _ems(text) * size


def size_to_fit(text: str, width: float, largest: int) -> int:
    """The largest even type size at which the text fits, but never under SMALLEST."""
    return max(SMALLEST, min(largest, int(width / max(_ems(text), 0.01)) // 2 * 2))


@lru_cache(maxsize=2048)
def cut(text: str, size: int, width: float) -> str:
    """The text, or as much as fits before an ellipsis."""
    if measure(text, size) <= width:
        return text
    ends = range(1, len(text))
    fitting = bisect(ends, width, key=lambda end: measure(text[:end] + "…", size))
    return text[:fitting].rstrip() + "…"


def fit_name(name: str, width: float, largest: int) -> tuple[str, int]:
    """A name and its type size. Names, unlike our own words, may be cut."""
    size = size_to_fit(name, width, largest)
    for size_tried in (size, _SQUEEZED):
        if measure(name, size_tried) <= width:
            return name, size_tried
    return cut(name, size, width), size


def depth(lines: int, size: int) -> int:
    return ceil(size * (_LINE_HEIGHT + (lines - 1) * LEADING))


def wrap(text: str, size: int, width: float) -> list[str]:
    """A word that is too long for a line is left whole."""
    lines: list[str] = []
    for word in filter(None, text.replace("\n", " ").split(" ")):
        if lines and measure(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines or [""]


@lru_cache(maxsize=1024)
def fit(text: str, width: float, height: float, largest: int) -> tuple[str, int]:
    """The text in lines, and the largest type size at which all of it fits, however small."""
    room = width - PADDING - 1
    for size in range(largest, _TINIEST - 1, -2):
        lines = wrap(text, size, room)
        if depth(len(lines), size) <= height + 1 and all(measure(x, size) <= room for x in lines):
            break
    return "\n".join(lines), size


@lru_cache(maxsize=4096)
def _glyph(character: str) -> int:
    return hash(bytes(font(12).getmask(character)))


def can_write(character: str) -> bool:
    # Marks are left out because they stack without limit; composed letters have none.
    kind = unicodedata.category(character)[0]
    return kind not in "CM" and _glyph(character) != _glyph(_NO_CHARACTER)


@lru_cache(maxsize=4096)
def writable(name: str) -> str:
    """A name without the ornaments that the font lacks; empty if it lacks any of its letters."""
    kept = ""
    for character in unicodedata.normalize("NFC", " ".join(name.split())):
        plain = character if can_write(character) else unicodedata.normalize("NFKC", character)
        if all(map(can_write, plain)):
            kept += plain
        elif character.isalnum():
            return ""
    shown = " ".join(kept.split())
    return shown if shown == name or any(map(str.isalnum, shown)) else ""

"""Players' names, made fit to stand in a line of a message."""

import unicodedata
from collections.abc import Collection
from itertools import count
from typing import Final

LONGEST_NAME: Final = 32
_JOINERS: Final = "\u200c\u200d"  # emoji and several scripts need them


def tidy_name(name: str) -> str:
    """As typed, less what would break the line, turn it round, or pass for a win."""
    kept = "".join(c for c in " ".join(name.replace("🏆", " ").split()) if _is_shown(c)).strip()
    return shortened(kept, LONGEST_NAME)


def shortened(name: str, longest: int) -> str:
    return name if len(name) <= longest else name[: longest - 1].rstrip() + "…"


def distinct(name: str, taken: Collection[str]) -> str:
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if each not in taken)


def _is_shown(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in ("Cc", "Cf", "Cs")

"""How much the reader takes on. Beyond these it refuses before doing any work."""

from typing import Final

from bot.core.maths.characters import plain
from bot.core.refusal import Refusal

MOST_CHARACTERS: Final = 200  # in a message
MOST_NUMBERS: Final = 16  # in a link
BIGGEST: Final = 9999  # in a link


def too_long() -> Refusal:
    return Refusal("unreadable", "too-long", most=MOST_CHARACTERS)


def starts_as_maths(text: str) -> bool:
    """For a message too long to read: is it figures and signs, rather than talk?"""
    start = "".join(plain(text[:MOST_CHARACTERS]).split())
    maths = sum(character in "0123456789+-×x*/=^()[]{}" for character in start)
    return maths * 2 > len(start) and any(character in "0123456789([{" for character in start)

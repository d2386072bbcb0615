"""What both lessons share: hints in three steps, typing instead of tapping, and refusals."""

import re
from typing import Final

from bot.core.refusal import Refusal
from bot.games.pages import ASK, Signpost
from bot.messages.structure import Line, Row
from bot.messages.words import Words

LAST_HINT: Final = 3
_HINT = re.compile(r"/?hint ?([1-3])?", re.IGNORECASE)


def hint_asked(reply: str) -> int:
    """Which hint a reply asks for, or 0."""
    asked = _HINT.fullmatch(reply)
    return int(asked[1] or 1) if asked else 0


def is_attempt(reply: str) -> bool:
    return reply not in ("", ASK) and not hint_asked(reply)


def help_row(signs: Signpost, hinted: int) -> Row:
    typing = signs.button("practice-type", ASK)
    if hinted >= LAST_HINT:
        return (typing,)
    return typing, signs.button("practice-hint", f"hint{hinted + 1}", hinted=hinted)


def refused(refusal: Refusal, words: Words) -> tuple[Line, ...]:
    return words.lines(f"refused-{refusal.name}", **refusal.facts)

"""What practice has in every game: hints in three steps, typing for tapping, and refusals."""

import re
from typing import Final

from bot.games.pages import ASK, PageButtons
from bot.messages.structure import Row

LAST_HINT: Final = 3
_HINT = re.compile(r"/?hint ?([1-3])?", re.IGNORECASE)


def hint_asked(reply: str) -> int:
    """Which hint a reply asks for, or 0."""
    asked = _HINT.fullmatch(reply)
    return int(asked[1] or 1) if asked else 0


def is_attempt(reply: str) -> bool:
    return reply not in ("", ASK) and not hint_asked(reply)


def help_row(buttons: PageButtons, hinted: int) -> Row:
    typing = buttons.button("practice-type", ASK)
    if hinted >= LAST_HINT:
        return (typing,)
    return typing, buttons.button("practice-hint", f"hint{hinted + 1}", hinted=hinted)

"""Worked examples, drawn side by side for a page of the rules."""

from dataclasses import dataclass
from typing import Final

from bot.core.colonyz.view import ColonyView
from bot.core.plyt.view import MountainView

MOST_EXAMPLES: Final = 4


@dataclass(frozen=True)
class Example:
    """A close-up: a small Colony with its newest link, or a move with its card or dice."""

    caption: str  # up to about 70 characters
    view: MountainView | ColonyView
    allowed: bool = True  # False marks a counter-example with a cross


@dataclass(frozen=True)
class Sheet:
    title: str
    examples: tuple[Example, ...]  # from one to MOST_EXAMPLES

"""What a player has asked for, as plain numbers."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from bot.core.colonyz.colony import STAR, Face
from bot.core.colonyz.placement.board import Cells

MOST_NAMED: Final = 9999  # the largest number that a ★ can stand for


@dataclass(frozen=True)
class Wanted:
    numbers: tuple[int, ...]  # as written, left to right
    flipped: tuple[Face, ...]
    step: int | None = None  # a sequence's, always positive; None for an equation
    marked: tuple[int, ...] = ()  # must be Colony Bugz
    stars: tuple[int, ...] = ()  # must be ★s, flipped or in the Colony
    spot: Cells = 0  # must hold a new Bug

    @cached_property
    def flipped_stars(self) -> int:
        return self.flipped.count(STAR)

    @cached_property
    def lacking(self) -> Counter[int]:
        """The numbers that must come from the Colony or from a ★."""
        unflipped = Counter(self.numbers) - Counter(self.flipped)
        return unflipped | Counter(self.marked) | Counter(self.stars)

"""The mountain: one trail winding inward through rings, which the rules call levels."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Final

FOOT: Final = 0  # where climbers start: off the mountain, beside square 1


@dataclass(frozen=True)
class Mountain:
    rings: tuple[int, ...]  # how many squares each level has, lowest first
    check_points: tuple[int, ...]

    @property
    def summit(self) -> int:
        return sum(self.rings) + 1

    def squares(self, level: int) -> range:
        """The squares of a level, counted from 1. There are none above or below the rings."""
        if not 1 <= level <= len(self.rings):
            return range(0)
        first = sum(self.rings[: level - 1]) + 1
        return range(first, first + self.rings[level - 1])

    def level(self, square: int) -> int:
        """0 at the foot, and one more than the top ring at the summit."""
        return sum(square > sum(self.rings[:below]) for below in range(len(self.rings) + 1))

    def arc(self, square: int) -> tuple[Fraction, Fraction]:
        """Where a square starts and ends, in turns from the line on which every ring starts."""
        ring = self.squares(self.level(square))
        index = ring.index(square)
        return Fraction(index, len(ring)), Fraction(index + 1, len(ring))

    def touching(self, square: int, level: int) -> tuple[int, ...]:
        """The squares of `level` whose arcs overlap this square's by more than a point."""
        start, end = self.arc(square)
        arcs = ((other, self.arc(other)) for other in self.squares(level))
        return tuple(other for other, arc in arcs if arc[0] < end and start < arc[1])


FULL_CLIMB: Final = Mountain(
    rings=(40, 32, 24, 16),
    check_points=(5, 12, 19, 27, 34, 43, 50, 57, 64, 71, 77, 84, 91, 99, 105, 110),
)
SHORT_CLIMB: Final = Mountain(rings=(24, 16), check_points=(5, 12, 19, 27, 33, 38))

"""Where things are on the mountain, in pixels from its summit.

Every square lies between two rays from the summit, at exactly the turns that `Mountain.arc` gives.
Only distances along the rays are bent to look natural, so what touches is never changed.
"""

from functools import lru_cache
from math import cos, sin, tau
from typing import Final

from bot.core.plyt.mountain import FOOT, Mountain
from rendering.shapes import Box, Point, polar

# The summit is above the middle, so the slopes that face the viewer show their cliffs.
LAND: Final = Box(-540, -456, 540, 554)
START_LINE: Final = 3 / 8  # towards the bottom left corner, which has room for the camp
CAMP: Final[Point] = (-440, 486)


class Geometry:
    def __init__(self, mountain: Mountain) -> None:
        self.mountain = mountain
        self.levels = len(mountain.rings)
        roomy = self.levels <= 2
        self.peak = 170 if roomy else 116
        self.scale = 1.4 if roomy else 1.0  # of the trail and whatever stands on it
        self._level_width = ((454 if roomy else 478) - self.peak) / self.levels
        self._lean = 20 if roomy else 11.5
        self._turns = {
            square: (START_LINE + float(start), START_LINE + float(end))
            for square in range(1, mountain.summit)
            for start, end in [mountain.arc(square)]
        }
        self.centres = {FOOT: CAMP, mountain.summit: (0.0, 0.0)} | {
            square: self.on_trail(mountain.level(square), self.middle(square))
            for square in range(1, mountain.summit)
        }

    def turns(self, square: int) -> tuple[float, float]:
        return self._turns[square]

    def middle(self, square: int) -> float:
        return sum(self.turns(square)) / 2

    def stance(self, square: int) -> tuple[float, float]:
        """The scale and the turn of whatever stands on a square. The summit has more room."""
        if square == self.mountain.summit:
            return self.scale * 1.4, 0
        return self.scale, self.middle(square)

    def edge(self, level: int, turn: float) -> float:
        """How far out a level reaches. The level above the top ring is the summit."""
        angle, below = turn * tau, self.levels + 1 - level
        spurs = 0.018 * cos(6 * angle + 0.3) + 0.009 * sin(7 * angle + 2.2)
        reach = (self.peak + below * self._level_width) * (1.025 + 0.025 * cos(2 * angle) + spurs)
        return reach + below * self._lean * sin(angle)

    def cliff(self, turn: float) -> float:
        """How much of the drop below an edge shows: most on the side that faces the viewer."""
        return (1.15 + 1.15 * sin(turn * tau)) * self._lean + 3

    def trail_radius(self, level: int, turn: float) -> float:
        return (self.edge(level, turn) + self.edge(level + 1, turn) + self.cliff(turn)) / 2

    def trail_width(self, square: int) -> float:
        return (48 if self.mountain.level(square) < 4 else 56) * self.scale

    def on_trail(self, level: int, turn: float, outward: float = 0) -> Point:
        return polar(self.trail_radius(level, turn) + outward, turn)

    def stretch(self, square: int, turns: tuple[float, float], outward: float) -> list[Point]:
        """A line that follows the trail on a square's level."""
        level, (start, end) = self.mountain.level(square), turns
        return [self.on_trail(level, start + (end - start) * n / 4, outward) for n in range(5)]

    def paving(
        self, square: int, turns: tuple[float, float] | None = None, kerb: float = 0
    ) -> list[Point]:
        """The outline of a square's piece of the trail, or of the part between two turns."""
        start, end = turns or self.turns(square)
        half_width = self.trail_width(square) / 2 + kerb
        outer = self.stretch(square, (start, end), half_width)
        return [*outer, *self.stretch(square, (end, start), -half_width)]


@lru_cache(maxsize=4)
def geometry_of(mountain: Mountain) -> Geometry:
    return Geometry(mountain)

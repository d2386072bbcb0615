"""Where things are on the mountain, in pixels from its centre.

Every square lies between two rays from the centre, at exactly the turns that `Mountain.arc` gives.
Only distances from the centre are bent to look natural, so what touches is never changed.
"""

from functools import lru_cache
from math import cos, sin, tau
from typing import Final

from bot.core.plyt.mountain import FOOT, Mountain
from rendering.shapes import Point, polar

LAND_HEIGHT: Final = 1010
START_LINE: Final = 3 / 8  # towards the bottom left corner, which has room for the camp
CAMP: Final[Point] = (-432, 428)

_RIM: Final = 480


class Survey:
    def __init__(self, mountain: Mountain) -> None:
        self.mountain = mountain
        self.levels = len(mountain.rings)
        roomy = self.levels <= 2
        self.peak = 168 if roomy else 108
        self.level_width = (_RIM - self.peak) / self.levels
        self.trail_width = 78 if roomy else 54
        self.scale = self.trail_width / 54  # of whatever stands on a square
        self.centres = {FOOT: CAMP, mountain.summit: (0.0, 0.0)} | {
            square: self.on_trail(mountain.level(square), self.middle(square))
            for square in range(1, mountain.summit)
        }

    def turns(self, square: int) -> tuple[float, float]:
        start, end = self.mountain.arc(square)
        return START_LINE + float(start), START_LINE + float(end)

    def middle(self, square: int) -> float:
        return sum(self.turns(square)) / 2

    def edge(self, level: int, turn: float) -> float:
        """How far out a level reaches. The level above the top ring is the summit."""
        angle = turn * tau
        radius = _RIM - (level - 1) * self.level_width
        spurs = 0.016 * cos(7 * angle + 0.9) + 0.012 * sin(3 * angle + 0.4)
        return radius * (1 + 0.028 * (1 + cos(2 * angle)) + spurs)

    def cliff(self, turn: float) -> float:
        """How much of the drop below an edge shows: most on the side that faces the viewer."""
        return (11 + 6 * sin(turn * tau)) * self.scale

    def trail_radius(self, level: int, turn: float) -> float:
        return (self.edge(level, turn) + self.edge(level + 1, turn) + self.cliff(turn)) / 2

    def on_trail(self, level: int, turn: float, outward: float = 0) -> Point:
        return polar(self.trail_radius(level, turn) + outward, turn)


@lru_cache(maxsize=4)
def survey_of(mountain: Mountain) -> Survey:
    return Survey(mountain)

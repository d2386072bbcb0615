"""The mountain's slopes, lit from the top left: meadow, forest, rock and snow."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import cos, sin, tau
from random import Random
from typing import Final, NamedTuple

from rendering.palette import EARTH, FOREST, MEADOW, ROCK, SLATE, SNOW, Rgb
from rendering.pen import Pen
from rendering.plyt import scenery
from rendering.plyt.geometry import Geometry
from rendering.shapes import Point, polar

Ornament = Callable[[Pen, Point, float], None]

LAKE: Final[Point] = (484, 508)
_SUN: Final = 0.58


class Zone(NamedTuple):
    ground: Sequence[Rgb]
    cliff: Sequence[Rgb]
    ornament: Ornament
    clump: tuple[int, ...]  # how many ornaments stand together, to be chosen from


_ZONES: Final = (
    Zone(MEADOW[:3], EARTH, scenery.flower, (0, 0, 1)),
    Zone(FOREST[:3], FOREST[2:4], scenery.pine, (2,)),
    Zone(ROCK[:3], (ROCK[2], ROCK[3], SLATE), scenery.crag, (0, 1, 2)),
    Zone(SNOW[:3], SNOW[2:], scenery.crag, (0,)),
)
_LOWLAND: Final[Sequence[tuple[Ornament, Point, float]]] = (
    (scenery.tree, (-486, -398), 58),
    (scenery.tree, (-428, -372), 46),
    (scenery.tree, (-502, -318), 44),
    (scenery.flower, (-352, -420), 44),
    (scenery.sheep, (400, -410), 54),
    (scenery.sheep, (482, -372), 60),
    (scenery.flower, (500, -300), 44),
    (scenery.tree, (502, 346), 52),
    (scenery.tree, (340, 514), 46),
    (scenery.tent, (-498, 396), 56),
)


def lit(shades: Sequence[Rgb], turn: float, shift: float = 0) -> Rgb:
    """The shade of a slope that faces this way."""
    darkness = (1 - cos((turn - _SUN) * tau)) / 2 + shift
    return shades[max(0, min(len(shades) - 1, int(darkness * len(shades))))]


def _zone(geometry: Geometry, level: int) -> Zone:
    """A short climb starts in the forest, and has snow only on its summit."""
    return _ZONES[min(level - (geometry.levels >= len(_ZONES)), len(_ZONES) - 1)]


def draw_terrain(pen: Pen, geometry: Geometry) -> None:
    scatter = Random(1)
    _lowland(pen, geometry)
    for level in range(1, geometry.levels + 1):
        _level(pen, geometry, level, scatter)
    scenery.peak(pen, geometry.peak)
    ornaments = [*_LOWLAND, *_ornaments(geometry, scatter)]
    # Furthest first, so that the nearer ones stand in front.
    for draw, at, size in sorted(ornaments, key=lambda ornament: ornament[1][1]):
        draw(pen, at, size)


def _lowland(pen: Pen, geometry: Geometry) -> None:
    pen.fill(MEADOW[1])
    turns = [step / 40 for step in range(40)]
    shadow = [polar(geometry.edge(1, t) + geometry.cliff(t), t, (30, 20)) for t in turns]
    pen.shape(shadow, MEADOW[3])
    scenery.lake(pen, LAKE)


def _level(pen: Pen, geometry: Geometry, level: int, scatter: Random) -> None:
    """A terrace with one facet for each square, on top of its cliff."""
    zone = _zone(geometry, level)
    squares = geometry.mountain.squares(level)
    for square in squares:
        start, end = geometry.turns(square)
        crease = start + (end - start) * scatter.uniform(0.3, 0.7)
        feet = [
            polar(geometry.edge(level, turn) + geometry.cliff(turn) * drop, turn)
            for turn, drop in ((start, 0.8), (crease, scatter.uniform(1, 1.4)), (end, 0.8))
        ]
        for (one, other), shift in zip(pairwise(feet), (0.15, -0.35), strict=True):
            pen.shape([(0, 0), one, other], lit(zone.cliff, start, shift))
    for square in squares:
        start, end = geometry.turns(square)
        rim = [polar(geometry.edge(level, turn), turn) for turn in (start, end)]
        pen.shape([(0, 0), *rim], lit(zone.ground, start, 0.17 if square % 2 else -0.17))


def _ornaments(geometry: Geometry, scatter: Random) -> Iterator[tuple[Ornament, Point, float]]:
    """Beside the trail, where they hide least of it."""
    for square in range(1, geometry.mountain.summit):
        level = geometry.mountain.level(square)
        zone = _zone(geometry, level)
        start, end = geometry.turns(square)
        count = scatter.choice(zone.clump)
        for n in range(count):
            turn = start + (end - start) * (n + scatter.uniform(0.3, 0.7)) / count
            size = (scatter.uniform(34, 44) + 10 * sin(turn * tau)) * geometry.scale
            outward = geometry.trail_width(square) / 2 + size * (0.4 + 0.2 * sin(turn * tau) ** 3)
            yield zone.ornament, geometry.on_trail(level, turn, outward), size

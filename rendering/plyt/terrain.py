"""The mountain's slopes, lit from the top left: meadow, forest, rock and snow."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import cos, sin, tau
from random import Random
from typing import Final, NamedTuple

from rendering.palette import EARTH, FOREST, MEADOW, ROCK, SLATE, SNOW, Rgb
from rendering.pen import Pen
from rendering.plyt import scenery
from rendering.plyt.geometry import Survey
from rendering.shapes import Point, polar

Ornament = Callable[[Pen, Point, float], None]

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


def _zone(survey: Survey, level: int) -> Zone:
    """A short climb starts in the forest, and has snow only on its summit."""
    return _ZONES[min(level - (survey.levels >= len(_ZONES)), len(_ZONES) - 1)]


def draw_terrain(pen: Pen, survey: Survey) -> None:
    scatter = Random(1)
    _lowland(pen, survey)
    for level in range(1, survey.levels + 1):
        _level(pen, survey, level, scatter)
    scenery.peak(pen, survey.peak)
    # Furthest first, so that the nearer ones stand in front.
    for draw, at, size in sorted([*_LOWLAND, *_ornaments(survey, scatter)], key=lambda o: o[1][1]):
        draw(pen, at, size)


def _lowland(pen: Pen, survey: Survey) -> None:
    pen.fill(MEADOW[1])
    turns = [step / 40 for step in range(40)]
    pen.shape([polar(survey.edge(1, t) + survey.cliff(t), t, (30, 20)) for t in turns], MEADOW[3])
    scenery.lake(pen, (484, 508))


def _level(pen: Pen, survey: Survey, level: int, scatter: Random) -> None:
    """A terrace with one facet for each square, on top of its cliff."""
    zone = _zone(survey, level)
    squares = survey.mountain.squares(level)
    for square in squares:
        start, end = survey.turns(square)
        crease = start + (end - start) * scatter.uniform(0.3, 0.7)
        feet = [
            polar(survey.edge(level, turn) + survey.cliff(turn) * drop, turn)
            for turn, drop in ((start, 0.8), (crease, scatter.uniform(1, 1.4)), (end, 0.8))
        ]
        for (one, other), shift in zip(pairwise(feet), (0.15, -0.35), strict=True):
            pen.shape([(0, 0), one, other], lit(zone.cliff, start, shift))
    for square in squares:
        start, end = survey.turns(square)
        rim = [polar(survey.edge(level, turn), turn) for turn in (start, end)]
        pen.shape([(0, 0), *rim], lit(zone.ground, start, 0.17 if square % 2 else -0.17))


def _ornaments(survey: Survey, scatter: Random) -> Iterator[tuple[Ornament, Point, float]]:
    """Beside the trail, where they hide least of it."""
    for square in range(1, survey.mountain.summit):
        level = survey.mountain.level(square)
        zone = _zone(survey, level)
        start, end = survey.turns(square)
        count = scatter.choice(zone.clump)
        for n in range(count):
            turn = start + (end - start) * (n + scatter.uniform(0.3, 0.7)) / count
            size = (scatter.uniform(34, 44) + 10 * sin(turn * tau)) * survey.scale
            outward = survey.trail_width(square) / 2 + size * (0.4 + 0.2 * sin(turn * tau) ** 3)
            yield zone.ornament, survey.on_trail(level, turn, outward), size

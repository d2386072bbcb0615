"""The mountain's slopes, lit from the top left: meadow, forest, rock and snow."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import cos, dist, hypot, tau
from random import Random
from typing import Final, NamedTuple

from rendering.canvas import WIDTH
from rendering.palette import EARTH, FOREST, MEADOW, ROCK, SNOW, Rgb
from rendering.pen import Pen
from rendering.plyt import scenery
from rendering.plyt.survey import CAMP, LAND_HEIGHT, START_LINE, Survey
from rendering.shapes import Point, between, heading, polar

_SUN: Final = 0.6


class Zone(NamedTuple):
    ground: Sequence[Rgb]
    cliff: Sequence[Rgb]
    ornament: Callable[[Pen, Point, float], None]
    spacing: int  # between ornaments


_ZONES: Final = (
    Zone(MEADOW[:3], EARTH, scenery.flower, 46),
    Zone(FOREST[:3], EARTH[1:], scenery.pine, 17),
    Zone(ROCK[:3], (*ROCK[2:], ROCK[3]), scenery.crag, 30),
    Zone(SNOW[:3], (SNOW[2], SNOW[3], ROCK[2]), scenery.snowy_crag, 58),
)


def lit(shades: Sequence[Rgb], turn: float, shift: float = 0) -> Rgb:
    """The shade of a slope that faces this way."""
    darkness = (1 - cos((turn - _SUN) * tau)) / 2 + shift
    return shades[max(0, min(len(shades) - 1, int(darkness * len(shades))))]


def _zone(survey: Survey, level: int) -> Zone:
    """A short climb starts in the forest, and has snow only on its summit."""
    return _ZONES[min(level - (survey.levels >= len(_ZONES)), len(_ZONES) - 1)]


def draw_slopes(pen: Pen, survey: Survey) -> None:
    scatter = Random(1)
    _lowland(pen, survey)
    for level in range(1, survey.levels + 1):
        zone = _zone(survey, level)
        _cliff(pen, survey, level, zone.cliff, scatter)
        for square in survey.mountain.squares(level):
            start, end = survey.turns(square)
            rim = [polar(survey.edge(level, t), t) for t in (start, (start + end) / 2, end)]
            pen.shape([(0, 0), *rim], lit(zone.ground, start, 0.17 if square % 2 else -0.17))
    _peak(pen, survey, scatter)


def _lowland(pen: Pen, survey: Survey) -> None:
    pen.fill(MEADOW[1])
    for centre, across, down in (((-520, -470), 260, 170), ((470, -520), 230, 150)):
        pen.oval(centre, across, down, MEADOW[0])
    turns = [step / 56 for step in range(56)]
    for reach, offset, colour in ((26, (22, 22), MEADOW[2]), (10, (20, 20), MEADOW[3])):
        pen.shape([polar(survey.edge(1, t) + reach, t, offset) for t in turns], colour, 4)
    scenery.lake(pen, (492, 462))


def _cliff(pen: Pen, survey: Survey, level: int, shades: Sequence[Rgb], scatter: Random) -> None:
    count = round(survey.edge(level, 0) / 4.4 / survey.scale)
    turns = [step / count for step in range(count)]
    feet = [
        polar(survey.edge(level, t) + survey.cliff(t) * scatter.uniform(0.7, 1.4), t) for t in turns
    ]
    for turn, (one, other) in zip(turns, pairwise([*feet, feet[0]]), strict=True):
        pen.shape([(0, 0), one, other], lit(shades, turn, scatter.uniform(-0.3, 0.4)))


def _peak(pen: Pen, survey: Survey, scatter: Random) -> None:
    level = survey.levels + 1
    _cliff(pen, survey, level, ROCK[1:], scatter)
    top = (-survey.peak * 0.04, -survey.peak * 0.3)
    turns = [(step + 0.3) / 7 for step in range(8)]
    for start, end in pairwise(turns):
        dip = (start + end) / 2
        for one, other, shift in ((start, dip, 0.2), (dip, end, -0.2)):
            reach = {t: survey.edge(level, t) * (0.84 if t == dip else 1.06) for t in (one, other)}
            rim = [polar(radius, turn) for turn, radius in reach.items()]
            pen.shape([top, *rim], lit(SNOW, heading(top, between(*rim, 0.5)), shift))
    scenery.flag(pen, top, survey.peak * 0.62, scenery.SUMMIT_FLAG)


def draw_ornaments(pen: Pen, survey: Survey) -> None:
    """Trees, flowers and rocks, furthest first so that the nearer ones stand in front."""
    scatter = Random(2)
    ornaments = [*_on_slopes(survey, scatter), *_in_lowland(survey, scatter)]
    for at, size, draw in sorted(ornaments, key=lambda ornament: ornament[0][1]):
        draw(pen, at, size)


Ornament = tuple[Point, float, Callable[[Pen, Point, float], None]]


def _on_slopes(survey: Survey, scatter: Random) -> list[Ornament]:
    ornaments: list[Ornament] = []
    for level in range(1, survey.levels + 1):
        zone = _zone(survey, level)
        for side in (-1, 1):
            count = round(survey.edge(level, 0) * tau / zone.spacing / survey.scale)
            for step in range(count):
                turn = START_LINE + (step + scatter.uniform(0.2, 0.8)) / count
                size = scatter.uniform(24, 33) * survey.scale
                outward = side * (survey.trail_width / 2 + scatter.uniform(9, 15) * survey.scale)
                ornaments.append((survey.on_trail(level, turn, outward), size, zone.ornament))
    return ornaments


def _in_lowland(survey: Survey, scatter: Random) -> list[Ornament]:
    ornaments: list[Ornament] = []
    kinds = (scenery.flower, scenery.tree, scenery.flower, scenery.sheep, scenery.tree)
    for _ in range(900):
        x = scatter.uniform(-1, 1) * (WIDTH / 2 - 28)
        y = scatter.uniform(-1, 1) * (LAND_HEIGHT / 2 - 30)
        clear = hypot(x, y) > survey.edge(1, heading((0, 0), (x, y))) + 46
        taken = [(CAMP, 135), ((492, 462), 105), *((at, 46) for at, _, _ in ornaments)]
        if clear and all(dist((x, y), at) > room for at, room in taken):
            ornaments.append(((x, y), scatter.uniform(36, 46), kinds[len(ornaments) % len(kinds)]))
    return ornaments

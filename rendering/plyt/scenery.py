"""The small things that live on the mountain, each drawn about a centre at a given height."""

from bot.core.colours import Colour
from rendering.palette import (
    AMBER,
    EARTH,
    FOREST,
    GOLD,
    INK,
    MEADOW,
    ROCK,
    RUBY,
    SEATS,
    SLATE,
    SNOW,
    TRAIL,
    WHITE,
    Rgb,
)
from rendering.pen import Pen
from rendering.shapes import Point, placed, regular


def pine(pen: Pen, at: Point, size: float) -> None:
    half = [(0, -0.56), (0.22, -0.1), (0.13, -0.1), (0.34, 0.36), (0, 0.4)]
    pen.shape(placed([(-x, y) for x, y in half], at, size), FOREST[0])
    pen.shape(placed(half, at, size), FOREST[4])


def _horn(pen: Pen, top: Point, size: float) -> None:
    """A pyramid of rock under a cap of snow."""
    ridge = [(0, 0), (0.06, 0.26), (-0.04, 0.5), (0.1, 0.96)]
    left = [(-1.14, 1.16), (-0.66, 0.72), (-0.42, 0.5), (-0.3, 0.3)]
    right = [(1.14, 1.16), (0.68, 0.72), (0.5, 0.48), (0.26, 0.3)]
    faces = (
        ([*ridge, (0, 1.86), (-0.66, 1.7), *left], ROCK[1]),
        ([*ridge, (0, 1.86), (0.66, 1.7), *right], ROCK[3]),
        ([*ridge, (-0.1, 0.86), (-0.3, 1.06), (-0.42, 0.8), (-0.7, 0.94), *left[1:]], WHITE),
        ([*ridge, (0.26, 0.84), (0.44, 1.06), (0.52, 0.8), (0.76, 0.92), *right[1:]], SNOW[3]),
    )
    pen.line(placed([*left, (0, 0), *reversed(right)], top, size), 5, SLATE)
    for outline, colour in faces:
        pen.shape(placed(outline, top, size), colour)


def peak(pen: Pen, radius: float) -> None:
    for x, y, size in ((-0.68, -0.42, 0.54), (0.64, -0.52, 0.58), (0, -0.7, 1.14)):
        _horn(pen, (x * radius, y * radius), size * radius)
    flag(pen, (0, -0.68 * radius), radius * 0.38, RUBY[1])


def tree(pen: Pen, at: Point, size: float) -> None:
    parts = [(0.16, 0.5), (0, 0.5), (0, -0.1), (-0.09, -0.19)]
    shadow, foot, crown, light = placed(parts, at, size)
    pen.oval(shadow, size * 0.38, size * 0.12, MEADOW[3])
    pen.line([foot, crown], size * 0.15, EARTH[1])
    pen.disc(crown, size * 0.44, FOREST[1])
    pen.disc(light, size * 0.3, FOREST[0])


def flower(pen: Pen, at: Point, size: float) -> None:
    petal = WHITE if round(size) % 3 else SEATS[Colour.RED].pale
    for centre in regular(5, size * 0.12, at):
        pen.disc(centre, size * 0.085, petal)
    pen.disc(at, size * 0.07, AMBER)


def sheep(pen: Pen, at: Point, size: float) -> None:
    for x in (-0.15, 0.15):
        pen.line(placed([(x, 0), (x, 0.32)], at, size), size * 0.07, INK)
    for tuft in placed([(-0.2, 0), (-0.08, -0.1), (0.1, -0.1), (0.2, 0.02), (0, 0.06)], at, size):
        pen.disc(tuft, size * 0.17, WHITE)
    [head] = placed([(-0.35, -0.06)], at, size)
    pen.oval(head, size * 0.13, size * 0.1, INK)


def crag(pen: Pen, at: Point, size: float) -> None:
    whole = [(-0.5, 0.3), (-0.05, -0.48), (0.5, 0.3), (0.05, 0.38)]
    sunlit = [(-0.48, 0.29), (-0.05, -0.46), (0.06, -0.05), (-0.04, 0.35)]
    pen.shape(placed(whole, at, size), ROCK[3], 1)
    pen.shape(placed(sunlit, at, size), ROCK[0])


def lake(pen: Pen, at: Point) -> None:
    water = SEATS[Colour.BLUE].pale
    for grow, colour in ((6, MEADOW[0]), (0, water)):
        pen.oval(at, 84 + grow, 52 + grow, colour)
        pen.oval((at[0] + 36, at[1] - 44), 54 + grow, 46 + grow, colour)
    for x, y in ((-36, 0), (4, 20), (14, -40)):
        pen.line(placed([(x - 13, y), (x + 13, y)], at), 4, WHITE)


def flag(pen: Pen, foot: Point, size: float, colour: Rgb = GOLD) -> None:
    cloth = placed([(0, -1), (0.66, -0.76), (0, -0.5)], foot, size)
    pen.shape(cloth, INK, 2.5)
    pen.shape(cloth, colour)
    pen.line(placed([(0, 0), (0, -1)], foot, size), 2 + size * 0.04, INK)


def tent(pen: Pen, at: Point, size: float) -> None:
    pen.shape(placed([(-0.6, 0.4), (-0.15, -0.4), (0.3, -0.4), (0.75, 0.4)], at, size), INK, 3)
    pen.shape(placed([(-0.15, -0.4), (0.3, -0.4), (0.75, 0.4), (0.3, 0.4)], at, size), AMBER)
    pen.shape(placed([(-0.6, 0.4), (-0.15, -0.4), (0.3, 0.4)], at, size), GOLD)
    pen.shape(placed([(-0.32, 0.4), (-0.15, -0.05), (0.02, 0.4)], at, size), INK)


def fire(pen: Pen, at: Point, size: float) -> None:
    flame = [(0, -0.6), (0.26, -0.05), (0.16, 0.22), (-0.16, 0.22), (-0.28, -0.2), (-0.12, -0.14)]
    for tilt in (-0.1, 0.1):
        pen.line(placed([(-0.36, 0.3 + tilt), (0.36, 0.3 - tilt)], at, size), size * 0.15, EARTH[1])
    pen.shape(placed(flame, at, size), RUBY[1], 1)
    pen.shape(placed(flame, (at[0], at[1] + size * 0.1), size / 2), GOLD, 1)


def clearing(pen: Pen, at: Point) -> None:
    pen.slab(at, 194, 126, 50, EARTH[0])
    pen.slab(at, 190, 122, 48, TRAIL[1])

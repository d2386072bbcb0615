"""Points, boxes and outlines. Angles are in turns, clockwise from the right, as y runs down."""

from collections.abc import Iterable
from math import atan2, cos, sin, tau
from typing import Final, NamedTuple

Point = tuple[float, float]

UP: Final = -0.25


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.right - by, self.bottom - by)

    def moved(self, across: int, down: int) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def overlap(self, other: "Box") -> "Box | None":
        both = Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return both if both.width > 0 and both.height > 0 else None


def polar(radius: float, turn: float, centre: Point = (0, 0)) -> Point:
    return centre[0] + radius * cos(turn * tau), centre[1] + radius * sin(turn * tau)


def heading(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0]) / tau


def between(start: Point, end: Point, part: float) -> Point:
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part


def placed(
    outline: Iterable[Point], at: Point = (0, 0), size: float = 1, turn: float = 0
) -> list[Point]:
    """An outline scaled and turned about its origin, which is then moved to `at`."""
    along, across = polar(size, turn)
    return [(at[0] + x * along - y * across, at[1] + x * across + y * along) for x, y in outline]


def regular(sides: int, radius: float, centre: Point = (0, 0)) -> list[Point]:
    """A regular polygon with a corner at the top."""
    return [polar(radius, UP + corner / sides, centre) for corner in range(sides)]


def star(radius: float, centre: Point = (0, 0), waist: float = 0.48) -> list[Point]:
    return [polar(radius * (waist if n % 2 else 1), UP + n / 10, centre) for n in range(10)]


def arc(radius: float, start: float, end: float, centre: Point = (0, 0)) -> list[Point]:
    return [polar(radius, start + (end - start) * step / 14, centre) for step in range(15)]


def arrow(length: float, width: float) -> list[Point]:
    """Centred on the origin and pointing right."""
    tip, half = length / 2, width / 2
    neck = tip - width * 0.62
    side = [(-tip, half * 0.4), (neck, half * 0.4), (neck, half)]
    return [*side, (tip, 0), *((x, -y) for x, y in reversed(side))]


def spread(count: int, step: float, middle: float = 0) -> list[float]:
    """Evenly spaced positions about a middle."""
    return [middle + (n - (count - 1) / 2) * step for n in range(count)]


def within(value: float, middle: float, reach: float) -> float:
    return max(middle - reach, min(middle + reach, value))

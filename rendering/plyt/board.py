"""The mountain with what is on it: paths, a card's possible squares, and the climbers."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist
from typing import Final

from bot.core.colours import Colour
from bot.core.plyt.mountain import FOOT
from bot.core.plyt.view import Climber, MountainView, Path
from rendering.canvas import Canvas
from rendering.palette import INK, SEATS, TEAL, WHITE, Rgb
from rendering.plyt import marks
from rendering.plyt.geometry import LAND, Geometry, geometry_of
from rendering.plyt.land import land
from rendering.seats import sticker, token
from rendering.shapes import Point, between, heading, placed, polar, spread
from rendering.sprite import Sprite

# For each size of crowd, its tokens' size and their places: across the trail, and along it.
_CROWDS: Final[dict[int, tuple[int, Sequence[Point]]]] = {
    1: (76, [(0, 0)]),
    2: (58, [(-25, 0), (25, 0)]),
    3: (52, [(-35, -16), (35, -16), (0, 17)]),
    4: (48, [(x, y) for y in (-19, 19) for x in (-27, 27)]),
    5: (44, [(-38, -18), (0, -18), (38, -18), (-20, 19), (20, 19)]),
    6: (44, [(x, y) for y in (-19, 19) for x in (-38, 0, 38)]),
}


class Board:
    """The mountain on a canvas, with its summit at `centre`."""

    def __init__(self, canvas: Canvas, view: MountainView, centre: Point) -> None:
        self._canvas = canvas
        self._view = view
        self._centre = centre
        self._geometry = geometry_of(view.mountain)
        self._crowds: dict[int, list[Climber]] = {}
        for climber in view.climbers:
            self._crowds.setdefault(climber.square, []).append(climber)

    def draw(self) -> None:
        view = self._view
        self._put(land(view.mountain), LAND.centre)
        for path in view.paths:
            self._path(path)
        # What is wide goes down first, so that it hides nothing on the next square.
        targets = view.card.squares if view.card else ()
        for square in sorted(targets, key=lambda square: square not in self._crowds):
            self._target(square)
        for square, crowd in self._crowds.items():
            self._ledge(square, len(crowd))
        for square, crowd in sorted(self._crowds.items(), key=lambda item: len(item[1])):
            self._crowd(square, crowd)
        for path in view.paths:
            self._over_climbers(path)

    def _put(self, sprite: Sprite, at: Point, tint: Rgb | None = None) -> None:
        self._canvas.put(sprite, (self._centre[0] + at[0], self._centre[1] + at[1]), tint)

    def _target(self, square: int) -> None:
        """Round a climber, the ring is wide enough to show."""
        geometry = self._geometry
        if crowd := self._crowds.get(square):
            radius = 62 if len(crowd) == 1 else 68 if len(crowd) == 2 else 80
            ring = replace(marks.target(radius, geometry.scale), label=str(square))
        else:
            ring = marks.numbered(marks.target(42, geometry.scale), geometry, square)
        self._put(ring, geometry.centres[square])

    def _path(self, path: Path) -> None:
        geometry = self._geometry
        mountain, hue = geometry.mountain, SEATS[path.colour]
        step = 0 if path.by_level else 1 if path.end > path.start else -1
        self._stride(path.start, step, WHITE)
        crossed = range(path.start + step, path.end + step, step) if step else ()
        for count, square in enumerate(crossed, 1):
            if mountain.level(square) != mountain.level(square - step):
                self._arrow(path.colour, square - step, square)
            if square == path.end and square in self._crowds:
                break
            if path.numbered and square < mountain.summit:
                centre = geometry.centres[square]
                self._put(marks.stride(mountain, square, step), centre, hue.strong)
                self._put(marks.hop(count, geometry.scale), centre)
            else:
                self._stride(square, step, hue.pale)

    def _stride(self, square: int, step: int, tint: Rgb) -> None:
        """A Check Point stays dark, so that a path does not hide it."""
        geometry = self._geometry
        if FOOT < square < geometry.mountain.summit:
            ink, tint = (WHITE, TEAL) if square in geometry.mountain.check_points else (INK, tint)
            mark = marks.numbered_stride(geometry.mountain, square, step, ink)
            self._put(mark, geometry.centres[square], tint)

    def _over_climbers(self, path: Path) -> None:
        geometry = self._geometry
        if path.by_level:
            # Short of halfway, to keep off the climber's face.
            self._arrow(path.colour, path.start, path.end, 0.4)
        elif path.numbered and path.end in self._crowds:
            end = geometry.centres[path.end]
            reach = 48 if len(self._crowds[path.end]) == 1 else 80
            beside = polar(reach * geometry.scale, heading(end, (0, 1)), end)
            self._put(marks.hop(abs(path.end - path.start), geometry.scale), beside)

    def _arrow(self, colour: Colour, start: int, end: int, along: float = 0.5) -> None:
        one, other = self._geometry.centres[start], self._geometry.centres[end]
        length = round(min(dist(one, other) * 0.42, 56 * self._geometry.scale) / 6) * 6
        arrow = marks.leap(length, round(heading(one, other) * 40) / 40)
        self._put(arrow, between(one, other, along), SEATS[colour].strong)

    def _ledge(self, square: int, count: int) -> None:
        if square == FOOT or count > 1:
            ledge = marks.ledge(self._geometry.mountain, square, square != FOOT and count > 2)
            self._put(ledge, self._geometry.centres[square])

    def _crowd(self, square: int, crowd: Sequence[Climber]) -> None:
        size, places = _places(self._geometry, square, len(crowd))
        for climber, place in zip(crowd, places, strict=True):
            self._put((sticker if len(crowd) == 1 else token)(climber.colour, size), place)


def _places(geometry: Geometry, square: int, count: int) -> tuple[int, list[Point]]:
    centre = geometry.centres[square]
    if square == FOOT:
        rows = [count] if count <= 3 else [count - count // 2, count // 2]
        size = 80 if count <= 2 else 58
        lines = zip(rows, spread(len(rows), 54), strict=True)
        return size, placed([(x, y) for n, y in lines for x in spread(n, size - 2)], centre)
    size, places = _CROWDS[count]
    scale, turn = geometry.stance(square)
    return round(size * scale), placed(places, centre, scale, turn)

"""Drawing with smooth edges: shapes go down oversized and are then scaled back."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Final

from PIL import Image, ImageDraw

from rendering.lettering import Writing, has_words, write
from rendering.palette import Rgb, indexed
from rendering.pixels import cover
from rendering.shapes import Point, heading, polar
from rendering.sprite import Sprite, kept

Ink = tuple[int, ...]

CLEAR: Final[Ink] = (0, 0, 0, 0)  # rubs out


class Pen:
    """Draws one sprite. The point `middle` is at its centre, and lengths are in `unit` pixels."""

    def __init__(
        self, width: float, height: float, unit: float = 1, middle: Point = (0, 0)
    ) -> None:
        size = ceil(width * unit), ceil(height * unit)
        self._zoom = 2 if size[0] * size[1] > 200**2 else 3
        self._unit = unit
        self._scale = unit * self._zoom
        # Every ink is solid or CLEAR, so already premultiplied, and scaling needs no second copy.
        self._image = Image.new("RGBa", (size[0] * self._zoom, size[1] * self._zoom))
        self._origin = (
            (self._image.width - 1) / 2 - middle[0] * self._scale,
            (self._image.height - 1) / 2 - middle[1] * self._scale,
        )
        self._draw = ImageDraw.Draw(self._image)
        self._middle = middle
        self._writings: list[Writing] = []

    def _at(self, point: Point) -> tuple[int, int]:
        x, y = self._origin
        return round(x + point[0] * self._scale), round(y + point[1] * self._scale)

    def _ends(self, centre: Point, across: float, down: float) -> tuple[Point, Point]:
        x, y = centre
        return self._at((x - across, y - down)), self._at((x + across, y + down))

    def fill(self, colour: Rgb) -> None:
        self._draw.rectangle((0, 0, *self._image.size), colour)

    def disc(self, centre: Point, radius: float, colour: Ink) -> None:
        self.oval(centre, radius, radius, colour)

    def oval(self, centre: Point, across: float, down: float, colour: Ink) -> None:
        self._draw.ellipse(self._ends(centre, across, down), colour)

    def slab(self, centre: Point, width: float, height: float, corner: float, colour: Ink) -> None:
        ends = self._ends(centre, width / 2, height / 2)
        self._draw.rounded_rectangle(ends, round(corner * self._scale), colour)

    def line(self, points: Sequence[Point], width: float, colour: Ink) -> None:
        """With round ends and corners."""
        radius = width * self._scale / 2
        spots = [self._at(point) for point in points]
        # Pillow's own wide lines are a little wider than its circles, which makes curves lumpy.
        for start, end in pairwise(spots):
            dx, dy = polar(max(0, radius - 0.5), heading(start, end) + 0.25)
            sides = ((start, 1), (end, 1), (end, -1), (start, -1))
            corners = [(round(x + side * dx), round(y + side * dy)) for (x, y), side in sides]
            self._draw.polygon(corners, colour)
        for spot in spots:
            self._draw.circle(spot, max(0, round(radius - 0.5)), colour)

    def shape(self, outline: Sequence[Point], colour: Ink, grow: float = 0) -> None:
        """`grow` swells it on every side, which also rounds its corners."""
        self._draw.polygon([self._at(point) for point in outline], colour)
        if grow:
            self.line([*outline, outline[0]], 2 * grow, colour)

    def text(self, centre: Point, text: str, size: float, colour: Rgb) -> None:
        """Writing goes on top of every shape."""
        (x, y), unit = self._middle, self._unit
        at = (centre[0] - x) * unit, (centre[1] - y) * unit
        self._writings.append(Writing(at, text, max(1, round(size * unit)), colour))

    def stencil(self) -> Image.Image:
        """How much of each pixel has been drawn on so far."""
        return self._image.getchannel("a").reduce(self._zoom)

    def mask(self) -> Image.Image:
        return cover(self.stencil())

    def sprite(self, kind: str, label: object = "", on: Rgb | None = None) -> Sprite:
        """`on` is the flat colour that it will lie on, if known: that is far quicker to place."""
        image = self._image.reduce(self._zoom).convert("RGBA")
        for writing in self._writings:
            write(image, writing)
        type_size = min((writing.size for writing in self._writings), default=None)
        private = has_words(self._writings)
        if on is None:
            return Sprite(kind, str(label), image, None, type_size, private)
        flat = Image.new("RGB", image.size, on)
        flat.paste(image, mask=image)
        alpha = image.getchannel("A")
        mask = None if alpha.getextrema()[0] else cover(alpha)
        return Sprite(kind, str(label), indexed(flat), mask, type_size, private)


@kept
def slab(kind: str, width: int, height: int, corner: int, colour: Rgb, on: Rgb) -> Sprite:
    pen = Pen(width, height)
    pen.slab((0, 0), width, height, corner, colour)
    return pen.sprite(kind, on=on)

"""Drawing with smooth edges: shapes go down oversized and are then scaled back."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import Final

from PIL import Image, ImageDraw

from rendering.font import CAP_HEIGHT, font, measure
from rendering.palette import Rgb, indexed
from rendering.shapes import Point, heading, polar, star
from rendering.sprite import Sprite, kept

Ink = tuple[int, ...]

CLEAR: Final[Ink] = (0, 0, 0, 0)  # rubs out
_ANY_COVER: Final = [0] + [255] * 255


class Pen:
    """Draws one sprite. The point `middle` is at its centre, and lengths are in `unit` pixels."""

    def __init__(
        self, width: float, height: float, unit: float = 1, middle: Point = (0, 0)
    ) -> None:
        size = ceil(width * unit), ceil(height * unit)
        self._zoom = 2 if size[0] * size[1] > 200**2 else 4
        self._unit = unit
        self._scale = unit * self._zoom
        self._image = Image.new("RGBA", (size[0] * self._zoom, size[1] * self._zoom))
        self._origin = (
            (self._image.width - 1) / 2 - middle[0] * self._scale,
            (self._image.height - 1) / 2 - middle[1] * self._scale,
        )
        self._draw = ImageDraw.Draw(self._image)
        self._type_sizes: list[float] = []

    def _at(self, point: Point) -> tuple[int, int]:
        x, y = self._origin
        return round(x + point[0] * self._scale), round(y + point[1] * self._scale)

    def fill(self, colour: Rgb) -> None:
        self._draw.rectangle((0, 0, *self._image.size), colour)

    def disc(self, centre: Point, radius: float, colour: Rgb) -> None:
        self.oval(centre, radius, radius, colour)

    def oval(self, centre: Point, across: float, down: float, colour: Rgb) -> None:
        x, y = centre
        self._draw.ellipse(
            (self._at((x - across, y - down)), self._at((x + across, y + down))), colour
        )

    def slab(self, centre: Point, width: float, height: float, corner: float, colour: Ink) -> None:
        x, y = centre
        ends = self._at((x - width / 2, y - height / 2)), self._at((x + width / 2, y + height / 2))
        self._draw.rounded_rectangle(ends, round(corner * self._scale), colour)

    def line(self, points: Sequence[Point], width: float, colour: Rgb) -> None:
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

    def shape(self, outline: Sequence[Point], colour: Rgb, grow: float = 0) -> None:
        """`grow` swells it on every side, which also rounds its corners."""
        self._draw.polygon([self._at(point) for point in outline], colour)
        if grow:
            self.line([*outline, outline[0]], 2 * grow, colour)

    def text(self, centre: Point, text: str, size: float, colour: Rgb) -> None:
        """Centred on the height of its capitals. The font has no ★, so that is drawn."""
        self._type_sizes.append(size * self._unit)
        x, y = centre[0] - measure(text, size) / 2, centre[1]
        for index, part in enumerate(text.split("★")):
            if index:
                self.shape(star(size * 0.42, (x + size / 2, y + size * 0.03)), colour, size * 0.03)
                x += size
            face = font(max(1, round(size * self._scale)))
            # On whole pixels, a digit is the same wherever it recurs, which compresses better.
            left, base = self._at((x, y + size * CAP_HEIGHT / 2))
            whole = [round(length / self._zoom) * self._zoom for length in (left, base)]
            self._draw.text((whole[0], whole[1]), part, colour, face, "ls")
            x += measure(part, size)

    def numeral(self, centre: Point, number: int, size: float, colour: Rgb) -> None:
        """A piece's number, with a line under 6 and 9 as on real dice."""
        x, y = centre
        if number in (6, 9):
            y -= size * 0.1
            size *= 0.95
            under = y + size * 0.5
            self.line([(x - size * 0.2, under), (x + size * 0.2, under)], size * 0.095, colour)
        self.text((x, y), str(number), size, colour)

    def sprite(self, kind: str, label: object = "", on: Rgb | None = None) -> Sprite:
        """`on` is the flat colour that it will lie on, if known: that is far quicker to place."""
        image = self._image.reduce(self._zoom)
        type_size = min(self._type_sizes, default=None)
        if on is None:
            return Sprite(kind, str(label), image, None, type_size)
        flat = Image.new("RGB", image.size, on)
        flat.paste(image, mask=image)
        cover = image.getchannel("A")
        mask = None if cover.getextrema()[0] else cover.point(_ANY_COVER, "1")
        return Sprite(kind, str(label), indexed(flat), mask, type_size)


@kept
def lettering(text: str, size: int, colour: Rgb, on: Rgb | None = None) -> Sprite:
    pen = Pen(measure(text, size) + 4, size * 1.3)
    pen.text((0, 0), text, size, colour)
    return pen.sprite("text", text, on)

"""A picture being put together: a list of parts, which become pixels only if someone asks."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Final, NamedTuple

from PIL import Image

from rendering.palette import Rgb, index
from rendering.parts import Fill, Layer, Note, Part, Put, flatten
from rendering.pixels import Raster
from rendering.shapes import Box, Point
from rendering.sprite import Sprite

WIDTH: Final = 1080
HEIGHT: Final = 1280  # Telegram scales down anything longer
MARGIN: Final = 24

# True while a view is drawn for a page, not a chat. No cached sprite may depend on it.
FOR_PAGE: Final = ContextVar("for_page", default=False)


class Placed(NamedTuple):
    sprite: Sprite
    box: Box


class Canvas:
    """Draw only with its methods: a page never sees what is done to `image`."""

    def __init__(self, ground: Rgb, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.width, self.height = width, height
        self.parts: list[Part] = [Fill(self.box, ground)]
        self._open = self.parts  # or those of the layer that is being drawn
        self._ground = ground
        self._raster: Raster | None = None
        self._flattened = 0  # how many parts are in it

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def placed(self) -> list[Placed]:
        """Every sprite, and where it is in the finished picture."""
        return list(_placed(self.parts))

    @property
    def raster(self) -> Raster:
        if self._raster is None:
            self._raster = Raster.blank(self.width, self.height, index(self._ground))
            self._flattened = 1
        flatten(self.parts[self._flattened :], self._raster)
        self._flattened = len(self.parts)
        return self._raster

    @property
    def image(self) -> Image.Image:
        """In the palette."""
        return self.raster.image

    def fill(self, box: Box, colour: Rgb) -> None:
        self._open.append(Fill(Box(*box), colour))

    def put(
        self,
        sprite: Sprite,
        centre: Point,
        tint: Rgb | None = None,
        *,
        key: str | None = None,
        bare: bool = False,
    ) -> Box:
        """A page follows it from picture to picture by `key`, or else by its kind and label.

        `bare` promises that its box holds only the ground that it was made for. It then needs no
        mask, and is copied ten times as fast.
        """
        width, height = sprite.image.size
        left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
        box = Box(left, top, left + width, top + height)
        if tint and sprite.image.mode == "P":
            tint = None
        self._open.append(Put(sprite, box, tint, key, bare))
        return box

    def put_row(self, sprites: Sequence[Sprite], centre: Point, gap: int = 0) -> list[Box]:
        x = centre[0] - (sum(sprite.width + gap for sprite in sprites) - gap) / 2
        boxes = []
        for sprite in sprites:
            boxes.append(self.put(sprite, (x + sprite.width / 2, centre[1])))
            x += sprite.width + gap
        return boxes

    def note(self, name: str, data: object) -> None:
        """Plain data for a page, such as where the squares are. Anyone watching can read it."""
        self._open.append(Note(name, data))

    @contextmanager
    def layer(
        self, name: str, window: Box | None = None, view: Box | None = None
    ) -> Iterator[None]:
        """Groups whatever is drawn inside the block, under a name that a page can find.

        With a `window`, nothing shows outside it. With a `view` too, the layer has coordinates of
        its own, without bounds, and that part of them is stretched to fill the window.
        """
        outer, self._open = self._open, []
        try:
            yield
        finally:
            inner, self._open = self._open, outer
        outer.append(Layer(name, tuple(inner), window, view or window))

    def shrink(self, width: int, height: int) -> None:
        layer = Layer("", tuple(self.parts), Box(0, 0, width, height), self.box)
        self.width, self.height, self._raster = width, height, None
        self.parts[:] = [Fill(self.box, self._ground), layer]

    def inlay(self, other: "Canvas", box: Box) -> None:
        self._open.append(Layer("", tuple(other.parts), box, other.box))


def _placed(parts: Iterable[Part]) -> Iterator[Placed]:
    for part in parts:
        if isinstance(part, Put):
            yield Placed(part.sprite, part.box)
        elif isinstance(part, Layer):
            yield from (Placed(sprite, part.outside(box)) for sprite, box in _placed(part.parts))

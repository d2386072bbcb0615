"""What a canvas is made of, and flattening that into pixels in the palette."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from rendering.palette import Rgb, index, indexed
from rendering.pixels import Raster, blend, paste
from rendering.shapes import Box
from rendering.sprite import Sprite


class Fill(NamedTuple):
    box: Box
    colour: Rgb


class Put(NamedTuple):
    sprite: Sprite
    box: Box
    tint: Rgb | None
    key: str | None
    bare: bool


class Note(NamedTuple):
    name: str
    data: object


class Layer(NamedTuple):
    name: str
    parts: tuple["Part", ...]
    window: Box | None  # in the coordinates round it
    view: Box | None  # what fills the window, in its own

    def outside(self, box: Box) -> Box:
        """Where one of its boxes is, in the coordinates round it."""
        window, view = self.window, self.view
        if window is None or view is None:
            return box
        across, down = window.width / view.width, window.height / view.height
        left, right = (window.left + round((x - view.left) * across) for x in box[::2])
        top, bottom = (window.top + round((y - view.top) * down) for y in box[1::2])
        return Box(left, top, right, bottom)


Part = Fill | Put | Note | Layer


def flatten(parts: Iterable[Part], raster: Raster, left: int = 0, top: int = 0) -> None:
    """Onto a raster whose corner is at `left` and `top`."""
    image = raster.image
    for part in parts:
        if isinstance(part, Put):
            sprite, (x1, y1, x2, y2), tint, _, bare = part
            box = (x1 - left, y1 - top, x2 - left, y2 - top)
            if sprite.image.mode == "P":
                paste(image, sprite.image, box, None if bare else sprite.mask)
                continue
            if box[3] <= 0 or box[1] >= image.height:  # blending is slow, even out of sight
                continue
            if tint:
                paste(image, index(tint), box, sprite.mask)
            blend(image, box, sprite.image, sprite.image)
        elif isinstance(part, Fill):
            paste(image, index(part.colour), part.box.moved(-left, -top))
        elif isinstance(part, Layer):
            if part.window and part.view:
                _through(part.window.moved(-left, -top), part.view, part.parts, raster)
            else:
                flatten(part.parts, raster, left, top)


def _through(window: Box, view: Box, parts: Iterable[Part], raster: Raster) -> None:
    size = (window.width, window.height)
    if size == (view.width, view.height):
        if seen := window.overlap(Box(0, 0, *raster.image.size)):
            corner = (view.left + seen.left - window.left, view.top + seen.top - window.top)
            flatten(parts, raster.window(seen), *corner)
        return
    patch = Raster.blank(view.width, view.height)
    patch.image.paste(raster.image.crop(window).resize(patch.image.size))
    flatten(parts, patch, view.left, view.top)
    scaled = patch.image.convert("RGB").resize(size, Image.Resampling.HAMMING)
    paste(raster.image, indexed(scaled), window)

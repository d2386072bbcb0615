"""What a canvas is made of, and flattening that into pixels in the palette."""

from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image

from rendering.palette import Rgb, index, indexed
from rendering.shapes import Box
from rendering.sprite import Sprite, blend


class Fill(NamedTuple):
    box: Box
    colour: Rgb


class Put(NamedTuple):
    sprite: Sprite
    box: Box
    tint: Rgb | None
    key: str | None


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


def flatten(parts: Iterable[Part], image: Image.Image, left: int = 0, top: int = 0) -> None:
    """Onto an image in the palette, whose corner is at `left` and `top`."""

    def moved(box: Box) -> Box:
        return Box(box.left - left, box.top - top, box.right - left, box.bottom - top)

    for part in parts:
        if isinstance(part, Put):
            _put(part, image, moved(part.box) if left or top else part.box)
        elif isinstance(part, Fill):
            image.paste(index(part.colour), moved(part.box))
        elif isinstance(part, Layer):
            if part.window and part.view:
                _through(moved(part.window), part.view, part.parts, image)
            else:
                flatten(part.parts, image, left, top)


def _put(part: Put, image: Image.Image, box: Box) -> None:
    sprite = part.sprite
    if sprite.image.mode == "P":
        image.paste(sprite.image, box, sprite.mask)
        return
    if part.tint:
        image.paste(index(part.tint), box, sprite.mask)
    blend(image, box, sprite.image, sprite.image)


def _through(window: Box, view: Box, parts: Iterable[Part], image: Image.Image) -> None:
    patch = image.crop(window)
    size = patch.size
    if size != (view.width, view.height):
        patch = patch.resize((view.width, view.height))
    flatten(parts, patch, view.left, view.top)
    if size != patch.size:
        patch = indexed(patch.convert("RGB").resize(size, Image.Resampling.HAMMING))
    image.paste(patch, window)

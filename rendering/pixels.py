"""Moving pixels about, without the checks in Pillow's methods.

Those cost several times what a glyph or a tile does, and a picture has hundreds. So this file, and
no other, calls Pillow's C core, which is not a public interface. Modes must already agree.
"""

from collections.abc import Iterable
from typing import Final

from PIL import Image
from PIL import _imaging as core

from rendering.palette import Rgb, entries, palette_image
from rendering.shapes import Box

Edges = tuple[int, int, int, int]

_ANY_COVER: Final = [0] + [255] * 255
_NOTHING: Final = Image.new("L", (0, 0))


class Raster:
    """An image in the palette, on memory that is laid out as a PNG's rows are.

    So it is compressed where it lies, and a window on it is drawn on in place.
    """

    def __init__(self, memory: memoryview, size: tuple[int, int], stride: int) -> None:
        self._memory, self._stride = memory, stride
        # `Image.frombuffer` would be read-only.
        self.image = _in_palette(core.map_buffer(memory, size, "raw", 0, ("P", stride, 1)))

    @classmethod
    def blank(cls, width: int, height: int, entry: int = 0) -> "Raster":
        # Pillow wants whole strides, so a window on the last row needs a spare one after it.
        stride, rows = width + 1, height + 1
        memory = bytearray([entry]) * (stride * rows)
        memory[width::stride] = bytes(rows)
        return cls(memoryview(memory), (width, height), stride)

    def window(self, box: Box) -> "Raster":
        start = box.top * self._stride + box.left
        return Raster(self._memory[start:], (box.width, box.height), self._stride)

    @property
    def rows(self) -> memoryview:
        """Of a whole raster, each with a zero after it."""
        return self._memory[: self._stride * self.image.height]


def paste(
    image: Image.Image, paint: Image.Image | int, box: Edges, mask: Image.Image | None = None
) -> None:
    source = paint if isinstance(paint, int) else paint.im
    if mask is None:
        image.im.paste(source, box)
    else:
        image.im.paste(source, box, mask.im)


def blend(image: Image.Image, box: Edges, paint: Image.Image | Rgb, alpha: Image.Image) -> None:
    """Paint through a soft stencil. Of an image in the palette, only that patch is converted."""
    if image.mode != "P":
        image.paste(paint, box, alpha)
        return
    # Pillow blends with an image three times as fast as with a colour.
    source = core.fill("RGB", alpha.size, paint) if isinstance(paint, tuple) else paint.im
    patch = image.im.crop(box).convert("RGB")
    patch.paste(source, (0, 0, *alpha.size), alpha.im)
    image.im.paste(patch.convert("P", Image.Dither.NONE, palette_image().im), box)


def stamped(size: tuple[int, int], stamps: Iterable[tuple[Image.Image, Edges]]) -> Image.Image:
    """One soft stencil made of several."""
    stencil = core.fill("L", size, 0)
    for stamp, box in stamps:
        stencil.paste(255, box, stamp.im)
    return _NOTHING._new(stencil)


def shade(image: Image.Image, box: Edges, shades: list[int], alpha: Image.Image) -> None:
    """As `blend`, on a flat ground, where `shades` has the entry for each degree of cover."""
    stencil = alpha.im
    image.im.paste(stencil.point(shades, None), box, stencil.point(_ANY_COVER, None))


def shaded(alpha: Image.Image, shades: list[int]) -> Image.Image:
    """The same, as an image of its own."""
    return _in_palette(alpha.im.point(shades, None))


def _in_palette(pixels: "core.ImagingCore") -> Image.Image:
    image = _NOTHING._new(pixels)
    image.putpalette(entries())
    image.load()
    return image


def cover(alpha: Image.Image) -> Image.Image:
    """A hard mask of everything that a soft one touches."""
    return alpha._new(alpha.im.point(_ANY_COVER, None))

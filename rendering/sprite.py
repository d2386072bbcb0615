"""Ready-drawn pieces of a picture, and the bounded caches that keep them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from hashlib import blake2b
from threading import Lock
from typing import Final, ParamSpec

from cachetools import LRUCache
from PIL import Image

from rendering.palette import Rgb, indexed

P = ParamSpec("P")

_ANY_COVER: Final = [0] + [255] * 255
_OVERHEAD: Final = 2048  # the objects round a sprite's pixels


@dataclass(frozen=True)
class Sprite:
    """Shared between threads, so never drawn on.

    An RGBA image is blended with whatever is under it. An image in the palette was blended with a
    flat colour when it was made, and is simply copied where its `mask` is set. An RGBA image's
    mask is the part that can be tinted.
    """

    kind: str  # "die", "climber", "text"...
    label: str  # which one, or what it says
    image: Image.Image
    mask: Image.Image | None = None
    type_size: float | None = None  # of its smallest lettering, in pixels
    private: bool = False  # it may hold what a user wrote, so it is never given an address

    @cached_property
    def digest(self) -> bytes:
        """Equal for sprites that look the same."""
        found = blake2b(f"{self.image.mode} {self.image.size}".encode(), digest_size=16)
        for image in filter(None, (self.image, self.mask)):
            found.update(image.tobytes())
        return found.digest()

    @property
    def width(self) -> int:
        return self.image.width

    @property
    def height(self) -> int:
        return self.image.height

    @property
    def weight(self) -> int:
        depth = (4 if self.image.mode == "RGBA" else 1) + (self.mask is not None)
        return self.width * self.height * depth + _OVERHEAD


def blend(
    image: Image.Image, box: tuple[int, int, int, int], paint: Image.Image | Rgb, alpha: Image.Image
) -> None:
    """Paint through a soft stencil. Of an image in the palette, only that patch is converted."""
    if image.mode == "P":
        patch = image.crop(box).convert("RGB")
        patch.paste(paint, mask=alpha)
        image.paste(indexed(patch), box)
    else:
        image.paste(paint, box, alpha)


def cover(alpha: Image.Image) -> Image.Image:
    """A hard mask of everything that a soft one touches."""
    return alpha.point(_ANY_COVER, "1")


class Shelf:
    """A decorator that keeps sprites up to a number of bytes, dropping the least recently used."""

    def __init__(self, most_bytes: int, *, private: bool = False) -> None:
        self.sprites: LRUCache[Hashable, Sprite] = LRUCache(most_bytes, lambda kept: kept.weight)
        self._private = private
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items())
            try:
                with self._lock:
                    return self.sprites[key]
            except KeyError:
                sprite = draw(*args, **kwargs)
            if self._private:
                sprite = replace(sprite, private=True)
            with self._lock:
                self.sprites[key] = sprite
            return sprite

        return recall


# Sprites drawn with a Pen are slow to make, but few. Those assembled from them are quick to make
# and many, so they have their own shelf, where they cannot push out the slow ones.
kept: Final = Shelf(24 * 2**20)
assembled: Final = Shelf(16 * 2**20)
# Every Colony is made of the same cells, so nothing else may push them out.
cells: Final = Shelf(16 * 2**20)
# What is wanted again only at the same table: its players' names, and its last calculation.
passing: Final = Shelf(4 * 2**20, private=True)
SHELVES: Final = (kept, assembled, cells, passing)

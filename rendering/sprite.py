"""Ready-drawn pieces of a picture, and the bounded caches that keep them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from hashlib import blake2b
from threading import Lock
from typing import Final, ParamSpec

from PIL import Image

from rendering.pixels import blend, cover

__all__ = ["SHELVES", "Shelf", "Sprite", "assembled", "blend", "cells", "cover", "kept", "passing"]

P = ParamSpec("P")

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
    shares_mask: bool = False  # with the blank that it was made from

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
        depth = (4 if self.image.mode == "RGBA" else 1) + bool(self.mask and not self.shares_mask)
        return self.width * self.height * depth + _OVERHEAD


class _Sprites(OrderedDict[Hashable, Sprite]):
    """The least recently used first. A look-up in cachetools costs more than placing a tile."""

    maxsize = currsize = 0  # in bytes

    def add(self, key: Hashable, sprite: Sprite) -> None:
        if key not in self:  # another thread may have drawn it too
            self[key] = sprite
            self.currsize += sprite.weight
        while self.currsize > self.maxsize:
            self.currsize -= self.popitem(last=False)[1].weight

    def clear(self) -> None:
        super().clear()
        self.currsize = 0


class Shelf:
    """A decorator that keeps sprites up to a number of bytes, dropping the least recently used."""

    def __init__(self, most_bytes: int, *, private: bool = False) -> None:
        self.sprites = _Sprites()
        self.sprites.maxsize = most_bytes
        self._private = private
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
        sprites, lock = self.sprites, self._lock

        @wraps(draw)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Sprite:
            key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
            with lock:
                if sprite := sprites.get(key):
                    sprites.move_to_end(key)
                    return sprite
            sprite = draw(*args, **kwargs)
            if self._private and not sprite.private:
                sprite = replace(sprite, private=True)
            with lock:
                sprites.add(key, sprite)
            return sprite

        return recall


# Sprites drawn with a Pen are slow to make, but few. Those assembled from them are quick to make
# and many, so they have their own shelf, where they cannot push out the slow ones.
kept: Final = Shelf(18 * 2**20)
assembled: Final = Shelf(8 * 2**20)
# Every Colony is made of the same cells, so nothing else may push them out.
cells: Final = Shelf(21 * 2**20)
# What is wanted again only at the same table: its players' names, and its last calculation.
passing: Final = Shelf(1 * 2**20, private=True)
SHELVES: Final = (kept, assembled, cells, passing)

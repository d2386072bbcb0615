"""Ready-drawn pieces of a picture, and the one bounded cache that keeps them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from threading import Lock
from typing import Final, ParamSpec

from cachetools import LRUCache
from PIL import Image

P = ParamSpec("P")

CACHE_BYTES: Final = 32 * 2**20
_OVERHEAD: Final = 2048  # the objects round a sprite's pixels


@dataclass(frozen=True)
class Sprite:
    """Shared between threads, so never drawn on.

    An RGBA image is blended with whatever is under it. An image in the palette was blended with a
    flat colour when it was made, and is simply copied where its `mask` is set.
    """

    kind: str  # "die", "climber", "text"...
    label: str  # which one, or what it says
    image: Image.Image
    mask: Image.Image | None = None
    type_size: float | None = None  # of its smallest lettering, in pixels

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


_sprites: LRUCache[Hashable, Sprite] = LRUCache(CACHE_BYTES, lambda sprite: sprite.weight)
_lock = Lock()


def kept(draw: Callable[P, Sprite]) -> Callable[P, Sprite]:
    """Keep what a function draws, until it is the least recently used and room is needed."""

    @wraps(draw)
    def recall(*args: P.args, **kwargs: P.kwargs) -> Sprite:
        key = (draw, args, *kwargs.items())
        try:
            with _lock:
                return _sprites[key]
        except KeyError:
            sprite = draw(*args, **kwargs)
        with _lock:
            _sprites[key] = sprite
        return sprite

    return recall


def kept_bytes() -> int:
    return int(_sprites.currsize)

"""Sprites as files for a page: lossless WebP, named after what they hold."""

from base64 import urlsafe_b64encode
from hashlib import blake2b
from io import BytesIO
from threading import Lock
from typing import Final

from cachetools import LRUCache, cached
from PIL import Image

from bot.messages.structure import SpriteFile
from rendering.sprite import Sprite

_OVERHEAD: Final = 512  # the objects round a file's bytes
_FILES: Final[LRUCache[object, SpriteFile]] = LRUCache(
    8 * 2**20, lambda file: len(file.content) + _OVERHEAD
)
_LOCK: Final = Lock()


@cached(_FILES, lambda sprite: (sprite.digest, sprite.private), _LOCK)
def file_of(sprite: Sprite) -> SpriteFile:
    image = sprite.image.convert("RGBA")
    if sprite.image.mode == "P" and sprite.mask:
        image.putalpha(sprite.mask.convert("L"))
    return _file(image, sprite.private)


@cached(_FILES, lambda sprite: (sprite.digest, sprite.private, "mask"), _LOCK)
def mask_of(sprite: Sprite) -> SpriteFile:
    """Solid wherever the sprite can be tinted."""
    image = Image.new("RGBA", sprite.image.size)
    image.paste("black", (0, 0, *image.size), sprite.mask)
    return _file(image, sprite.private)


def _file(image: Image.Image, private: bool) -> SpriteFile:
    written = BytesIO()
    image.save(written, "WEBP", lossless=True, method=1, quality=30)  # more effort saves 3%
    content = written.getvalue()
    name = urlsafe_b64encode(blake2b(content, digest_size=9).digest()).decode()
    return SpriteFile(name, content, private)

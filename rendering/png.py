"""Writing a palette image as a PNG.

Compression is most of a picture's cost. ISA-L reaches the size of Pillow's own writer in a fifth
of the time, and the format round it is only four chunks.
"""

import struct
from typing import Final

from isal import isal_zlib
from PIL import Image

from rendering.pixels import Raster

_SIGNATURE: Final = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_PALETTE: Final = bytes((8, 3, 0, 0, 0))
_LEVEL: Final = 2


def encode(image: Image.Image) -> bytes:
    return _png(image, memoryview(image.tobytes("raw", "P", image.width + 1)))


def encode_raster(raster: Raster) -> bytes:
    return _png(raster.image, raster.rows)


def _png(image: Image.Image, rows: memoryview) -> bytes:
    # Each row starts with a zero, for "not filtered". The zero after the row before supplies it.
    packer = isal_zlib.compressobj(_LEVEL)
    pixels = (packer.compress(b"\0"), packer.compress(rows[:-1]), packer.flush())
    chunks = (
        *_chunk(b"IHDR", struct.pack(">II", *image.size), _EIGHT_BIT_PALETTE),
        *_chunk(b"PLTE", bytes(image.getpalette() or ())),
        *_chunk(b"IDAT", *pixels),
        *_chunk(b"IEND"),
    )
    return b"".join((_SIGNATURE, *chunks))


def _chunk(name: bytes, *data: bytes) -> tuple[bytes, ...]:
    check = isal_zlib.crc32(name)
    for some in data:
        check = isal_zlib.crc32(some, check)
    return struct.pack(">I", sum(map(len, data))), name, *data, struct.pack(">I", check)

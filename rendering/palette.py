"""The one palette. Every picture is made of these colours and of the blends that smooth edges."""

from collections.abc import Iterator
from functools import cache
from math import dist
from typing import Final, NamedTuple

from PIL import Image

from bot.core.colours import Colour

Rgb = tuple[int, int, int]


def _rgb(code: int) -> Rgb:
    # Pillow finds the nearest palette entry from a colour's top six bits, so a colour with no
    # lower bits always finds itself.
    return code >> 16 & 0xFC, code >> 8 & 0xFC, code & 0xFC


def _shades(*codes: int) -> tuple[Rgb, ...]:
    return tuple(map(_rgb, codes))


INK: Final = _rgb(0x1C2440)
SLATE: Final = _rgb(0x38446C)
WHITE: Final = _rgb(0xFFFFFF)
PAPER: Final = _rgb(0xFFF4DC)
GOLD: Final = _rgb(0xFFC82C)
AMBER: Final = _rgb(0xE09418)
TEAL: Final = _rgb(0x0C5C70)
MOSS: Final = _rgb(0x70BC88)
BLACK: Final = _rgb(0x08080C)

# Each runs from sunlit to shaded.
TRAIL: Final = _shades(0xFFF4DC, 0xF8E4B8, 0xE8CC9C)
EARTH: Final = _shades(0xB88450, 0x8C603C, 0x644430)
MEADOW: Final = _shades(0xB8E068, 0x98CC58, 0x78B450, 0x5C9C4C)
FOREST: Final = _shades(0x409C58, 0x2C8050, 0x1C6448, 0x144C3C, 0x0C342C)
ROCK: Final = _shades(0xB4ACB4, 0x948CA0, 0x747088, 0x545470)
SNOW: Final = _shades(0xFFFFFF, 0xE0F0FC, 0xBCD8F4, 0x94B4E4)
RUBY: Final = _shades(0xFC7464, 0xE83838, 0xB82030)
JET: Final = _shades(0x484850, 0x28282C, 0x08080C)


class Hue(NamedTuple):
    strong: Rgb
    pale: Rgb  # light enough to write on in INK


SEATS: Final = {
    Colour.RED: Hue(RUBY[1], _rgb(0xFFA8A0)),
    Colour.BLUE: Hue(_rgb(0x2878F0), _rgb(0x90CCFF)),
    Colour.GREEN: Hue(_rgb(0x14B860), _rgb(0x98ECB0)),
    Colour.YELLOW: Hue(_rgb(0xFFDC20), _rgb(0xFFEC80)),
    Colour.PURPLE: Hue(_rgb(0x9040D0), _rgb(0xDCB8FF)),
    Colour.ORANGE: Hue(_rgb(0xFF8418), _rgb(0xFFC484)),
}

_ENTRIES: Final = 256
_CLOSEST: Final = 20  # a blend nearer than this to another entry would be wasted


def _blends(one: Rgb, other: Rgb, steps: int) -> Iterator[Rgb]:
    for step in range(1, steps):
        channels = zip(one, other, strict=True)
        red, green, blue = (a + (b - a) * step // steps & 0xFC for a, b in channels)
        yield red, green, blue


def _wanted_blends() -> Iterator[Rgb]:
    """The colours that meet at an edge, the commonest meetings first."""
    yield from _blends(INK, PAPER, 5)
    yield from _blends(INK, WHITE, 5)
    yield from _blends(BLACK, GOLD, 4)
    for colour in (TEAL, RUBY[1], SLATE, GOLD):
        yield from _blends(colour, WHITE, 4)
    yield from _blends(MOSS, FOREST[3], 4)
    for hue in SEATS.values():
        yield from _blends(hue.pale, INK, 5)
        yield from _blends(hue.strong, INK, 3)
        yield from _blends(hue.strong, WHITE, 3)
    for colour in (GOLD, *TRAIL, MEADOW[1], FOREST[1]):
        yield from _blends(colour, INK, 4)
    for colour in (GOLD, MEADOW[1], *(hue.pale for hue in SEATS.values())):
        yield from _blends(colour, FOREST[3], 3)
    for colour in (*TRAIL, *MEADOW, *FOREST, *ROCK, *SNOW):
        yield from _blends(colour, EARTH[1], 2)
        yield from _blends(colour, ROCK[3], 2)
        yield from _blends(colour, WHITE, 2)


@cache
def entries() -> bytes:
    named = (INK, SLATE, GOLD, AMBER, TEAL, MOSS, *TRAIL, *EARTH, *MEADOW, *FOREST, *ROCK, *SNOW)
    colours = [*named, *RUBY, *JET, *(shade for hue in SEATS.values() for shade in hue)]
    for blend in _wanted_blends():
        if len(colours) < _ENTRIES and all(dist(blend, other) >= _CLOSEST for other in colours):
            colours.append(blend)
    return bytes(channel for colour in colours for channel in colour)


@cache
def palette_image() -> Image.Image:
    image = Image.new("P", (1, 1))
    image.putpalette(entries())
    image.load()
    return image


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the palette. Dithering would only add noise for JPEG to smear."""
    return image.quantize(palette=palette_image(), dither=Image.Dither.NONE)


@cache
def index(colour: Rgb) -> int:
    return indexed(Image.new("RGB", (1, 1), colour)).tobytes()[0]


@cache
def shades(colour: Rgb, on: Rgb) -> list[int]:
    """On a flat ground, how much of a pixel is covered decides its place in the palette."""
    ramp = Image.new("RGB", (256, 1), on)
    ramp.paste(colour, mask=Image.frombytes("L", ramp.size, bytes(range(256))))
    return list(indexed(ramp).tobytes())

"""Writing, pasted together from cached glyphs: the font is slow, and names are endless."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from math import ceil
from typing import Final, NamedTuple

from PIL import Image, ImageDraw

from rendering.font import (
    CAP_HEIGHT,
    LEADING,
    PADDING,
    UNDERLINE,
    advances,
    depth,
    fit,
    font,
    measure,
)
from rendering.palette import Rgb, shades
from rendering.pixels import Edges, blend, cover, shade, shaded, stamped
from rendering.shapes import Box, Point, star
from rendering.sprite import Sprite, assembled, passing

_BEARING: Final = 0.1  # room for a glyph that reaches outside its advance
_ZOOM: Final = 4


class Writing(NamedTuple):
    at: Point  # where the middle of its capitals goes, in pixels from the middle of its image
    text: str
    size: int
    colour: Rgb
    room: float | None = None  # wider writing is squeezed to this, and keeps its height
    on: Rgb | None = None  # the flat colour under it, if known: that is far quicker


class Inked(NamedTuple):
    """A stencil without its margins."""

    stencil: Image.Image
    box: Box  # its place among them
    whole: tuple[int, int]  # its size with them

    @classmethod
    def of(cls, stencil: Image.Image) -> "Inked":
        box = Box(*stencil.getbbox() or (0, 0, 1, 1))
        return cls(stencil.crop(box), box, stencil.size)


def numeral(at: Point, text: str, size: float, colour: Rgb) -> Writing:
    """A piece's number, with a line under 6 and 9 as on real dice."""
    if text in ("6", "9"):
        return Writing((at[0], at[1] - size * 0.1), UNDERLINE + text, round(size * 0.95), colour)
    return Writing(at, text, max(1, round(size)), colour)


def write(image: Image.Image, writing: Writing) -> None:
    stencil = _stencil(writing.text, writing.size)
    if writing.room is not None:
        stencil = _squeezed(stencil, writing.room)
    left = round(writing.at[0] + (image.width - stencil.width) / 2)
    top = round(writing.at[1] + (image.height - stencil.height) / 2)
    ink = Inked.of(stencil)
    if writing.on:
        shade(image, ink.box.moved(left, top), shades(writing.colour, writing.on), ink.stencil)
    else:
        blend(image, ink.box.moved(left, top), writing.colour, ink.stencil)


def _squeezed(stencil: Image.Image, room: float) -> Image.Image:
    left, _, right, _ = stencil.getbbox() or (0, 0, 1, 0)
    size = (max(1, min(right - left, round(room))), stencil.height)
    return stencil.resize(size, Image.Resampling.HAMMING, (left, 0, right, stencil.height))


def written(blank: Sprite, label: object, *writings: Writing) -> Sprite:
    """A copy of a sprite, with writing on it."""
    image = blank.image.copy()
    for writing in writings:
        write(image, writing)
    type_size = min((writing.size for writing in writings), default=None)
    private = blank.private or has_words(writings)
    return Sprite(blank.kind, str(label), image, blank.mask, type_size, private, shares_mask=True)


def has_words(writings: Iterable[Writing]) -> bool:
    """Any word might be a name."""
    return any(character.isalpha() for writing in writings for character in writing.text)


def _lettering(text: str, size: int, colour: Rgb, on: Rgb) -> Sprite:
    stencil = _stencil(text, size)
    image = shaded(stencil, shades(colour, on))
    return Sprite("text", text, image, cover(stencil), size, private=True)


lettering: Final = assembled(_lettering)
name_lettering: Final = passing(_lettering)


def fitted(text: str, width: float, height: float, largest: int, colour: Rgb, on: Rgb) -> Sprite:
    """The whole of a text, shrunk and wrapped to fit. It may hold a name."""
    return name_lettering(*fit(text, width, height, largest), colour, on)


def _stencil(text: str, size: int) -> Image.Image:
    lines = text.split("\n")
    widths = [measure(line, size) for line in lines]
    whole = ceil(max(widths)) + PADDING, depth(len(lines), size)
    return stamped(whole, _glyphs(lines, widths, size))


@lru_cache(maxsize=1024)
def name_ink(name: str, size: int) -> Inked:
    """A sixth of the size of the plate that it goes on, so a busy bot can keep every table's."""
    return Inked.of(_stencil(name, size))


def _glyphs(
    lines: list[str], widths: list[float], size: int
) -> Iterator[tuple[Image.Image, Edges]]:
    for n, line in enumerate(lines):
        x = (PADDING + max(widths) - widths[n]) / 2 - round(size * _BEARING)
        y = round(n * size * LEADING)
        for character, advance in zip(line, advances(line), strict=True):
            if not character.isspace():
                ink, (left, top, right, bottom), _ = _glyph(character, size)
                at = round(x)
                yield ink, (at + left, y + top, at + right, y + bottom)
            x += advance * size


@lru_cache(maxsize=2048)
def _glyph(character: str, size: int) -> Inked:
    left, height = round(size * _BEARING), depth(1, size)
    width = ceil(measure("0" if character == UNDERLINE else character, size)) + 2 * left + 1
    if character in ("★", UNDERLINE):
        image = Image.new("L", (width * _ZOOM, height * _ZOOM))
        _draw_missing(ImageDraw.Draw(image), character, size * _ZOOM, image.size)
        return Inked.of(image.reduce(_ZOOM))
    image = Image.new("L", (width, height))
    base = round((height + size * CAP_HEIGHT) / 2)
    ImageDraw.Draw(image).text((left, base), character, 255, font(size, kerned=False), "ls")
    return Inked.of(image)


def _draw_missing(draw: ImageDraw.ImageDraw, character: str, size: int, box: Point) -> None:
    x, y = box[0] / 2 - _ZOOM / 2, box[1] / 2
    if character == UNDERLINE:
        ends = (x - size * 0.25, y + size * 0.45, x + size * 0.25, y + size * 0.55)
        draw.rounded_rectangle(ends, size * 0.05, 255)
    else:
        draw.polygon(star(size * 0.48, (x, y + size * 0.03), 0.5), 255)

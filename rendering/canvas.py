"""A picture being put together. It stays in the palette, and only what changes is converted."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from PIL import Image

from rendering.palette import Rgb, entries, index, indexed
from rendering.shapes import Box, Point
from rendering.sprite import Sprite, blend

WIDTH: Final = 1080
HEIGHT: Final = 1280  # Telegram scales down anything longer
MARGIN: Final = 24


class Placed(NamedTuple):
    sprite: Sprite
    box: Box


class Canvas:
    def __init__(self, ground: Rgb, width: int = WIDTH, height: int = HEIGHT) -> None:
        self.image = Image.new("P", (width, height), index(ground))
        self.image.putpalette(entries())
        self.placed: list[Placed] = []  # what the picture shows, and where

    def fill(self, box: Box, colour: Rgb) -> None:
        self.image.paste(index(colour), box)

    def put(self, sprite: Sprite, centre: Point, tint: Rgb | None = None) -> Box:
        width, height = sprite.image.size
        left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
        box = Box(left, top, left + width, top + height)
        if sprite.image.mode == "P":
            self.image.paste(sprite.image, box, sprite.mask)
        else:
            if tint:
                self.image.paste(index(tint), box, sprite.mask)
            blend(self.image, box, sprite.image, sprite.image)
        self.placed.append(Placed(sprite, box))
        return box

    def put_row(self, sprites: Sequence[Sprite], centre: Point, gap: int = 0) -> list[Box]:
        x = centre[0] - (sum(sprite.width + gap for sprite in sprites) - gap) / 2
        boxes = []
        for sprite in sprites:
            boxes.append(self.put(sprite, (x + sprite.width / 2, centre[1])))
            x += sprite.width + gap
        return boxes

    def shrink(self, width: int, height: int) -> None:
        scale = width / self.image.width
        smaller = self.image.convert("RGB").resize((width, height), Image.Resampling.HAMMING)
        self.image = indexed(smaller)
        self.placed = [
            Placed(sprite, Box(*(round(side * scale) for side in box)))
            for sprite, box in self.placed
        ]

    def inlay(self, other: "Canvas", box: Box) -> None:
        self.image.paste(other.image, box)
        for sprite, (left, top, right, bottom) in other.placed:
            moved = Box(box.left + left, box.top + top, box.left + right, box.top + bottom)
            self.placed.append(Placed(sprite, moved))

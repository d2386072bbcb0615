"""A canvas as a list that a page can show. docs/pictures.md describes its items."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from bot.messages.structure import Layout, SpriteFile
from rendering.canvas import Canvas
from rendering.palette import Rgb, entries, index
from rendering.parts import Fill, Layer, Note, Part, Put
from rendering.shapes import Box
from rendering.webp import file_of, mask_of

Item = dict[str, Any]


def layout_of(canvas: Canvas, png: Callable[[], bytes]) -> Layout:
    listing = _Listing()
    listing.add(canvas.parts, "")
    return Layout(canvas.width, canvas.height, tuple(listing.items), listing.files, png)


class _Listing:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.files: dict[str, SpriteFile] = {}
        self._ids: Counter[str] = Counter()

    def add(self, parts: Iterable[Part], layer: str) -> None:
        for part in parts:
            key, facts = self._describe(part)
            # A layer goes by its name alone, so shrinking a picture changes no id inside it.
            id = key if isinstance(part, Layer) or not layer else f"{layer}/{key}"
            self._ids[id] += 1
            if self._ids[id] > 1:
                id += f"#{self._ids[id]}"
            self.items.append({"id": id, "in": layer, **facts})
            if isinstance(part, Layer):
                self.add(part.parts, id)

    def _describe(self, part: Part) -> tuple[str, Item]:
        if isinstance(part, Put):
            return self._sprite(part)
        if isinstance(part, Fill):
            return "fill", {"is": "fill", "box": _sides(part.box), "colour": _css(part.colour)}
        if isinstance(part, Note):
            return f"note {part.name}", {"is": "note", "name": part.name, "data": part.data}
        window, view = (box and _sides(box) for box in (part.window, part.view))
        facts = {"is": "layer", "name": part.name, "window": window, "view": view}
        return part.name or "inlay", facts

    def _sprite(self, part: Put) -> tuple[str, Item]:
        sprite = part.sprite
        facts: Item = {"is": "sprite", "kind": sprite.kind, "label": sprite.label}
        facts |= {"box": _sides(part.box), "file": self._keep(file_of(sprite))}
        if part.tint:
            facts |= {"tint": _css(part.tint), "mask": self._keep(mask_of(sprite))}
        # A label may be a name, which must not pass for a path or a count.
        key = part.key or f"{sprite.kind} {sprite.label}".strip()
        return key.replace("/", "_").replace("#", "_"), facts

    def _keep(self, file: SpriteFile) -> str:
        self.files[file.name] = file
        return file.name


def _sides(box: Box) -> list[int]:
    return [box.left, box.top, box.width, box.height]


def _css(colour: Rgb) -> str:
    at = 3 * index(colour)
    return f"#{entries()[at : at + 3].hex()}"

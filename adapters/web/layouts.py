"""A picture's layout on its way to one page: as a list if the page asked for that, or as a PNG."""

import asyncio
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from adapters.web.frames import Json, png_json
from adapters.web.sprites import Sprites
from bot.messages.structure import Layout, Picture
from bot.tasks import log

MOST_PRIVATE: Final = 500  # sprites that a page keeps, before it is told to start again
_FLATTENER: Final = ThreadPoolExecutor(1, "flattener")


class Flattened:
    async def resolve(self, frame: Json) -> Json:
        """The frame as plain JSON. Call it in the order in which frames are sent."""
        picture = (frame.get("message") or {}).get("picture")
        if not (isinstance(picture, Picture) and picture.layout):
            return frame
        shown = await self._json(picture.layout, picture.alt)
        return {**frame, "message": {**frame["message"], "picture": shown}}

    async def _json(self, layout: Layout, alt: str) -> Json | None:
        try:
            return png_json(await asyncio.wrap_future(_FLATTENER.submit(layout.png)), alt)
        except Exception:
            log.exception("A picture could not be drawn")
            return None


class Listed(Flattened):
    """Only what has changed since the connection's last list is sent in full."""

    def __init__(self, sprites: Sprites) -> None:
        self._sprites = sprites
        self._last: dict[object, tuple[int, Mapping[str, object]]] = {}  # by id, with its place
        self._private: set[str] = set()  # the files that the page has been sent
        self._layout: Layout | None = None

    async def _json(self, layout: Layout, alt: str) -> Json:
        self._layout = layout  # which keeps its sprites on offer
        self._sprites.offer(layout)
        if fresh := not 0 < len(self._private) <= MOST_PRIVATE:
            self._private.clear()
        files = {
            name: b64encode(file.content).decode()
            for name, file in layout.files.items()
            if file.private and name not in self._private
        }
        self._private.update(files)
        size = {"width": layout.width, "height": layout.height}
        return {"alt": alt, **size, "items": self._changes(layout), "files": files, "fresh": fresh}

    def _changes(self, layout: Layout) -> list[object]:
        """`[start, end]` stands for that slice of the last list."""
        changes: list[object] = []
        run: list[int] = []
        for item in layout.items:
            place, last = self._last.get(item["id"], (0, None))
            if last != item:
                changes.append(item)
                run = []
            elif run and run[1] == place:
                run[1] += 1
            else:
                changes.append(run := [place, place + 1])
        self._last = {item["id"]: (place, item) for place, item in enumerate(layout.items)}
        return changes

"""Sprites, at addresses made from their content. One that may hold a name has no address."""

from typing import Final
from weakref import WeakValueDictionary

from aiohttp import hdrs, web
from cachetools import LRUCache

from bot.messages.structure import Layout, SpriteFile

MOST_KEPT: Final = 4096  # about 6 MB
_FOR_EVER: Final = "public, max-age=31536000, immutable"


class Sprites:
    """A sprite is served while any page's last picture has it, and for a good while after."""

    def __init__(self) -> None:
        self._recent: LRUCache[str, SpriteFile] = LRUCache(MOST_KEPT)
        self._layouts: WeakValueDictionary[int, Layout] = WeakValueDictionary()

    def offer(self, layout: Layout) -> None:
        self._layouts[id(layout)] = layout
        self._recent.update((name, file) for name, file in layout.files.items() if not file.private)

    async def serve(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        in_use = (each.files[name] for each in self._layouts.values() if name in each.files)
        file = self._recent.get(name) or next(in_use, None)
        if file is None or file.private:
            raise web.HTTPNotFound
        headers = {hdrs.CACHE_CONTROL: _FOR_EVER}
        return web.Response(body=file.content, content_type="image/webp", headers=headers)

"""A page sends an action again until it hears that it is done. It is carried out once."""

import json
from collections.abc import Awaitable, Callable
from typing import Final

from cachetools import TTLCache

from adapters.web.frames import Json
from adapters.web.page import Page
from bot.tasks import Locks

KEPT: Final = 600  # seconds; `line.js` gives up on an action after as long
_MOST: Final = 16_000_000  # bytes, roughly; beyond that, the oldest go
_OVERHEAD: Final = 500  # bytes for each action


class Repeats:
    """A repeat gets the first one's replies, which may have gone down a dead connection.

    After a restart it is the database that stops a move counting twice, by `Incoming.id`.
    """

    def __init__(self) -> None:
        self._locks = Locks()
        self._replies: TTLCache[tuple[str, str], list[Json], float] = TTLCache(
            _MOST, KEPT, getsizeof=_weight
        )

    async def once(self, page: Page, id: str, act: Callable[[], Awaitable[None]]) -> None:
        key = page.device, id
        async with self._locks[key]:
            if (earlier := self._replies.get(key)) is None:
                replies: list[Json] = []
                with page.noting(replies):
                    await act()
                self._replies[key] = replies
            else:
                for frame in map(dict, earlier):
                    page.tell(frame.pop("is"), **frame)


def _weight(replies: list[Json]) -> int:
    """A picture with a layout is not JSON yet."""
    return _OVERHEAD + len(json.dumps(replies, default=repr))

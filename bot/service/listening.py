"""Making sure, before anyone's time runs out, that no answer is still on its way."""

import asyncio
from collections.abc import Mapping
from enum import IntEnum

from bot.ports import Listening, Outlet, Place, TryLater
from bot.service.loaded_table import LoadedTable


class Heard(IntEnum):
    """From best to worst."""

    ALL = 0
    THEIR_LINE_DOWN = 1
    OUR_LINE_DOWN = 2


async def catch_up(outlets: Mapping[str, Outlet], loaded: LoadedTable, places: set[int]) -> Heard:
    """With those of the table's places, all at once."""
    each = (s.place for s in loaded.subscriptions if s.place.id in places)
    waits = [_catch_up(outlets.get(place.address.platform), loaded, place) for place in each]
    return max(await asyncio.gather(*waits), default=Heard.ALL)


async def _catch_up(outlet: Outlet | None, loaded: LoadedTable, place: Place) -> Heard:
    # Only the process that serves a place can listen to it.
    if not (outlet and outlet.serves(place.address) and isinstance(outlet, Listening)):
        return Heard.ALL
    try:
        heard = await outlet.caught_up(place.address, loaded.asked_at(place.id))
    except TryLater:
        return Heard.OUR_LINE_DOWN
    return Heard.ALL if heard else Heard.THEIR_LINE_DOWN

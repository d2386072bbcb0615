"""Where things stand at a place, for a page that has just loaded or a projector."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from bot.core.table.events import Event
from bot.messages.announcement import announcement
from bot.messages.lobby import panel
from bot.messages.structure import Message
from bot.messages.tellers import TELLERS
from bot.service import codec
from bot.service.afterword import with_afterword
from bot.service.house import House
from bot.service.live import Live
from bot.store import Place, StoreDown

SCREEN: Final = "screen"  # a kind of Pass
SCREEN_DAYS: Final = 7
# Seconds between looks at the database, for a revoked link or a table in another process.
LOOK_EVERY: Final = 2
_RECENT: Final = 2  # versions: a move, and the delivery that followed it


async def showing(house: House, place: Place, *, watching: bool = False) -> Message | None:
    live = await _latest(house, place)
    if live is None:
        return None
    saved = await house.store.events(live.id, max(0, live.version - _RECENT), live.version)
    events = [codec.load_event(live.table.game, each) for each in saved]
    return await _message(house, live, place, events, watching)


async def screen(house: House, code: str) -> AsyncIterator[Message]:
    shown: object = None
    while True:
        try:
            opened = await house.store.redeem(SCREEN, code, house.clock.now())
            if opened is None:
                return
            live = await _latest(house, opened.place)
            if (now := _identity(live)) != shown:
                message = await showing(house, opened.place, watching=True)
                words = await house.chats.words(opened.place.community)
                yield message or Message(words.lines("screen-empty"))
                shown = now
                continue
            await _until_change(house, opened.place.id)
        except StoreDown:
            await house.clock.sleep(LOOK_EVERY)


def _identity(live: Live | None) -> object:
    """Differs whenever there is something new to show; a hint is not."""
    return (live.id, replace(live.table, hints=(), active_at=0)) if live else ()


async def _latest(house: House, place: Place) -> Live | None:
    id = house.directory.table_at(place.address) or await house.store.last_table(place)
    return await house.tables.get(id) if id else None


async def _until_change(house: House, place: int) -> None:
    changed = house.changes.setdefault(place, asyncio.Event())
    alarm = house.clock.call_later(LOOK_EVERY, changed.set)
    try:
        await changed.wait()
    finally:
        alarm.cancel()
        if house.changes.get(place) is changed and changed.is_set():
            del house.changes[place]


async def _message(
    house: House, live: Live, place: Place, events: Sequence[Event], watching: bool
) -> Message:
    words = await house.chats.words(place.community)
    scene = live.scene(words, house.clock.now(), place.id, pings=not watching)
    if live.table.play is None:
        message = panel(scene)
    else:
        message = await asyncio.to_thread(announcement, scene, events)
        if live.table.winners:
            message = await with_afterword(message, house.store, scene, place)
        view = partial(TELLERS[live.table.game].view, scene)
        message = replace(message, picture=await house.easel.paint(view, words))
    return replace(message, buttons=(), box=None) if watching else message

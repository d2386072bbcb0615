"""Where things stand at a place, for a page that has just loaded or a projector."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial
from typing import Final

from bot.core.table.events import Event
from bot.games.announcement import announcement
from bot.games.lobby import panel
from bot.games.registry import TELLERS
from bot.lessons.lessons import Lessons
from bot.messages.structure import Message
from bot.ports.store import Place, StoreDown
from bot.service import codec
from bot.service.loaded_table import Live
from bot.service.recap import with_afterword
from bot.service.runtime import House

SCREEN: Final = "screen"  # a kind of Pass
SCREEN_DAYS: Final = 7
# Seconds between looks at the database, for a revoked link or a table in another process.
LOOK_EVERY: Final = 2
_RECENT: Final = 10  # versions to look back through, past deliveries and hints, for the last move


async def showing(house: House, lessons: Lessons, place: Place) -> Message | None:
    shown = await _shown_at(house, lessons, place)
    return await _message(house, shown, place, pings=True) if isinstance(shown, Live) else shown


async def screen(house: House, lessons: Lessons, code: str) -> AsyncIterator[Message]:
    last: object = None
    while True:
        try:
            opened = await house.store.redeem(SCREEN, code, house.clock.now())
            if opened is None:
                return
            place = opened.place
            shown = await _shown_at(house, lessons, place) or Message(
                (await house.chats.words(place.community)).lines("screen-empty")
            )
            if (now := _identity(shown)) == last:
                await _until_change(house, place.id)
                continue
            if isinstance(shown, Live):
                shown = await _message(house, shown, place, pings=False)
            yield replace(shown, buttons=(), box=None)
            last = now
        except StoreDown:
            await house.clock.sleep(LOOK_EVERY)


def _identity(shown: Live | Message) -> object:
    """Differs whenever there is something new to show; a hint is not."""
    if isinstance(shown, Message):
        return shown.lines
    return shown.id, replace(shown.table, hints=(), active_at=0)


async def _shown_at(house: House, lessons: Lessons, place: Place) -> Live | Message | None:
    """Its latest table, or its lesson's overview: whichever is later."""
    open = house.directory.table_at(place.address)
    id = open or await house.store.last_table(place)
    live = await house.tables.get(id) if id else None
    lesson = None if open else await lessons.showing(place, live.table.active_at if live else 0)
    return lesson or live


async def _until_change(house: House, place: int) -> None:
    changed = house.changes.setdefault(place, asyncio.Event())
    alarm = house.clock.call_later(LOOK_EVERY, changed.set)
    try:
        await changed.wait()
    finally:
        alarm.cancel()
        if house.changes.get(place) is changed and changed.is_set():
            del house.changes[place]


async def _last_news(house: House, live: Live) -> list[Event]:
    for version in range(live.version, max(0, live.version - _RECENT), -1):
        saved = await house.store.events(live.id, version - 1, version)
        events = [codec.load_event(live.table.game, each) for each in saved]
        if any(event.news for event in events):
            return events
    return []


async def _message(house: House, live: Live, place: Place, *, pings: bool) -> Message:
    words = await house.chats.words(place.community)
    scene = live.scene(words, house.clock.now(), place.id, pings=pings)
    if live.table.play is None:
        return panel(scene)
    events = await _last_news(house, live)
    message = announcement(scene, events)
    if live.table.winners:
        message = await with_afterword(message, house.store, scene, place)
    view = partial(TELLERS[live.table.game].view, scene)
    return replace(message, picture=await house.easel.paint(view, words))

"""Where things stand at a place, for a page that has just loaded or a projector."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial
from typing import Final, Protocol

from bot.challenges.challenges import Challenges
from bot.challenges.own_games import last_place
from bot.challenges.sprint.kind import SPRINT
from bot.core.table.events import Event
from bot.games.announcement import announcement
from bot.games.lobby import panel
from bot.games.registry import game_at
from bot.lessons.lessons import Lessons
from bot.messages.structure import Kind, Message
from bot.ports import BROWSER, Address, Place, StoreDown
from bot.service import codec
from bot.service.loaded_table import LoadedTable
from bot.service.pictures import Pictures
from bot.service.protocols import TableAccess
from bot.service.recap import with_recap

SCREEN: Final = "screen"  # a kind of Pass
SCREEN_DAYS: Final = 7
# Seconds between looks at the database, for a revoked link or a table in another process.
LOOK_EVERY: Final = 2
_RECENT: Final = 10  # versions to look back through, past deliveries and hints, for the last move
_ENDING_SECONDS: Final = 15 * 60  # for which a challenge's ending is shown
_TOGETHER: Final = (Kind.LESSON_LOBBY, Kind.LESSON, Kind.ENDING)
_Shown = LoadedTable | Message  # a table, a lesson's overview or a challenge's message


class _Draws(TableAccess, Protocol):
    pictures: Pictures


class _Needs(_Draws, Protocol):
    changes: dict[int, asyncio.Event]


async def showing(
    runtime: _Needs, lessons: Lessons, place: Place, challenges: Challenges | None = None
) -> Message | None:
    """With no lines if there is nothing but what is `beside` it."""
    shown, beside = await _shown_at(runtime, lessons, challenges, place)
    if shown is None and not beside:
        return None
    return replace(await _message(runtime, shown or Message(()), place, pings=True), beside=beside)


async def screen(
    runtime: _Needs,
    lessons: Lessons,
    code: str,
    challenges: Challenges | None = None,
    *,
    for_page: bool = False,
) -> AsyncIterator[Message]:
    last: object = None
    while True:
        try:
            opened = await runtime.store.redeem(SCREEN, code, runtime.clock.now())
            if opened is None:
                return
            place = opened.place
            empty = Message((await runtime.chats.words(place.community)).lines("screen-empty"))
            shown, beside = await _shown_at(runtime, lessons, challenges, place)
            if shown is None:
                shown, beside = (beside[-1], beside[:-1]) if beside else (empty, ())
            if (now := [*map(_identity, (shown, *beside))]) == last:
                await _until_change(runtime, place.id)
                continue
            message = await _message(runtime, shown, place, pings=False, for_page=for_page)
            yield replace(message, buttons=(), box=None, beside=beside)
            last = now
        except StoreDown:
            await runtime.clock.sleep(LOOK_EVERY)


async def own_room(
    runtime: TableAccess, challenges: Challenges, hall: Address, user: str
) -> Address | None:
    """Where their own game is open. Last night's homework must not hide this morning's sprint."""
    place = await runtime.chats.place(hall)
    person = await runtime.store.member(place.community, user)
    room = await last_place(runtime.store, place, person) if person else None
    table = runtime.directory.table_at(room) if room else None
    own = (await runtime.tables.get(table)).table.own if table else None
    sprints = [each.id for each in challenges.open_at(place) if each.kind is SPRINT]
    return room if own and (not sprints or own.challenge in sprints) else None


def _identity(shown: _Shown) -> object:
    """Differs whenever there is something new to show; a hint is not."""
    if isinstance(shown, Message):
        return shown.lines
    return shown.id, replace(shown.table, hints=(), active_at=0)


async def _shown_at(
    runtime: _Needs, lessons: Lessons, challenges: Challenges | None, place: Place
) -> tuple[_Shown | None, tuple[Message, ...]]:
    """The latest of its table, its lesson and a challenge done together; and other challenges."""
    open = runtime.directory.table_at(place.address)
    id = open or await runtime.store.last_table(place)
    loaded = await runtime.tables.get(id) if id else None
    since, together, beside = loaded.table.active_at if loaded else 0, None, list[Message]()
    recently = max(since, runtime.clock.now() - _ENDING_SECONDS)
    for challenge, saved_at in await challenges.at_hall(place, recently) if challenges else ():
        message = await challenge.kind.showing(challenge)
        if message and (challenge.is_open or message.kind is Kind.ENDING):
            beside.append(replace(message, is_challenge=True))
            if message.kind in _TOGETHER or message.seconds is not None:
                since, together = max(since, saved_at), beside[-1]
    lesson = None if open else await lessons.showing(place, since)
    shown = loaded if open else lesson or together or loaded
    cards = (each for each in beside if each is not shown and each.kind is not Kind.ENDING)
    return shown, tuple(cards)


async def _until_change(runtime: _Needs, place: int) -> None:
    changed = runtime.changes.setdefault(place, asyncio.Event())
    alarm = runtime.clock.call_later(LOOK_EVERY, changed.set)
    try:
        await changed.wait()
    finally:
        alarm.cancel()
        if runtime.changes.get(place) is changed and changed.is_set():
            del runtime.changes[place]


async def _last_news(runtime: _Draws, loaded: LoadedTable) -> list[Event]:
    for version in range(loaded.version, max(0, loaded.version - _RECENT), -1):
        saved = await runtime.store.events(loaded.id, version - 1, version)
        events = [codec.load_event(loaded.table.game, each) for each in saved]
        if any(event.news for event in events):
            return events
    return []


async def _message(
    runtime: _Needs, shown: _Shown, place: Place, *, pings: bool, for_page: bool = False
) -> Message:
    if not isinstance(shown, Message):
        return await table_message(runtime, shown, place, pings=pings, for_page=for_page)
    drawn = shown.picture
    if not (for_page and drawn and drawn.layout is None):
        return shown
    words = await runtime.chats.words(place.community)
    return replace(shown, picture=await runtime.pictures.paint(lambda: drawn.view, words, BROWSER))


async def table_message(
    runtime: _Draws,
    loaded: LoadedTable,
    place: Place,
    *,
    pings: bool = True,
    for_page: bool = False,
) -> Message:
    words = await runtime.chats.words(loaded.community_at(place))
    words = words.on_page if for_page else words
    scene = loaded.scene(words, runtime.clock.now(), place.id, pings=pings)
    if loaded.table.play is None:
        return panel(scene)
    events = await _last_news(runtime, loaded)
    message = announcement(scene, events)
    game, platform = game_at(loaded.table), BROWSER if for_page else place.address.platform
    unpictured = loaded.table.own and not game.on_their_own.is_pictured(scene, platform == BROWSER)
    if message.kind is Kind.CLOSED or unpictured:
        return message
    if loaded.table.winners and not loaded.table.own:
        message = await with_recap(message, runtime.store, scene, place)
    view = partial(game.wording.view, scene)
    return replace(message, picture=await runtime.pictures.paint(view, words, platform))

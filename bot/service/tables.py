"""Tables in play: one action at a time for each, stored before anyone is told."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Final

from cachetools import LRUCache

from bot.core.games import GAMES
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.events import Event
from bot.core.table.referee import Outcome, apply
from bot.core.table.state import Stage, Table
from bot.core.table.timetable import is_timed, wake_at
from bot.games.recording import entries
from bot.ports.store import Cause, Change, Outdated, Person, Place, Store, StoreDown, Subscription
from bot.service import codec
from bot.service.loaded_table import Live
from bot.tasks import Locks

CACHED_TABLES: Final = 1500
_TRIES: Final = 3  # another process changes a table only in the moment of taking it over


@dataclass(frozen=True)
class Acted:
    live: Live
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None  # of part of the action


class Tables:
    def __init__(self, store: Store, changed: Callable[[Live], None]) -> None:
        self._store = store
        self._changed = changed
        self._cache: LRUCache[int, Live] = LRUCache(CACHED_TABLES)
        self._locks = Locks()
        # Tables whose current countdown ran while the bot could not take a move.
        self.interrupted: set[int] = set()

    async def get(self, id: int) -> Live:
        if live := self._cache.get(id):
            return live
        async with self._locks[id]:
            return await self._loaded(id)

    async def forget(self, id: int) -> None:
        async with self._locks[id]:
            self._cache.pop(id, None)

    async def forget_people(self, people: Collection[int] | None) -> None:
        """Drop the tables that hold their names; with None, anyone's."""
        for live in list(self._cache.values()):
            if people is None or not live.people.keys().isdisjoint(people):
                await self.forget(live.id)

    async def open(self, place: Place, outcome: Outcome[Any], now: float, cause: Cause) -> Live:
        table = outcome.table
        people = await self._store.people(table.people)
        id = await self._store.open_table(place, table.game, _change(outcome, now, cause))
        news = tuple((1, event) for event in outcome.events)
        return self._keep(Live(id, 1, table, (Subscription(place),), people, news))

    async def act(
        self,
        id: int,
        action: actions.Action,
        now: float,
        *,
        cause: Cause | None = None,
        person: Person | None = None,
        told: Subscription | None = None,
        place: Place | None = None,
    ) -> Acted:
        """Raises Refusal, Repeated or StoreDown, and then nothing has changed.

        `place` is where the action came from. It subscribes when it gets its first seat.
        """
        async with self._locks[id]:
            for _ in range(_TRIES):
                try:
                    live = await self._loaded(id)
                    if person:
                        live = replace(live, people={**live.people, person.id: person})
                    return await self._act(live, action, now, cause, told, place)
                except Outdated:
                    self._cache.pop(id, None)
                except StoreDown:
                    # The commit may have gone through after all, so only the database knows.
                    self._cache.pop(id, None)
                    raise
        raise StoreDown("another process keeps changing this table")

    async def _act(
        self,
        live: Live,
        action: actions.Action,
        now: float,
        cause: Cause | None,
        told: Subscription | None,
        place: Place | None,
    ) -> Acted:
        if isinstance(action, actions.Move | actions.Wake):
            action = replace(action, interrupted=live.id in self.interrupted)
        game = GAMES[live.table.game]
        if game.searches and not isinstance(action, actions.Delivered):
            outcome = await asyncio.to_thread(apply, game, live.table, action, now)
        else:  # the trip to a thread would cost more than the work
            outcome = apply(game, live.table, action, now)
        if outcome.table is live.table:
            if told:
                await self._store.tell(live.id, told)
            return Acted(self._keep(live.having_told(told) if told else live))
        joins, parts, subscriptions = _subscribers(live, outcome.table, place)
        change = replace(_change(outcome, now, cause), told=told, joins=joins, parts=parts)
        await self._store.commit(live.id, live.version, change)
        if outcome.table.countdown.serial != live.table.countdown.serial or not change.open:
            self.interrupted.discard(live.id)
        version = live.version + 1
        news = (*live.news, *((version, event) for event in outcome.events if event.news))
        live = replace(live, version=version, table=outcome.table, news=news)
        live = replace(live, subscriptions=subscriptions)
        live = self._keep(live.having_told(told) if told else live)
        return Acted(live, outcome.events, outcome.refusal)

    def _keep(self, live: Live) -> Live:
        self._cache[live.id] = live
        self._changed(live)
        return live

    async def _loaded(self, id: int) -> Live:
        if live := self._cache.get(id):
            return live
        saved = await self._store.load(id)
        if saved is None:
            raise Refusal("no-table")
        table = codec.load_table(saved.game, saved.state)
        # Between two places' cursors, any version will do to tell who has heard an event.
        cursors = sorted({*(each.told for each in saved.subscriptions), saved.version})
        news = [
            (upto, event)
            for after, upto in pairwise(cursors)
            for each in await self._store.events(id, after, upto)
            if (event := codec.load_event(saved.game, each)).news
        ]
        people = await self._store.people(table.people)
        live = Live(id, saved.version, table, saved.subscriptions, people, tuple(news))
        self._cache[id] = live
        return live


def _subscribers(
    live: Live, table: Table[Any], place: Place | None
) -> tuple[Place | None, tuple[int, ...], tuple[Subscription, ...]]:
    """Who joins, who parts and who is left. A place follows an open table while it has a seat."""
    if table.stage is Stage.OVER or table.places == live.table.places:
        return None, (), live.subscriptions
    staying = tuple(each for each in live.subscriptions if each.place.id in table.places)
    parts = tuple(each.place.id for each in live.subscriptions if each not in staying)
    if place and place.id in table.places and live.subscription(place.id) is None:
        return place, parts, (*staying, Subscription(place, live.version))
    return None, parts, staying


def _change(outcome: Outcome[Any], now: float, cause: Cause | None) -> Change:
    table, game = outcome.table, GAMES[outcome.table.game]
    return Change(
        codec.save_table(table),
        tuple(codec.save_event(table.game, event) for event in outcome.events),
        at=now,
        wake_at=wake_at(game, table),
        open=table.stage is not Stage.OVER,
        timed=is_timed(game, table),
        news=any(event.news for event in outcome.events),
        cause=cause,
        entries=entries(table, outcome.events, now),
    )

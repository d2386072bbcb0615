"""Tables in play: one action at a time for each, stored before anyone is told."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Final

from cachetools import LRUCache

from bot.core.games import GAMES
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.deadlines import is_timed, wake_at
from bot.core.table.events import Event
from bot.core.table.game import Phase
from bot.core.table.referee import Outcome, apply
from bot.core.table.state import Stage, Table
from bot.messages.scene import Scene
from bot.messages.words import Words
from bot.service import codec
from bot.service.tasks import Locks
from bot.store import Cause, Change, Outdated, Person, Place, Store, StoreDown, Subscription

CACHED_TABLES: Final = 1500
_TRIES: Final = 3  # another process changes a table only in the moment of taking it over


@dataclass(frozen=True)
class Live:
    """One stored version of a table."""

    id: int
    version: int
    table: Table[Any]
    subscriptions: tuple[Subscription, ...]
    people: Mapping[int, Person]
    news: tuple[tuple[int, Event], ...]  # by version, since the slowest place's cursor

    def untold(self, subscription: Subscription) -> list[Event]:
        return [event for version, event in self.news if version > subscription.told]

    def subscription(self, place: int) -> Subscription | None:
        return next((each for each in self.subscriptions if each.place.id == place), None)

    def scene(self, words: Words, now: float, *, pings: bool = True) -> Scene[Any]:
        return Scene(self.id, self.version, self.table, self.people, words, now, pings)

    def questioned(self) -> list[tuple[str, str]]:
        """The accounts that have a calculation to make."""
        table = self.table
        if table.stage is not Stage.PLAYING:
            return []
        if GAMES[table.game].phase(table.playing) not in (Phase.QUESTION, Phase.RACE):
            return []
        platform = self.subscriptions[0].place.address.platform
        return [(platform, p.user) for p in self.people.values() if table.asked_of(p.id)]

    def having_told(self, told: Subscription) -> "Live":
        subscriptions = tuple(
            replace(each, told=told.told, panel=told.panel)
            if each.place.id == told.place.id
            else each
            for each in self.subscriptions
        )
        slowest = min(each.told for each in subscriptions)
        news = tuple(item for item in self.news if item[0] > slowest)
        return replace(self, subscriptions=subscriptions, news=news)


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
    ) -> Acted:
        """Raises Refusal, Repeated or StoreDown, and then nothing has changed."""
        async with self._locks[id]:
            for _ in range(_TRIES):
                try:
                    live = await self._loaded(id)
                    if person:
                        live = replace(live, people={**live.people, person.id: person})
                    return await self._act(live, action, now, cause, told)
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
    ) -> Acted:
        if isinstance(action, actions.Move | actions.Wake):
            action = replace(action, interrupted=live.id in self.interrupted)
        game = GAMES[live.table.game]
        if isinstance(action, actions.Delivered):
            outcome = apply(game, live.table, action, now)
        else:  # it may search the Colony
            outcome = await asyncio.to_thread(apply, game, live.table, action, now)
        if outcome.table is live.table:
            if told:
                await self._store.tell(live.id, told)
            return Acted(self._keep(live.having_told(told) if told else live))
        change = replace(_change(outcome, now, cause), told=told)
        await self._store.commit(live.id, live.version, change)
        if outcome.table.countdown.serial != live.table.countdown.serial or not change.open:
            self.interrupted.discard(live.id)
        version = live.version + 1
        news = (*live.news, *((version, event) for event in outcome.events if event.news))
        live = replace(live, version=version, table=outcome.table, news=news)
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
    )

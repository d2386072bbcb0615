"""Tables in play: one action at a time for each, stored before anyone is told."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Final

from cachetools import LRUCache

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.events import Event, Seated
from bot.core.table.referee import Outcome, apply
from bot.core.table.state import Stage, Table
from bot.core.table.timetable import is_timed, wake_at
from bot.games.recording import entries
from bot.games.registry import game_at
from bot.ports import Person, Place, StoreDown
from bot.ports.store import Cause, Change, Outdated, Store, Subscription
from bot.service import codec
from bot.service.loaded_table import LoadedTable, needs_after
from bot.tasks import Locks

CACHED_TABLES: Final = 1000  # about 35 kB each; a miss costs a move a few reads
_TRIES: Final = 3  # another process changes a table only in the moment of taking it over


@dataclass(frozen=True)
class Acted:
    loaded: LoadedTable
    events: tuple[Event, ...] = ()
    refusal: Refusal | None = None  # of part of the action


class Tables:
    """The one way to change a table. A change is durable before `changed` is called with it."""

    def __init__(
        self,
        store: Store,
        changed: Callable[[LoadedTable], None],
        erased: Callable[[int], None] = lambda id: None,
        read: Callable[[LoadedTable], None] = lambda loaded: None,
    ) -> None:
        self._erased = erased
        self._read = read
        self._store = store
        self._changed = changed
        self._cache: LRUCache[int, LoadedTable] = LRUCache(CACHED_TABLES)
        self._locks = Locks()
        # Tables whose current countdown ran while the bot could not take a move.
        self.interrupted: set[int] = set()

    async def get(self, id: int) -> LoadedTable:
        if loaded := self._cache.get(id):
            return loaded
        async with self._locks[id]:
            return await self._loaded(id)

    async def evict(self, id: int) -> None:
        async with self._locks[id]:
            self._cache.pop(id, None)

    async def evict_people(self, people: Collection[int] | None) -> None:
        """Drop the tables that hold their names; with None, anyone's."""
        for loaded in list(self._cache.values()):
            if people is None or not loaded.people.keys().isdisjoint(people):
                await self.evict(loaded.id)

    async def evict_platform(self, platform: str) -> None:
        for loaded in list(self._cache.values()):
            if any(each.place.address.platform == platform for each in loaded.subscriptions):
                await self.evict(loaded.id)

    async def open(
        self, place: Place, outcome: Outcome[Any], now: float, cause: Cause
    ) -> LoadedTable:
        table = outcome.table
        people = await self._store.people(table.people)
        try:
            id = await self._store.open_table(place, table.game, _change(outcome, now, cause))
        except Outdated:  # by a write that seemed to fail, or by the process that we took over from
            if unknown := await self._store.last_table(place):
                self.interrupted.add(unknown)
                self._changed(await self.get(unknown))
            raise StoreDown("a table was open there already") from None
        news = tuple((1, event) for event in outcome.events)
        return self._keep(LoadedTable(id, 1, table, (Subscription(place),), people, news))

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
                    loaded = await self._loaded(id)
                    if person:
                        loaded = replace(loaded, people={**loaded.people, person.id: person})
                    return await self._act(loaded, action, now, cause, told, place)
                except Outdated:
                    self._cache.pop(id, None)
                except StoreDown:
                    # The commit may have gone through after all, so only the database knows.
                    self._cache.pop(id, None)
                    raise
        raise StoreDown("another process keeps changing this table")

    async def _act(
        self,
        loaded: LoadedTable,
        action: actions.Action,
        now: float,
        cause: Cause | None,
        told: Subscription | None,
        place: Place | None,
    ) -> Acted:
        if isinstance(action, actions.Move | actions.Wake):
            action = replace(action, interrupted=loaded.id in self.interrupted)
        if isinstance(action, actions.Move):  # an alarm ends the turn, once nothing is waiting
            action = replace(action, may_have_waited=True)
        game = game_at(loaded.table).rules
        if game.searches and not isinstance(action, actions.Delivering):
            outcome = await asyncio.to_thread(apply, game, loaded.table, action, now)
        else:  # the trip to a thread would cost more than the work
            outcome = apply(game, loaded.table, action, now)
        if outcome.table is loaded.table:
            if told:
                await self._store.tell(loaded.id, told)
            return Acted(self._keep(loaded.having_told(told) if told else loaded))
        joins, parts, subscriptions = _subscribers(loaded, outcome.table, place)
        change = replace(_change(outcome, now, cause), told=told, joins=joins, parts=parts)
        if unknown := change.seated - loaded.people.keys():  # a named guest
            loaded = replace(loaded, people={**loaded.people, **await self._store.people(unknown)})
        await self._store.commit(loaded.id, loaded.version, change)
        if outcome.table.countdown.serial != loaded.table.countdown.serial or not change.open:
            self.interrupted.discard(loaded.id)
        id, version = loaded.id, loaded.version + 1
        news = (*loaded.news, *((version, event) for event in outcome.events if event.news))
        parted = tuple(each for each in loaded.subscriptions if each.place.id in parts)
        loaded = LoadedTable(id, version, outcome.table, subscriptions, loaded.people, news, parted)
        loaded = self._keep(loaded.having_told(told) if told else loaded)
        return Acted(loaded, outcome.events, outcome.refusal)

    def _keep(self, loaded: LoadedTable) -> LoadedTable:
        self._cache[loaded.id] = loaded
        self._changed(loaded)
        return loaded

    async def _loaded(self, id: int) -> LoadedTable:
        if loaded := self._cache.get(id):
            return loaded
        saved = await self._store.load(id)
        if saved is None:
            self._erased(id)
            raise Refusal("no-table")
        table = codec.load_table(saved.game, saved.state)
        # Between two places' cursors, any version will do to tell who has heard an event.
        told = {each.told for each in saved.subscriptions}
        cursors = sorted({*told, *map(needs_after, saved.subscriptions), saved.version})
        news = [
            (upto, event)
            for after, upto in pairwise(cursors)
            for each in await self._store.events(id, after, upto)
            if (event := codec.load_event(saved.game, each)).news
        ]
        people = await self._store.people(table.people)
        loaded = LoadedTable(id, saved.version, table, saved.subscriptions, people, tuple(news))
        self._cache[id] = loaded
        self._read(loaded)
        return loaded


def _subscribers(
    loaded: LoadedTable, table: Table[Any], place: Place | None
) -> tuple[Place | None, tuple[int, ...], tuple[Subscription, ...]]:
    """Who joins, who parts and who is left. A place follows an open table while it has a seat."""
    if table.stage is Stage.OVER or table.places == loaded.table.places:
        return None, (), loaded.subscriptions
    staying = tuple(each for each in loaded.subscriptions if each.place.id in table.places)
    parts = tuple(each.place.id for each in loaded.subscriptions if each not in staying)
    if place and place.id in table.places and loaded.subscription(place.id) is None:
        return place, parts, (*staying, Subscription(place, loaded.version))
    return None, parts, staying


def _change(outcome: Outcome[Any], now: float, cause: Cause | None) -> Change:
    table, game = outcome.table, game_at(outcome.table).rules
    seated = [table.seat(event.seat) for event in outcome.events if isinstance(event, Seated)]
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
        seated=frozenset(id for seat in seated for id in (seat.person, seat.child) if id),
        own=(table.own.challenge, table.seat(1).player or table.host) if table.own else None,
    )

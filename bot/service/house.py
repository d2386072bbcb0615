"""Everything that keeps the tables going between players' actions."""

import asyncio
import logging
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Final

from bot.core.games import GAMES
from bot.core.table import actions
from bot.core.table.deadlines import wake_at
from bot.core.table.state import Halt, Stage
from bot.ports import Outlet, Painter
from bot.service.alarms import Alarms
from bot.service.announcer import Announcer
from bot.service.clock import Clock
from bot.service.directory import Directory
from bot.service.easel import Easel
from bot.service.tables import Live, Tables
from bot.service.tasks import Locks, Tasks
from bot.store import Store, StoreDown, Subscription, Waiting

log = logging.getLogger("sumhill")

# In seconds.
BRIEF_OUTAGE: Final = 5  # shorter than this, and questions need not be asked again
STORE_RETRY: Final = 5
DRAIN: Final = 5


class House:
    def __init__(self, store: Store, painter: Painter, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.counts: Counter[str] = Counter()
        self.tasks = Tasks()
        self.places = Locks()  # a place's events, and its table's alarms, keep their order
        self.directory = Directory()
        self.tables = Tables(store, self._look_after)
        self.easel = Easel(painter, self.counts)
        self._outlets: dict[str, Outlet] = {}
        self.announcer = Announcer(
            self.tables, self._outlets, self.easel, clock, self.tasks, self.counts
        )
        self.surveyed: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self._alarms = Alarms(clock, self._start_waking)
        self._deaf_since: dict[str, float] = {}
        self._held: defaultdict[str, set[int]] = defaultdict(set)  # rang while we were deaf
        store.watch(self._changed_elsewhere)

    def platforms(self) -> list[str]:
        return [name for name in self._outlets if name not in self._deaf_since]

    async def connect(self, platform: str, outlet: Outlet) -> None:
        now = self.clock.now()
        known = platform in self._outlets
        self._outlets[platform] = outlet
        if not known or now - self._deaf_since.get(platform, now) >= BRIEF_OUTAGE:
            self._deaf_since.setdefault(platform, now)
            while not await self._survey(platform):
                await self.clock.sleep(STORE_RETRY)
        self._deaf_since.pop(platform, None)
        self.surveyed[platform].set()
        for table in self._held.pop(platform, ()):
            self._start_waking(table)

    def disconnect(self, platform: str) -> None:
        self._deaf_since.setdefault(platform, self.clock.now())

    async def drain(self, platform: str) -> None:
        self.disconnect(platform)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.tasks.settled(), DRAIN)
        self._outlets.pop(platform, None)
        self.surveyed[platform].clear()
        self.announcer.stop(platform)

    async def move(self, platform: str, community: str, to: str) -> None:
        await self.store.move_community(platform, community, to)
        for id in (community, to):
            for table in self.directory.tables_in(platform, id):
                await self.tables.forget(table)
                self._look_after(await self.tables.get(table))

    async def abandon(self, platform: str, community: str, place: str | None) -> None:
        for table, home in self.directory.tables_in(platform, community).items():
            if place in (None, home.address.place):
                live = await self.tables.get(table)
                told = Subscription(home, live.version + 1)  # there is nobody left to tell
                await self.tables.act(table, actions.Abandon(), self.clock.now(), told=told)

    def stumbled(self, table: int) -> None:
        """A move there could not be stored. Nobody's time may run out because of that."""
        self.counts["store_failures"] += 1
        self.tables.interrupted.add(table)
        self._alarms.set(table, self.clock.now() + STORE_RETRY)

    async def close(self) -> None:
        self._outlets.clear()
        self.announcer.stop()
        await self.tasks.cancel()
        self._alarms.clear()

    async def _survey(self, platform: str) -> bool:
        """Take up the platform's tables from the database, loading only those that need it."""
        try:
            waiting = await self.store.waiting(platform)
        except StoreDown as error:
            log.warning("The database can't be read (%s). Trying again shortly.", error)
            return False
        for table in self.directory.tables_in(platform):
            await self.tables.forget(table)
            self.directory.remove(table)
            self._alarms.set(table, None)
        for each in waiting:
            if self._outlets[platform].serves(each.place.address):
                self._take_up(each)
        return True

    def _take_up(self, waiting: Waiting) -> None:
        if waiting.open:
            self.directory.add(waiting.table, waiting.place)
            self.tables.interrupted.add(waiting.table)
            self._alarms.set(waiting.table, waiting.wake_at)
        if waiting.timed:  # waking it asks the question again, along with any other news
            self._held[waiting.place.address.platform].add(waiting.table)
        elif waiting.untold:
            self.announcer.notify(waiting.table, waiting.place)

    def _look_after(self, live: Live) -> None:
        table = live.table
        self._alarms.set(live.id, wake_at(GAMES[table.game], table))
        self.directory.set_asked(live.id, live.questioned())
        for subscription in live.subscriptions:
            if table.stage is Stage.OVER:
                self.directory.remove(live.id)
            else:
                self.directory.add(live.id, subscription.place)
            if live.untold(subscription) and table.halt is not Halt.UNREACHABLE:
                self.announcer.notify(live.id, subscription.place)

    def _start_waking(self, table: int) -> None:
        self.tasks.start(self._wake(table))

    async def _wake(self, table: int) -> None:
        place, now = self.directory.place_of(table), self.clock.now()
        if place is None:
            return
        async with self.places[place.address]:
            if place.address.platform in self._deaf_since:
                self._held[place.address.platform].add(table)
                return
            try:
                await self.tables.act(table, actions.Wake(), now)
            except StoreDown:
                self.stumbled(table)
            except Exception:
                self.counts["bugs"] += 1
                log.exception("Table %s could not be woken, and waits for a player", table)

    def _changed_elsewhere(self, table: int) -> None:
        async def refresh() -> None:
            await self.tables.forget(table)
            if self.directory.place_of(table):
                self._start_waking(table)

        self.tasks.start(refresh())

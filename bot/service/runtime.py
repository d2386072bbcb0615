"""Everything that keeps the tables going between players' actions."""

import asyncio
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, suppress
from typing import Final

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.state import Halt, Stage
from bot.core.table.timetable import Due, ends_a_chance, next_due, over_days, wake_at
from bot.games.registry import game_at
from bot.ports import Outlet, Painter, Place, StoreDown
from bot.ports.clock import Clock, RealClock, steady
from bot.ports.store import Store, Subscription, Waiting
from bot.service.alarms import Alarms
from bot.service.announcer import Announcer
from bot.service.chats import Chats
from bot.service.directory import Directory
from bot.service.listening import Heard, catch_up
from bot.service.loaded_table import LoadedTable
from bot.service.pictures import Pictures
from bot.service.protocols import Feature
from bot.service.retention import Retention
from bot.service.stalls import StallWatch
from bot.service.tables import Tables
from bot.tasks import Locks, Tasks, log

# In seconds.
BRIEF_OUTAGE: Final = 5  # shorter than this, and questions need not be asked again
STORE_RETRY: Final = 5
DRAIN: Final = 5


class Runtime:
    """Wakes each open table when something is due, and has its places told of every change.

    It does so only for platforms that are connected, so no clock runs while nobody can be heard.
    """

    def __init__(self, store: Store, painter: Painter, clock: Clock, keep_days: int) -> None:
        self.store = store
        self.clock = clock
        self.counts: Counter[str] = Counter()
        self.tasks = Tasks()
        self.places = Locks()  # a place's events, and its table's alarms, keep their order
        self.directory = Directory()
        self.chats = Chats(store)
        self.web_url: str | None = None
        self.changes: dict[int, asyncio.Event] = {}  # by place, for the screens that show it
        self.features: list[Feature] = []
        self.tables = Tables(store, self._look_after, self._forget, self._adopt)
        self.pictures = Pictures(painter, self.counts)
        self.outlets: dict[str, Outlet] = {}
        self.announcer = Announcer(
            store,
            self.tables,
            self.outlets,
            self.chats,
            self.pictures,
            clock,
            self.tasks,
            self.counts,
        )
        self.taken_up: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self._alarms = Alarms(clock, self._start_waking, self.tables.interrupted.add)
        self.stalls = StallWatch(clock, self._stalled)
        self._deaf_since: dict[str, float] = {}
        self._held: defaultdict[str, set[int]] = defaultdict(set)  # to wake on reconnecting
        self.retention = Retention(self, keep_days)
        store.watch(self._changed_elsewhere)

    def platforms(self) -> list[str]:
        return [name for name in self.outlets if name not in self._deaf_since]

    async def connect(self, platform: str, outlet: Outlet) -> None:
        if isinstance(self.clock, RealClock):  # a test's clock moves in leaps
            self.stalls.start()
        now = steady(self.clock)()
        known = platform in self.outlets
        self.outlets[platform] = outlet
        if not known or now - self._deaf_since.get(platform, now) >= BRIEF_OUTAGE:
            self._deaf_since.setdefault(platform, now)
            self.taken_up[platform].clear()
            while not await self._take_up_platform(platform):
                await self.clock.sleep(STORE_RETRY)
        self._deaf_since.pop(platform, None)
        self.taken_up[platform].set()
        for table in self._held.pop(platform, ()):
            self._start_waking(table)
        self.retention.start()

    def disconnect(self, platform: str) -> None:
        self._deaf_since.setdefault(platform, steady(self.clock)())

    async def drain(self, platform: str) -> None:
        self.disconnect(platform)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.tasks.settled(), DRAIN)
        self.let_go(platform)

    def let_go(self, platform: str) -> None:
        self.disconnect(platform)
        self.outlets.pop(platform, None)
        self.taken_up[platform].clear()
        self._stop_work(platform)

    async def readdress(self, platform: str, community: str, to: str) -> None:
        await self.store.move_community(platform, community, to)
        self.chats.evict()
        for id in (community, to):
            for table, _ in self.directory.tables_in(platform, id):
                await self.tables.evict(table)
                with suppress(Refusal):  # a merge keeps only one of two tables at a place
                    loaded = await self.tables.get(table)
                    self.directory.set_places(table, ())  # so that none is told goodbye
                    self._look_after(loaded)

    async def abandon(self, platform: str, community: str, place: str | None) -> None:
        for table, gone in self.directory.tables_in(platform, community):
            if place in (None, gone.address.place):
                with suppress(Refusal):  # it has been erased
                    loaded = await self.tables.get(table)
                    told = Subscription(gone, loaded.version + 1)  # there is nobody left to tell
                    action = actions.Abandon(gone.id)
                    await self.tables.act(table, action, self.clock.now(), told=told)

    def store_failed(self, table: int) -> None:
        """A move there could not be stored. Nobody's time may run out because of that."""
        self.counts["store_failures"] += 1
        self.tables.interrupted.add(table)
        self._alarms.set(table, self.clock.now() + STORE_RETRY)

    async def close(self) -> None:
        self.retention.stop()
        self.stalls.stop()
        self.outlets.clear()
        self._stop_work(None)
        await self.tasks.cancel()
        self._alarms.clear()

    def tell_screens(self, place: int) -> None:
        if changed := self.changes.pop(place, None):
            changed.set()

    def _stop_work(self, platform: str | None) -> None:
        self.announcer.stop(platform)
        for feature in self.features:
            feature.let_go(platform)

    async def _take_up_platform(self, platform: str) -> bool:
        try:
            await self._take_up_tables(platform)
            for feature in self.features:
                await feature.take_up(platform)
        except StoreDown as error:
            log.warning("The database can't be read (%s). Trying again shortly.", error)
            return False
        return True

    async def _take_up_tables(self, platform: str) -> None:
        """From the database, loading only those that need it."""
        directory, known = self.directory, set(self.directory.tables_in(platform))
        waiting = await self.store.waiting(platform)
        self.chats.evict()
        await self.tables.evict_platform(platform)  # another process may have played on
        still_open = {(e.table, e.place) for e in waiting if e.open and self._serves(e.place)}
        for table, place in known - still_open:
            directory.set_places(table, set(directory.places_of(table)) - {place})
        were_open = known & still_open
        for each in waiting:
            if self._serves(each.place):
                interrupted = await self._was_awaited(each)
                # A request that was already in hand may have ended it since it was read.
                is_open = each.place in directory.places_of(each.table)
                if is_open or (each.table, each.place) not in were_open:
                    self._take_up(each, interrupted=interrupted)

    async def _was_awaited(self, waiting: Waiting) -> bool:
        """One chat's outage is no reason to ask another chat's question again."""
        platform = waiting.place.address.platform
        if all(p.address.platform == platform for p in self.directory.places_of(waiting.table)):
            return True
        return waiting.place.id in (await self.tables.get(waiting.table)).table.awaited

    def _take_up(self, waiting: Waiting, *, interrupted: bool) -> None:
        table, place = waiting.table, waiting.place
        if waiting.open:
            self.directory.set_places(table, {*self.directory.places_of(table), place})
            if interrupted:
                self.tables.interrupted.add(table)
            put_back = waiting.changed_at > (now := self.clock.now())
            self._alarms.set(table, now if put_back else waiting.wake_at)
        if waiting.timed:  # waking it asks the question again, along with any other news
            self._held[place.address.platform].add(table)
        elif waiting.untold:
            self.announcer.notify(table, place)

    def _serves(self, place: Place) -> bool:
        outlet = self.outlets.get(place.address.platform)
        return outlet is not None and outlet.serves(place.address)

    def _unheard(self, loaded: LoadedTable) -> frozenset[int]:
        places = (each.place for each in loaded.subscriptions)
        deaf = self._deaf_since
        return frozenset(p.id for p in places if p.address.platform in deaf or not self._serves(p))

    def _forget(self, table: int) -> None:
        self.directory.set_places(table, ())
        self.directory.set_asked(table, ())
        self._alarms.set(table, None)

    def _adopt(self, loaded: LoadedTable) -> None:
        """An open table that we do not know was opened by the last owner, as we took over."""
        if loaded.table.stage is Stage.OVER or self.directory.places_of(loaded.id):
            return
        if any(self._serves(each.place) for each in loaded.subscriptions):
            self.tables.interrupted.add(loaded.id)
            self._look_after(loaded)

    def _look_after(self, loaded: LoadedTable) -> None:
        table = loaded.table
        ours = [each for each in loaded.subscriptions if self._serves(each.place)]
        for place in self.directory.places_of(loaded.id):
            if loaded.subscription(place.id) is None:
                self.tasks.start(self.announcer.say_goodbye(place, loaded))
        playing = (each.place for each in ours if table.stage is not Stage.OVER)
        self.directory.set_places(loaded.id, playing)
        self.directory.set_asked(loaded.id, loaded.questioned() if ours else ())
        when = wake_at(game_at(table).rules, table, self._unheard(loaded))
        self._alarms.set(loaded.id, when if ours else None)
        for subscription in ours:
            place = subscription.place
            if place.address.platform in self._deaf_since:
                self._held[place.address.platform].add(loaded.id)
            if loaded.untold(subscription) and table.halt is not Halt.UNREACHABLE:
                self.announcer.notify(loaded.id, place)
            self.tell_screens(place.id)
        for feature in self.features:
            feature.changed(loaded)

    def _start_waking(self, table: int) -> None:
        self.tasks.start(self._wake(table))

    async def _wake(self, table: int) -> None:
        try:
            while self.directory.places_of(table) and not await self._woken(table):
                pass
        except StoreDown:
            self.store_failed(table)
        except Refusal:  # it has been erased
            pass
        except Exception:
            self.counts["bugs"] += 1
            log.exception("Table %s could not be woken, and waits for a player", table)

    async def _woken(self, table: int) -> bool:
        """False if what is due changed while we made sure that no answer was on its way."""
        loaded = await self.tables.get(table)
        due, heard = self._due(loaded), Heard.ALL
        if due and ends_a_chance(loaded.table, due[1]):
            listened_to = set(loaded.table.awaited - self._unheard(loaded))
            heard = await catch_up(self.outlets, loaded, listened_to)
        async with AsyncExitStack() as locks:
            for place in sorted(self.directory.places_of(table), key=lambda place: place.id):
                await locks.enter_async_context(self.places[place.address])
            loaded = await self.tables.get(table)
            places = [each.place for each in loaded.subscriptions if over_days(loaded.table)]
            hours = await self.chats.hours(places, self.clock.now())
            now = self.clock.now()
            if self._due(loaded) != due:
                return False
            self.stalls.look()
            if heard is Heard.OUR_LINE_DOWN:
                self.tables.interrupted.add(table)
            cut_off = heard is Heard.THEIR_LINE_DOWN
            wake = actions.Wake(False, self._unheard(loaded), cut_off, hours)
            await self.tables.act(table, wake, now)
        return True

    def _due(self, loaded: LoadedTable) -> tuple[float, Due] | None:
        when, due = next_due(game_at(loaded.table).rules, loaded.table, self._unheard(loaded))
        return (when, due) if when <= self.clock.now() else None

    def _stalled(self) -> None:
        log.info("The bot stood still, or the date changed. Nobody will lose time by it.")
        self.tables.interrupted.update(self.directory.tables())

    def _changed_elsewhere(self, table: int) -> None:
        async def refresh() -> None:
            await self.tables.evict(table)
            if self.directory.places_of(table):
                try:
                    self._look_after(await self.tables.get(table))
                except StoreDown:
                    self.store_failed(table)
                except Refusal:  # it has been erased
                    pass

        self.tasks.start(refresh())

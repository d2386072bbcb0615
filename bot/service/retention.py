"""Erasing, on request and as data grows old, from the games in play as well as the database."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Final, Protocol

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.ports import StoreDown
from bot.ports.archive import ERASURE, Erased, Seats, StillSeated
from bot.ports.clock import Alarm
from bot.ports.records import DAY
from bot.service import codec
from bot.service.loaded_table import LoadedTable
from bot.service.protocols import Feature, Scheduler, TableAccess
from bot.tasks import log

KEEP_DAYS: Final = 400  # a school year, and the holidays on either side of it
SOON: Final = 10 * 60  # seconds to the first sweep, and to the next after a failure
_TRIES: Final = 5


class _Needs(TableAccess, Scheduler, Protocol):
    features: list[Feature]

    async def abandon(self, platform: str, community: str, place: str | None) -> None: ...


class Retention:
    """Whoever is erased leaves their tables, the caches and the database's files."""

    def __init__(self, runtime: _Needs, keep_days: int) -> None:
        self.keep_days = keep_days
        self._runtime = runtime
        self._archive = runtime.store.archive
        self._alarm: Alarm | None = None
        self._scrubbed = False  # the last run may have ended between erasing and scrubbing
        runtime.store.watch(self._changed_elsewhere)

    def start(self) -> None:
        if self._alarm is None:
            self._sweep_in(SOON)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    async def erase_account(self, platform: str, user: str) -> None:
        runtime = self._runtime

        async def unseat() -> None:
            await runtime.abandon(platform, user, None)  # a private chat may have its user's id
            await self._unseat(await self._archive.people_of(platform, user))

        await self._erase(unseat, partial(self._archive.erase_account, platform, user))

    async def erase_child(self, child: int) -> None:
        runtime = self._runtime

        async def unseat() -> None:
            for loaded in await self._open_tables([child]):
                if seat := loaded.table.seat_of_child(child):
                    with suppress(Refusal):  # she has just left
                        leave = actions.Leave(seat.person or 0, seat.id)
                        await runtime.tables.act(loaded.id, leave, runtime.clock.now())

        await self._erase(unseat, partial(self._archive.erase_child, child))

    async def erase_chat(self, platform: str, address: str, community: int) -> None:
        """With all its classes, of which `community` may be any."""
        classes = await self._runtime.store.classes.beside(community)
        await self._erase_classes(platform, address, [each.id for each in classes] or [community])

    async def erase_class(self, platform: str, address: str, community: int) -> None:
        """One that is within the chat at `address`."""
        await self._erase_classes(platform, address, [community])

    async def _erase_classes(self, platform: str, address: str, classes: Sequence[int]) -> None:
        """Any after the first are within it."""
        runtime = self._runtime

        async def unseat() -> None:
            self._let_go(platform, classes)  # or a lesson would open new tables
            for _, place in runtime.directory.tables_in(platform, address):
                if place.community in classes:
                    await runtime.abandon(platform, address, place.address.place)
            members = [await runtime.store.members(each) for each in classes]
            await self._unseat([person.id for each in members for person in each])

        try:
            await self._erase(unseat, partial(self._archive.erase_community, classes[0]))
        except StoreDown:
            for feature in runtime.features:
                await feature.take_up(platform)
            raise
        self._let_go(platform, classes)  # a lesson that opened in the meantime

    async def _erase(
        self, unseat: Callable[[], Awaitable[None]], erase: Callable[[Seats], Awaitable[Erased]]
    ) -> None:
        """Whoever takes a seat between the two steps is made to leave that too."""
        for _ in range(_TRIES):
            await unseat()
            with suppress(StillSeated):
                return await self._finish_erasing(await erase(_seats))
        raise StoreDown("whoever is being erased keeps taking a seat")

    async def _unseat(self, people: Collection[int]) -> None:
        runtime = self._runtime
        for loaded in await self._open_tables(people):
            for person in sorted(loaded.table.people.intersection(people)):
                with suppress(Refusal):  # they have no seat there
                    await runtime.tables.act(loaded.id, actions.Leave(person), runtime.clock.now())

    def _let_go(self, platform: str, classes: Sequence[int]) -> None:
        for feature, community in product(self._runtime.features, classes):
            feature.let_go(platform, community)

    async def _sweep(self) -> None:
        now = self._runtime.clock.now()
        before = now - self.keep_days * DAY
        try:
            idle = set(await self._archive.expire(before, now))
            for loaded in await self._open_tables(idle):
                idle -= loaded.table.people
            await self._finish_erasing(await self._archive.erase_idle(idle, before, now))
        except StoreDown as error:
            log.warning("Old data could not be deleted (%s). Trying again shortly.", error)
            self._sweep_in(SOON)

    def _sweep_in(self, seconds: float) -> None:
        self.stop()
        self._alarm = self._runtime.clock.call_later(seconds, self._start_sweep)

    def _start_sweep(self) -> None:
        self._sweep_in(DAY)
        self._runtime.tasks.start(self._sweep())

    async def _open_tables(self, people: Collection[int]) -> list[LoadedTable]:
        """Those at which any of them has, or had, a seat."""
        tables = []
        for id in await self._archive.open_tables(people):
            with suppress(Refusal):  # it has just been erased
                tables.append(await self._runtime.tables.get(id))
        return [loaded for loaded in tables if not loaded.table.people.isdisjoint(people)]

    async def _finish_erasing(self, erased: Erased) -> None:
        if erased:
            self._scrubbed = False
            self._runtime.chats.evict()
            await self._forget(erased.people)
        if not self._scrubbed:
            self._scrubbed = True
            try:
                await self._archive.scrub()
            except StoreDown as error:
                log.warning("Erased data is still in the database's files (%s).", error)
                self._scrubbed = False
                self._sweep_in(SOON)

    def _changed_elsewhere(self, table: int) -> None:
        if table == ERASURE:
            self._runtime.chats.evict()
            self._runtime.tasks.start(self._forget(None))

    async def _forget(self, people: Collection[int] | None) -> None:
        await self._runtime.tables.evict_people(people)
        for feature in self._runtime.features:
            feature.erased(people)


def _seats(game: str, state: str) -> set[int]:
    seats = codec.load_table(game, state).humans
    return {person for seat in seats for person in (seat.person, seat.child) if person}

"""Erasing, on request and as data grows old, from the games in play as well as the database."""

import logging
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING, Final

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.ports.archive import ERASURE, Erased
from bot.ports.clock import Alarm
from bot.ports.records import DAY
from bot.ports.store import StoreDown
from bot.service.loaded_table import Live

if TYPE_CHECKING:
    from bot.service.runtime import House

log = logging.getLogger("sumhill")

KEEP_DAYS: Final = 400  # a school year, and the holidays on either side of it
SOON: Final = 10 * 60  # seconds to the first sweep, and to the next after a failure


class Keeper:
    def __init__(self, house: "House", keep_days: int) -> None:
        self.keep_days = keep_days
        self._house = house
        self._archive = house.store.archive
        self._alarm: Alarm | None = None
        self._scrubbed = False  # the last run may have ended between erasing and scrubbing
        house.store.watch(self._changed_elsewhere)

    def start(self) -> None:
        if self._alarm is None:
            self._sweep_in(SOON)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None

    async def erase_account(self, platform: str, user: str) -> None:
        house = self._house
        await house.abandon(platform, user, None)  # a private chat may have its user's id
        people = await self._archive.people_of(platform, user)
        for live in await self._open_tables(people):
            for person in people:
                with suppress(Refusal):  # they have no seat there
                    await house.tables.act(live.id, actions.Leave(person), house.clock.now())
        await self._forget(await self._archive.erase_account(platform, user))

    async def erase_chat(self, platform: str, address: str, community: int) -> None:
        house = self._house
        for tenant in house.tenants:  # or a lesson would open new tables as the old ones closed
            tenant.let_go(platform, community)
        try:
            await house.abandon(platform, address, None)
            erased = await self._archive.erase_community(community)
        except StoreDown:
            for tenant in house.tenants:
                await tenant.take_up(platform)
            raise
        for table, _ in house.directory.tables_in(platform, address):  # opened in the meantime
            house.directory.set_places(table, ())
            await house.tables.forget(table)
        await self._forget(erased)

    async def _sweep(self) -> None:
        now = self._house.clock.now()
        before = now - self.keep_days * DAY
        try:
            idle = set(await self._archive.expire(before, now))
            for live in await self._open_tables(idle):
                idle -= live.table.people
            await self._forget(await self._archive.erase_idle(idle, before, now))
        except StoreDown as error:
            log.warning("Old data could not be deleted (%s). Trying again shortly.", error)
            self._sweep_in(SOON)

    def _sweep_in(self, seconds: float) -> None:
        self.stop()
        self._alarm = self._house.clock.call_later(seconds, self._start_sweep)

    def _start_sweep(self) -> None:
        self._sweep_in(DAY)
        self._house.tasks.start(self._sweep())

    async def _open_tables(self, people: Collection[int]) -> list[Live]:
        """Those at which any of them has, or had, a seat."""
        tables = [
            await self._house.tables.get(id) for id in await self._archive.open_tables(people)
        ]
        return [live for live in tables if not live.table.people.isdisjoint(people)]

    async def _forget(self, erased: Erased) -> None:
        if erased:
            self._scrubbed = False
            self._house.chats.forget()
            await self._house.tables.forget_people(erased.people)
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
            self._house.chats.forget()
            self._house.tasks.start(self._house.tables.forget_people(None))

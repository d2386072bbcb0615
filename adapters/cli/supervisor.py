"""Keeping each platform going, whatever becomes of the others."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum

from adapters.cli.platforms import NotYet, Platform
from bot.ports import CannotStart, Inlet
from bot.tasks import either, log
from storage.database import Database

LAST_ORDERS = 20.0  # seconds for a platform to finish what is in flight
AFTER_A_BUG = 10.0


class Ownership(StrEnum):
    STANDBY = "standby"
    OWNER = "owner"
    FAILED = "failed"


class Supervisor:
    def __init__(self, inlet: Inlet, database: Database, stop: asyncio.Event) -> None:
        self.states: dict[str, Ownership] = {}
        self._inlet = inlet
        self._database = database
        self._stop = stop

    async def run(self, platforms: Sequence[Platform]) -> None:
        """Return once `stop` is set, or when every platform has failed."""
        self.states = {each.share.platform: Ownership.STANDBY for each in platforms}
        tasks = {each.share.platform: asyncio.create_task(self._keep(each)) for each in platforms}
        everything = asyncio.create_task(asyncio.wait(tasks.values()))
        await either(everything, self._stop)
        for name, task in tasks.items():
            if self.states[name] is Ownership.STANDBY:
                task.cancel()
        await asyncio.wait([everything], timeout=LAST_ORDERS)
        for task in tasks.values():
            task.cancel()
        await everything

    async def _keep(self, platform: Platform) -> None:
        name = platform.share.platform
        while not self._stop.is_set():
            self.states[name] = Ownership.STANDBY
            try:
                async with self._database.owning(platform.share) as lost:
                    self.states[name] = Ownership.OWNER
                    await self._serve(platform, lost)
            except CannotStart as problem:
                log.error("%s", problem)
                self.states[name] = Ownership.FAILED
                return
            except NotYet as problem:
                log.error("%s This one will try again shortly.", problem)
                await self._pause()
            except Exception:
                log.exception("%s stopped on a bug, and will be started again.", platform.share)
                await self._pause()

    async def _pause(self) -> None:
        """With the lock given up, so that a standby has its chance."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stop.wait(), AFTER_A_BUG)

    async def _serve(self, platform: Platform, lost: asyncio.Event) -> None:
        serving = asyncio.create_task(platform.serve(self._inlet, self._stop))
        try:
            await either(serving, lost)
            if not serving.done():
                log.warning("The database's lock on %s was lost. Standing by.", platform.share)
            else:
                serving.result()
        finally:
            # Both at once. A send on a closed connection would pause a table for everyone, and
            # any move that we heard now would be taken from the new owner.
            self._inlet.let_go(platform.share.platform)
            serving.cancel()
            await asyncio.wait([serving])

"""A page with no browser that asks for pictures as lists, and fetches each sprite once."""

import asyncio
from random import Random

from benchmarks.page import Json, Page
from benchmarks.relay import Relay


class ListingPage(Page):
    query, compress = "?acks=1&pictures=list", 15

    def __init__(self, relay: Relay, random: Random, tasks: asyncio.TaskGroup) -> None:
        super().__init__(relay, random)
        self.items: list[Json] = []  # of its last picture
        self._has: set[str] = set()
        self._tasks = tasks
        self._connections = asyncio.Semaphore(6)  # as in a browser

    def _hear(self, frame: Json) -> None:
        if (picture := (frame.get("message") or {}).get("picture")) and "items" in picture:
            sent = picture["items"]
            runs = (self.items[slice(*each)] if isinstance(each, list) else [each] for each in sent)
            self.items = [item for run in runs for item in run]
            self._has |= picture["files"].keys()
            names = {item[key] for item in self.items for key in ("file", "mask") if key in item}
            for name in names - self._has:
                self._tasks.create_task(self._fetch(name))
            self._has |= names
        super()._hear(frame)

    async def _fetch(self, name: str) -> None:
        """A sprite that is refused ends the benchmark."""
        async with self._connections:
            await self.load(f"/sprites/{name}")

"""The parts of the runtime that a feature may ask for, and what the runtime asks of a feature."""

from collections import Counter
from collections.abc import Collection
from typing import Protocol

from bot.ports.clock import Clock
from bot.ports.store import Store
from bot.service.chats import Chats
from bot.service.directory import Directory
from bot.service.loaded_table import LoadedTable
from bot.service.tables import Tables
from bot.tasks import Tasks


class Scheduler(Protocol):
    clock: Clock
    tasks: Tasks
    counts: Counter[str]


class TableAccess(Protocol):
    store: Store
    clock: Clock
    chats: Chats
    tables: Tables
    directory: Directory


class Feature(Protocol):
    """Something that lasts as tables do, and is looked after by whoever has its platform."""

    async def take_up(self, platform: str) -> None: ...

    def let_go(self, platform: str | None, community: int | None = None) -> None:
        """None stands for every one."""

    def changed(self, loaded: LoadedTable) -> None: ...

    def erased(self, people: Collection[int] | None) -> None:
        """None if another process did it, and so they may be anyone."""

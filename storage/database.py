"""What differs between SQLite and PostgreSQL. The queries are the same on both."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from sqlalchemy import Connection, Executable, Row

from bot.ports import StoreDown

T = TypeVar("T")
Work = Callable[[Connection], T]

MOST_PARTS = 2**15
_ROWS_A_TURN = 100


class InDoubt(StoreDown):
    """The connection was lost during COMMIT, which may have happened all the same."""


class Unusable(StoreDown):
    """Waiting is unlikely to mend it."""


@dataclass(frozen=True)
class Share:
    """A platform's connection, or some of the parts into which it is split."""

    platform: str
    parts: tuple[int, ...] = (0,)
    out_of: int = 1

    def __str__(self) -> str:
        shards = f" shards {', '.join(map(str, self.parts))} of {self.out_of}"
        return self.platform.title() + (shards if self.out_of > 1 else "")


class Write(Protocol):
    """Runs `work` in one transaction."""

    async def __call__(self, work: Work[T], /) -> T: ...


class Database(Protocol):
    """`read` and `write` raise `StoreDown` within seconds if the database cannot be used."""

    async def read(self, work: Work[T]) -> T:
        """Run one query."""

    async def write(self, work: Work[T], table: int | None = None) -> T:
        """Do all of `work` durably, or none of it, and tell other processes of `table`.

        `work` may be run again after a rollback. Cancelling the caller does not interrupt it.
        """

    async def scrub(self) -> None:
        """See `Archive.scrub`."""

    def watch(self, changed: Callable[[int], None]) -> None:
        """See `Store.watch`."""

    def owning(self, share: Share) -> AbstractAsyncContextManager[asyncio.Event]:
        """Wait to be the only process that has `share`. The event is set if it is then lost."""


def rows_of(query: Executable, connection: Connection) -> Iterator[Row[*tuple[Any, ...]]]:
    """For a long result. Work runs on the event loop, so this lets others run now and then."""
    for number, row in enumerate(connection.execute(query), start=1):
        yield row
        if number % _ROWS_A_TURN == 0:
            connection.connection.run_async(lambda _: asyncio.sleep(0))


class Shielded:
    """Work that runs to its end even if its caller is cancelled, and that `close` waits for."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def start(self, work: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Future[T]:
        if self._closed:
            raise StoreDown("the database has been closed")
        task = asyncio.create_task(work())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        task.add_done_callback(lambda it: it.cancelled() or it.exception())  # nobody may be waiting
        return asyncio.shield(task)

    async def close(self) -> None:
        self._closed = True
        if self._running:
            await asyncio.wait(self._running)

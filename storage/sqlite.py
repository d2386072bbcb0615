"""SQLite: one process, a write-ahead log, and every commit on the disk before it is reported."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.database import Share, T, Work
from storage.sqlite_file import only_server, prepare
from storage.sqlite_readers import Readers
from storage.sqlite_writer import Writer


class Sqlite:
    def __init__(self, readers: Readers, writer: Writer) -> None:
        self._readers = readers
        self._writer = writer

    async def read(self, work: Work[T]) -> T:
        return await self._readers.submit(work)

    async def write(self, work: Work[T], table: int | None = None) -> T:
        return await self._writer.submit(work)

    async def scrub(self) -> None:
        await self._writer.scrub()

    def watch(self, changed: Callable[[int], None]) -> None:
        """No other process serves from this file, so there is never anything to report."""

    @asynccontextmanager
    async def owning(self, share: Share) -> AsyncIterator[asyncio.Event]:
        yield asyncio.Event()  # whoever is serving from the file has everything, for good


@asynccontextmanager
async def open_sqlite(path: Path | None, *, serving: bool) -> AsyncIterator[Sqlite]:
    async with AsyncExitStack() as stack:
        durable = path is not None
        path = path or Path(stack.enter_context(TemporaryDirectory()), "sumhill.db")
        if serving:
            stack.enter_context(only_server(path))
        await asyncio.to_thread(prepare, path, durable)
        readers = Readers(path)
        stack.push_async_callback(readers.close)
        writer = Writer(path, durable)
        stack.push_async_callback(writer.close)
        yield Sqlite(readers, writer)

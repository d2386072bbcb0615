"""The real SQLite database: as the bot reaches it, and as the checks read it."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final

from sqlalchemy import create_engine

from benchmarks.walk.process import Clock, Process
from bot.challenges.challenge import format_of
from bot.challenges.kinds import KINDS
from bot.core.table.state import Stage, Table
from bot.lessons.lesson import Lesson
from bot.lessons.stored_lesson import load_lesson
from bot.ports import Address, Person
from bot.service import codec
from storage import open_database
from storage.database import Database, T, Work
from storage.packing import state_in

_DELAY: Final = 0.05  # seconds, at most, to the database or back


@dataclass(frozen=True)
class StoredTable:
    id: int
    version: int
    table: Table[Any]
    wake_at: float | None
    changed_at: float
    last_news: int
    changed: float  # like `changed_at`, but in `Clock.elapsed`, as is the next
    had_news: float


@dataclass(frozen=True)
class StoredChallenge:
    id: int
    kind: str
    hall: int
    community: int
    is_open: bool
    panel: str | None
    state: Any


class _Reader(sqlite3.Connection):
    def run_async(self, pause: object) -> None:
        """A long read asks for this, to let others run."""


class Disk:
    """The real writer has a loop of its own, and does one thing at a time while the bot waits.

    The store's reads skip aiosqlite's threads, which would double the cost of a walk.
    """

    def __init__(
        self, runner: asyncio.Runner, database: Database, reader: _Reader, clock: Clock
    ) -> None:
        self._loop = runner.get_loop()
        self._database = database
        self._reader = reader
        self._clock = clock
        self.reading = create_engine("sqlite://", creator=lambda: reader).connect()
        self.tables: dict[int, StoredTable] = {}

    def do(self, job: Callable[[Database], Awaitable[T]]) -> T:
        return self._loop.run_until_complete(job(self._database))

    def changed_tables(self) -> list[StoredTable]:
        """Bring `tables` up to date."""
        versions = dict(self._reader.execute("SELECT id, version FROM game_tables"))
        self.tables = {id: each for id, each in self.tables.items() if id in versions}
        known = {id: each.version for id, each in self.tables.items()}
        return [self._load(id) for id, version in versions.items() if known.get(id) != version]

    def _load(self, id: int) -> StoredTable:
        [(game, state, packed, version, wake_at, at, news)] = self._reader.execute(
            "SELECT game, state, data, version, wake_at, changed_at, last_news"
            " FROM game_tables LEFT JOIN packed_games ON table_id = id WHERE id = ?",
            [id],
        )
        before, now = self.tables.get(id), self._clock.elapsed
        had_news = before.had_news if before and before.last_news == news else now
        table = codec.load_table(game, state_in(state, packed))
        self.tables[id] = StoredTable(id, version, table, wake_at, at, news, now, had_news)
        return self.tables[id]

    def open_tables(self) -> list[StoredTable]:
        return [each for each in self.tables.values() if each.table.stage is not Stage.OVER]

    def places(self) -> dict[int, Address]:
        rows = self._reader.execute(
            "SELECT p.id, chat.platform, chat.address, p.address"
            " FROM places p JOIN communities c ON c.id = community_id"
            " JOIN communities chat ON chat.id = coalesce(c.parent_id, c.id)"
        )
        return {id: Address(*address) for id, *address in rows}

    def people(self) -> dict[int, Person]:
        rows = self._reader.execute("SELECT id, account, name FROM people")
        return {row[0]: Person(*row) for row in rows}

    def cursors(self) -> dict[tuple[int, int], int]:
        """By table and place, the version up to which that place has been told."""
        rows = self._reader.execute("SELECT table_id, place_id, told FROM subscriptions")
        return {(table, place): told for table, place, told in rows}

    def challenges(self) -> dict[int, StoredChallenge]:
        rows = self._reader.execute(
            "SELECT c.id, kind, place_id, community_id, is_open, panel, state"
            " FROM challenges c JOIN places p ON p.id = place_id"
        )
        return {row[0]: _challenge(row) for row in rows}

    def own_games(self) -> dict[int, int]:
        """By table, its player."""
        return dict(self._reader.execute("SELECT table_id, person_id FROM own_games"))

    def open_lessons(self) -> dict[int, Lesson]:
        """By hall."""
        rows = self._reader.execute("SELECT place_id, state FROM lessons WHERE is_open")
        return {hall: load_lesson(state) for hall, state in rows}


@lru_cache(maxsize=200)
def _challenge(row: tuple[int, str, int, int, bool, str | None, str]) -> StoredChallenge:
    return StoredChallenge(*row[:6], format_of(KINDS[row[1]].state_type).validate_json(row[6]))


@contextmanager
def new_disk(clock: Clock) -> Iterator[Disk]:
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        database = runner.run(stack.enter_async_context(open_database("sqlite://")))
        try:
            files = runner.run(
                database.read(lambda it: it.exec_driver_sql("PRAGMA database_list").all())
            )
            reader = sqlite3.connect(files[0].file, factory=_Reader)
            with (disk := Disk(runner, database, reader, clock)).reading:
                yield disk
            disk.reading.engine.dispose()
        finally:
            runner.run(stack.aclose())


@dataclass
class Connection:
    """The `Database` of one life of the bot."""

    process: Process
    disk: Disk
    may_fail: Callable[[], None]
    written: Callable[[], None]

    async def read(self, work: Work[T]) -> T:
        async with self.process.call("a read", _DELAY):
            self.may_fail()
            return work(self.disk.reading)

    async def write(self, work: Work[T], table: int | None = None) -> T:
        return await asyncio.shield(self._change("a commit", lambda it: it.write(work, table)))

    async def scrub(self) -> None:
        await asyncio.shield(self._change("a scrub", lambda it: it.scrub()))

    def watch(self, changed: Callable[[int], None]) -> None:
        """There is no other process."""

    def owning(self, share: object) -> Any:
        raise NotImplementedError("only the command line asks for this")

    async def _change(self, name: str, job: Callable[[Database], Awaitable[T]]) -> T:
        async with self.process.call(name, _DELAY):
            self.may_fail()
            result = await self.process.outside(lambda: self.disk.do(job))
            self.written()
            return result

"""What a year of 300 pupils takes in a SQLite file, with finished games as rows and packed.

The year is that of `benchmarks.report`. The real bot plays some days of each game, several tables
at once, and the growth of its file for each recorded turn is scaled to the year's turns.
"""

import asyncio
import json
import math
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import cast
from unittest.mock import patch

from rich.console import Console
from rich.table import Table
from sqlalchemy import Connection, create_engine

from benchmarks.report import COLONYZ_TURNS, PUPILS, TURNS_A_DAY, WEEKS
from bot.ports import Address
from bot.ports.records import DAY
from storage import archive, open_store
from storage.database import Database, T, Work
from storage.store import SqlStore
from tests.support.chat import HERE, Chat
from tests.support.player import next_move

TABLES = 4
SEATS = 3
MISSED = 0.15  # of PLYT's questions
SETTINGS = {"plyt": "climb short", "colonyz": ""}
DAILY = {"plyt": TURNS_A_DAY - COLONYZ_TURNS, "colonyz": COLONYZ_TURNS}  # turns, for each pupil
DAYS = {"plyt": 5, "colonyz": 6}


@dataclass(frozen=True)
class Sample:
    games: int
    turns: int
    sizes: dict[str, int]  # bytes, by how the games are stored
    packing: float  # seconds


class _Raw(sqlite3.Connection):
    def run_async(self, pause: object) -> None:
        """A long read asks for this, to let others run."""


class Direct:
    """Runs the store's own statements without threads or syncing: the same bytes, much sooner."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def read(self, work: Work[T]) -> T:
        return work(self._connection)

    async def write(self, work: Work[T], table: int | None = None) -> T:
        return work(self._connection)

    async def scrub(self) -> None:
        """Nobody is erased."""

    def watch(self, changed: object) -> None:
        """There is no other process."""


def ask(path: Path, query: str) -> int:
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute("PRAGMA foreign_keys=ON")
        row = database.execute(query).fetchone()
    return int(row[0]) if row else 0


def in_use(path: Path) -> int:
    """The file's size, less the free pages that the next games will fill."""
    free = ask(path, "PRAGMA freelist_count") * ask(path, "PRAGMA page_size")
    return path.stat().st_size - free


async def play_games(chat: Chat, game: str, places: list[Address], chance: Random) -> None:
    """One at each place, a move at each in turn, so that their rows are mixed as a lesson's are."""
    for place in places:
        names = (f"Pupil{place.place}{seat}" for seat in range(SEATS))
        await chat.begin(game, *names, settings=SETTINGS[game], at=place)
    while places := [each for each in places if "🏆" not in chat.last_at(each).text]:
        for place in places:
            if move := next_move(chat.last_at(place).text):
                slip = game == "plyt" and move.text.isdigit() and chance.random() < MISSED
                await chat.say(move.name, f"{move.text}1" if slip else move.text, at=place)
        await chat.wait(3)


async def play_days(path: Path, game: str) -> float:
    """Returns the time at the end."""
    places, chance = [replace(HERE, place=str(number)) for number in range(TABLES)], Random(1)
    raw = sqlite3.connect(path, isolation_level=None, factory=_Raw)
    raw.execute("PRAGMA synchronous=OFF")
    with closing(raw), create_engine("sqlite://", creator=lambda: raw).connect() as connection:
        chat = await Chat(SqlStore(cast(Database, Direct(connection)))).start()
        for day in range(1, DAYS[game] + 1):
            while ask(path, "SELECT count(*) FROM turns") < day * DAILY[game] * TABLES * SEATS:
                await play_games(chat, game, places, chance)
                chat.posts.clear()
            chat.clock.stall(DAY)
            await chat.wait(0)
        await chat.close()
    return float(chat.clock.now())


async def expire(path: Path, now: float) -> float:
    """As the daily sweep does, with nothing old enough to go. Returns how long it took."""
    async with open_store(f"sqlite:///{path}") as store:
        started = time.perf_counter()
        await store.archive.expire(0, now)
        return time.perf_counter() - started


async def sample(path: Path, game: str) -> Sample:
    await expire(path, 0)
    empty = in_use(path)
    with patch.object(archive, "PACK_AFTER", math.inf):
        # A week on, the digests of the platforms' events have gone: they do not pile up.
        await expire(path, now := await play_days(path, game) + 7 * DAY)
    games, turns = (ask(path, f"SELECT count(*) FROM {each}") for each in ("game_tables", "turns"))
    sizes = {"rows": in_use(path) - empty}
    packing = await expire(path, now)
    if ask(path, "SELECT count(*) FROM packed_games") != games:
        raise SystemExit(f"Not every game of {game} was finished and packed.")
    sizes["packed"] = in_use(path) - empty
    ask(path, "DELETE FROM game_tables")
    sizes["no_games"] = in_use(path) - empty
    return Sample(games, turns, sizes, packing)


def figures(samples: dict[str, Sample]) -> dict[str, float]:
    found: dict[str, float] = {}
    for how in ("rows", "packed", "no_games"):
        found[f"year_{how}_mb"] = sum(
            each.sizes[how] / each.turns * DAILY[game] * PUPILS * WEEKS * 5 / 1e6
            for game, each in samples.items()
        )
    found["rows_vs_packed"] = found["year_rows_mb"] / found["year_packed_mb"]
    for game, each in samples.items():
        for how in ("rows", "packed"):
            found[f"{game}_{how}_kb"] = (
                (each.sizes[how] - each.sizes["no_games"]) / each.games / 1e3
            )
        found[f"{game}_packing_ms"] = 1000 * each.packing / each.games
        found |= {f"{game}_games": each.games, f"{game}_turns": each.turns}
    return {name: round(value, 1) for name, value in found.items()}


def main() -> None:
    with TemporaryDirectory() as folder:
        samples = {game: asyncio.run(sample(Path(folder, f"{game}.db"), game)) for game in DAILY}
    found, table = figures(samples), Table("", "SQLite")
    for name, value in found.items():
        table.add_row(name, f"{value:,}")
    Console().print(table)
    print(json.dumps({"pupils": PUPILS, **found}))


if __name__ == "__main__":
    main()

"""How long a teacher waits for /report on 300 pupils with a year's play.

Each pupil has played 25 turns on each of 190 school days. The time runs from the command to the
last message, with the picture drawn. With TEST_POSTGRES_URL set, PostgreSQL is measured too.
"""

import asyncio
import json
import os
import time
from collections.abc import Iterator, Mapping
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from rich.console import Console
from rich.table import Table
from sqlalchemy import Connection

import rendering
from bot.ports import Sender
from bot.ports.records import DAY, Entries, Result, Turn
from bot.ports.store import Change, Store
from storage import open_database, recording
from storage.database import Database
from storage.store import SqlStore
from tests.support.chat import HERE, Chat
from tests.support.clock import FakeClock
from tests.support.postgres import scratch_database

PUPILS = 300
CLASS = 30
WEEKS = 38  # of five days, with no holidays, so that the report's last weeks are all full
TURNS_A_DAY = 25
COLONYZ_TURNS = 5  # of those
RUNS = 5
MOVES = 200
COMMANDS = {
    "report": "/report",
    "csv": "/report csv",
    "stats": "/stats",
    "leaderboard": "/leaderboard",
}


def days_play(person: int, week: int, at: float, chance: Random) -> Iterator[Turn]:
    """Abler pupils, later weeks and smaller numbers get more right."""
    level = f"times {2 + week // 2}" if week < 20 else "multiply 2"
    for _ in range(TURNS_A_DAY - COLONYZ_TURNS):
        fixed = 2 + week // 2 if week < 20 else chance.randint(1, 12)
        low, high = sorted((fixed, chance.randint(1, 12)))
        right = chance.random() < 0.75 + person % 10 / 40 + week / 300 - low / 30
        given = low * high + (0 if right else chance.choice((-low, low, -high, high, -2, 1, 2)))
        yield Turn(
            *(person, "plyt", at, level, right, round(chance.uniform(3, 14), 1), 30),
            ranked=True,
            question=f"{low} × {high} = ?",
            answer=low * high,
            given=given,
            fact=(low, high),
        )
    for _ in range(COLONYZ_TURNS):
        kept, seconds = chance.random() < 0.8, round(chance.uniform(15, 70), 1)
        yield Turn(
            person, "colonyz", at, "one", kept, seconds, 90, ranked=True, flipped=4, linked=2 + kept
        )


async def fill(database: Database, store: Store, now: float) -> int:
    """Through the code that stores a move's records, but many to a transaction."""
    community, chance, stored = (await store.place(HERE)).community, Random(1), 0
    names = (f"Pupil {number:03}" for number in range(PUPILS))
    people = [(await store.person(community, Sender(name, name))).id for name in names]
    for week in range(WEEKS):
        for day in range(5):
            at = now - (7 * (WEEKS - week) - day - 2) * DAY
            for first in range(0, PUPILS, CLASS):
                some = people[first : first + CLASS]
                turns = tuple(t for person in some for t in days_play(person, week, at, chance))
                results = tuple(
                    Result(turn.person, turn.game, at, turn.level, chance.random() < 1 / 3, True)
                    for turn in turns[::10]
                )
                await database.write(partial(recording.add, Entries(turns, results), at))
                stored += len(turns)
    return stored


async def move_ms(store: Store, now: float) -> float:
    """Storing an answer with its records, to show that it does not get dearer as they pile up."""
    place = await store.place(HERE)
    person = await store.person(place.community, Sender("Pupil 000", "Pupil 000"))
    entries = Entries((next(days_play(person.id, 30, now, Random(2))),))
    change = Change("{}", (), now, None, open=True, timed=False, news=False, entries=entries)
    table, times = await store.open_table(place, "plyt", change), []
    for version in range(1, MOVES + 1):
        started = time.perf_counter()
        await store.commit(table, version, replace(change, open=version < MOVES))
        times.append(time.perf_counter() - started)
    return median(times) * 1000


def _analyse(connection: Connection) -> None:
    """As autovacuum would have done in the course of the year."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql("ANALYZE")


async def measure(url: str) -> dict[str, float]:
    clock = FakeClock()
    async with open_database(url) as database:
        store = SqlStore(database)
        figures = {"move_empty_ms": await move_ms(store, clock.now())}
        figures["turns"] = await fill(database, store, clock.now())
        await database.write(_analyse)
        figures["move_full_ms"] = await move_ms(store, clock.now())
        chat = await Chat(store, clock, rendering.paint).start()
        chat.admins.add("Pupil 001")
        for name, command in COMMANDS.items():
            times, busy = [], time.process_time()
            for _ in range(RUNS):
                started = time.perf_counter()
                answers = await chat.say("Pupil 001", command)
                times.append((time.perf_counter() - started) * 1000)
                first = answers.messages[0]
                if not (first.picture or first.file or "🥇" in first.text):
                    raise SystemExit(f"{command} was not answered in full: {first.text}")
            figures |= {f"{name}_ms": median(times), f"{name}_slowest_ms": max(times)}
            figures[f"{name}_cpu_ms"] = (time.process_time() - busy) * 1000 / RUNS
        await chat.close()
    return figures


async def measure_all() -> Mapping[str, Mapping[str, float]]:
    async with AsyncExitStack() as stack:
        urls = {"sqlite": f"sqlite:///{Path(stack.enter_context(TemporaryDirectory()), 'a.db')}"}
        if os.environ.get("TEST_POSTGRES_URL"):
            urls["postgres"] = await stack.enter_async_context(scratch_database())
        return {name: await measure(url) for name, url in urls.items()}


def main() -> None:
    console = Console()
    console.print(f"Storing a year's play for {PUPILS} pupils, which takes a few minutes...")
    results = asyncio.run(measure_all())
    table = Table("", *results)
    for figure in results["sqlite"]:
        table.add_row(figure, *(f"{round(each[figure], 1):,}" for each in results.values()))
    console.print(table)
    line = {
        f"{name}_{figure}": round(value, 1)
        for name, figures in results.items()
        for figure, value in figures.items()
    }
    print(json.dumps({"pupils": PUPILS, **line}))


if __name__ == "__main__":
    main()

"""How long a teacher waits for /report on 300 pupils with a year's play.

Each pupil has played 25 turns on each of 190 school days. The time runs from the command to the
last message, with the picture drawn. Then a table moves while reports are being made, to show how
long they hold up a move and the event loop. With TEST_POSTGRES_URL set, PostgreSQL is measured too.
"""

import asyncio
import json
import os
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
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
from adapters.cli.tuning import collect_seldom
from bot.ports import Sender
from bot.ports.records import DAY, Entries, Result, Turn
from bot.ports.store import Change, Store
from storage import open_database, recording
from storage.database import Database
from storage.store import SqlStore
from tests.support.chat import HERE, Chat
from tests.support.clock import FakeClock
from tests.support.postgres import scratch_database

ELSEWHERE = replace(HERE, place="elsewhere")  # for tables whose states the bot could not read
PUPILS = 300
CLASS = 30
WEEKS = 38  # of five days, with no holidays, so that the report's last weeks are all full
TURNS_A_DAY = 25
COLONYZ_TURNS = 5  # of those
RUNS = 5
MOVES = 200
TEACHERS = 3  # who ask at once
TICK = 0.002  # seconds
REST = 0.02  # between the moves that are made meanwhile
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


async def an_answer(store: Store, now: float) -> Change:
    place = await store.place(HERE)
    person = await store.person(place.community, Sender("Pupil 000", "Pupil 000"))
    entries = Entries((next(days_play(person.id, 30, now, Random(2))),))
    return Change("{}", (), now, None, open=True, timed=False, news=False, entries=entries)


async def move_ms(store: Store, now: float) -> float:
    """Storing an answer with its records, to show that it does not get dearer as they pile up."""
    change = await an_answer(store, now)
    table, times = await store.open_table(await store.place(ELSEWHERE), "plyt", change), []
    for version in range(1, MOVES + 1):
        started = time.perf_counter()
        await store.commit(table, version, replace(change, open=version < MOVES))
        times.append(time.perf_counter() - started)
    return median(times) * 1000


async def meanwhile(
    store: Store, now: float, busy: Callable[[], Awaitable[object]]
) -> dict[str, float]:
    """While `busy` runs: loading a table and storing an answer, and the loop's longest stall."""
    change = replace(await an_answer(store, now), open=False)
    table = await store.open_table(await store.place(ELSEWHERE), "plyt", change)
    moves, stalls = list[float](), list[float]()

    async def repeat() -> None:
        for _ in range(RUNS):
            await busy()

    async def tick() -> None:
        while not running.done():
            due = time.perf_counter() + TICK
            await asyncio.sleep(TICK)
            stalls.append(time.perf_counter() - due)

    async def play() -> None:
        while not running.done():
            started = time.perf_counter()
            saved = await store.load(table)
            assert saved
            await store.commit(table, saved.version, change)
            moves.append(time.perf_counter() - started)
            await asyncio.sleep(REST)

    running = asyncio.create_task(repeat())
    await asyncio.gather(running, tick(), play())
    seconds = {"move": median(moves), "slowest_move": max(moves), "stall": max(stalls)}
    return {f"{name}_ms": 1000 * each for name, each in seconds.items()}


async def hold_ups(chat: Chat, store: Store, now: float) -> dict[str, float]:
    teachers = [f"Pupil {number:03}" for number in range(1, TEACHERS + 1)]
    chat.admins.update(teachers)
    [pupil] = await store.archive.people_of(HERE.platform, "Pupil 002")

    async def reports(askers: list[str]) -> None:
        await chat.wait(60)  # or they would be asking too often
        for answers in await asyncio.gather(*(chat.say(name, "/report") for name in askers)):
            if not answers.messages[0].picture:
                raise SystemExit(f"/report was not answered in full: {answers.text}")

    loads: dict[str, Callable[[], Awaitable[object]]] = {
        "report": partial(reports, teachers[:1]),
        f"{TEACHERS}_reports": partial(reports, teachers),
        "export": partial(store.archive.export, pupil),
    }
    return {
        f"during_{name}_{figure}": value
        for name, busy in loads.items()
        for figure, value in (await meanwhile(store, now, busy)).items()
    }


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
        figures |= await hold_ups(chat, store, clock.now())
        await chat.close()
    return figures


async def measure_all() -> Mapping[str, Mapping[str, float]]:
    async with AsyncExitStack() as stack:
        urls = {"sqlite": f"sqlite:///{Path(stack.enter_context(TemporaryDirectory()), 'a.db')}"}
        if os.environ.get("TEST_POSTGRES_URL"):
            urls["postgres"] = await stack.enter_async_context(scratch_database())
        return {name: await measure(url) for name, url in urls.items()}


def main() -> None:
    collect_seldom()  # as `sumhill run` does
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

"""The real program with many tables open, taking moves on a fixed schedule.

A hundred tables are timed, and each moves every five seconds. The other moves go round the
untimed tables, which have to be loaded first. Both platforms enforce their rate limits. A move's
time runs from when the schedule says it is due, so a bot that falls behind cannot slow the load.
"""

import argparse
import asyncio
import gc
import json
import math
import re
import sys
import time
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Any, Final

from rich.console import Console
from rich.table import Table

from benchmarks.ledger import Ledger
from benchmarks.party import DiscordParty, Party, Sent, Step, TelegramParty, is_lobby, listen
from benchmarks.stock import Record, play_records, stock
from benchmarks.vetting import vetted
from bot.messages.words import words_for
from rendering import paint
from storage import open_store
from tests.support.discord_server import DiscordServer
from tests.support.player import Move
from tests.support.program import PATIENCE, Program
from tests.support.telegram_server import TelegramServer

RATE: Final = 25  # moves a second
HIGHER_RATES: Final = (30, 35, 40, 45, 50, 60, 70, 75, 80)
TELEGRAM_SHARE: Final = 30 / 80  # at those rates: it allows 30 a second, and Discord 50
PROMPT_MS: Final = 250  # at the 99th percentile; a rate that is not sustained soon passes it
MAIN_TABLES: Final = 1000
TIMED_TABLES: Final = 100
GUILDS_A_SHARD: Final = 2500

# In seconds.
REST: Final = 5  # between a timed table's moves
STEP: Final = 10  # at each higher rate, and for the floor
QUIET: Final = 3  # with no message, after which a program has finished starting
LAST_ANSWER: Final = 15

Figures = dict[str, float]


@dataclass(frozen=True)
class Site:
    folder: Path
    telegram: TelegramServer
    discord: DiscordServer

    @asynccontextmanager
    async def running(self, command: Sequence[str] | None = None) -> AsyncIterator[Program]:
        telegram, discord = self.telegram, self.discord
        async with Program(self.folder, telegram=telegram, discord=discord, command=command) as it:
            await discord.online(PATIENCE)
            calls = None
            while calls != (calls := telegram.calls.total() + discord.requests.total()):  # noqa: ASYNC110
                await asyncio.sleep(QUIET)
            gc.collect()
            gc.freeze()  # or this process's pauses would be charged to the bot
            yield it


@asynccontextmanager
async def site(tables: int) -> AsyncIterator[Site]:
    shards = math.ceil(tables / 2 / GUILDS_A_SHARD)
    with TemporaryDirectory(prefix="sumhill-load-") as folder:
        async with (
            TelegramServer(privacy=False, check_spec=False) as telegram,
            DiscordServer(shards=shards, check_spec=False, keep_pictures=False) as discord,
        ):
            yield Site(Path(folder), telegram, discord)


class Rota:
    """One platform's tables that are waiting for a move, the longest first."""

    def __init__(self) -> None:
        self.timed: deque[Party] = deque()
        self.untimed: deque[Party] = deque()
        self._is_timed: set[Party] = set()

    def add(self, party: Party, timed: bool) -> None:
        party.on_step = self._asked
        if timed:
            self._is_timed.add(party)
        self._asked(party, None)

    def take(self) -> Party | None:
        sent = self.timed[0].sent if self.timed else None
        rested = sent is not None and (not sent or time.time() - sent[-1].at >= REST)
        waiting = self.timed if rested or not self.untimed else self.untimed
        return waiting.popleft() if waiting else None

    def _asked(self, party: Party, _: Sent | None) -> None:
        if party.step.move and is_lobby(party.step.move):  # a rematch, on top of the schedule
            self._is_timed.add(party)
            party.play()
        elif party not in self.timed:
            (self.timed if party in self._is_timed else self.untimed).append(party)


async def drive(
    program: Program, rotas: Sequence[Rota], rate: int, seconds: float, telegram_share: float = 0.5
) -> Figures:
    """`rotas` are Telegram's and Discord's."""
    made: list[tuple[float, Sent]] = []
    start, cpu, moves = time.time(), program.cpu_seconds(), round(rate * seconds)
    for slot in range(moves):
        due = start + slot / rate
        await asyncio.sleep(due - time.time())
        on_telegram = int((slot + 1) * telegram_share) > int(slot * telegram_share)
        while not (party := rotas[not on_telegram].take()) and time.time() < due + LAST_ANSWER:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if party and party.step.move and not party.pending:
            made.append((due, party.play()))
    end = time.time() + LAST_ANSWER
    while time.time() < end and not all(sent.answered_at for _, sent in made):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    answered = [(due, sent) for due, sent in made if sent.answered_at]
    waits = sorted([(s.answered_at or end) - due for due, s in made] or [LAST_ANSWER])
    return {
        "moves": moves,
        "unanswered": moves - len(answered),
        "dropped_pictures": sum(not sent.pictured for _, sent in answered),
        "p50_ms": 1000 * waits[len(waits) // 2],
        "p99_ms": 1000 * waits[math.ceil(0.99 * len(waits)) - 1],
        "cpu_ms": 1000 * (program.cpu_seconds() - cpu) / max(1, len(answered)),
    }


def names(random: Random, count: int) -> list[str]:
    """All different, as real ones are, so that no picture can reuse another table's lettering."""
    sounds = [consonant + vowel for consonant in "bdfklmnprstv" for vowel in "aeiou"]
    parts = random.sample(sounds, 3 * count)
    return ["".join(parts[n::count]).title() for n in range(count)]


async def seat(at: Site, tables: int, records: list[Record]) -> tuple[list[Party], list[Rota]]:
    """Half are on each platform, each in a group or a server of its own."""
    random, plan = Random(1), list[tuple[Party, Record, bool]]()
    for number in range(tables):
        record = records[number // 2 % len(records)]
        players = names(random, len(record.match.table.seats))
        party: Party = (
            DiscordParty(at.discord, players) if number % 2 else TelegramParty(at.telegram, players)
        )
        plan.append((party, record, tables - number <= TIMED_TABLES))
    async with open_store(f"sqlite:///{Ledger(at.folder).path}") as store:
        await stock(store, plan)
    rotas = [Rota(), Rota()]
    for number, (party, _, timed) in enumerate(plan):
        party.vet = partial(vetted, Ledger(at.folder))
        rotas[number % 2].add(party, timed)
    parties = [party for party, _, _ in plan]
    listen(at.telegram, at.discord, parties)
    return parties, rotas


async def measure_bot(
    tables: int, seconds: float, records: list[Record], rates: Sequence[int]
) -> Figures:
    async with site(tables) as at:
        parties, rotas = await seat(at, tables, records)
        ledger = Ledger(at.folder)
        async with at.running() as program:
            opened = ledger.open_tables()
            figures = {"tables": opened, **await drive(program, rotas, RATE, seconds)}
            figures["rss_mib"] = program.peak_rss_mib()
            made = {
                party: {sent for sent in party.sent if not is_lobby(sent.move)} for party in parties
            }
            if rates:
                figures["highest_rate"] = await highest_rate(program, rotas, figures, rates)
                figures["rss_mib_after_highest"] = program.peak_rss_mib()
        missing = (
            sent
            for party, moves in made.items()
            if moves
            for sent in moves - ledger.audit(party).stored
        )
        figures["lost_moves"] = figures["unanswered"] + sum(bool(s.answered_at) for s in missing)
        trouble = re.findall(r"(?m)^\S+ \S+ (?:ERROR|CRITICAL) .*", program.log)
        trouble += [*at.telegram.violations, *at.discord.violations]
        for line in trouble[:5]:
            print(line, file=sys.stderr)
        return figures | {"errors": len(trouble)}


def is_sustained(figures: Figures) -> bool:
    return (
        figures["p99_ms"] <= PROMPT_MS and not figures["unanswered"] + figures["dropped_pictures"]
    )


async def highest_rate(
    program: Program, rotas: list[Rota], usual: Figures, rates: Sequence[int]
) -> int:
    if not is_sustained(usual):
        return 0
    highest = RATE
    for rate in rates:
        figures = await drive(program, rotas, rate, STEP, TELEGRAM_SHARE)
        print(f"{rate} a second: p99 {figures['p99_ms']:.0f} ms", file=sys.stderr)
        if not is_sustained(figures):
            break
        highest = rate
    return highest


def typical_picture(records: list[Record]) -> bytes:
    """Of the games' own, the nearest to their mean size."""
    pictures = [
        paint(record.view(share), words_for()).png for record in records for share in (0.25, 0.75)
    ]
    size = mean(map(len, pictures))
    return min(pictures, key=lambda picture: abs(len(picture) - size))


async def measure_floor(picture: bytes, *options: str) -> Figures:
    async with site(TIMED_TABLES) as at:
        rotas = [Rota(), Rota()]
        chats: dict[Any, tuple[Party, Rota]] = {}
        for _ in range(TIMED_TABLES // 2):
            pair = TelegramParty(at.telegram, ["Ada"]), DiscordParty(at.discord, ["Ada"])
            for party, rota in zip(pair, rotas, strict=True):
                party.step = Step(Move("Ada", "54"))
                rota.add(party, timed=True)
                chats[party.room] = party, rota

        def answer(room: Any, post: Any) -> None:
            party, _ = chats[room]
            party.move_on(party.step, post)

        at.telegram.on_post = lambda post: answer(post.room, post)
        at.discord.on_post = lambda post: answer(post.channel, post)
        (at.folder / "board.png").write_bytes(picture)
        command = (sys.executable, "-m", "benchmarks.floor", "board.png", *options)
        async with at.running(command) as program:
            figures = await drive(program, rotas, RATE, 2 * STEP)
            assert not figures["unanswered"] + figures["dropped_pictures"], "The floor is broken"
            return figures | {"rss_mib": program.peak_rss_mib()}


async def measure(sizes: Sequence[int], seconds: float, highest: bool) -> dict[str, Figures]:
    """The first size is the headline."""
    records = play_records()
    picture = typical_picture(records)
    runs = {
        "floor": await measure_floor(picture),
        "tuned floor": await measure_floor(picture, "--tuned"),
    }
    for tables in sizes:
        rates = HIGHER_RATES if highest and tables == sizes[0] else ()
        runs[str(tables)] = await measure_bot(tables, seconds, records, rates)
    for figures in runs.values():
        figures["cpu_vs_floor"] = figures["cpu_ms"] / runs["floor"]["cpu_ms"]
    return runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[MAIN_TABLES, 100, 10_000])
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--highest", action=argparse.BooleanOptionalAction, default=True)
    options = parser.parse_args()
    runs = asyncio.run(measure(options.tables, options.seconds, options.highest))
    headline, *others = map(str, options.tables)

    table = Table("", *runs)
    for key in runs[headline]:
        table.add_row(
            key, *(f"{round(run[key], 1):g}" if key in run else "" for run in runs.values())
        )
    Console().print(table)
    figures = runs[headline] | {"floor_cpu_ms": runs["floor"]["cpu_ms"]}
    figures["cpu_vs_tuned_floor"] = figures["cpu_ms"] / runs["tuned floor"]["cpu_ms"]
    for size in others:
        keys = ("p99_ms", "cpu_ms", "rss_mib", "lost_moves", "dropped_pictures")
        figures |= {f"{key}_at_{size}": runs[size][key] for key in keys}
    print(json.dumps({key: round(value, 2) for key, value in figures.items()}))
    faults = ("lost_moves", "dropped_pictures", "errors")
    sys.exit(any(run.get(key) for run in runs.values() for key in faults))


if __name__ == "__main__":
    main()

"""The real program with many tables open, taking moves on a fixed schedule.

It takes turns with the floors, so that a machine whose speed drifts slows them all alike. Then it
and the first release each show the highest rate that they can hold. Both platforms enforce their
rate limits. For a short run: --tables 1000 --seconds 20 --no-highest
"""

import argparse
import asyncio
import json
import math
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Final

from rich.console import Console
from rich.table import Table

from benchmarks.contenders import CHECKOUT, QUIET, TIMED_TABLES, Contender, floor, sumhill
from benchmarks.ledger import Ledger
from benchmarks.schedule import Figures, Run
from benchmarks.stock import Record, play_records
from bot.messages.words import words_for
from bot.service.tables import CACHED_TABLES
from rendering import paint

RELEASE: Final = "f0d996e"
RATE: Final = 25  # moves a second
RATES: Final = (80, 75, 70, 65, 60, 55, 50, 45, 40, 35, 30, 25, 20, 15, 10)
TELEGRAM_SHARE: Final = 30 / 80  # at those rates: it allows 30 a second, and Discord 50
MAIN_TABLES: Final = 1000
FEW_TIMED: Final = 24  # with more tables than the cache holds, so that most moves miss it

# In seconds. The floors' turns together must be well within a timed table's 30.
TURN: Final = 10
FLOOR_TURN: Final = 4


def typical_picture(records: Sequence[Record]) -> bytes:
    """Of the games' own, the nearest to their mean size."""
    pictures = [
        paint(record.view(share), words_for()).png for record in records for share in (0.25, 0.75)
    ]
    size = mean(map(len, pictures))
    return min(pictures, key=lambda picture: abs(len(picture) - size))


async def take_turns(turns: Sequence[tuple[Contender, float]], rounds: int) -> list[Figures]:
    """CPU is counted through the others' turns too, so work that is put off is still paid for."""
    runs = [Run(contender.rotas) for contender, _ in turns]
    before = [contender.program.cpu_seconds() for contender, _ in turns]
    for _ in range(rounds):
        for run, (_, seconds) in zip(runs, turns, strict=True):
            await run.drive(RATE, seconds)
    results = [run.figures() for run in runs]
    for figures, (contender, _), cpu in zip(results, turns, before, strict=True):
        answered = max(1, figures["moves"] - figures["unanswered"])
        figures["cpu_ms"] = 1000 * (contender.program.cpu_seconds() - cpu) / answered
        figures["rss_mib"] = contender.program.peak_rss_mib()
    return results


def tables_loaded(bot: Contender) -> int:
    return sum(bool(party.sent) for party in bot.parties)


async def measure_cost(
    records: Sequence[Record], tables: int, seconds: float, floors: Mapping[str, Contender]
) -> Figures:
    overflows = tables > CACHED_TABLES + TIMED_TABLES
    async with sumhill(records, tables, FEW_TIMED if overflows else TIMED_TABLES) as bot:
        opened, filling = Ledger(bot.folder).open_tables(), Run(bot.rotas)
        while overflows and tables_loaded(bot) < CACHED_TABLES:
            await filling.drive(RATE, TURN / 2)
        turns = [(bot, TURN), *((each, FLOOR_TURN) for each in floors.values())]
        figures, *bare = await take_turns(turns, math.ceil(seconds / TURN))
        await bot.program.kill()
        for name, theirs in zip(floors, bare, strict=True):
            assert not theirs["unanswered"] + theirs["dropped_pictures"], "The floor is broken"
            figures[f"{name}_cpu_ms"] = theirs["cpu_ms"]
            figures[f"cpu_vs_{name}"] = figures["cpu_ms"] / theirs["cpu_ms"]
        for line in (trouble := bot.trouble())[:5]:
            print(line, file=sys.stderr)
        lost = figures["unanswered"] + filling.figures()["unanswered"] + bot.unstored()
        counted = {"tables": opened, "tables_loaded": tables_loaded(bot)}
        return counted | figures | {"lost_moves": lost, "errors": len(trouble)}


async def measure_costs(
    records: Sequence[Record], sizes: Sequence[int], seconds: float
) -> dict[int, Figures]:
    picture = typical_picture(records)
    async with floor(picture, "--tuned") as tuned, floor(picture) as stock:
        floors = {"tuned_floor": tuned, "floor": stock}
        for each in floors.values():  # a first call is dear, and would raise the floor
            await Run(each.rotas).drive(RATE, 1)
        return {size: await measure_cost(records, size, seconds, floors) for size in sizes}


async def highest_rate(
    records: Sequence[Record], source: Path, rates: Sequence[int], seconds: float
) -> Figures:
    """From the top down, since a rate that is too high shows it within seconds."""
    async with sumhill(records, MAIN_TABLES, source=source) as bot:
        await Run(bot.rotas).drive(min(rates), TURN)
        for rate in sorted(rates, reverse=True):
            run = Run(bot.rotas, TELEGRAM_SHARE)
            await run.drive(rate, seconds, until_hopeless=True)
            shown = ", ".join(f"{key} {value:.0f}" for key, value in run.figures().items())
            print(f"{'now' if source == CHECKOUT else RELEASE} at {rate}: {shown}", file=sys.stderr)
            if run.was_sustained():
                return {"highest_rate": rate, "rss_mib_after_highest": bot.program.peak_rss_mib()}
            await asyncio.sleep(QUIET)
        return {"highest_rate": 0}


@contextmanager
def release() -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        sys.exit(f"Commit {RELEASE} is not here. Use a full clone, or add --no-highest.")
    with TemporaryDirectory(prefix="sumhill-release-") as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)


def measure_rates(records: Sequence[Record], rates: Sequence[int], seconds: float) -> Figures:
    with release() as source:
        ours = asyncio.run(highest_rate(records, CHECKOUT, rates, seconds))
        theirs = asyncio.run(highest_rate(records, source, rates, seconds))["highest_rate"]
    ratio = {"highest_rate_vs_release": ours["highest_rate"] / theirs} if theirs else {}
    return ours | {"release_highest_rate": theirs} | ratio


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add, sizes = parser.add_argument, [MAIN_TABLES, 100, 10_000]
    add("--tables", type=int, nargs="*", default=sizes, help="the first is the headline")
    add("--seconds", type=float, default=60, help="of moves at each size, and to hold a rate")
    add("--highest", action=argparse.BooleanOptionalAction, default=True)
    add("--rates", type=int, nargs="+", default=RATES, help="to try, in moves a second")
    options = parser.parse_args()
    records = play_records()
    rates = measure_rates(records, options.rates, options.seconds) if options.highest else {}
    runs = asyncio.run(measure_costs(records, options.tables, options.seconds))

    headline = next(iter(runs.values()), {})
    figures = headline | rates
    table = Table("", *map(str, runs))
    for key in headline:
        table.add_row(key, *(f"{round(run[key], 1):g}" for run in runs.values()))
    for key, value in rates.items():
        table.add_row(key, f"{round(value, 1):g}")
    Console().print(table)
    for size, run in list(runs.items())[1:]:
        figures |= {f"{key}_at_{size}": value for key, value in run.items()}
    first = sorted(figures, key=lambda key: key != "cpu_vs_tuned_floor")
    print(json.dumps({key: round(figures[key], 2) for key in first}))
    faults = ("lost_moves", "dropped_pictures", "errors")
    sys.exit(any(run[key] for run in runs.values() for key in faults))


if __name__ == "__main__":
    main()

"""Filling a database with the code of whichever checkout is on PYTHONPATH.

A release cannot open a database that today's code has written, so this uses only names that
version 0.1 has too. It reads a pickled plan, and writes each party's first step.
"""

import asyncio
import pickle
import sys
from typing import Any

from benchmarks.stock import play_records, stock
from storage import open_store


async def main(url: str, plan: list[tuple[Any, int, bool]]) -> None:
    records = play_records()
    async with open_store(url) as store:
        await stock(store, [(party, records[record], timed) for party, record, timed in plan])
    pickle.dump([party.step for party, _, _ in plan], sys.stdout.buffer)


if __name__ == "__main__":
    asyncio.run(main(*pickle.load(sys.stdin.buffer)))

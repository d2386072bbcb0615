"""Walk seed after seed until the bot has crashed often enough, or replay one seed."""

import argparse
import json
import sys
import time
from collections import Counter
from itertools import count

from rich.console import Console
from rich.table import Table

from adapters.cli.tuning import collect_seldom
from benchmarks import walk as package
from benchmarks.walk.figures import figures, not_covered, report
from benchmarks.walk.walking import walk


def _has_gaps(counts: Counter[str]) -> bool:
    """Other than buttons: however long it runs, a rare one has only just been offered."""
    return any(not each.startswith("pressed") for each in not_covered(counts))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.walk", description=package.__doc__)
    parser.add_argument("--crashes", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1, help="the first walk's")
    parser.add_argument("--replay", type=int, metavar="SEED", help="print all that one walk does")
    arguments = parser.parse_args()
    collect_seldom()
    if arguments.replay is not None:
        walked = walk(arguments.replay)
        print(*walked.trace, report(walked), sep="\n")
        sys.exit(bool(walked.failure))
    counts, started = Counter[str](), time.process_time()
    for seed in count(arguments.seed):
        walked = walk(seed)
        counts.update(walked.counts, walks=1, failures=bool(walked.failure))
        if walked.failure:
            print(report(walked), flush=True)
        enough = arguments.crashes * (2 if _has_gaps(counts) else 1)
        if counts["crashes"] >= enough or counts["failures"] >= 20:
            break
    found = figures(counts) | {"cpu_seconds": round(time.process_time() - started)}
    table = Table("", "count", caption="Views are built, but no picture is drawn.")
    for name, value in found.items():
        table.add_row(name.replace("_", " "), str(value))
    Console().print(table)
    if missing := not_covered(counts):
        print("Not covered:", ", ".join(missing))
    print(json.dumps(found))
    sys.exit(bool(counts["failures"]) or _has_gaps(counts))


if __name__ == "__main__":
    main()

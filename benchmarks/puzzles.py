"""A year of daily puzzles at each Calculation: how long each takes to make, and whether it holds.

Each solution is typed again, as it is shown, to a table that runs the real rules. A careless
player then makes any move that fits, to show how often the best comes with no thought.
"""

import json
import statistics
import time
from dataclasses import replace
from datetime import date, timedelta
from typing import Final

from bot.core.chance import Chance
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.play import Play
from bot.core.colonyz.puzzle.game import PUZZLES, unstarted
from bot.core.colonyz.puzzle.guide import moves
from bot.core.colonyz.puzzle.making import solution
from bot.core.table import actions
from bot.core.table.own import Own
from bot.core.table.referee import apply_all
from bot.core.table.state import Table

_DAYS: Final = [str(date(2027, 1, 1) + timedelta(days)) for days in range(365)]


def _replays(day: str, calculation: Calculation, best: Play) -> bool:
    table = Table("colonyz", "", 1, 0, own=Own(1, "daily", 1, 1, day), play=unstarted(None))
    start = [actions.Join(1, 1, {"calculation": calculation}), actions.Begin(1)]
    links = [actions.Move(1, "link", link.calculation) for link in best.links]
    return bool(apply_all(PUZZLES, table, [*start, *links], 0).table.winners)


def _by_luck(day: str, calculation: Calculation, best: Play) -> bool:
    """Of the moves that the hints know, it takes any that lays the most Bugz."""
    play, chance = replace(best, links=()), Chance(day)
    while play.hand and (some := chance.shuffled(moves(calculation, play))):
        play = min(some, key=lambda move: len(move.after.hand)).after
    return not play.hand and len(play.links) == len(best.links)


def _year(calculation: Calculation) -> dict[str, int]:
    spent, different, replayed, lucky = [], set(), 0, 0
    for day in _DAYS:
        began = time.process_time()
        best = solution(day, 0, calculation)
        spent.append(1000 * (time.process_time() - began))
        different.add((frozenset(bug.face for bug in best.safe.bugz), best.flipped))
        replayed += _replays(day, calculation, best)
        lucky += calculation is not Calculation.FULL and _by_luck(day, calculation, best)
    figures = {
        "median_ms": round(statistics.median(spent)),
        "worst_ms": round(max(spent)),
        "different": len(different),
        "replayed": replayed,
    }
    # At `full` the hints know only the best, so luck cannot be measured this way.
    return figures if calculation is Calculation.FULL else {**figures, "by_luck": lucky}


def main() -> None:
    years = {}
    for calculation in Calculation:
        years[calculation] = year = _year(calculation)
        print(f"{calculation:12}", *(f"{name} {n:<4}" for name, n in year.items()), flush=True)
    print(json.dumps({"days": len(_DAYS), **years}))


if __name__ == "__main__":
    main()

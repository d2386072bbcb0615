"""Colonyz: refereeing speed, the Colony's shape, the computer's strength and fair handicaps."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import product
from statistics import fmean, median, quantiles
from typing import Final

from rich.console import Console
from rich.table import Table

from benchmarks import link_stress
from benchmarks.link_games import mixed_game
from benchmarks.simulation import (
    each_seed,
    evenness_gap,
    hard_beats_easy,
    hard_beats_easy_evened,
    win_shares,
)
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.spares import SUGGESTED, SUGGESTED_BUGZ

GAMES: Final = 250
DUELS: Final = 200
MIXED_TABLES: Final = 600
EVENED_TABLES: Final = 3600  # 600 for each sequence, whose standard error is then 1.9 points
EVENED_PAIRS: Final = 80

_TARGETS: Final = {
    "p99_ms": "≤ 10",
    "worst_ms": "≤ 250",
    "open_faces": "≥ 9",
    "radius_p95": "≤ 10",
    "stuck_percent": "≤ 2",
    "hard_beats_easy_colonyz": "≥ 80",
    "hard_beats_easy_plyt": "≥ 80",
    "evenness_gap_percent": "≤ 7",
}
# Six ★s are all that a game has. Twenty show that the limit does not rest on that.
_STRESSES: Final = list(product(link_stress.SHAPES, (0, 6, 20), (8, 16), (False, True)))


def _percentile(values: Sequence[float], percent: int) -> float:
    return quantiles(values, n=100, method="inclusive")[percent - 1]


def _play() -> dict[str, float]:
    records = each_seed(mixed_game, range(GAMES))
    links = [taken for record in records for taken, _ in record.links]
    verdicts = Counter(verdict for record in records for _, verdict in record.links)
    turns = [turn for record in records for turn in record.turns]
    return {
        "games": len(records),
        "links": len(links),
        "refused_percent": 100 - 100 * verdicts["ok"] / len(links),
        "p50_ms": median(links),
        "p99_ms": _percentile(links, 99),
        "open_faces": median(count for record in records for count in record.open_faces),
        "radius_p95": _percentile([record.radius for record in records], 95),
        "stuck_percent": 100 * fmean(record.stuck for record in records),
        "computer_turn_p50_ms": median(taken for taken, _ in turns),
        "computer_turn_p99_ms": _percentile([taken for taken, _ in turns], 99),
        "lost_turns_percent": 100 * fmean(lost for _, lost in turns),
    }


def _stress(index: int) -> float:
    return link_stress.slowest(*_STRESSES[index])[0]


def _worst() -> dict[str, float]:
    times = each_seed(_stress, range(len(_STRESSES)))
    exact = [taken for taken, stress in zip(times, _STRESSES, strict=True) if stress[2] == 8]
    return {"worst_ms": max(times), "worst_8_numbers_ms": max(exact)}


def main() -> None:
    figures = _play() | _worst()
    for game in ("colonyz", "plyt"):
        figures[f"hard_beats_easy_{game}"] = hard_beats_easy(game, DUELS)
        figures[f"hard_beats_easy_evened_{game}"] = hard_beats_easy_evened(game, EVENED_PAIRS)
    evened = win_shares(SUGGESTED, range(EVENED_TABLES), SUGGESTED_BUGZ)
    figures["evenness_gap_percent"] = evenness_gap(evened)
    figures = {key: round(figure, 1) for key, figure in figures.items()}
    table = Table("Key", "Figure", "Reach")
    for key, figure in figures.items():
        table.add_row(key, str(figure), _TARGETS.get(key, ""))

    alike = win_shares(dict.fromkeys(Calculation, 1), range(MIXED_TABLES))
    wins = Table(
        "Calculation", "Wins with 1 Spare", "Suggested Spares", "and Bugz", "Wins with those"
    )
    wins.caption = "Tables of three, so 33% is even"
    for each in Calculation:
        suggested = str(SUGGESTED[each]), str(SUGGESTED_BUGZ[each])
        wins.add_row(each, f"{alike[each]:.0f}%", *suggested, f"{evened[each]:.0f}%")

    Console().print(table, wins)
    fairness = {
        "wins_percent_one_spare": {each: round(share, 1) for each, share in alike.items()},
        "suggested_spares": dict(SUGGESTED),
        "suggested_bugz": dict(SUGGESTED_BUGZ),
        "wins_percent_suggested": {each: round(share, 1) for each, share in evened.items()},
    }
    print(json.dumps({**figures, **fairness}))


if __name__ == "__main__":
    main()

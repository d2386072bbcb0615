"""Simulated learners who follow the coach: where do they settle, and do they see-saw?"""

import json
from dataclasses import dataclass
from itertools import pairwise
from math import exp
from random import Random
from statistics import fmean, quantiles

from bot.coach.advice import REMEMBERED, advise
from bot.games.plyt.game import PLYT_GAME
from bot.ports.records import Turn

LADDER = PLYT_GAME.ladders[0]
GAMES = 80
SETTLING = 30  # games that are not counted, since everyone starts at a level picked at random
ANSWERS = 12  # in a game
SOON = 5  # games within which going back counts as a see-saw


@dataclass(frozen=True)
class Kind:
    name: str
    learning: float = 0  # rungs gained in a game
    accepts: float = 1
    typing: float = 3  # seconds
    steepness: float = 0.5  # log-odds of a right answer lost for each rung


KINDS = (
    Kind("steady"),
    Kind("improving", learning=0.08),
    Kind("accepts half", accepts=0.5),
    Kind("slow typist", typing=24),
    Kind("big steps", steepness=1),
)


@dataclass(frozen=True)
class Career:
    right: float  # once settled, as are the others
    changes: int
    see_saws: int


def career(kind: Kind, seed: int) -> Career:
    random = Random(f"{kind.name} {seed}")
    ability = random.uniform(7, 20)  # the rung at which half their answers are right
    # No two learners find the levels hard in quite the same order.
    hardness = {level: at + random.gauss(0, 0.6) for at, level in enumerate(LADDER)}
    choices = {"standard": LADDER[max(0, round(ability + random.uniform(-9, 3)))]}
    history: list[Turn] = []
    moves: list[tuple[int, int]] = []  # the game, and which way
    for game in range(GAMES):
        level, timer = choices["standard"], choices.get("timer", "30")
        allowed = int(timer) if timer.isdecimal() else None
        strain = kind.steepness * (hardness[level] - ability - kind.learning * game)
        for _ in range(ANSWERS):
            seconds = (kind.typing + 12 * exp(strain / 2)) * random.lognormvariate(0, 0.35)
            late = allowed is not None and seconds > allowed
            right = not late and random.random() < 0.98 / (1 + exp(strain))
            history.append(Turn(1, "plyt", 0, level, right, seconds, allowed, late))
        change = advise("plyt", choices, history[-REMEMBERED:]).change
        if change and random.random() < kind.accepts:
            choices[change[0]] = change[1]
            if game >= SETTLING and choices["standard"] != level:
                moves.append((game, LADDER.index(change[1]) - LADDER.index(level)))
    see_saws = sum(a[1] != b[1] and b[0] - a[0] <= SOON for a, b in pairwise(moves))
    return Career(fmean(turn.right for turn in history[SETTLING * ANSWERS :]), len(moves), see_saws)


def figures(kind: Kind, learners: int) -> dict[str, float]:
    careers = [career(kind, seed) for seed in range(learners)]
    tenths = quantiles((each.right for each in careers), n=10)
    per_100_games = 100 / (GAMES - SETTLING)
    return {
        "right_percent": round(100 * fmean(each.right for each in careers), 1),
        "right_p10": round(100 * tenths[0], 1),
        "right_p90": round(100 * tenths[-1], 1),
        "changes_per_100_games": round(per_100_games * fmean(c.changes for c in careers), 1),
        "see_saws_per_100_games": round(per_100_games * fmean(c.see_saws for c in careers), 1),
    }


def main() -> None:
    found = {kind.name: figures(kind, 200) for kind in KINDS}
    print(f"{'learners':14}" + "".join(f"{key:>24}" for key in found[KINDS[0].name]))
    for name, row in found.items():
        print(f"{name:14}" + "".join(f"{value:>24}" for value in row.values()))
    print(json.dumps(found))


if __name__ == "__main__":
    main()

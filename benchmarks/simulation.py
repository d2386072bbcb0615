"""Seeded games through the real referee, between players with human limits."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Final, TypeVar

from bot.core.colonyz.calculations import Calculation
from bot.core.plyt.standards import STANDARDS
from bot.core.skill import Skill
from tests.support.games import Match

T = TypeVar("T")
Spares = Mapping[Calculation, int]

SEQUENCES: Final = tuple(calculation for calculation in Calculation if calculation.step)


def each_seed(play: Callable[[int], T], seeds: Iterable[int]) -> list[T]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(play, seeds, chunksize=5))


def any_calculation(rng: Random) -> Calculation:
    """`one`, `full` and the sequences between them are equally likely."""
    return rng.choice([Calculation.ONE, Calculation.FULL, rng.choice(SEQUENCES)])


def seat(calculation: Calculation, skill: Skill, spares: int) -> dict[str, str]:
    return {"calculation": calculation.value, "skill": skill.value, "spares": str(spares)}


def hard_beats_easy(game: str, games: int) -> float:
    """As a percentage. Both play at the same level, a different one from game to game."""
    return 100 * sum(each_seed(partial(_duel, game), range(games))) / games


def _duel(game: str, seed: int) -> bool:
    rng = Random(seed)
    if game == "plyt":
        level = {"standard": str(rng.choice(STANDARDS))}
    else:
        level = {"calculation": any_calculation(rng).value}
    skills = rng.sample([Skill.HARD, Skill.EASY], 2)
    match = Match(game, [{**level, "skill": skill.value} for skill in skills], seed=f"duel {seed}")
    return bool(match.finish().table.winners == (skills.index(Skill.HARD) + 1,))


def win_shares(spares: Spares, seeds: range) -> dict[Calculation, float]:
    """How often each wins a table of `one`, `full` and a sequence: 33.3% would be even."""
    played: Counter[Calculation] = Counter()
    won = dict.fromkeys(Calculation, 0.0)
    for seated, winners in each_seed(partial(_mixed_table, dict(spares)), seeds):
        played.update(seated)
        for winner in winners:
            won[winner] += 1 / len(winners)
    return {
        calculation: 100 * won[calculation] / played[calculation] for calculation in Calculation
    }


def _mixed_table(spares: Spares, seed: int) -> tuple[list[Calculation], list[Calculation]]:
    seated = [Calculation.ONE, Calculation.FULL, SEQUENCES[seed % len(SEQUENCES)]]
    Random(seed).shuffle(seated)
    levels = [seat(calculation, Skill.MEDIUM, spares[calculation]) for calculation in seated]
    match = Match("colonyz", levels, seed=f"mixed {seed}").finish()
    return seated, [seated[winner - 1] for winner in match.table.winners]

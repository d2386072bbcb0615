"""Seeded games through the real referee, between players with human limits."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from random import Random
from typing import Final, TypeVar

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET
from bot.core.plyt.standards import STANDARDS
from bot.core.skill import Skill
from bot.core.table import actions
from bot.games.handicapping import handicaps
from bot.games.recording import entries
from bot.ports.records import Turn
from tests.support.games import Match

T = TypeVar("T")
Spares = Mapping[Calculation, int]
Bugz = Mapping[Calculation, int]

SEQUENCES: Final = tuple(calculation for calculation in Calculation if calculation.step)
WHOLE_SETS: Final = dict.fromkeys(Calculation, len(SET))
DUELS_A_PAIR: Final = 5
_KNOWN_TURNS: Final = 24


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
    levels, hard = _pair(game, seed)
    return bool(Match(game, levels, seed=f"duel {seed}").finish().table.winners == (hard,))


def _pair(game: str, seed: int) -> tuple[list[dict[str, str]], int]:
    """A hard and an easy player, and the hard one's seat."""
    rng = Random(seed)
    if game == "plyt":
        level = {"standard": str(rng.choice(STANDARDS))}
    else:
        level = {"calculation": any_calculation(rng).value}
    skills = rng.sample([Skill.HARD, Skill.EASY], 2)
    return [{**level, "skill": skill.value} for skill in skills], skills.index(Skill.HARD) + 1


def hard_beats_easy_evened(game: str, pairs: int) -> float:
    """The same, after Even it up, which knows each pair only by their earlier games."""
    return 100 * sum(each_seed(partial(_evened_duels, game), range(pairs))) / pairs / DUELS_A_PAIR


def _evened_duels(game: str, seed: int) -> int:
    (levels, hard), wins = _pair(game, seed), 0
    turns: dict[int, list[Turn]] = {1: [], 2: []}
    for earlier in count():
        if min(map(len, turns.values())) >= _KNOWN_TURNS:
            break
        for outcome in Match(game, levels, seed=f"earlier {seed} {earlier}").steps():
            for turn in entries(outcome.table, outcome.events, 0).turns:
                turns[turn.person].append(turn)
    for duel in range(DUELS_A_PAIR):
        match = Match(game, levels, seed=f"evened {seed} {duel}", begin=False)
        match.do(actions.Even(1, handicaps(match.table, turns, {})))
        match.do(actions.Begin(1))
        wins += match.finish().table.winners == (hard,)
    return wins


def win_shares(spares: Spares, seeds: range, bugz: Bugz = WHOLE_SETS) -> dict[Calculation, float]:
    """How often each wins a table of `one`, `full` and a sequence: 33.3% would be even."""
    played: Counter[Calculation] = Counter()
    won = dict.fromkeys(Calculation, 0.0)
    for seated, winners in each_seed(partial(_mixed_table, dict(spares), dict(bugz)), seeds):
        played.update(seated)
        for winner in winners:
            won[winner] += 1 / len(winners)
    return {
        calculation: 100 * won[calculation] / played[calculation] for calculation in Calculation
    }


def evenness_gap(shares: Mapping[Calculation, float]) -> float:
    """In points: the furthest that any Calculation is from winning a third."""
    return max(abs(share - 100 / 3) for share in shares.values())


def _mixed_table(
    spares: Spares, bugz: Bugz, seed: int
) -> tuple[list[Calculation], list[Calculation]]:
    seated = [Calculation.ONE, Calculation.FULL, SEQUENCES[seed % len(SEQUENCES)]]
    Random(seed).shuffle(seated)
    levels = [
        {**seat(each, Skill.MEDIUM, spares[each]), "bugz": str(bugz[each])} for each in seated
    ]
    match = Match("colonyz", levels, seed=f"mixed {seed}").finish()
    return seated, [seated[winner - 1] for winner in match.table.winners]

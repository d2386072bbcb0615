"""How long a Quick game lasts: simulated turns, at an assumed time for each."""

import json
from functools import partial
from statistics import median
from typing import Final

from benchmarks.simulation import each_seed
from bot.core.skill import Skill
from bot.games.registry import GAMES
from tests.support.games import Match

GAMES_EACH: Final = 60
# The whole timer, and ten seconds to see that it is one's turn and to roll or flip.
SECONDS_A_TURN: Final = {"plyt": 40, "colonyz": 100}
FAMILY: Final = {
    "plyt": ("multiply 2", "times 5", "count", "add 2"),
    "colonyz": ("one", "full", "sequence 1", "one"),
}


def _turns(name: str, players: int, seed: int) -> int:
    """Half of the families play as the easy computer does, and half as the medium one."""
    game, skill = GAMES[name], (Skill.EASY, Skill.MEDIUM)[seed % 2]
    dial = game.rules.levels[0].name
    levels = [{dial: level, "skill": skill.value} for level in FAMILY[name][:players]]
    match = Match(name, levels, game.quick, seed=f"quick {seed}").finish()
    return sum(isinstance(event, game.turn_event) for event in match.events)


def main() -> None:
    found = {}
    for name, seconds in SECONDS_A_TURN.items():
        for players in 3, 4:
            turns = median(each_seed(partial(_turns, name, players), range(GAMES_EACH)))
            found[f"{name}_{players}_turns"] = turns
            found[f"{name}_{players}_minutes"] = round(turns * seconds / 60, 1)
    print(json.dumps(found))


if __name__ == "__main__":
    main()

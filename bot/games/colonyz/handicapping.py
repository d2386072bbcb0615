"""Handicaps in Colonyz: Spares for the Calculation, and Bugz for how fast its player links them."""

from collections.abc import Sequence
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.dials import BUGZ, CALCULATION, SPARES
from bot.core.colonyz.spares import SUGGESTED, SUGGESTED_BUGZ, suggested
from bot.core.table.dials import Choices
from bot.games.definition import Rival
from bot.ports.records import Turn

# Both from the simulation behind the suggestions.
_USUAL_TURNS: Final = 5.7  # to link the suggested Bugz, with the suggested Spares
_A_SPARE: Final = 1.1  # how many times faster one more makes a player
_ANOTHER_SPARE_BELOW: Final = 0.75  # of the fastest player's pace
_MOST_SPARES: Final = max(SPARES.values.values())


def pace(turn: Turn, settings: Choices) -> float:
    """Bugz kept, as if with the suggested Spares."""
    calculation = Calculation(turn.level)
    speed = _A_SPARE ** (turn.spares - SUGGESTED[calculation])
    return turn.right * turn.linked / speed / (SUGGESTED_BUGZ[calculation] / _USUAL_TURNS)


def handicaps(rivals: Sequence[Rival], settings: Choices) -> list[dict[str, int]]:
    """Whoever would get furthest has the table's whole set, and the others a part of it."""
    spares, reaches = [], []
    for choices, share, fixed in rivals:
        usual, part = suggested(CALCULATION.read(choices), BUGZ.read(settings))
        wanted = min(usual + (share < _ANOTHER_SPARE_BELOW), _MOST_SPARES)
        spares.append(SPARES.read(choices) if SPARES.name in fixed else wanted)
        reaches.append(part * share * _A_SPARE ** (spares[-1] - usual))
    scale, fewest = BUGZ.read(settings) / max(reaches), min(BUGZ.values.values())
    return [
        {SPARES.name: spare, BUGZ.name: max(round(reach * scale), fewest)}
        for spare, reach in zip(spares, reaches, strict=True)
    ]

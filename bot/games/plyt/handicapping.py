"""Handicaps in PLYT. A level is meant to be the whole handicap, so only records add to it."""

from collections.abc import Sequence
from typing import Final

from bot.core.plyt.dials import BONUS, BOOST, EXTRA
from bot.core.plyt.standards import SIDES
from bot.core.table.dials import Choices
from bot.games.definition import Rival
from bot.ports.records import Turn

_MASTER: Final = (SIDES + 1) / 2
_USUALLY_RIGHT: Final = 0.8  # what the coach aims for
_BONUS: Final = BONUS.read({})


def pace(turn: Turn, settings: Choices) -> float:
    """Squares climbed, leaving out luck and any handicap."""
    most = EXTRA.read(settings)
    extra = turn.extra if most is None else min(turn.extra, most)
    return turn.right * (_MASTER + extra * _BONUS) / (_USUALLY_RIGHT * _MASTER)


def handicaps(rivals: Sequence[Rival], settings: Choices) -> list[dict[str, int]]:
    """The bonus grows with the boost, so that an extra die is as good a gamble as before."""
    return [
        {
            BONUS.name: min(round(_BONUS / share), max(BONUS.values.values())),
            BOOST.name: min(round(_MASTER / share - _MASTER), max(BOOST.values.values())),
        }
        for _, share, _ in rivals
    ]

"""The cards that Check Points turn."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from bot.core.plyt.mountain import FOOT, Mountain


class Way(StrEnum):
    FORWARD = "forward"
    BACK = "back"
    UP = "up"
    DOWN = "down"


@dataclass(frozen=True)
class Card:
    way: Way
    opponent: bool  # marked ?: it moves an opponent of the player's choice

    @property
    def helps(self) -> bool:
        """Whether the climber that it moves ends up higher."""
        return self.way in (Way.FORWARD, Way.UP)

    def squares(self, mountain: Mountain, start: int, master: int) -> tuple[int, ...]:
        """Where it can take a climber on `start`: nowhere, if it cannot be used in full."""
        if self.way in (Way.FORWARD, Way.BACK):
            end = start + master if self.helps else start - master
            return (end,) if FOOT < end < mountain.summit else ()
        if start == FOOT:
            return ()
        return mountain.touching(start, mountain.level(start) + (1 if self.helps else -1))


PACK: Final = tuple(Card(way, opponent) for way in Way for opponent in (False, True)) * 4

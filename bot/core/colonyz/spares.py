"""The Spares and Bugz that give each Calculation an even game. `make bench-links` checks them."""

from collections.abc import Mapping
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET

SUGGESTED: Final[Mapping[Calculation, int]] = {
    Calculation.SEQUENCE_1: 1,
    Calculation.SEQUENCE_2: 1,
    Calculation.SEQUENCE_3: 1,
    Calculation.SEQUENCE_4: 2,
    Calculation.SEQUENCE_5: 4,
    Calculation.SEQUENCE_6: 4,
    Calculation.ONE: 2,
    Calculation.FULL: 2,
}
# A Spare is a big step, and a Bug a small one.
SUGGESTED_BUGZ: Final[Mapping[Calculation, int]] = {
    **dict.fromkeys(Calculation, len(SET)),
    Calculation.SEQUENCE_2: 24,
    Calculation.SEQUENCE_3: 23,
    Calculation.SEQUENCE_6: 23,
}

# With a short set the opening counts for more, and a game lasts two turns. Tuned with 10 Bugz.
_SHORT: Final = 15
_SHORT_SPARES: Final[Mapping[Calculation, int]] = {
    **dict.fromkeys(Calculation, 1),
    Calculation.SEQUENCE_3: 2,
    Calculation.SEQUENCE_4: 2,
    Calculation.SEQUENCE_5: 2,
    Calculation.SEQUENCE_6: 3,
}


def suggested(calculation: Calculation, bugz: int) -> tuple[int, float]:
    """At a table that starts with `bugz`: the Spares, and the share of those Bugz."""
    if bugz > _SHORT:
        return SUGGESTED[calculation], SUGGESTED_BUGZ[calculation] / len(SET)
    return _SHORT_SPARES[calculation], 0.9 if calculation is Calculation.SEQUENCE_6 else 1

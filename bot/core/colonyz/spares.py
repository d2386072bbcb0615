"""The Spares that give each Calculation an even game. `make bench-links` checks them."""

from collections.abc import Mapping
from typing import Final

from bot.core.colonyz.calculations import Calculation

SUGGESTED: Final[Mapping[Calculation, int]] = {
    Calculation.SEQUENCE_1: 1,
    Calculation.SEQUENCE_2: 2,
    Calculation.SEQUENCE_3: 2,
    Calculation.SEQUENCE_4: 2,
    Calculation.SEQUENCE_5: 3,
    Calculation.SEQUENCE_6: 5,
    Calculation.ONE: 2,
    Calculation.FULL: 2,
}

"""The Spares that give each Calculation an even game. `make bench-links` measures them."""

from collections.abc import Mapping
from typing import Final

from bot.core.colonyz.calculations import Calculation

SUGGESTED: Final[Mapping[Calculation, int]] = dict.fromkeys(Calculation, 1)

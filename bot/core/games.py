"""Every game, by name."""

from collections.abc import Mapping
from typing import Any, Final

from bot.core.colonyz.game import COLONYZ
from bot.core.plyt.game import PLYT
from bot.core.table.game import Game

GAMES: Final[Mapping[str, Game[Any]]] = {PLYT.name: PLYT, COLONYZ.name: COLONYZ}

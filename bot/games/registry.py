"""Every game, by name. Nothing else in `bot` names one."""

from collections.abc import Mapping
from typing import Any, Final

from bot.games.colonyz.game import COLONYZ_GAME
from bot.games.definition import GameDefinition
from bot.games.plyt.game import PLYT_GAME

_EVERY: Final[tuple[GameDefinition[Any], ...]] = (PLYT_GAME, COLONYZ_GAME)
GAMES: Final[Mapping[str, GameDefinition[Any]]] = {game.rules.name: game for game in _EVERY}

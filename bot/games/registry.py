"""Every game, by name. Nothing else in `bot` names one."""

from collections.abc import Mapping
from typing import Any, Final

from bot.core.table.dials import Dial
from bot.core.table.state import Table
from bot.games.colonyz.game import COLONYZ_GAME
from bot.games.definition import GameDefinition
from bot.games.plyt.game import PLYT_GAME

_EVERY: Final[tuple[GameDefinition[Any], ...]] = (PLYT_GAME, COLONYZ_GAME)
GAMES: Final[Mapping[str, GameDefinition[Any]]] = {game.rules.name: game for game in _EVERY}


def game_at(table: Table[Any]) -> GameDefinition[Any]:
    game = GAMES[table.game]
    return game.as_own_game if table.own else game


def level_dial(game: str) -> Dial[Any]:
    """What players call their level: the first of the dials that each seat has."""
    return GAMES[game].rules.levels[0]


def games_for(kind: str) -> list[str]:
    """Those that a kind of challenge can be played at."""
    return [name for name, game in GAMES.items() if game.alone and kind in game.alone.kinds]

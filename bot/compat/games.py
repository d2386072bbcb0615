"""Tables by game, from before each game was one object."""

from enum import StrEnum
from typing import Final, TypeVar

from bot.core.refusal import Refusal
from bot.games import registry
from bot.games.colonyz.examples import Forbidden, Linking
from bot.games.plyt.examples import CardPlay, Roll
from bot.messages.structure import Line
from bot.messages.words import Words

GAMES: Final = {name: game.rules for name, game in registry.GAMES.items()}
TELLERS: Final = {name: game.wording for name, game in registry.GAMES.items()}
BOOKS: Final = {name: game.rule_book for name, game in registry.GAMES.items()}
LADDERS: Final = {name: game.ladders for name, game in registry.GAMES.items()}
Worked = Roll | CardPlay | Linking | Forbidden
L = TypeVar("L")


class GameName(StrEnum):
    PLYT = "plyt"
    COLONYZ = "colonyz"


def refused(refusal: Refusal, words: Words) -> tuple[Line, ...]:
    return words.refusal(refusal)

"""Something true that each player did well, from a finished game's events."""

from collections.abc import Sequence
from typing import Any, Final

from bot.core.table.events import Event
from bot.games.definition import Praise
from bot.games.registry import GAMES

_GAME_OF: Final = {kind: game for game in GAMES.values() for kind in game.deeds}
DEEDS: Final = tuple(_GAME_OF)
_CHOICES: Final = 3  # how far down a player's list to look for something not yet said


def praises(seats: Sequence[int], events: Sequence[Event]) -> dict[int, Praise]:
    """Empty if none of them had a turn. Nothing compares players, or counts what went wrong."""
    deeds: list[Any] = [event for event in events if type(event) in DEEDS]
    deeds = [deed for deed in deeds if deed.seat in seats]
    given: dict[int, Praise] = {}
    for seat in seats if deeds else ():
        own = [deed for deed in deeds if deed.seat == seat]
        earned = [*_GAME_OF[type(deeds[0])].praise(own)][:_CHOICES]
        earned = earned or [Praise("tried" if own else "joined")]
        said = {praise.kind for praise in given.values()}
        given[seat] = next((each for each in earned if each.kind not in said), earned[0])
    return given

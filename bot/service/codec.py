"""States and events as JSON. Field and class names are the stored format: rename none of them."""

from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.core.table.events import EVENTS, Event
from bot.core.table.state import Table
from bot.games.registry import GAMES
from bot.ports.store import SavedEvent


def save_table(table: Table[Any]) -> str:
    return _table(table.game).dump_json(table).decode()


def load_table(game: str, state: str) -> Table[Any]:
    return _table(game).validate_json(state)


def save_event(game: str, event: Event) -> SavedEvent:
    kind = type(event).__name__
    return SavedEvent(kind, _event(game, kind).dump_json(event).decode())


def load_event(game: str, saved: SavedEvent) -> Event:
    return _event(game, saved.kind).validate_json(saved.data)


@cache
def _table(game: str) -> TypeAdapter[Table[Any]]:
    generic: Any = Table  # a type checker cannot follow a parameter chosen at run time
    return TypeAdapter(generic[GAMES[game].rules.play_type])


@cache
def _event(game: str, kind: str) -> TypeAdapter[Event]:
    [event] = (each for each in (*EVENTS, *GAMES[game].rules.events) if each.__name__ == kind)
    return TypeAdapter(event)

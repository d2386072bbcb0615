"""Fair play, Quick and Over days: names for sets of a table's ordinary settings."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from bot.core.table.dials import DAYS, WAIT, Choices
from bot.core.table.seating import table_dials
from bot.games.registry import GAMES
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.structure import Row, Style
from bot.messages.words import Words

FAIR: Final = "fair"
QUICK: Final = "quick"
OVER_DAYS: Final = "days"
NAMES: Final = (FAIR, QUICK, OVER_DAYS)


def presets(game: str) -> Mapping[str, Choices]:
    """No two share a setting, so any of them can be on together."""
    named = {FAIR: GAMES[game].fair_play, QUICK: GAMES[game].quick, OVER_DAYS: {WAIT.name: DAYS}}
    return {name: choices for name, choices in named.items() if choices}


def is_on(game: str, name: str, settings: Choices) -> bool:
    return presets(game).get(name, {}).items() <= settings.items()


def turned(game: str, name: str, *, on: bool) -> Choices:
    """Off, its settings go back to the printed rules."""
    choices, dials = presets(game).get(name, {}), table_dials(GAMES[game].rules)
    return choices if on else {dial.name: dial.default for dial in dials if dial.name in choices}


def switches(words: Words, key: Key, game: str, settings: Choices) -> Row:
    """Each says which way it turns, so that tapping the same button twice undoes nothing."""
    row = []
    for name in presets(game):
        on = is_on(game, name, settings)
        icon = "✓" if on else words.text(f"preset-icon.{name}")
        text = f"{key.text} {name} {'off' if on else 'on'}".strip()
        label = f"{icon} {words.text(f'dial-preset.{name}')}"
        row.append(button(label, replace(key, text=text), Style.CHOSEN if on else Style.PLAIN))
    return tuple(row)

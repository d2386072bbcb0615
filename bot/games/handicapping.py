"""Even it up: each seat's handicap, from its level and its player's recent turns."""

from collections.abc import Collection, Mapping, Sequence
from statistics import fmean
from typing import Any, Final

from bot.core.table.dials import Choices
from bot.core.table.state import Seat, Table
from bot.games.definition import Rival
from bot.games.registry import game_at
from bot.ports.records import Turn

_FEWEST: Final = 8  # turns at this level, before they count
_JUDGED: Final = 48  # the latest
_USUAL_TURNS: Final = 4  # mixed in with theirs, so that a few lucky ones decide little


def handicaps(
    table: Table[Any], turns: Mapping[int, Sequence[Turn]], fixed: Mapping[int, Collection[str]]
) -> dict[int, Choices]:
    """All by seat. `turns` are oldest first, and `fixed` names the dials to leave alone."""
    handicapping = game_at(table).handicapping
    if handicapping is None:
        return {}
    known = {s.id: pace for s in table.seats if (pace := _pace(table, s, turns.get(s.id, ())))}
    # A stranger is never taken to be stronger than the others, or a child could carry her parents.
    stranger = min(1.0, fmean(known.values())) if known else 1.0
    paces = [known.get(seat.id, 1.0 if seat.computer else stranger) for seat in table.seats]
    choices = [seat.own_choices for seat in table.seats]
    kept = [fixed.get(seat.id, ()) for seat in table.seats]
    shares = [pace / max(paces) for pace in paces]
    given = handicapping.handicaps(list(map(Rival, choices, shares, kept)), table.settings)
    return {
        seat.id: {name: str(value) for name, value in handicap.items() if name not in names}
        for seat, handicap, names in zip(table.seats, given, kept, strict=True)
    }


def _pace(table: Table[Any], seat: Seat, history: Sequence[Turn]) -> float | None:
    game = game_at(table)
    level = game.rules.levels[0].chosen(seat.choices)
    turns = [turn for turn in history if turn.level == level and not turn.is_puzzle][-_JUDGED:]
    if len(turns) < _FEWEST or game.handicapping is None:
        return None
    gained = sum(game.handicapping.pace(turn, table.settings) for turn in turns)
    return (gained + _USUAL_TURNS) / (len(turns) + _USUAL_TURNS)

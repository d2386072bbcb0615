"""An own game in its player's export. Its stored state would give away seeds and solutions."""

from collections.abc import Mapping
from typing import Final

from bot.challenges.challenge import format_of
from bot.challenges.kinds import KINDS
from bot.games.registry import GAMES, level_dial
from bot.service import codec

_DAYS: Final = ("date", "set_on", "due")  # fields that a challenge's state may have


def describe(kind: str, challenge: str, game: str, state: str) -> Mapping[str, object]:
    """What they were set, and how far they got."""
    set_ = format_of(KINDS[kind].state_type).validate_json(challenge)
    table = codec.load_table(game, state)
    described: dict[str, object] = {
        name: str(getattr(set_, name)) for name in _DAYS if hasattr(set_, name)
    }
    described["level"] = level_dial(game).chosen(table.seat(1).choices)
    if table.own and table.own.count:
        described["amount"] = table.own.count
    if table.own and table.own.team:
        described["team"] = str(table.own.team)
    return described | GAMES[game].on_their_own.score(table.playing)._asdict()

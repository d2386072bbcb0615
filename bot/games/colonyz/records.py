"""What a turn of Colonyz adds to the records, and what to praise."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from bot.core.colonyz.dials import SPARES
from bot.core.colonyz.events import Linked, TurnEnded
from bot.core.table.state import Seat
from bot.games.definition import Praise
from bot.ports.records import Turn

_A_RUN: Final = 3
_A_BIG_TURN: Final = 4


def record(turn: Turn, seat: Seat, event: TurnEnded) -> Turn:
    turn = replace(turn, right=not event.lost, late=event.late, spares=SPARES.read(seat.choices))
    return replace(turn, flipped=event.flipped, linked=event.linked)


def praise(deeds: Sequence[Linked | TurnEnded]) -> Iterator[Praise]:
    links = [event for event in deeds if isinstance(event, Linked)]
    turns = [event for event in deeds if isinstance(event, TurnEnded)]
    kept = [turn.linked for turn in turns if turn.linked and not turn.lost]
    if max(kept, default=0) >= _A_BIG_TURN:
        yield Praise("big-turn", {"count": max(kept)})
    if len(kept) == len(turns) >= _A_RUN:
        yield Praise("every-turn", {"count": len(kept)})
    if links:
        best = max(links, key=lambda each: (not each.hinted, len(each.link.calculation)))
        yield Praise("link", {"sum": best.link.calculation})
    if any(each.opening for each in links):
        yield Praise("opened")

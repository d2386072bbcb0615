"""What a turn of Colonyz adds to the records, what to praise, and when to offer fair play."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from bot.core.colonyz.bans import vet_bans
from bot.core.colonyz.dials import SPARES
from bot.core.colonyz.events import Linked, TurnEnded
from bot.core.colonyz.tapping import told
from bot.core.maths.calculation import Equation
from bot.core.maths.reading import read_links
from bot.core.refusal import Refusal
from bot.core.table.state import Seat
from bot.games.definition import Praise
from bot.ports.records import Turn

_FAIR_FLIP: Final = 6
FAIR_PLAY: Final = {"flips": str(_FAIR_FLIP), "padding": "banned"}
_HUGE_SHARE: Final = 0.4  # of all that a player linked: 10 of 25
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
        yield Praise("link", {"sum": told(best.link)})
    if any(each.opening for each in links):
        yield Praise("opened")


def used_loophole(deeds: Sequence[Linked | TurnEnded]) -> bool:
    """Padding, or one huge flip."""
    kept = [each.linked for each in deeds if isinstance(each, TurnEnded) and not each.lost]
    most = max(kept, default=0)
    links = (each.link.calculation for each in deeds if isinstance(each, Linked))
    return (most > _FAIR_FLIP and most >= _HUGE_SHARE * sum(kept)) or any(map(_is_padded, links))


def _is_padded(calculation: str) -> bool:
    try:
        if isinstance(said := read_links(calculation)[0].said, Equation):
            vet_bans(said, no_padding=True)
    except Refusal as refusal:
        return refusal.reason == "padding"
    return False

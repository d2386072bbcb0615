"""A race across chats. It goes to the shortest time since a player's own chat was told."""

from typing import Any

from bot.core.refusal import Refusal
from bot.core.table.draft import Draft
from bot.core.table.events import Claimed
from bot.core.table.game import Attempt
from bot.core.table.state import Claim
from bot.core.table.timetable import claim_due


def claim(draft: Draft[Any], new: Claim) -> None:
    best = draft.table.claim
    if best and best.seat == new.seat:
        new = best
    elif best and best.seconds <= new.seconds:
        raise Refusal("pipped")
    draft.set(claim=new)
    if claim_due(draft.table, new) <= draft.now:
        award(draft, new)
    else:
        draft.say(Claimed(new.seat, round(new.seconds, 1)))


def award(draft: Draft[Any], won: Claim) -> None:
    draft.set(claim=None)
    seat = draft.table.seat(won.seat)
    if seat in draft.table.seats:  # or they have left since, and the race goes on
        attempt = Attempt((seat,), won.verb, won.text, won.seconds)
        draft.take(draft.game.move(draft.table, attempt, draft.chance))

"""Giving seats their handicaps for one game, and taking them back."""

from typing import Any

from bot.core.table import actions
from bot.core.table.draft import Draft
from bot.core.table.events import Evened
from bot.core.table.state import Stage


def even(draft: Draft[Any], action: actions.Even) -> None:
    draft.need_stage(Stage.LOBBY)
    draft.need_host(action)
    before = draft.table.seats
    for seat in before:
        own, handicap = seat.own_choices, action.handicaps.get(seat.id)
        if handicap is None:
            draft.set_seat(seat, choices=own, replaced=None)
        else:
            dials = (dial for dial in draft.game.levels if dial.name in handicap)
            replaced = {dial.name: dial.chosen(own) for dial in dials}
            draft.set_seat(seat, choices={**own, **handicap}, replaced=replaced)
    if draft.table.seats != before:
        draft.say(Evened())

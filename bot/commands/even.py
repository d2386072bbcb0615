"""/even: handicaps for one game, kept up to date for as long as its lobby is open."""

from contextlib import suppress
from typing import Final

from bot.coach.advice import REMEMBERED
from bot.commands.command import by_table_rules, command
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import Choices
from bot.core.table.state import FEWEST_SEATS, Stage
from bot.games.handicapping import handicaps
from bot.games.registry import game_at
from bot.ports import Option
from bot.request import Request
from bot.request.at_table import NOBODY
from bot.roster.pupils import locked
from bot.service.loaded_table import LoadedTable

_OFF: Final = ("off", "undo", "no")


@command("even", Option("undo", _OFF[:1]), who=by_table_rules)
async def even(request: Request) -> None:
    if request.lessons.around(request.address):
        raise Refusal("even", "lesson")
    table, text = request.at.state, request.text.casefold()
    if table.stage is not Stage.LOBBY:
        raise Refusal("even", "begun")
    if text in _OFF:
        with request.switching("even"):
            await request.act_as_host(actions.Even, {})
        request.replies.notice("even-undone")
    elif text in ("", "on", "up", "it up"):
        with request.switching("even"):
            await request.act_as_host(actions.Even, await _worked_out(request, request.at.open))
        request.replies.notice(_outcome(request.at.open))
    else:
        raise Refusal("even", "how")


async def keep_even(request: Request, *, afresh: bool = False) -> None:
    """After anything that may have changed a lobby's seats, levels or settings."""
    loaded = request.at.loaded
    if loaded is None or loaded.table.stage is not Stage.LOBBY:
        return
    if afresh or loaded.table.evened:
        with suppress(Refusal):  # it has just begun or closed
            loaded = await request.tables.get(loaded.id)
            given = await _worked_out(request, loaded, afresh=afresh)
            if any(given.get(seat.id) != seat.handicap for seat in loaded.table.seats):
                action = actions.Even(NOBODY, given, admin=True)
                acted = await request.tables.act(loaded.id, action, request.now)
                request.at.loaded = acted.loaded


async def _worked_out(
    request: Request, loaded: LoadedTable, *, afresh: bool = True
) -> dict[int, Choices]:
    """Unless it is asked for afresh, a handicap that someone has since changed stays as it is."""
    table, store, turns, fixed = loaded.table, request.store, {}, {}
    names = {dial.name for dial in game_at(table).rules.levels}
    for seat in table.seats:
        fixed[seat.id] = set() if afresh or seat.replaced is None else names - {*seat.replaced}
        if seat.player is not None and (chat := loaded.subscription(seat.place)):
            turns[seat.id] = await store.records.recent(seat.player, table.game, REMEMBERED)
            fixed[seat.id] |= await locked(store, chat.place.community, seat.player, table.game)
    return handicaps(table, turns, fixed)


def _outcome(loaded: LoadedTable) -> str:
    table = loaded.table
    if len(table.seats) < FEWEST_SEATS:
        return "even-later"
    dials = game_at(table).rules.levels
    same = all(d.chosen(s.choices) == d.chosen(s.own_choices) for s in table.seats for d in dials)
    return "even-already" if same else f"even-done-{table.game}"

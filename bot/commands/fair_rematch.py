"""`/rematch fair`, which the recap offers after a game that was won through a loophole."""

from bot.commands.choosing import PRESET
from bot.commands.remembering import remember
from bot.core.table import actions
from bot.games import presets
from bot.request import Request


async def play_fair_if_asked(request: Request, *, was_open: bool) -> None:
    """Any player may take up the offer, even if another was first to tap the plain Rematch."""
    said, id = PRESET.fullmatch(request.text), request.services.directory.table_at(request.address)
    if id is None or not said or not said[presets.FAIR] or said["no"] or said["off"]:
        return
    table = (await request.tables.get(id)).table
    if request.pressed or not was_open or request.at.seated == table.host:
        choices = presets.turned(table.game, presets.FAIR, on=True)
        await request.tables.act(id, actions.SetSettings(table.host, choices), request.now)
        await remember(request, table.game, choices, None)

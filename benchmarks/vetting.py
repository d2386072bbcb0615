"""Keeping players to legal links, so that every move they make must count.

A message's text cannot say whether a link has room. A player would see that in the picture.
"""

from benchmarks.ledger import Ledger
from benchmarks.party import Party
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.referee import apply
from bot.games.registry import GAMES
from bot.service.codec import load_table
from tests.support.player import Move


def vetted(ledger: Ledger, party: Party, move: Move) -> Move:
    if "=" not in move.text:
        return move
    table = load_table("colonyz", ledger.newest_state(party))
    if table.turn is None or table.current.person is None:
        return move
    try:
        link = actions.Move(table.current.person, "link", move.text)
        apply(GAMES[table.game].rules, table, link, table.countdown.set_at)
    except Refusal:
        return Move(move.name, "/done")
    return move

"""Players' moves as the SQLite file holds them, set against those that the players made.

It reads the rows itself, and shares no code with the bot.
"""

import json
import re
import sqlite3
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final

from benchmarks.party import Party, Sent, is_lobby

TIMED_OUT: Final = "timed out"

_TABLES: Final = """
    FROM communities c
    JOIN places p ON p.community_id = c.id
    JOIN subscriptions s ON s.place_id = p.id
    JOIN game_tables t ON t.id = s.table_id
"""
_HERE: Final = "WHERE c.platform = ? AND c.address = ?"
_EVENTS: Final = f"""
    SELECT t.id, e.version, e.at, e.kind, e.data, json_extract(t.state, '$.seats') {_TABLES}
    JOIN events e ON e.table_id = t.id {_HERE} AND e.at >= ?
    ORDER BY t.id, e.version, e.position
"""


@dataclass
class Audit:
    stored: set[Sent] = field(default_factory=set)
    doubled: int = 0  # stored moves for which no player's move is left over
    timed_out: int = 0


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "sumhill.db"

    def audit(self, party: Party) -> Audit:
        """Pair each stored move with one like it that was sent before it, each at most once."""
        unpaired: defaultdict[str, deque[Sent]] = defaultdict(deque)
        for sent in party.sent:
            unpaired[_as_sent(sent)].append(sent)
        audit = Audit()
        for at, move in self._moves(party):
            if move == TIMED_OUT:
                audit.timed_out += 1
            elif unpaired[move] and unpaired[move][0].at <= at:
                audit.stored.add(unpaired[move].popleft())
            else:
                audit.doubled += 1
        return audit

    def open_tables(self) -> int:
        return int(self._rows("SELECT count(*) FROM game_tables WHERE is_open")[0][0])

    def newest_state(self, party: Party) -> str:
        query = f"SELECT t.state {_TABLES} {_HERE} ORDER BY t.id DESC LIMIT 1"
        return str(self._rows(query, party.address.platform, party.address.community)[0][0])

    def _moves(self, party: Party) -> Iterator[tuple[float, str]]:
        """A move is one version of a table, and its first event says which."""
        address, since = party.address, party.sent[0].at if party.sent else float("inf")
        seen = set()
        for table, version, at, kind, text, seats in self._rows(
            _EVENTS, address.platform, address.community, since
        ):
            data = json.loads(text)
            if (table, version) not in seen and (move := _as_stored(kind, data)):
                seen.add((table, version))
                computers = [seat["id"] for seat in json.loads(seats) if seat["person"] is None]
                if kind == "Seated" or data.get("seat") not in computers:
                    yield at, move

    def _rows(self, query: str, *values: object) -> list[Any]:
        # Read-only and never left open, so that it is the bot that recovers the file after a kill.
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(query, values).fetchall()


def _as_sent(sent: Sent) -> str:
    text = sent.move.text
    if is_lobby(sent.move):
        return text if text == "/begin" else "sit"
    if text.startswith("/choose"):
        return f"/choose {text.split()[-1]}"
    return _link(text) if "=" in text else text


def _as_stored(kind: str, data: dict[str, Any]) -> str | None:
    match kind:
        case "Seated":
            return "sit"
        case "Began":
            return "/begin"
        case "Rolled":
            return "/roll"
        case "Answered":
            return TIMED_OUT if data["given"] is None else str(data["given"])
        case "CardUsed":
            return TIMED_OUT if data["by_default"] else f"/choose {data['end']}"
        case "Flipped":
            return f"/flip {len(data['faces'])}"
        case "Linked":
            return _link(data["link"]["calculation"])
        case "TurnEnded":
            return TIMED_OUT if data["late"] else "/done"
        case "Skipped" | "Paused" | "Dealt":
            return TIMED_OUT
    return None


def _link(calculation: str) -> str:
    return "link " + " ".join(re.findall(r"\d+", calculation))

"""Players' moves as the database holds them, set against those that the players made.

It reads the rows itself, and shares no code with the bot.
"""

import asyncio
import json
import re
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Coroutine, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any, Final

from benchmarks.party import Party, Sent, is_lobby

TIMED_OUT: Final = "timed out"
PASSED: Final = "passed"  # the turn went by, or the table paused, with nothing marked

_TABLES: Final = """
    FROM communities c
    JOIN places p ON p.community_id = c.id
    JOIN subscriptions s ON s.place_id = p.id
    JOIN game_tables t ON t.id = s.table_id
"""
_PEOPLE: Final = "FROM communities c JOIN people p ON p.community_id = c.id"
_HERE: Final = "WHERE c.platform = ?1 AND c.address = ?2"
_EVENTS: Final = f"""
    SELECT t.id, e.version, e.at, e.kind, e.data {_TABLES}
    JOIN events e ON e.table_id = t.id {_HERE} AND e.at >= ?3
    ORDER BY t.id, e.version, e.position
"""


@dataclass(frozen=True)
class Event:
    table: int
    version: int
    at: float
    kind: str
    data: dict[str, Any]
    name: str | None  # of the person whose doing it is; None if it is a computer's or a lesson's
    guest: bool


@dataclass
class Audit:
    stored: set[Sent] = field(default_factory=set)
    overtaken: set[Sent] = field(default_factory=set)  # their turn had ended without them
    doubled: int = 0  # stored moves for which no player's move is left over
    timed_out: int = 0
    passed: int = 0


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "sumhill.db"

    def audit(self, party: Party) -> Audit:
        """Pair each stored move with one like it that was sent before it, each at most once."""
        unpaired: defaultdict[str, list[Sent]] = defaultdict(list)
        for sent in party.sent:
            unpaired[_as_sent(sent)].append(sent)
        audit, endings = Audit(), []
        for at, move in self._moves(party):
            if move in (TIMED_OUT, PASSED):
                audit.timed_out += move == TIMED_OUT
                audit.passed += move == PASSED
                endings.append(at)
            elif earlier := [sent for sent in unpaired[move] if sent.at <= at]:
                audit.stored.add(earlier[-1])
                unpaired[move].remove(earlier[-1])
            else:
                audit.doubled += 1
        for before, sent in zip([None, *party.sent], party.sent, strict=False):
            since, until = before.at if before else 0, sent.answered_at or float("inf")
            if sent not in audit.stored and any(since <= at <= until for at in endings):
                audit.overtaken.add(sent)
        return audit

    def events(self, party: Party) -> Iterator[Event]:
        """At every table of its community, since its first move."""
        here = party.address.platform, party.address.community
        rows = self._rows(_EVENTS, *here, party.sent[0].at if party.sent else float("inf"))
        tables = self._rows(f"SELECT t.id, t.state {_TABLES} {_HERE}", *here)
        states = {id: json.loads(state) for id, state in tables}
        names = dict(self._rows(f"SELECT p.id, p.name {_PEOPLE} {_HERE}", *here))
        answerer = None
        for table, version, at, kind, text in rows:
            data = json.loads(text)
            if kind == "Answered":
                answerer = data["seat"]
            seat = answerer if kind == "CardUsed" else data.get("seat")
            person, guest = _doer(states[table], kind, seat)
            yield Event(table, version, at, kind, data, names.get(person), guest)

    def records(self, party: Party) -> list[tuple[str, str, float, bool, bool]]:
        """Its community's turns: the name, the game, when, and whether correct and late."""
        columns = "p.name, r.game, r.at, r.correct, r.late"
        query = f"SELECT {columns} {_PEOPLE} JOIN turns r ON r.person_id = p.id {_HERE}"
        rows = self._rows(query, party.address.platform, party.address.community)
        return [row for row in rows if party.only in (None, row[0])]

    def open_tables(self) -> int:
        return int(self._rows("SELECT count(*) FROM game_tables WHERE is_open")[0][0])

    def newest_state(self, party: Party) -> str:
        query = f"SELECT t.state {_TABLES} {_HERE} ORDER BY t.id DESC LIMIT 1"
        return str(self._rows(query, party.address.platform, party.address.community)[0][0])

    def newest_community(self, platform: str) -> str:
        query = "SELECT address FROM communities WHERE platform = ?1 ORDER BY id DESC LIMIT 1"
        return str(self._rows(query, platform)[0][0])

    def _moves(self, party: Party) -> Iterator[tuple[float, str]]:
        """A move is one version of a table, and its first event says which."""
        for _, version in groupby(self.events(party), lambda event: (event.table, event.version)):
            for event in version:
                if move := _as_stored(event.kind, event.data):
                    if event.name is not None and party.only in (None, event.name):
                        yield event.at, move
                    break

    def _rows(self, query: str, *values: object) -> list[Any]:
        # Read-only and never left open, so that it is the bot that recovers the file after a kill.
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)) as database:
            return database.execute(query, values).fetchall()


class PostgresLedger(Ledger):
    """It answers at once, as a move is looked for while its announcement is being received."""

    def __init__(self, url: str) -> None:
        import asyncpg

        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._connection = self._wait_for(asyncpg.connect(url))

    def close(self) -> None:
        self._wait_for(self._connection.close())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _rows(self, query: str, *values: object) -> list[Any]:
        rows = self._wait_for(self._connection.fetch(query.replace("?", "$"), *values))
        return [tuple(row) for row in rows]

    def _wait_for(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()


def _doer(state: dict[str, Any], kind: str, id: int | None) -> tuple[int | None, bool]:
    """A person, and whether for their guest. What has no seat of its own is the host's."""
    if kind in ("Seated", "Began") and state.get("lesson") is not None:
        return None, False
    for seat in (*state["seats"], *state.get("gone", ())):
        if seat["id"] == id and (seat["person"] is not None or kind != "Seated"):
            return seat["person"], bool(seat.get("guest"))
    return state["host"], False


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
            return PASSED
    return None


def _link(calculation: str) -> str:
    return "link " + " ".join(re.findall(r"\d+", calculation))

"""A database from each release, with games in progress. Never change one; add the next release's:

    python -m tests.storage.released tests/storage/released/0.2.db

Beside it go `0.2.json`, with its made-up secrets and the dice that it rolls next, and
`0.2.format.json`, with the schema of all that the release stores as JSON.
"""

import json
import sqlite3
import zlib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from bot.ports import Address

FIRST_PASSES = {
    *("invitation", "screen", "sequel", "roster"),
    *("web-link", "web-sign-in", "web-teacher", "web-recovery", "web-pupil"),
}
LATER_PASSES = {"teaching", "own-game", "screen-code", "web-cover", "web-own"}


def at(name):
    """Each situation has a chat of its own."""
    return Address("test", name, "games")


@dataclass(frozen=True)
class Release:
    path: Path

    def __str__(self):
        return self.path.stem

    @property
    def notes_path(self):
        return self.path.with_suffix(".json")

    @property
    def format_path(self):
        return self.path.with_suffix(".format.json")

    @property
    def notes(self):
        return json.loads(self.notes_path.read_text("utf-8"))

    @property
    def format(self):
        return json.loads(self.format_path.read_text("utf-8"))

    def query(self, statement):
        with closing(sqlite3.connect(f"{self.path.as_uri()}?immutable=1", uri=True)) as database:
            return database.execute(statement).fetchall()

    def column(self, statement):
        return [value for (value,) in self.query(statement)]

    def events(self):
        """`(table, version, position, at, kind, data)`, in order, whether packed or not."""
        rows = self.query("SELECT table_id, version, position, at, kind, data FROM events")
        rows += [(id, *row) for id, game in self._packed().items() for row in game["events"]]
        return sorted(rows)

    def games(self):
        """`(id, game, version, state)`, likewise."""
        packed, rows = (
            self._packed(),
            self.query("SELECT id, game, version, state FROM game_tables"),
        )
        return [(id, *about, state or packed[id]["state"]) for id, *about, state in rows]

    def _packed(self):
        if "packed_games" not in self.columns():
            return {}
        rows = self.query("SELECT table_id, data FROM packed_games")
        return {id: json.loads(zlib.decompress(data)) for id, data in rows}

    def gaps(self):
        """What it could hold and has no example of, so that no migration would be tried on it."""
        found = {
            f"{table}.{column}"
            for table, columns in self.columns().items()
            for column in columns
            if not self.query(f'SELECT 1 FROM {table} WHERE "{column}" IS NOT NULL')
        }
        types = {path for path in self.format if "." not in path}
        found |= {name.split()[-1] for name in types if "event " in name}
        found -= {kind for *_, kind, _ in self.events()}
        passes = set(FIRST_PASSES)
        if "challenges" in self.columns():
            passes |= LATER_PASSES
            others = {name for name in types if "event " not in name and " table" not in name}
            kinds = self.column("SELECT kind FROM challenges")
            found |= others - {"lesson", "roster edit", *kinds}
        return sorted(found | (passes - set(self.column("SELECT kind FROM passes"))))

    def address(self, place):
        [parts] = self.query(
            "SELECT platform, communities.address, places.address FROM places"
            f" JOIN communities ON communities.id = community_id WHERE places.id = {place}"
        )
        return Address(*parts)

    def columns(self):
        """Their names, by table."""
        tables = self.column(
            "SELECT name FROM sqlite_master WHERE type = 'table'"
            " AND name NOT IN ('alembic_version', 'sqlite_sequence')"
        )
        return {
            name: self.column(f"SELECT name FROM pragma_table_info('{name}')") for name in tables
        }


RELEASES = [Release(path) for path in sorted(Path(__file__).resolve().parent.glob("*.db"))]
# The first was made before the maker played every kind of event, or used a browser.
FULL_RELEASES = [release for release in RELEASES if str(release) != "0.1"]

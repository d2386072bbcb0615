"""A database from each release, with games in progress. Never change one; add the next release's:

    python -m tests.storage.released tests/storage/released/0.2.db

Beside it go `0.2.json`, with its made-up secrets and the dice that it rolls next, and
`0.2.format.json`, with the schema of all that the release stores as JSON.
"""

import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from bot.ports import Address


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

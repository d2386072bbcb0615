"""The schema. To change it, add a file to migrations/versions and raise REVISION."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
    true,
)

# The newest migration. Knowing it here lets an ordinary start skip importing Alembic.
REVISION = "0009"

# SQLite numbers its rows only for a key that is declared as INTEGER, which is 64 bits there.
Id = BigInteger().with_variant(Integer(), "sqlite")
LARGEST_ID = 2**63 - 1

metadata = MetaData(
    naming_convention={
        "pk": "%(table_name)s_pk",
        "fk": "%(table_name)s_%(column_0_name)s_fk",
        "uq": "%(table_name)s_%(column_0_N_name)s_uq",
    }
)


def _belongs_to(name: str, owner: str, *, key: bool = False) -> Column[int]:
    foreign = ForeignKey(f"{owner}.id", ondelete="CASCADE")
    return Column(name, Id, foreign, nullable=False, primary_key=key)


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": text(condition), "postgresql_where": text(condition)}


communities = Table(
    "communities",
    metadata,
    Column("id", Id, primary_key=True),
    Column("platform", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("moved_from", Text),  # its address before it last moved
    # See `bot.ports.classes.Class`.
    Column("parent_id", Id, ForeignKey("communities.id", ondelete="CASCADE")),
    Column("name", Text),
    Column("channel", Text),
    UniqueConstraint("platform", "address"),
    Index("communities_by_parent", "parent_id", **_where("parent_id IS NOT NULL")),
    sqlite_autoincrement=True,
)

places = Table(
    "places",
    metadata,
    Column("id", Id, primary_key=True),
    _belongs_to("community_id", "communities"),
    Column("address", Text, nullable=False),
    # The address has gone to another of the chat's classes. What was played there is kept.
    Column("former", Boolean, nullable=False, server_default=false()),
    UniqueConstraint("community_id", "address"),
    sqlite_autoincrement=True,
)

# The only table with anyone's name or account, so that forgetting someone is one deletion.
people = Table(
    "people",
    metadata,
    Column("id", Id, primary_key=True),
    _belongs_to("community_id", "communities"),
    Column("account", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("adult_id", Id, ForeignKey("people.id", ondelete="CASCADE")),  # of a named guest
    Column("recorded", Boolean, nullable=False, server_default=true()),
    Column("teacher", Boolean, nullable=False, server_default=false()),
    Column("account_name", Text),  # set if `name` is their teacher's for them
    UniqueConstraint("community_id", "account"),
    Index("people_by_adult", "adult_id", **_where("adult_id IS NOT NULL")),
    sqlite_autoincrement=True,
)


def _choices(name: str, owner: str) -> Table:
    return Table(
        name,
        metadata,
        _belongs_to("owner_id", owner, key=True),
        Column("scope", Text, primary_key=True),
        Column("chosen", Text, nullable=False),  # JSON
    )


community_choices = _choices("community_choices", "communities")
person_choices = _choices("person_choices", "people")

tables = Table(
    "game_tables",
    metadata,
    Column("id", Id, primary_key=True),
    Column("game", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("last_news", Integer, nullable=False),  # the last version with something to announce
    Column("is_open", Boolean, nullable=False),
    Column("timed", Boolean, nullable=False),
    Column("wake_at", Double),
    Column("changed_at", Double, nullable=False),
    Column("state", Text, nullable=False),  # JSON; last, so that SQLite reads the rest without it
    sqlite_autoincrement=True,
)

# `final_news` is NULL while the table is open, and then its `last_news`. That puts both of these
# conditions within one row, where an index can enforce the first and find the second.
OPEN = "final_news IS NULL"
WAITING = "(final_news IS NULL OR told < final_news)"

subscriptions = Table(
    "subscriptions",
    metadata,
    _belongs_to("table_id", "game_tables", key=True),
    _belongs_to("place_id", "places", key=True),
    Column("told", Integer, nullable=False),
    Column("panel", Text),
    Column("final_news", Integer),
    Column("newest", Text),
    Column("since", Integer),
    Column("stays", Boolean),
    Index("subscriptions_by_place", "place_id", "table_id"),
    Index("one_open_table_a_place", "place_id", unique=True, **_where(OPEN)),
    Index("subscriptions_waiting", "table_id", **_where(WAITING)),
    sqlite_with_rowid=False,
)

events = Table(
    "events",
    metadata,
    _belongs_to("table_id", "game_tables", key=True),
    Column("version", Integer, primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("data", Text, nullable=False),  # JSON
    sqlite_with_rowid=False,
)

# See `storage.packing`.
packed_games = Table(
    "packed_games",
    metadata,
    _belongs_to("table_id", "game_tables", key=True),
    Column("data", LargeBinary, nullable=False),
)

passes = Table(
    "passes",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("code", Text, primary_key=True),
    _belongs_to("place_id", "places"),
    Column("subject", Text, nullable=False),
    Column("expires", Double),
    Index("passes_by_place", "place_id", "kind"),
)

lessons = Table(
    "lessons",
    metadata,
    _belongs_to("place_id", "places", key=True),
    Column("is_open", Boolean, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("state", Text, nullable=False),  # JSON
)

# See `bot.ports.records.PastLesson`.
past_lessons = Table(
    "past_lessons",
    metadata,
    _belongs_to("community_id", "communities", key=True),
    Column("tag", Text, primary_key=True),
    Column("hall", Id, nullable=False),
    Column("game", Text, nullable=False),
    *(Column(name, Double, nullable=False) for name in ("since", "until")),
    *(Column(name, Text, nullable=False) for name in ("present", "absent")),  # JSON: people's ids
)

# Sprints, homework and daily puzzles. See `bot.ports.challenges`.
challenges = Table(
    "challenges",
    metadata,
    Column("id", Id, primary_key=True),
    _belongs_to("place_id", "places"),
    Column("kind", Text, nullable=False),
    Column("tag", Text, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Column("changed_at", Double, nullable=False),
    Column("panel", Text),
    Column("state", Text, nullable=False),  # JSON
    UniqueConstraint("place_id", "kind", "tag"),
    # A chat adds one a day, and a start must not read through them all.
    Index("challenges_open", "id", **_where("is_open")),
    sqlite_autoincrement=True,
)

# Their places may be in another community, so this is what ties them to the one that set them.
own_games = Table(
    "own_games",
    metadata,
    _belongs_to("table_id", "game_tables", key=True),
    _belongs_to("challenge_id", "challenges"),
    _belongs_to("person_id", "people"),
    Index("own_games_by_challenge", "challenge_id", "person_id"),
    Index("own_games_by_person", "person_id"),
)

causes = Table(
    "causes",
    metadata,
    Column("platform", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("at", Double, nullable=False),
    Index("causes_by_age", "at"),
    sqlite_with_rowid=False,
)

MISSED = "NOT correct AND question IS NOT NULL"

# See `bot.ports.records.Turn`.
turns = Table(
    "turns",
    metadata,
    Column("id", Id, primary_key=True),
    _belongs_to("person_id", "people"),
    *(Column(name, Text, nullable=False) for name in ("game", "level")),
    *(Column(name, Double, nullable=False) for name in ("at", "seconds")),
    *(Column(name, Boolean, nullable=False) for name in ("correct", "late", "hinted", "ranked")),
    *(Column(name, Integer, nullable=False) for name in ("extra", "flipped", "linked", "spares")),
    *(Column(name, Integer) for name in ("allowed", "answer", "given", "low", "high")),
    Column("question", Text),
    Column("lesson", Id),  # its hall; no foreign key, since a record outlives a place
    Column("climbed", Integer),
    Index("turns_by_person", "person_id", "game", "id"),
    Index("turns_by_time", "person_id", "game", "at"),
    Index("turns_by_age", "at"),
    Index("turns_missed", "person_id", "at", "question", "answer", "given", **_where(MISSED)),
)

COUNTERS = (
    *("turns", "correct", "hinted", "linked", "games", "wins"),
    *("ranked_turns", "ranked_unaided", "ranked_wins"),
)

# Turns and results summed by the day, so that a report reads a year in a moment.
days = Table(
    "days",
    metadata,
    _belongs_to("person_id", "people", key=True),
    Column("game", Text, primary_key=True),
    Column("level", Text, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("at", Double, nullable=False),  # of the last
    Column("seconds", Double, nullable=False),
    *(Column(name, Integer, nullable=False) for name in COUNTERS),
    sqlite_with_rowid=False,
)

facts = Table(
    "facts",
    metadata,
    _belongs_to("person_id", "people", key=True),
    Column("low", Integer, primary_key=True),
    Column("high", Integer, primary_key=True),
    Column("owed", Integer, nullable=False),  # right answers, before it counts as known
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

# What is kept only for people who are `recorded`.
RECORDS = (days, facts, turns)


def _seen(name: str, owner: str) -> Table:
    """When its time to expire began."""
    at = Column("at", Double, nullable=False)
    return Table(name, metadata, _belongs_to("owner_id", owner, key=True), at)


communities_seen = _seen("communities_seen", "communities")
people_seen = _seen("people_seen", "people")

# The only tables with a name, or a platform's id for a user or a chat.
IDENTIFYING = (communities, places, people, passes)

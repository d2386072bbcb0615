"""Chats, people, their choices, and tables with their events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _chats()
    _tables()
    _history()


def _belongs_to(table: str, column: str, owner: str) -> sa.Column[int]:
    foreign = sa.ForeignKey(f"{owner}.id", ondelete="CASCADE", name=f"{table}_{column}_fk")
    return sa.Column(column, Id, foreign, nullable=False)


def _numbered(table: str, *columns: sa.schema.SchemaItem) -> None:
    key = sa.PrimaryKeyConstraint("id", name=f"{table}_pk")
    op.create_table(table, sa.Column("id", Id), *columns, key, sqlite_autoincrement=True)


def _chats() -> None:
    _numbered(
        "communities",
        sa.Column("platform", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("moved_from", sa.Text),
        sa.UniqueConstraint("platform", "address", name="communities_platform_address_uq"),
    )
    _numbered(
        "places",
        _belongs_to("places", "community_id", "communities"),
        sa.Column("address", sa.Text, nullable=False),
        sa.UniqueConstraint("community_id", "address", name="places_community_id_address_uq"),
    )
    _numbered(
        "people",
        _belongs_to("people", "community_id", "communities"),
        sa.Column("account", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.UniqueConstraint("community_id", "account", name="people_community_id_account_uq"),
    )
    for table, owner in ("community_choices", "communities"), ("person_choices", "people"):
        op.create_table(
            table,
            _belongs_to(table, "owner_id", owner),
            sa.Column("scope", sa.Text),
            sa.Column("chosen", sa.Text, nullable=False),
            sa.PrimaryKeyConstraint("owner_id", "scope", name=f"{table}_pk"),
        )


def _tables() -> None:
    _numbered(
        "game_tables",
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("last_news", sa.Integer, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("timed", sa.Boolean, nullable=False),
        sa.Column("wake_at", sa.Double),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        _belongs_to("subscriptions", "table_id", "game_tables"),
        _belongs_to("subscriptions", "place_id", "places"),
        sa.Column("told", sa.Integer, nullable=False),
        sa.Column("panel", sa.Text),
        sa.Column("final_news", sa.Integer),
        sa.PrimaryKeyConstraint("table_id", "place_id", name="subscriptions_pk"),
        sqlite_with_rowid=False,
    )
    op.create_index("subscriptions_by_place", "subscriptions", ["place_id", "table_id"])
    for name, column, unique, condition in (
        ("one_open_table_a_place", "place_id", True, "final_news IS NULL"),
        ("subscriptions_waiting", "table_id", False, "(final_news IS NULL OR told < final_news)"),
    ):
        where = sa.text(condition)
        op.create_index(
            name,
            "subscriptions",
            [column],
            unique=unique,
            sqlite_where=where,
            postgresql_where=where,
        )


def _history() -> None:
    op.create_table(
        "events",
        _belongs_to("events", "table_id", "game_tables"),
        sa.Column("version", sa.Integer),
        sa.Column("position", sa.Integer),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "version", "position", name="events_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "causes",
        sa.Column("platform", sa.Text),
        sa.Column("id", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("platform", "id", name="causes_pk"),
        sqlite_with_rowid=False,
    )
    op.create_index("causes_by_age", "causes", ["at"])

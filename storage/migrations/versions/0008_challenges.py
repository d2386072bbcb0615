"""Sprints, homework and daily puzzles, and the tables at which each player does them."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _belongs_to(table: str, name: str, owner: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{owner}.id", name=f"{table}_{name}_fk", ondelete="CASCADE")
    return sa.Column(name, Id, key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("id", Id, nullable=False),
        _belongs_to("challenges", "place_id", "places"),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("tag", sa.Text, nullable=False),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("panel", sa.Text),
        sa.Column("state", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("id", name="challenges_pk"),
        sa.UniqueConstraint("place_id", "kind", "tag", name="challenges_place_id_kind_tag_uq"),
        sqlite_autoincrement=True,
    )
    only = sa.text("is_open")
    op.create_index(
        "challenges_open", "challenges", ["id"], sqlite_where=only, postgresql_where=only
    )
    op.create_table(
        "own_games",
        _belongs_to("own_games", "table_id", "game_tables"),
        _belongs_to("own_games", "challenge_id", "challenges"),
        _belongs_to("own_games", "person_id", "people"),
        sa.PrimaryKeyConstraint("table_id", name="own_games_pk"),
    )
    op.create_index("own_games_by_challenge", "own_games", ["challenge_id", "person_id"])
    op.create_index("own_games_by_person", "own_games", ["person_id"])

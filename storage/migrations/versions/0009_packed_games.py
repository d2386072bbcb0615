"""Finished games, compressed. The daily expiry fills it, so that no start has to wait."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    key = sa.ForeignKey("game_tables.id", name="packed_games_table_id_fk", ondelete="CASCADE")
    op.create_table(
        "packed_games",
        sa.Column("table_id", Id, key, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("table_id", name="packed_games_pk"),
    )

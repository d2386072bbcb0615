"""Codes that open invitations, screens and rooms."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    place = sa.ForeignKey("places.id", ondelete="CASCADE", name="passes_place_id_fk")
    op.create_table(
        "passes",
        sa.Column("kind", sa.Text),
        sa.Column("code", sa.Text),
        sa.Column(
            "place_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), place, nullable=False
        ),
        sa.Column("subject", sa.Text, nullable=False),
        sa.Column("expires", sa.Double),
        sa.PrimaryKeyConstraint("kind", "code", name="passes_pk"),
    )
    op.create_index("passes_by_place", "passes", ["place_id", "kind"])

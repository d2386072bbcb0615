"""A class's lesson."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    place = sa.ForeignKey("places.id", ondelete="CASCADE", name="lessons_place_id_fk")
    op.create_table(
        "lessons",
        sa.Column("place_id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), place),
        sa.Column("is_open", sa.Boolean, nullable=False),
        sa.Column("changed_at", sa.Double, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("place_id", name="lessons_pk"),
    )

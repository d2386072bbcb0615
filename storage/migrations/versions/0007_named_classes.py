"""Named classes: communities within a chat, each with a channel, and their teachers."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    connection = op.get_bind()
    # SQLite can add a foreign key only as part of its column, which Alembic does not write.
    id = "INTEGER" if connection.dialect.name == "sqlite" else "BIGINT"
    op.execute(
        f"ALTER TABLE communities ADD COLUMN parent_id {id}"
        " CONSTRAINT communities_parent_id_fk REFERENCES communities (id) ON DELETE CASCADE"
    )
    for name in ("name", "channel"):
        op.add_column("communities", sa.Column(name, sa.Text))
    within = sa.text("parent_id IS NOT NULL")
    op.create_index(
        "communities_by_parent",
        "communities",
        ["parent_id"],
        sqlite_where=within,
        postgresql_where=within,
    )
    for table, name in (("places", "former"), ("people", "teacher")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    for state in connection.scalars(sa.text("SELECT state FROM lessons")).all():
        taught = sa.text("UPDATE people SET teacher = TRUE WHERE id = :id")
        connection.execute(taught, {"id": json.loads(state)["teacher"]})

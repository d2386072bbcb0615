"""Named guests: people who are kept under an adult, and recorded only if that adult chooses."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    # SQLite can add a foreign key only as part of its column, which Alembic does not write.
    id = "INTEGER" if op.get_bind().dialect.name == "sqlite" else "BIGINT"
    op.execute(
        f"ALTER TABLE people ADD COLUMN adult_id {id}"
        " CONSTRAINT people_adult_id_fk REFERENCES people (id) ON DELETE CASCADE"
    )
    recorded = sa.Column("recorded", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("people", recorded)
    child = sa.text("adult_id IS NOT NULL")
    op.create_index(
        "people_by_adult", "people", ["adult_id"], sqlite_where=child, postgresql_where=child
    )

"""Named classes: communities within a chat, their teachers, and the lessons that they have had."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _classes()
    _lesson_records()


def _classes() -> None:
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
    op.add_column("people", sa.Column("account_name", sa.Text))
    for state in connection.scalars(sa.text("SELECT state FROM lessons")).all():
        taught = sa.text("UPDATE people SET teacher = TRUE WHERE id = :id")
        connection.execute(taught, {"id": json.loads(state)["teacher"]})


def _lesson_records() -> None:
    op.add_column("turns", sa.Column("lesson", _ID))
    op.add_column("turns", sa.Column("climbed", sa.Integer))
    op.create_index("turns_by_time", "turns", ["person_id", "game", "at"])
    op.create_table(
        "past_lessons",
        sa.Column("community_id", _ID, nullable=False),
        sa.Column("tag", sa.Text, nullable=False),
        sa.Column("hall", _ID, nullable=False),
        sa.Column("game", sa.Text, nullable=False),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("since", "until")),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("present", "absent")),
        sa.PrimaryKeyConstraint("community_id", "tag", name="past_lessons_pk"),
        sa.ForeignKeyConstraint(
            ["community_id"],
            ["communities.id"],
            name="past_lessons_community_id_fk",
            ondelete="CASCADE",
        ),
    )

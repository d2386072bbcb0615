"""Records of play, and when each person and community was last seen."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _owner(table: str, column: str = "person_id", owner: str = "people") -> sa.Column[int]:
    foreign = sa.ForeignKey(f"{owner}.id", ondelete="CASCADE", name=f"{table}_{column}_fk")
    return sa.Column(column, ID, foreign, nullable=False)


def upgrade() -> None:
    op.create_table(
        "turns",
        sa.Column("id", ID),
        _owner("turns"),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("game", "level")),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("at", "seconds")),
        *(
            sa.Column(name, sa.Boolean, nullable=False)
            for name in ("correct", "late", "hinted", "ranked")
        ),
        *(
            sa.Column(name, sa.Integer, nullable=False)
            for name in ("extra", "flipped", "linked", "spares")
        ),
        *(sa.Column(name, sa.Integer) for name in ("allowed", "answer", "given", "low", "high")),
        sa.Column("question", sa.Text),
        sa.PrimaryKeyConstraint("id", name="turns_pk"),
    )
    op.create_index("turns_by_person", "turns", ["person_id", "game", "id"])
    op.create_index("turns_by_age", "turns", ["at"])
    missed = sa.text("NOT correct AND question IS NOT NULL")
    op.create_index(
        "turns_missed",
        "turns",
        ["person_id", "at", "question", "answer", "given"],
        sqlite_where=missed,
        postgresql_where=missed,
    )
    op.create_table(
        "days",
        _owner("days"),
        sa.Column("game", sa.Text),
        sa.Column("level", sa.Text),
        sa.Column("day", sa.Integer),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        *(
            sa.Column(name, sa.Integer, nullable=False)
            for name in (
                *("turns", "correct", "hinted", "linked", "games", "wins"),
                *("ranked_turns", "ranked_unaided", "ranked_wins"),
            )
        ),
        sa.PrimaryKeyConstraint("person_id", "game", "level", "day", name="days_pk"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "facts",
        _owner("facts"),
        sa.Column("low", sa.Integer),
        sa.Column("high", sa.Integer),
        sa.Column("owed", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("person_id", "low", "high", name="facts_pk"),
        sqlite_with_rowid=False,
    )
    for owner in ("communities", "people"):
        op.create_table(
            f"{owner}_seen",
            _owner(f"{owner}_seen", "owner_id", owner),
            sa.Column("at", sa.Double, nullable=False),
            sa.PrimaryKeyConstraint("owner_id", name=f"{owner}_seen_pk"),
        )

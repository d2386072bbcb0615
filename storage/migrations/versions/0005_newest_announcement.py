"""Each place's newest announcement, so that it is tidied after a restart too."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("subscriptions", sa.Column("newest", sa.Text))
    op.add_column("subscriptions", sa.Column("since", sa.Integer))
    op.add_column("subscriptions", sa.Column("stays", sa.Boolean))

"""Bringing a database up to this version's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from bot.ports import CannotStart
from storage.schema import REVISION, metadata

MIGRATIONS = Path(__file__).with_name("migrations")


def is_current(connection: Connection) -> bool:
    """False if it needs migrating. Raises `CannotStart` if it is not ours to migrate."""
    names = set(inspect(connection).get_table_names())
    if "alembic_version" in names:
        found = connection.scalar(text("SELECT version_num FROM alembic_version"))
        if found == REVISION:
            return True
        if any(path.name.startswith(f"{found}_") for path in (MIGRATIONS / "versions").iterdir()):
            return False
        if "game_tables" in names:
            raise CannotStart(
                f"The database is from a newer Sumhill (schema {found}; this one has {REVISION}) "
                "and was left untouched. Upgrade Sumhill, or restore an older backup."
            )
    elif not names & set(metadata.tables):
        return False
    raise CannotStart(
        "The database holds another program's tables and was left untouched. "
        "Point DATABASE_URL at an empty one."
    )


def upgrade(connection: Connection) -> None:
    """The caller holds a transaction that keeps other processes out."""
    if is_current(connection):
        return  # another process got there first
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")

"""The storage port, on SQLAlchemy and Alembic."""

from storage.opening import open_database, open_store

__all__ = ["open_database", "open_store"]

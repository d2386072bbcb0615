"""The storage port, on SQLAlchemy and Alembic."""

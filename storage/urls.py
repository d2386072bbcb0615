"""Reading a DATABASE_URL. No message repeats it, as it may hold a password."""

from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.ports import CannotStart

BACKENDS = {"sqlite": "sqlite", "postgres": "postgresql", "postgresql": "postgresql"}
SHAPES = "sqlite:///path/to/sumhill.db or postgresql://user:password@host/database"


def parse_url(text: str) -> URL:
    """With `sqlite` or `postgresql` as its driver name, whichever driver it asked for."""
    try:
        url = make_url(text)
        backend = BACKENDS[url.get_backend_name().lower()]
    except (ArgumentError, ValueError, KeyError):
        raise CannotStart(f"DATABASE_URL should look like {SHAPES}.") from None
    if backend == "sqlite" and url.host:
        raise CannotStart("DATABASE_URL needs three slashes before a file: sqlite:///sumhill.db.")
    if "@" in (url.host or ""):
        raise CannotStart("DATABASE_URL has an @ in its password. Write that one as %40.")
    if backend == "postgresql" and not find_spec("asyncpg"):
        raise CannotStart(
            "PostgreSQL needs the postgres extra. In Sumhill's folder, with its environment's "
            "pip, run: pip install '.[postgres]'"
        )
    return url.set(drivername=backend)


def shown(text: str) -> str:
    """Where the database is, with no user, password or option."""
    url = parse_url(text)
    if url.drivername == "sqlite":
        return str(sqlite_path(url) or "a temporary file")
    return str(URL.create("postgresql", host=url.host, port=url.port, database=url.database))


def sqlite_path(url: URL) -> Path | None:
    """None for a database that need not outlive the process."""
    if not url.database or url.database == ":memory:":
        return None
    try:
        return Path(url.database).expanduser().resolve()
    except (ValueError, RuntimeError):  # a letter that the locale lacks, or an unknown ~user
        raise CannotStart(
            "This system cannot read the path in DATABASE_URL. Write it in full, in plain ASCII."
        ) from None

"""Reading a DATABASE_URL. No message repeats it, as it may hold a password."""

import re
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import unquote

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from bot.ports import CannotStart
from storage.postgres_options import read_options

BACKENDS = {"sqlite": "sqlite", "postgres": "postgresql", "postgresql": "postgresql"}
SHAPES = "sqlite:///path/to/sumhill.db or postgresql://user:password@host/database"
# SQLAlchemy would skip it. Only names that cannot be the tail of a password are looked for.
_NO_VALUE = re.compile(r"[?&](ssl\w*|require\w+|channel_binding|gssencmode)[^=&@]*(&[^@]*)?$")


def parse_url(text: str) -> URL:
    """With `sqlite` or `postgresql` as its driver name, whichever driver it asked for."""
    try:
        url = make_url(text)
        backend = BACKENDS[url.get_backend_name().lower()]
    except (ArgumentError, ValueError, KeyError):
        if re.search(r":\d+,[^/@]*(/|$)", text):
            raise CannotStart(
                "In DATABASE_URL, list several hosts as postgresql://user@/database?host=a:1,b:2"
            ) from None
        raise CannotStart(f"DATABASE_URL should look like {SHAPES}.") from None
    if backend == "sqlite" and url.host:
        raise CannotStart("DATABASE_URL needs three slashes before a file: sqlite:///sumhill.db.")
    if "@" in (url.host or ""):
        raise CannotStart("DATABASE_URL has an @ in its password. Write that one as %40.")
    if backend == "postgresql" and (bare := _NO_VALUE.search(text)):
        raise CannotStart(f"In DATABASE_URL, write the option {bare[1]} as {bare[1]}=value.")
    if backend == "postgresql" and not find_spec("asyncpg"):
        raise CannotStart(
            "PostgreSQL needs the postgres extra. In Sumhill's folder, with its environment's "
            "pip, run: pip install '.[postgres]'"
        )
    return url.set(drivername=backend)


def unused_options(text: str) -> list[str]:
    """A line for each of its options that has no effect."""
    url = parse_url(text)
    if url.drivername == "postgresql":
        return read_options(url).notes
    return ["What follows the ? in DATABASE_URL has no effect on SQLite."] if url.query else []


def shown(text: str) -> str:
    """Where the database is, with no user, password or option."""
    url = parse_url(text)
    if url.drivername == "sqlite":
        return str(sqlite_path(url) or "a temporary file")
    url = read_options(url).url
    place = {name: url.query[name] for name in ("host", "port", "dbname") if name in url.query}
    return unquote(
        str(URL.create("postgresql", None, None, url.host, url.port, url.database, place))
    )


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

"""A consistent copy of a SQLite database that may be in use."""

import os
import time
from pathlib import Path

from bot.ports import CannotStart, StoreDown
from storage.sqlite_file import START_WAIT, connect, is_sound, outages
from storage.urls import parse_url, sqlite_path


def back_up(url: str, to: Path | str) -> Path:
    """To a new file, or to a dated one if `to` is a folder. Raises `CannotStart`."""
    parsed = parse_url(url)
    if parsed.drivername != "sqlite":
        raise CannotStart("This backs up SQLite only. For PostgreSQL, use pg_dump.")
    source = sqlite_path(parsed)
    if not source or not source.is_file():
        raise CannotStart(f"There is no database at {source or url}. Check DATABASE_URL.")
    if str(to).endswith(("/", os.sep)) and not Path(to).is_dir():
        raise CannotStart(f"There is no folder {to}. Make it first, or name a file.")
    to = Path(to)
    target = (to / time.strftime("sumhill-%Y%m%d-%H%M%S.db") if to.is_dir() else to).absolute()
    if os.path.lexists(target):
        raise CannotStart(f"{target} exists already and was left alone. Choose another name.")
    # Under another name until it is whole, so that an interrupted copy cannot pass for a backup.
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode=0o600, exist_ok=False)
        try:
            _copy(source, partial)
            partial.rename(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, StoreDown) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise CannotStart(f"Could not copy {source} to {target}: {why}.") from None
    return target


def _copy(source: Path, target: Path) -> None:
    with outages():
        # One snapshot, taken without holding up the writer, and without what has been deleted.
        with connect(source, START_WAIT) as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(target),))
        with connect(target) as connection:
            if not is_sound(connection):
                raise StoreDown("the copy is damaged")
    with target.open("r+b") as file:
        os.fsync(file.fileno())

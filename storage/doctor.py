"""The database's part of `sumhill doctor`. It neither creates nor migrates."""

import os
import shutil
from pathlib import Path

from bot.ports import CannotStart, Finding, StoreDown
from storage.migrate import is_current
from storage.sqlite_file import at_start, connect, is_sound
from storage.urls import parse_url, shown, sqlite_path, unused_options

LOW_SPACE = 200 * 2**20  # bytes


async def examine(url: str) -> list[Finding]:
    try:
        parsed = parse_url(url)
        notes = [Finding(None, note) for note in unused_options(url)]
        if parsed.drivername == "sqlite":
            return [*_sqlite(sqlite_path(parsed)), *notes]
        from storage.postgres import inspect_postgres

        return [_ready(shown(url), current=await inspect_postgres(parsed)), *notes]
    except CannotStart as problem:
        return [Finding(False, str(problem))]
    except StoreDown as problem:
        return [Finding(False, f"Cannot use the database ({problem}). Check it and DATABASE_URL.")]


def _ready(where: str | Path, *, current: bool) -> Finding:
    state = "is up to date" if current else "will be set up at the next start"
    return Finding(True, f"The database {state}: {where}")


def _sqlite(path: Path | None) -> list[Finding]:
    if not path:
        return [Finding(None, "DATABASE_URL names no file, so a restart will lose every game.")]
    with at_start(path):
        folder = next(parent for parent in path.parents if parent.exists())
        if not folder.is_dir() or not os.access(folder, os.W_OK):
            raise CannotStart(f"Cannot write in {folder}. Allow that, or change DATABASE_URL.")
        findings = [_ready(path, current=path.exists() and _inspect(path))]
    if (free := shutil.disk_usage(folder).free) < LOW_SPACE:
        findings.append(Finding(None, f"Its disk has only {free // 2**20} MiB free. Make room."))
    return findings


def _inspect(path: Path) -> bool:
    with connect(path) as connection:
        current = is_current(connection)
        if not is_sound(connection):
            raise CannotStart(f"{path} is damaged. Stop the bot and restore a backup.")
        connection.exec_driver_sql("BEGIN IMMEDIATE")  # fails if it is locked or read-only
        return current

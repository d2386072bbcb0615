"""Settings that keep the whole suite quick."""

import os
import shutil
import sys
from functools import partial

import pytest
from sqlalchemy.dialects.sqlite import aiosqlite
from sqlalchemy.util import LRUCache

from adapters.cli.tuning import collect_seldom
from storage import sqlite, sqlite_file
from tests.support.browser import needs_browser


def pytest_xdist_auto_num_workers():
    """One more than the cores: tests of the real program mostly wait on the platforms' limits."""
    return min(8, (os.cpu_count() or 1) + 1)


def pytest_configure():
    """Container images set this, and each program that a test starts would compile ours again."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if needs_browser.mark in item.iter_markers():
            item.add_marker("slow")


def pytest_collection_finish():
    collect_seldom()


@pytest.fixture(scope="session", autouse=True)
def migrated_once(tmp_path_factory):
    """A throwaway database starts as a copy of a migrated one. Files are migrated for real."""
    template, prepare = tmp_path_factory.mktemp("template") / "sumhill.db", sqlite.prepare
    prepare(template, False)

    def copy_or_prepare(path, durable):
        return prepare(path, durable) if durable else shutil.copy(template, path)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite, "prepare", copy_or_prepare)
        yield


@pytest.fixture(scope="session", autouse=True)
def compiled_once():
    """Each store has new engines, which would compile every statement again."""
    options = {"compiled_cache": LRUCache(2000)}
    engine = partial(sqlite_file.create_async_engine, execution_options=options)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite_file, "create_async_engine", engine)
        # The dialect, of which each engine has its own, is part of the cache's key.
        patch.setattr(aiosqlite.dialect, "__eq__", lambda one, other: type(one) is type(other))
        patch.setattr(aiosqlite.dialect, "__hash__", lambda _: 0)
        yield

"""Settings that keep the whole suite quick."""

import os
import shutil

import pytest

from adapters.cli.tuning import collect_seldom
from storage import sqlite


def pytest_xdist_auto_num_workers():
    """One more than the cores: tests of the real program mostly wait on the platforms' limits."""
    return min(8, (os.cpu_count() or 1) + 1)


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

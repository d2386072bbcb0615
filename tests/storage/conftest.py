from contextlib import AsyncExitStack

import pytest

from storage import open_store, postgres_server, sqlite_file
from tests.storage.samples import CHAT
from tests.support.postgres import needs_postgres, scratch_database


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(sqlite_file, "LOCK_WAIT", 0.05)
    monkeypatch.setattr(postgres_server, "HEARTBEAT", 0.05)
    monkeypatch.setitem(postgres_server.SETTINGS, "lock_timeout", "500ms")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "sumhill.db"


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=needs_postgres)])
async def url(request, path):
    async with AsyncExitStack() as stack:
        if request.param == "sqlite":
            yield f"sqlite:///{path}"
        else:
            yield await stack.enter_async_context(scratch_database())


@pytest.fixture
async def store(url):
    async with open_store(url) as store:
        yield store


@pytest.fixture
async def place(store):
    return await store.place(CHAT)

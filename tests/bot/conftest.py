import itertools
import logging
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from bot.commands import classes, opening
from bot.lessons import room_runner
from storage import open_store
from tests.bot.service.families import Families
from tests.support.chat import Chat
from tests.support.clock import FakeClock
from tests.support.postgres import scratch_database


@pytest.fixture
def seeded(monkeypatch):
    """The same dice and Bugz in every run."""
    seeds = (f"seed {number}" for number in itertools.count())
    for module in (opening, classes, room_runner):
        monkeypatch.setattr(module, "secrets", SimpleNamespace(token_hex=lambda _: next(seeds)))


@pytest.fixture
def no_errors(caplog):
    """The bot survives its own bugs, so only the log shows them. Clear those that were meant."""
    yield
    logged = caplog.get_records("call")
    assert not [each.exc_text for each in logged if each.levelno >= logging.ERROR]


@pytest.fixture
async def store():
    async with open_store("sqlite://") as store:
        yield store


@pytest.fixture
async def chat(store, seeded, no_errors):
    chat = await Chat(store).start()
    yield chat
    await chat.close()


@pytest.fixture
async def both(request, seeded, no_errors):
    """One bot on SQLite; or, given the parameter 2, two bots on one PostgreSQL."""
    processes = getattr(request, "param", 1)
    async with AsyncExitStack() as stack:
        url = await stack.enter_async_context(scratch_database()) if processes > 1 else "sqlite://"
        stores = [await stack.enter_async_context(open_store(url)) for _ in range(processes)]
        families = await Families(FakeClock(), stores).start()
        yield families
        await families.close()

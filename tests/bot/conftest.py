import itertools
import logging
from types import SimpleNamespace

import pytest

from bot.commands import classes, opening
from bot.lessons import room_runner
from storage import open_store
from tests.support.chat import Chat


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

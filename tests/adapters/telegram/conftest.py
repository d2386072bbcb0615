import logging

import pytest

from storage import open_store
from tests.adapters.telegram.harness import Harness
from tests.adapters.telegram.recorder import Recorder
from tests.adapters.telegram.table import Table
from tests.support.clock import FakeClock
from tests.support.pretend_language import pretend_spanish
from tests.support.telegram_server import TelegramServer


@pytest.fixture
def privacy():
    """Parametrise this to switch privacy mode off."""
    return True


@pytest.fixture
async def telegram(privacy):
    async with TelegramServer(FakeClock(), privacy=privacy) as server:
        yield server
    assert not server.violations


@pytest.fixture
async def harness(telegram, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    harness = Harness(telegram, monkeypatch)
    yield harness
    await harness.kill()
    logged = "\n".join(map(logging.Formatter().format, caplog.get_records("call")))
    assert telegram.token not in logged
    assert "Traceback" not in logged or harness.expects_bugs


@pytest.fixture
async def inlet(harness):
    """A Recorder, connected."""
    recorder = Recorder()
    await harness.start(recorder)
    return recorder


@pytest.fixture
async def table(harness, monkeypatch):
    """The real bot, connected."""
    async with open_store("sqlite://") as store:
        table = Table(harness, store, monkeypatch)
        await table.start()
        yield table
        await table.kill()


@pytest.fixture
def ann(telegram):
    return telegram.user("Ann")


@pytest.fixture
def bob(telegram):
    return telegram.user("Bob", username="bobby")


@pytest.fixture
def room(telegram):
    """A group in which the bot is an ordinary member."""
    return telegram.group().general


@pytest.fixture
def open_room(telegram):
    """A group in which the bot is an admin, and so hears everything."""
    return telegram.group(bot_status="administrator").general


@pytest.fixture
def spanish(tmp_path):
    with pretend_spanish(tmp_path):
        yield

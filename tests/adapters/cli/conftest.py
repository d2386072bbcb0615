import logging
import os

import pytest
from typer.testing import CliRunner

from adapters.cli.main import app
from tests.support.discord_server import DiscordServer
from tests.support.program import is_ambient, settings_for
from tests.support.telegram_server import TelegramServer


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder, with no setting in the environment and a data folder of its own."""
    for name in filter(is_ambient, list(os.environ)):
        monkeypatch.delenv(name)
    monkeypatch.setattr("adapters.cli.settings.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def sumhill(folder, monkeypatch):
    """Runs the command in this process, with every platform address on loopback."""
    monkeypatch.setattr("adapters.cli.running.start_logging", lambda *_: None)

    def invoke(*arguments, **settings):
        environment = settings_for(folder) | settings
        return CliRunner().invoke(app, arguments, env=environment, catch_exceptions=False)

    yield invoke
    logging.disable(logging.NOTSET)


@pytest.fixture
async def telegram():
    async with TelegramServer(privacy=False, flood_limits=False) as server:
        yield server
    assert server.violations == []


@pytest.fixture
async def discord():
    async with DiscordServer(channel_limit=(100, 1.0)) as server:
        yield server
    assert server.violations == []

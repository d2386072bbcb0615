import itertools
import logging

import pytest
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from adapters.discord import gateway, heartbeats, outlet
from storage import open_store
from tests.adapters.discord.rig import RecordingInlet, eventually, serving
from tests.adapters.discord.room import Room
from tests.support.clock import FakeClock
from tests.support.discord_server import DiscordServer
from tests.support.pretend_language import pretend_spanish

UNLIMITED = {"channel_limit": (10_000, 5), "global_limit": 10_000, "gateway_limit": (10_000, 60)}


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture
async def discord(request, monkeypatch, clock, caplog):
    """Parametrise it indirectly to pass options. Unless they ask, nothing waits on a rate limit."""
    options = UNLIMITED | getattr(request, "param", {})
    async with DiscordServer(now=clock.now, **options) as server:
        monkeypatch.setattr(Route, "BASE", server.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway_url))
        monkeypatch.setattr(gateway, "FIRST_PAUSE", 0.002)
        monkeypatch.setattr(gateway, "LONGEST_PAUSE", 0.02)
        monkeypatch.setattr(gateway, "IDENTIFY_GAP", 0.002)
        if options["global_limit"] == UNLIMITED["global_limit"]:
            monkeypatch.setattr(outlet, "REQUESTS_A_SECOND", options["global_limit"])
        if options["gateway_limit"] == UNLIMITED["gateway_limit"]:
            monkeypatch.setattr(heartbeats, "BEATS_A_SECOND", 10_000)
        yield server
    assert server.violations == []
    records = (*caplog.get_records("call"), *caplog.records)
    assert [record for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture
def channel(discord):
    return discord.add_guild().add_channel()


@pytest.fixture
def ann(discord):
    return discord.add_user("Ann")


@pytest.fixture
def bob(discord):
    return discord.add_user("Bob")


@pytest.fixture
async def inlet(discord, channel, ann):
    """A recording Inlet, connected, whose adapter knows of `channel`."""
    inlet = RecordingInlet()
    async with serving(inlet, discord):
        await eventually(lambda: inlet.outlet)
        ann.say(channel, f"{discord.bot.mention} hello")
        await inlet.next()
        yield inlet


@pytest.fixture
async def store(monkeypatch):
    seeds = (f"{number:08x}" for number in itertools.count())
    monkeypatch.setattr("bot.commands.opening.secrets.token_hex", lambda _: next(seeds))
    async with open_store("sqlite+aiosqlite://") as store:
        yield store


@pytest.fixture
async def room(discord, channel, store, clock):
    room = Room(discord, channel, store, clock)
    await room.start()
    yield room
    await room.stop()
    assert room.bot.figures()["bugs_total"] == 0
    assert not any(each.thinking for each in discord.interactions.values())


@pytest.fixture
def spanish(tmp_path):
    with pretend_spanish(tmp_path):
        yield

"""Before a clock runs out: whatever was sent has been read, or the line is known to be dead."""

import asyncio
import time

import pytest

from adapters.discord import heartbeats
from bot.ports import Listening, Said, TryLater
from tests.adapters.discord.rig import RecordingInlet, address, eventually, saying, serving


@pytest.fixture
def catch_up(discord, inlet, channel, ann):
    async def catch_up():
        """Returns the call, once its heartbeat has reached Discord, with what it saw handled."""

        async def call():
            assert await inlet.outlet.caught_up(address(channel), [str(ann.id)])
            return len(handled)

        before = discord.gateway.heartbeats
        task = asyncio.create_task(call())
        await eventually(lambda: discord.gateway.heartbeats > before)
        return task

    async def note(responder):
        handled.append(responder)

    handled, inlet.script = [], note
    return catch_up


async def test_all_that_was_on_its_way_is_handed_over_first(discord, inlet, channel, ann, catch_up):
    assert isinstance(inlet.outlet, Listening)
    discord.gateway.hang()
    ann.say(channel, "54")
    ann.command(channel, "answer", number="54")
    call = await catch_up()
    discord.gateway.flow()
    assert await call == 2


async def test_an_earlier_heartbeats_acknowledgement_proves_nothing(
    discord, inlet, channel, ann, catch_up
):
    [line] = discord.gateway.connections
    held, deliver = [], line.send
    discord.gateway.ask_for_heartbeat()
    line.send, before = held.append, discord.gateway.heartbeats
    await eventually(lambda: discord.gateway.heartbeats > before)
    for text in ("first", "54"):
        ann.say(channel, text)
    call = await catch_up()
    earlier_ack, first, *rest = held
    deliver(earlier_ack)
    deliver(first)
    await inlet.next()
    await inlet.outlet.send(address(channel), saying("a round trip"), "key")
    for frame in rest:
        deliver(frame)
    assert await call == 2


@pytest.mark.parametrize("discord", [{"gateway_limit": (120, 60)}], indirect=True)
async def test_many_tables_share_a_heartbeat_a_second(discord, inlet, channel):
    before = discord.gateway.heartbeats
    calls = [inlet.outlet.caught_up(address(channel), []) for _ in range(200)]
    assert all(await asyncio.gather(*calls))
    assert discord.gateway.heartbeats - before <= 2


async def test_a_line_that_hangs_is_given_up_and_resumed(discord, inlet, channel, ann, monkeypatch):
    monkeypatch.setattr(heartbeats, "STEP", 0.002)
    discord.gateway.hang()
    ann.say(channel, "54")
    calls = [inlet.outlet.caught_up(address(channel), []) for _ in range(3)]
    failures = await asyncio.gather(*calls, return_exceptions=True)
    assert list(map(type, failures)) == [TryLater] * 3
    assert (await inlet.next()).content == Said("54")
    await inlet.called("connected", "disconnected", "connected")
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)
    await eventually(lambda: len(discord.gateway.connections) == 1)
    monkeypatch.setattr(heartbeats, "STEP", 1)
    assert await inlet.outlet.caught_up(address(channel), [])


async def test_a_stall_of_our_own_is_not_taken_for_a_dead_line(
    discord, inlet, catch_up, monkeypatch
):
    discord.gateway.hang()
    call = await catch_up()
    discord.gateway.flow()
    loop = asyncio.get_running_loop()
    real = loop.time
    monkeypatch.setattr(loop, "time", lambda: real() + 30)
    await call
    assert inlet.calls == ["connected"]


async def test_a_line_that_is_cut_or_down_is_an_outage(discord, inlet, channel, catch_up):
    discord.gateway.hang()
    call = await catch_up()
    discord.go_down()
    with pytest.raises(TryLater):
        await call
    with pytest.raises(TryLater):
        await inlet.outlet.caught_up(address(channel), [])


async def test_a_bot_that_is_stopping_no_longer_listens(discord, channel, ann):
    inlet, go_on = RecordingInlet(), asyncio.Event()
    inlet.drained = lambda platform: inlet.calls.append("draining") or go_on.wait()
    async with serving(inlet, discord) as served:
        await inlet.called("connected")
        discord.gateway.hang()
        ann.say(channel, "54")
        call = asyncio.create_task(inlet.outlet.caught_up(address(channel), []))
        served.stop.set()
        await inlet.called("connected", "draining")
        discord.gateway.flow()
        for late in (call, inlet.outlet.caught_up(address(channel), [])):
            with pytest.raises(TryLater):
                await late
        go_on.set()


@pytest.mark.parametrize("jump", [-3600, 9 * 24 * 3600])
async def test_the_wall_clock_may_jump(discord, inlet, channel, ann, monkeypatch, jump):
    real, before = time.time, discord.gateway.heartbeats
    monkeypatch.setattr(time, "time", lambda: real() + jump)
    for _ in range(115):  # more than the library lets through in what it takes for one minute
        discord.gateway.ask_for_heartbeat()
    await eventually(lambda: discord.gateway.heartbeats == before + 115)
    assert await inlet.outlet.caught_up(address(channel), [])
    discord.gateway.invalidate()
    await inlet.called("connected", "disconnected", "connected")
    await inlet.outlet.ready(address(channel))
    await inlet.outlet.send(address(channel), saying("Go"), "key")
    ann.say(channel, "54")
    assert (await inlet.next()).content == Said("54")

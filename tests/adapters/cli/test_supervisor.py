import asyncio
import socket
from contextlib import asynccontextmanager
from unittest.mock import create_autospec

import pytest

from adapters.cli import supervisor as module
from adapters.cli.platforms import Platform, browser_platform
from adapters.cli.supervisor import Supervisor
from adapters.web.config import Config
from bot.app import Bot
from bot.ports import CannotStart, Inlet
from storage import open_store
from storage.database import Share


class Locks:
    """A database that hands over a lock each time one is put in `free`."""

    def __init__(self):
        self.free = asyncio.Queue()

    def release(self):
        lost = asyncio.Event()
        self.free.put_nowait(lost)
        return lost

    @asynccontextmanager
    async def owning(self, share):
        yield await self.free.get()


class Stage:
    def __init__(self):
        self.locks, self.stop, self.seen = Locks(), asyncio.Event(), asyncio.Queue()
        self.inlet = create_autospec(Inlet, instance=True)
        self.supervisor = Supervisor(self.inlet, self.locks, self.stop)

    def run(self, **serves):
        platforms = [Platform(Share(name), serve, None) for name, serve in serves.items()]
        return asyncio.create_task(asyncio.wait_for(self.supervisor.run(platforms), 20))

    async def serve(self, inlet, stop):
        self.seen.put_nowait("serving")
        try:
            await stop.wait()
            await asyncio.sleep(0)
            self.seen.put_nowait("finished")
        except asyncio.CancelledError:
            self.seen.put_nowait("cut short")
            raise

    async def next(self):
        return await asyncio.wait_for(self.seen.get(), 20)


@pytest.fixture
def stage():
    return Stage()


async def refused(inlet, stop):
    raise CannotStart("Get a new token.")


async def test_a_platform_that_cannot_start_leaves_the_other_running(stage, caplog):
    stage.locks.release(), stage.locks.release()
    running = stage.run(discord=refused, telegram=stage.serve)
    assert await stage.next() == "serving"
    stage.stop.set()
    await running
    assert await stage.next() == "finished"
    assert caplog.messages == ["Get a new token."]
    assert stage.supervisor.states == {"discord": "failed", "telegram": "owner"}


async def test_it_ends_when_no_platform_is_left(stage):
    stage.locks.release()
    await stage.run(discord=refused)
    assert not stage.stop.is_set()


async def test_a_platform_is_started_again_after_a_bug(stage, monkeypatch, caplog):
    monkeypatch.setattr(module, "AFTER_A_BUG", 0)
    bugs = [ZeroDivisionError()]

    async def buggy(inlet, stop):
        if bugs:
            raise bugs.pop()
        await stage.serve(inlet, stop)

    stage.locks.release(), stage.locks.release()
    running = stage.run(telegram=buggy)
    assert await stage.next() == "serving"
    stage.stop.set()
    await running
    assert "Telegram stopped on a bug" in caplog.text


async def test_an_owner_that_loses_its_lock_stops_serving_until_it_has_it_again(stage):
    lost = stage.locks.release()
    running = stage.run(telegram=stage.serve)
    assert await stage.next() == "serving"
    lost.set()
    assert await stage.next() == "cut short"
    stage.inlet.let_go.assert_called_once_with("telegram")
    stage.inlet.drained.assert_not_called()  # while it waited, it would hear the new owner's moves
    stage.locks.release()
    assert await stage.next() == "serving"
    stage.stop.set()
    await running


async def test_a_standby_outlasts_a_stalled_owner_that_keeps_the_port(stage, monkeypatch, caplog):
    monkeypatch.setattr(module, "AFTER_A_BUG", 0)
    monkeypatch.setattr("adapters.cli.platforms.HANDOVER", 0)
    async with open_store("sqlite://") as store:
        bot = Bot(store, None)
        with socket.create_server(("127.0.0.1", 0)) as stalled:
            config = Config(port=stalled.getsockname()[1])
            pages = browser_platform(config, bot, stage.seen.put_nowait, may_take_over=True)
            stage.inlet.let_go.side_effect = stage.seen.put_nowait
            stage.locks.release()
            running = stage.run(web=pages.serve)
            assert await stage.next() == "web"
        stage.locks.release()
        assert await stage.next() == f"http://127.0.0.1:{config.port}"
        stage.stop.set()
        await running
        await bot.close()
    assert "is in use" in caplog.text


async def test_stopping_waits_for_neither_a_standby_nor_for_ever(stage, monkeypatch):
    monkeypatch.setattr(module, "LAST_ORDERS", 0)

    async def deaf(inlet, stop):
        await stage.serve(inlet, asyncio.Event())

    stage.locks.release()
    running = stage.run(discord=deaf, telegram=stage.serve)
    assert await stage.next() == "serving"
    stage.stop.set()
    await running
    assert await stage.next() == "cut short"
    assert stage.seen.empty()

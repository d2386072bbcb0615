# ruff: noqa: F811 - these fixtures run each test on both databases
import pytest

from bot.app import Bot
from bot.ports import StoreDown
from bot.ports.records import DAY
from bot.service.retention import SOON
from storage.schema import metadata
from tests.storage.conftest import path, short_waits, store, url  # noqa: F401
from tests.storage.samples import on_sqlite, sql
from tests.support.chat import HERE, sketch


@pytest.fixture(autouse=True)
async def three_days(chat, store):
    await chat.close()
    chat.bot = Bot(store, sketch, chat.clock, keep_days=3)
    await chat.bot.connected(HERE.platform, chat)


async def names(url):
    return sorted(name for (name,) in await sql(url, "SELECT name FROM people"))


async def test_everything_goes_after_the_stated_time_and_the_chat_can_play_again(chat, url):
    assert "after 3 days" in (await chat.say("Ada", "/privacy")).text
    await chat.begin("plyt", settings="climb short")
    await chat.play_out()
    await chat.wait(3 * DAY)
    assert "1 game played" in (await chat.say("Ada", "/stats")).text
    await chat.wait(2 * DAY)
    assert not [table for table in metadata.tables if await sql(url, f"SELECT * FROM {table}")]
    await chat.begin("plyt")
    assert chat.pinged


@on_sqlite
async def test_nobody_expires_while_they_have_a_seat_or_keep_coming_back(chat, url):
    await chat.say("Idle", "/level times 3")
    await chat.begin("plyt", "Ada", "Ben")
    await chat.say("Ada", "/pause")
    await chat.wait(6 * DAY)
    assert await names(url) == ["Ada", "Ben"]
    await chat.say("Ada", "/stop")
    await chat.wait(2 * DAY)
    await chat.say("Ada", "/plyt")
    await chat.wait(3 * DAY)
    assert await names(url) == ["Ada"]


@on_sqlite
@pytest.mark.parametrize("step", ["expire", "scrub"])
async def test_a_sweep_that_fails_is_tried_again_soon(chat, store, monkeypatch, step):
    tries = []

    async def fail_once(*_):
        tries.append(chat.clock.now())
        if len(tries) == 1:
            raise StoreDown("the disk is full")
        return []

    monkeypatch.setattr(store.archive, step, fail_once)
    await chat.wait(DAY)
    assert len(tries) == 2 and tries[1] - tries[0] == SOON

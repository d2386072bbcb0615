"""Real processes that share a PostgreSQL database."""

import json
import re

import pytest

from tests.adapters.cli.chats import DiscordChat, TelegramChat
from tests.support.postgres import Line, connected, needs_postgres, scratch_database
from tests.support.program import PATIENCE, Program

pytestmark = needs_postgres


@pytest.fixture
async def url():
    async with scratch_database() as url:
        yield url


async def test_a_standby_carries_on_and_each_deadline_fires_once(tmp_path, url, telegram, discord):
    chats = TelegramChat(telegram), DiscordChat(discord)
    owner, standby = (
        Program(tmp_path, telegram=telegram, discord=discord, DATABASE_URL=url) for _ in range(2)
    )
    async with owner:
        await discord.online(PATIENCE)
        await owner.says("Telegram is connected")
        async with standby:
            await standby.says("standing by", times=2)
            for chat in chats:
                await chat.begin("timer 10")
            questions = [await chat.question() for chat in chats]
            await owner.kill()
            for chat, question in zip(chats, questions, strict=True):
                await chat.hears(re.escape(question))

            await owner.start()  # so that two processes are there when time runs out
            await owner.says("standing by", times=2)
            for chat in chats:
                chat.latest = await chat.hears("⌛")
                await chat.answer()
            assert [chat.count("⌛") for chat in chats] == [1, 1]
            assert (await owner.stop(), await standby.stop()) == (0, 0)
            assert not re.search("ERROR|Traceback", owner.log + standby.log)
    async with connected(url) as database:
        answers = await database.fetch("SELECT table_id, data FROM events WHERE kind = 'Answered'")
    assert sorted(table for table, data in answers if json.loads(data)["given"] is None) == [1, 2]


async def test_an_owner_that_is_cut_off_gives_way_and_later_reads_its_tables_afresh(
    tmp_path, url, telegram
):
    chat, later = TelegramChat(telegram), TelegramChat(telegram)
    async with (
        Line(url) as line,
        Program(tmp_path, telegram=telegram, DATABASE_URL=line.url) as one,
    ):
        await one.says("Telegram is connected")
        await chat.begin()
        await chat.question()
        async with Program(tmp_path, telegram=telegram, DATABASE_URL=url) as two:
            await two.says("standing by")
            line.cut()
            await one.says("lock on Telegram was lost")
            await two.says("Telegram is connected")
            await chat.answer()
            await later.begin()
            await later.question()
            line.mend()
            assert await two.stop() == 0
        await one.says("Telegram is connected", times=2)
        for each in chat, later:
            await each.answer()
        assert "Traceback" not in one.log + two.log


async def test_discord_is_split_by_its_shards(tmp_path, url, discord):
    discord.shards = 2
    chats = [DiscordChat(discord, shard) for shard in (0, 1)]
    first, second = (
        Program(tmp_path, discord=discord, DATABASE_URL=url, DISCORD_SHARDS=f"{shard}/2")
        for shard in (0, 1)
    )
    async with first, second:
        await discord.online(PATIENCE)
        for chat in chats:
            await chat.begin()
        await first.kill()
        await chats[1].answer()
        assert [chat.count("begins") for chat in chats] == [1, 1]

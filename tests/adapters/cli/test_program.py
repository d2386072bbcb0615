"""The real program, as its own process, on SQLite."""

import asyncio
import re
import resource
import shutil
import signal
import sqlite3
import sys
from contextlib import closing, contextmanager

import aiohttp
import pytest

from adapters.cli.main import NEEDS_MENDING
from tests.adapters.cli.chats import DiscordChat, TelegramChat
from tests.support.player import next_move
from tests.support.program import PATIENCE, SUMHILL, Program

pytestmark = pytest.mark.slow


async def fetch(program, path):
    address = (await program.says(r"Health is at (http://127\.0\.0\.1:\d+)"))[1]
    async with aiohttp.ClientSession() as session, session.get(address + path) as response:
        return response.status, await (response.json if path == "/health" else response.text)()


@contextmanager
def no_room_on_the_disk(program):
    """As far as that process can tell: the system refuses its writes to any file."""
    pid, size = program.process.pid, resource.RLIMIT_FSIZE
    usual = resource.prlimit(pid, size)
    resource.prlimit(pid, size, (1, usual[1]))
    yield
    resource.prlimit(pid, size, usual)


async def test_both_platforms_play_and_stop_with_nothing_private_in_the_log(
    tmp_path, telegram, discord
):
    chats = TelegramChat(telegram), DiscordChat(discord)
    program = Program(
        tmp_path, telegram=telegram, discord=discord, LOG_LEVEL="debug", MONITOR_PORT="0"
    )
    async with program:
        await discord.online(PATIENCE)
        for chat in chats:
            await chat.begin()
            chat.say("my cat is called Biscuit")
            await chat.answer()
            await chat.question()
        well = {"database": "ok", "discord": "connected", "telegram": "connected"}
        assert await fetch(program, "/health") == (200, well)
        _, metrics = await fetch(program, "/metrics")
        assert "\nsumhill_tables_open 2.0\n" in metrics
        assert "# TYPE sumhill_moves_total counter" in metrics

        # The answer is stored, and its announcement is held up, when the signal comes.
        telegram.faults.delay(1, methods=("sendPhoto",))
        photos = telegram.calls["sendPhoto"]
        answering = asyncio.create_task(chats[0].answer())
        while telegram.calls["sendPhoto"] == photos:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert await program.stop() == 0
        await answering

    for private in telegram.token.split(":")[1], discord.token, "Biscuit", "Annabelle":
        assert private not in program.log
    assert not re.search("ERROR|Traceback|Warning", program.log), program.log
    assert sorted(path.name for path in tmp_path.glob("*.db*")) == ["sumhill.db", "sumhill.db-lock"]


async def test_a_bad_token_stops_one_platform_and_losing_the_last_ends_the_program(
    tmp_path, telegram, discord
):
    chat = TelegramChat(telegram)
    program = Program(
        tmp_path, telegram=telegram, discord=discord, DISCORD_TOKEN="not.it", MONITOR_PORT="0"
    )
    async with program:
        await program.says("Discord refused DISCORD_TOKEN")
        await chat.begin()
        await chat.answer()
        partly = {"database": "ok", "discord": "failed", "telegram": "connected"}
        assert await fetch(program, "/health") == (503, partly)

        async with Program(tmp_path, telegram=telegram) as second:
            assert await second.ended() == NEEDS_MENDING
            assert re.fullmatch("Another copy of Sumhill is already running.*\n", second.log)

        telegram.revoke_token()
        assert await program.ended() == NEEDS_MENDING
    assert "Send /token to @BotFather" in program.log.splitlines()[-1]
    assert "Traceback" not in program.log


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
async def test_a_game_survives_a_lock_a_full_disk_and_being_restored(tmp_path, telegram):
    chat = TelegramChat(telegram)
    database = tmp_path / "sumhill.db"
    async with Program(tmp_path, telegram=telegram) as program:
        await program.says("Telegram is connected")
        await chat.begin("timer 300")
        await chat.question()
        with closing(sqlite3.connect(database)) as other:
            other.execute("BEGIN IMMEDIATE")
            chat.say(next_move(chat.latest).text)
            await chat.hears("couldn't save that")
        await program.says("locked by another program")
        await chat.answer()

        await chat.question()
        with no_room_on_the_disk(program):
            chat.say(next_move(chat.latest).text)
            await chat.hears("couldn't save that")
        await program.says("the disk is full")
        await chat.answer()
        assert chat.count("✅") == 2

        asked = await chat.question()
        async with Program(tmp_path, command=(*SUMHILL, "backup", "copy.db")) as backup:
            assert await backup.ended() == 0
        await chat.answer()
        assert await program.stop(signal.SIGINT) == 0

        shutil.copy(tmp_path / "copy.db", database)
        await program.start()
        chat.latest = await chat.hears(re.escape(asked))
        await chat.answer()

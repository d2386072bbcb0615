"""The adapter, served against the loopback Discord; and an Inlet that only records."""

import asyncio
from contextlib import asynccontextmanager

from adapters.discord.connection import Config, serve
from adapters.discord.places import address_of
from bot.messages.structure import Message, Text
from tests.support.discord_server.model import PATIENCE
from tests.support.note_taker import NoteTaker


def config_for(discord, **changes):
    addresses = {"api_url": discord.api_url, "gateway_url": discord.gateway_url}
    return Config(**{"token": discord.token, **addresses, **changes})


@asynccontextmanager
async def serving(inlet, discord, **changes):
    stop = asyncio.Event()
    task = asyncio.create_task(serve(inlet, config_for(discord, **changes), stop))
    task.stop = stop
    try:
        yield task
    finally:
        discord.faults.clear()
        stop.set()
        if not task.cancelled():
            await asyncio.wait_for(task, PATIENCE)


async def eventually(condition):
    """For what crosses a socket, and so cannot be awaited directly."""
    async with asyncio.timeout(PATIENCE):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.001)
    return result


def address(channel):
    return address_of(channel.guild and channel.guild.id, channel.id)


def saying(text, **parts):
    return Message(((Text(text),),), **parts)


def logged(caplog, words):
    return [record.getMessage() for record in caplog.records if words in record.getMessage()]


class RecordingInlet(NoteTaker):
    def __init__(self):
        super().__init__("discord")
        self.script = None  # what `handle` does with each responder
        self._heard = asyncio.Queue()

    async def next(self):
        return await asyncio.wait_for(self._heard.get(), PATIENCE)

    async def called(self, *calls):
        await eventually(lambda: len(self.calls) >= len(calls))
        assert self.calls == list(calls)

    async def handle(self, incoming, responder):
        self.responder = responder
        if self.script:
            await self.script(responder)
        self._heard.put_nowait(incoming)

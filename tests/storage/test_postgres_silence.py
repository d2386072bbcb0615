"""Connections that die with neither end told, as behind a firewall that has forgotten them."""

import asyncio
import itertools
import math
from contextlib import AsyncExitStack, suppress

import pytest
from sqlalchemy import make_url

from bot.ports import StoreDown
from bot.ports.store import Repeated
from storage import open_store, postgres_server
from tests.storage.samples import change, history, on_postgres
from tests.support.postgres import changed, end_sessions

pytestmark = on_postgres


class Firewall:
    def __init__(self, url):
        self.target = make_url(url)
        self.packets_left = math.inf  # the server's replies, until every connection is forgotten
        self.known, self.writers = set(), []

    async def __aenter__(self):
        self.server = await asyncio.start_server(self.relay, "127.0.0.1", 0)
        port = self.server.sockets[0].getsockname()[1]
        self.url = changed(self.target, host="127.0.0.1", port=port, query={"sslmode": "disable"})
        return self

    async def __aexit__(self, *_):
        for each in self.server, *self.writers:
            each.close()

    async def ends(self, call):
        """Its result. It is never cancelled, which could be just what frees it."""
        task = asyncio.ensure_future(call)
        await asyncio.wait([task], timeout=10)
        if not task.done():
            await self.__aexit__()
            pytest.fail("It hangs.")
        return task.result()

    async def relay(self, client, to_client):
        server, to_server = await asyncio.open_connection(self.target.host, self.target.port)
        self.writers += to_client, to_server
        self.known |= {client, server}
        await asyncio.gather(self.pump(client, to_server, 0), self.pump(server, to_client, 1))

    async def pump(self, reader, writer, cost):
        with suppress(OSError):
            while data := await reader.read(2**16):
                self.packets_left -= cost
                if self.packets_left < 0:
                    self.known.clear()
                if reader in self.known:
                    writer.write(data)
        if reader in self.known:
            writer.close()


@pytest.fixture
async def firewall(url, monkeypatch):
    monkeypatch.setattr(postgres_server, "HEARTBEAT", 600)  # so that only moves send packets
    async with Firewall(url) as firewall:
        yield firewall


async def test_silence_at_any_point_of_a_move_refuses_it_and_it_then_counts_once(
    url, store, place, firewall
):
    table = await store.open_table(place, "plyt", change("0"))
    async with open_store(firewall.url) as remote:
        for version in itertools.count(1):
            move, refused = change(str(version), str(version)), False
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(postgres_server, "PATIENCE", 0.2)
                firewall.packets_left = version - 1
                try:
                    await firewall.ends(remote.commit(table, version, move))
                except StoreDown:
                    refused = True
            spare, firewall.packets_left = firewall.packets_left, math.inf
            if refused:
                await end_sessions(url)  # as the server does itself, in time
                with suppress(Repeated):
                    await remote.commit(table, version, move)
            elif spare >= 0:
                break
    assert version > 4
    assert await history(store, table) == [str(each) for each in range(version + 1)]


async def test_stopping_does_not_wait_for_a_silent_server(firewall, place):
    stack = AsyncExitStack()
    remote = await stack.enter_async_context(open_store(firewall.url))
    await remote.last_table(place)
    firewall.known.clear()
    await firewall.ends(stack.aclose())


async def test_connections_forgotten_while_idle_refuse_no_move(store, place, firewall):
    table = await store.open_table(place, "plyt", change("a"))
    async with open_store(firewall.url) as remote:
        await asyncio.gather(*(remote.load(table) for _ in range(5)))
        firewall.known.clear()
        await firewall.ends(remote.commit(table, 1, change("b", "7")))
        for _ in range(5):
            assert await firewall.ends(history(remote, table)) == ["a", "b"]

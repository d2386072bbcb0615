"""Hearing of the tables that other processes change, by LISTEN and NOTIFY."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable

import asyncpg

from bot.ports import StoreDown
from storage import postgres_server
from storage.postgres_server import Server

CHANNEL = "sumhill_tables"


class Listener:
    def __init__(self, server: Server, waiting: Callable[[], Awaitable[Iterable[int]]]) -> None:
        self.watchers: list[Callable[[int], None]] = []
        self._server = server
        self._waiting = waiting
        self._origin = secrets.token_hex(8)
        self._session: asyncpg.Connection | None = None
        self._task: asyncio.Task[None] | None = None
        self._missed = False

    def payload(self, table: int) -> str:
        return f"{self._origin}:{table}"

    def catch_up_soon(self) -> None:
        """Some change may have gone unheard, so report every table that could have had one."""
        self._missed = True
        self._origin = secrets.token_hex(8)  # a commit of ours that lands late will be heard too

    async def start(self) -> None:
        await self._listen()
        self._task = asyncio.create_task(self._keep_listening())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._hang_up()

    async def _listen(self) -> None:
        self._session = await self._server.session()
        async with self._server.promptly():
            await self._session.add_listener(CHANNEL, self._hear)

    def _hang_up(self) -> None:
        if self._session:
            self._session.terminate()
            self._session = None

    async def _keep_listening(self) -> None:
        while True:
            try:
                if not self._session:
                    await self._listen()
                if self._missed:
                    self._missed = False
                    for table in await self._waiting():
                        self._report(table)
                await self._server.heartbeat(self._session)
            except StoreDown:
                self._hang_up()
                self.catch_up_soon()
                await asyncio.sleep(postgres_server.HEARTBEAT)

    def _hear(self, _session: object, _pid: int, _channel: str, payload: str) -> None:
        origin, _, table = payload.partition(":")
        if origin != self._origin:
            self._report(int(table))

    def _report(self, table: int) -> None:
        for changed in self.watchers:
            asyncio.get_running_loop().call_soon(changed, table)

"""All that is used of discord.py beyond its documentation. Check each before raising its bound."""

import asyncio
import json
from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any, Final, cast

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.gateway import ReconnectWebSocket as ReconnectWebSocket
from discord.http import HTTPClient, Route

_LONGEST_ACK: Final = 100  # characters; no longer frame is worth parsing twice


def api_url(changed: str | None = None) -> str:
    """Where the whole process sends its requests. The library has no setting for it."""
    Route.BASE = (changed or Route.BASE).rstrip("/")
    return Route.BASE


async def drop_session(client: discord.Client) -> None:
    """Each login opens a new HTTP session. After `Client.close`, none could be opened again."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING


def set_proxy(client: discord.Client, url: str | None) -> None:
    """The library takes it only when a client is made, which may be before `api_url` is set."""
    client.http.proxy = url


def set_timeout(client: discord.Client, timeout: aiohttp.ClientTimeout) -> None:
    """For each request. The library has no setting, and waits five minutes on a dead line."""
    vars(client.http)["request"] = partial(HTTPClient.request, client.http, timeout=timeout)


def skip_unreadable(client: discord.Client, skipped: Callable[[str, Any, Exception], None]) -> None:
    """An event that the library cannot parse would otherwise end the connection."""

    def attempt(event: str, parse: Callable[[Any], None], data: Any) -> None:
        try:
            parse(data)
        except Exception as error:
            match event, data:
                case "READY", _:
                    client.dispatch("connect")
                case "GUILD_CREATE", {"id": str(id)} if id.isdecimal():
                    # The bot is in that server, even if it knows nothing else about it.
                    state._add_guild(state._get_or_create_unavailable_guild(int(id)))
            skipped(event, data, error)

    state = client._connection
    for event, parse in state.parsers.items():
        state.parsers[event] = partial(attempt, event, parse)


async def fetch_commands(client: discord.Client) -> Any:
    """As `replace_commands` takes them. `CommandTree.fetch_commands` leaves out some fields."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    return await client.http.request(route, params={"with_localizations": "true"})


async def replace_commands(client: discord.Client, commands: list[dict[str, Any]]) -> Any:
    """A `CommandTree` takes options only from a function's signature, and ours are data."""
    assert client.application_id
    return await client.http.bulk_upsert_global_commands(client.application_id, commands)


async def start_thread(client: discord.Client, channel: str, body: Any, limit: str = "") -> Any:
    """`TextChannel.create_thread` cannot name the rate `limit` that it is counted under."""
    route = Route("POST", "/channels/{channel_id}/threads", metadata=limit, channel_id=channel)
    return await client.http.request(route, json=body)


async def add_to_thread(client: discord.Client, thread: str, user: str) -> None:
    """`Thread.add_user` needs the thread, which is not in the cache when it is new or archived."""
    await client.http.add_user_to_thread(thread, user)


async def gateway_details(client: discord.Client) -> tuple[int, str, Any]:
    """Shards, address and allowance. `fetch_session_start_limits` gives only the last."""
    return await client.http.get_bot_gateway()


class Line(DiscordWebSocket):
    """The library's connection, which keeps no count of heartbeats and cannot be given up."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.beats = self._acks = 0  # the library's own too, as an acknowledgement has no id
        self._changed = asyncio.Event()
        self._reading: asyncio.Timeout | None = None

    async def read(self) -> None:
        """Ends only by raising."""
        try:
            async with asyncio.timeout(None) as self._reading:
                while True:
                    await self.poll_event()
        finally:
            self._reading = None
            self._changed.set()

    def hang_up(self) -> None:
        """Have `read` raise `TimeoutError`. Closing would wait 30 s for Discord to agree."""
        if self._reading and not self._reading.expired():
            self._reading.reschedule(0)

    async def beat(self) -> None:
        await self.send_heartbeat({"op": self.HEARTBEAT, "d": self.sequence})

    async def acknowledged(self, beats: int) -> bool:
        """Wait until so many have been. False if reading ends first."""
        while self._reading and self._acks < beats:
            self._changed.clear()
            await self._changed.wait()
        return self._acks >= beats

    async def send_heartbeat(self, data: Any) -> None:
        self.beats += 1
        await super().send_heartbeat(data)

    async def send_as_json(self, data: Any) -> None:
        # This also keeps heartbeats from the library's limiter, which goes by the wall clock.
        send = self.send_heartbeat if data["op"] == self.HEARTBEAT else super().send_as_json
        await send(data)

    def log_receive(self, text: Any, /) -> None:
        if len(text) <= _LONGEST_ACK and json.loads(text).get("op") == self.HEARTBEAT_ACK:
            self._acks += 1
            self._changed.set()


def line_of(client: discord.Client) -> Line:
    return cast(Line, client.ws)


# `Client.connect` does all of the following, in a loop that gateway.py gives reasons to avoid.


async def connect(client: discord.Client, url: str, resume: bool, proxy: str | None) -> Any:
    """Returns the operating system's socket, if there still is one."""
    # The library has one proxy for every host, and NO_PROXY may name only some.
    vars(client.http).pop("ws_connect", None)
    for_gateway = copy(client.http)
    for_gateway.proxy = proxy
    vars(client.http)["ws_connect"] = partial(HTTPClient.ws_connect, for_gateway)
    client.ws = await Line.from_client(
        client,
        initial=True,  # or the library would wait as well
        gateway=yarl.URL(url),
        shard_id=client.shard_id,
        resume=resume,
        session=client.ws.session_id if resume else None,
        sequence=client.ws.sequence if resume else None,
    )
    return client.ws.socket.get_extra_info("socket")


async def read_events(client: discord.Client) -> None:
    try:
        await line_of(client).read()
    except OSError:
        await client.ws.close()  # with a code that leaves the session to be resumed
        raise


def resume_url(client: discord.Client) -> str | None:
    """None before the first session, and once Discord has ended one."""
    return str(client.ws.gateway) if client.ws and client.ws.session_id else None


def is_connected(client: discord.Client) -> bool:
    return client.ws.open

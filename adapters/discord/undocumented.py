"""All that is used of discord.py beyond its documentation. Check each before raising its bound."""

from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.gateway import ReconnectWebSocket as ReconnectWebSocket
from discord.http import Route


def api_url(changed: str | None = None) -> str:
    """Where the whole process sends its requests. The library has no setting for it."""
    Route.BASE = (changed or Route.BASE).rstrip("/")
    return Route.BASE


async def drop_session(client: discord.Client) -> None:
    """Each login opens a new HTTP session. After `Client.close`, none could be opened again."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING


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


# `Client.connect` does all of the following, in a loop that gateway.py gives reasons to avoid.


async def connect(client: discord.Client, url: str, resume: bool) -> Any:
    """Returns the operating system's socket, if there still is one."""
    client.ws = await DiscordWebSocket.from_client(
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
    while True:
        await client.ws.poll_event()


def resume_url(client: discord.Client) -> str | None:
    """None before the first session, and once Discord has ended one."""
    return str(client.ws.gateway) if client.ws and client.ws.session_id else None


def is_connected(client: discord.Client) -> bool:
    return client.ws.open

"""Threads: public ones as the rooms of a lesson, and private ones for own games."""

import asyncio
from itertools import count
from typing import Any, Final
from weakref import WeakValueDictionary

import discord

from adapters.discord import places, undocumented
from bot.ports import Address
from bot.rate_limits import Pace

_ARCHIVE_MINUTES: Final = 60  # the shortest: a server may have only so many active threads
_fresh_limits = count()
_halls = WeakValueDictionary[Address, asyncio.Lock]()


def can_open(client: discord.Client, hall: Address) -> bool:
    """Only a plain text channel will do: not a thread, a forum's post or a voice channel's chat."""
    channel = client.get_channel(int(hall.place))
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return False
    may = places.own_permissions(client, hall)
    return bool(
        may and may.view_channel and may.create_public_threads and may.send_messages_in_threads
    )


async def start(client: discord.Client, pace: Pace, hall: Address, name: str) -> Address:
    """An empty thread of the bot's own by that name will do: a crash or a lost reply left it."""
    # The library's own queue would log an error for each request that it then turns away.
    async with _halls.setdefault(hall, asyncio.Lock()):
        if left := await _left_empty(client, pace, hall, name):
            return places.address_of(left.guild.id, left.id)
        kind = discord.ChannelType.public_thread.value
        return await _start(client, pace, hall, name=name, type=kind)


def parent_for_private(client: discord.Client, hall: Address) -> Address | None:
    """The hall, or the channel that it is a thread of, if private threads can be used there."""
    channel = client.get_channel(int(hall.place))
    channel = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(channel, discord.TextChannel) or channel.is_news():
        return None
    parent = places.address_of(channel.guild.id, channel.id)
    may = places.own_permissions(client, parent)
    return parent if may and may.create_private_threads and may.send_messages_in_threads else None


async def start_private(client: discord.Client, pace: Pace, hall: Address, name: str) -> Address:
    """Its player cannot bring anyone else in."""
    async with _halls.setdefault(hall, asyncio.Lock()):
        kind = discord.ChannelType.private_thread.value
        return await _start(client, pace, hall, name=name, type=kind, invitable=False)


async def _start(client: discord.Client, pace: Pace, hall: Address, **details: Any) -> Address:
    # Slow mode would hold back answers.
    body = {**details, "auto_archive_duration": _ARCHIVE_MINUTES, "rate_limit_per_user": 0}
    await pace.turn()
    try:
        thread = await undocumented.start_thread(client, hall.place, body)
    except discord.RateLimited:
        # The library refuses any request whose limit is renewed over 30 s from now, even with most
        # of that limit unused. Under a name that it has not seen, Discord gets to decide.
        thread = await undocumented.start_thread(client, hall.place, body, str(next(_fresh_limits)))
    return places.address_of(places.guild_of(hall), int(thread["id"]))


async def _left_empty(
    client: discord.Client, pace: Pace, hall: Address, name: str
) -> discord.Thread | None:
    # Asked of Discord, since just after a restart the cache does not have them yet.
    guild = client.get_guild(places.guild_of(hall) or 0)
    if guild is None or client.user is None:
        return None
    await pace.turn()
    try:
        active = await guild.active_threads()
    except (discord.HTTPException, discord.RateLimited):
        return None  # a spare thread does less harm than a table without one
    wanted = (int(hall.place), client.user.id, name)
    ours = (each for each in active if (each.parent_id, each.owner_id, each.name) == wanted)
    return next((each for each in ours if not (each.last_message_id or each.locked)), None)

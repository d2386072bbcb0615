"""Discord's channels as the bot's addresses, and what the bot may do in each."""

from typing import Final

import discord

from adapters.discord.config import PLATFORM
from bot.ports import Address, Obstacle

_PRIVATE: Final = "dm-"


def address_of(guild: int | None, channel: int) -> Address:
    """A thread is a place like any channel. A private chat is a community of its own."""
    return Address(PLATFORM, str(guild) if guild else f"{_PRIVATE}{channel}", str(channel))


def guild_of(address: Address) -> int | None:
    return None if address.community.startswith(_PRIVATE) else int(address.community)


def shard_of(address: Address, count: int) -> int:
    """Discord's own rule. Private chats come to shard 0."""
    return ((guild_of(address) or 0) >> 22) % count


def stamp_of(snowflake: int) -> float:
    """When Discord made an id, in seconds since 1970."""
    return discord.utils.snowflake_time(snowflake).timestamp()


def permissions_in(channel: object, member: object) -> discord.Permissions | None:
    """None in a private chat, and until Discord has described the server."""
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return None
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return None
    return channel.permissions_for(member) if isinstance(member, discord.Member) else None


def own_permissions(client: discord.Client, address: Address) -> discord.Permissions | None:
    guild = client.get_guild(guild_of(address) or 0)
    if guild is None:
        return None
    return permissions_in(guild.get_channel_or_thread(int(address.place)), guild.me)


def front_channel(guild: discord.Guild) -> Address | None:
    """Where to say hello: where Discord greets newcomers, or else the top one that allows it."""
    for channel in filter(None, (guild.system_channel, *guild.text_channels)):
        allowed = permissions_in(channel, guild.me)
        if allowed and allowed.send_messages and not channel.is_news():
            return address_of(guild.id, channel.id)
    return None


def runs_the_chat(permissions: discord.Permissions | None) -> bool:
    return permissions is not None and (
        permissions.administrator or permissions.manage_guild or permissions.manage_channels
    )


def hears(client: discord.Client, address: Address) -> bool:
    return client.intents.message_content or guild_of(address) is None


def obstacles_in(
    client: discord.Client, address: Address, channel: object, allowed: discord.Permissions | None
) -> set[Obstacle]:
    if guild_of(address) is None:
        return set()
    if allowed is None or allowed.administrator:
        allowed = discord.Permissions.all()
    if isinstance(channel, discord.Thread):
        posts = allowed.send_messages_in_threads and (allowed.manage_threads or not channel.locked)
    else:
        posts = allowed.send_messages
    posts = posts and allowed.view_channel
    found = {
        Obstacle.CANNOT_POST: not posts,
        Obstacle.CANNOT_ATTACH: posts and not allowed.attach_files,
        Obstacle.CANNOT_HEAR: not hears(client, address),
        Obstacle.SLOW_MODE: getattr(channel, "slowmode_delay", 0),
    }
    return {obstacle for obstacle, present in found.items() if present}


def has_role(member: object, role: str) -> bool:
    return isinstance(member, discord.Member) and any(str(own.id) == role for own in member.roles)

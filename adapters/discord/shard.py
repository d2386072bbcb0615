"""One connection to Discord: the library's events, passed to the dispatcher."""

from typing import Final

import discord

from adapters.discord import undocumented
from adapters.discord.application import LONGEST_WAIT
from adapters.discord.dispatch import Dispatcher
from adapters.discord.gateway import Outage

SERVERS_ARRIVE: Final = 2.0  # seconds, at most, between two servers as a session begins


class Shard(discord.Client):
    """Edits have no handler here, which is how they come to be ignored."""

    def __init__(self, dispatcher: Dispatcher, id: int, count: int, *, hears: bool) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=hears),
            shard_id=id,
            shard_count=count,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=SERVERS_ARRIVE,
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_ratelimit_timeout=LONGEST_WAIT,
        )
        self.outage = Outage()
        self._dispatcher = dispatcher
        self._id = id
        undocumented.skip_unreadable(self, dispatcher.take_unreadable)

    async def drop_session(self) -> None:
        await undocumented.drop_session(self)

    def lost(self) -> None:
        self._dispatcher.shard_lost(self._id)

    async def on_connect(self) -> None:
        self.outage.end()
        if undocumented.is_connected(self):  # it may have dropped while this event waited to run
            self._dispatcher.shard_found(self._id, self)

    on_resumed = on_connect

    async def on_message(self, message: discord.Message) -> None:
        self._dispatcher.take_message(self, message)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._dispatcher.take_interaction(interaction)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._dispatcher.take_arrival(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._dispatcher.take_removal(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._dispatcher.take_removal(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._dispatcher.take_removal(event.guild_id, event.thread_id)

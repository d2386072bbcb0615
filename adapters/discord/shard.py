"""One connection to Discord: the library's events, passed to the dispatcher."""

import discord

from adapters.discord.application import LONGEST_WAIT
from adapters.discord.dispatch import Dispatcher
from adapters.discord.gateway import Outage


class Shard(discord.Client):
    """Edits have no handler here, which is how they come to be ignored."""

    def __init__(self, board: Dispatcher, id: int, count: int, *, hears: bool) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=hears),
            shard_id=id,
            shard_count=count,
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            max_ratelimit_timeout=LONGEST_WAIT,
        )
        self.outage = Outage()
        self._board = board
        self._id = id

    async def forget_session(self) -> None:
        """After a failed login: the library opens a new HTTP session for each attempt."""
        await self.http.close()
        self.http.connector = discord.utils.MISSING

    def lost(self) -> None:
        self._board.shard_lost(self._id)

    async def on_connect(self) -> None:
        self.outage.end()
        if self.ws.open:  # it may have dropped again while this event was waiting to run
            self._board.shard_found(self._id, self)

    on_resumed = on_connect

    async def on_message(self, message: discord.Message) -> None:
        self._board.take_message(self, message)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._board.take_interaction(interaction)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self._board.take_removal(guild.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._board.take_removal(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._board.take_removal(event.guild_id, event.thread_id)

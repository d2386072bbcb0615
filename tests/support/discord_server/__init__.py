"""A Discord on loopback, for the real library to talk to.

    async with DiscordServer() as discord:
        channel = discord.add_guild().add_channel()
        ann = discord.add_user("Ann")
        ...  # start the bot with discord.token and discord.api_url
        await discord.online()
        ann.command(channel, "plyt")
        lobby = await channel.next_post()
        await ann.press(lobby, "Begin").settled()

`channel.posts` is all that the bot has sent there, and `channel.left` what it has not deleted.
It refuses what Discord refuses, and lists each request that only a bug would make in `violations`.
`discord.faults` spoils requests, and `discord.gateway` spoils connections.
"""

from tests.support.discord_server.interactions import Interaction
from tests.support.discord_server.model import Channel, Guild, Post
from tests.support.discord_server.server import DiscordServer
from tests.support.discord_server.users import User

__all__ = ["Channel", "DiscordServer", "Guild", "Interaction", "Post", "User"]

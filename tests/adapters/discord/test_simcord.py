"""A game under simcord, a simulator that was not written with this adapter in mind."""

import simcord

from adapters.discord.dispatch import Dispatcher
from adapters.discord.menu import sync_menu
from adapters.discord.shard import Shard
from bot.app import Bot
from tests.support.chat import sketch
from tests.support.discord_server.display import displayed
from tests.support.player import next_move


def button(message, label):
    return next(b.label for row in message.components for b in row.children if label in b.label)


async def test_a_game_of_plyt(discord, store, clock):
    """simcord answers in-process. The `discord` fixture keeps any stray request on loopback."""
    bot = Bot(store, sketch, clock)
    board = Dispatcher(bot)
    shard = Shard(board, 0, 1, hears=True)
    async with simcord.run(shard) as env:
        board.outlet.commands = await sync_menu(shard)
        guild = env.create_guild()
        channel = guild.create_text_channel("games")
        players = {name: guild.add_member(env.create_user(name)) for name in ("Ann", "Bob")}
        names = {player.id: name for name, player in players.items()}
        ann, bob = players.values()

        await ann.slash(channel, "plyt")
        lobby = channel.last_message
        await ann.slash(channel, "settings", climb="short")
        assert (await bob.click(lobby, label=button(lobby, "Join"))).followups[0].ephemeral
        await ann.click(lobby, label=button(lobby, "Begin"))

        for turn in range(200):
            message = channel.last_message
            assert message.attachments[0].description == "MountainView"
            move = next_move(displayed(message.content, names.get))
            if move is None:
                break
            player = players[move.name.removeprefix("@")]
            assert [user.id for user in message.mentions] == [player.id]
            if move.text == "/roll":
                await player.slash(channel, "roll")
            elif move.text.isdecimal() and turn % 3:
                opened = await player.click(message, label=button(message, "Answer"))
                await player.submit_modal(opened, {"text": move.text})
            else:
                await player.send(channel, move.text)
        assert "🏆" in message.content
    await bot.close()

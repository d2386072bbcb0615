"""The least that a bot can do: answer each message with a picture that is already made.

It uses discord.py and python-telegram-bot as they ship. With `--tuned` it borrows Sumhill's faster
transport for Telegram, which is the harder comparison. `benchmarks.load` runs it both ways.
"""

import asyncio
import io
import os
import sys
from pathlib import Path

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from telegram import Bot

from adapters.telegram.client import Config, open_client


async def on_discord(picture: bytes) -> None:
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    intents = discord.Intents(guilds=True, messages=True, message_content=True)
    async with discord.Client(intents=intents, max_messages=None) as client:

        @client.event
        async def on_message(message: discord.Message) -> None:
            if not message.author.bot:
                file = discord.File(io.BytesIO(picture), "board.png")
                await message.channel.send(message.content, file=file)

        await client.start(os.environ["DISCORD_TOKEN"])


async def on_telegram(picture: bytes) -> None:
    config = Config(os.environ["TELEGRAM_TOKEN"], os.environ["TELEGRAM_API_URL"])
    offset = None
    as_shipped = "--tuned" not in sys.argv
    client = Bot(config.token, f"{config.api_url}/bot") if as_shipped else open_client(config)
    async with client as bot, asyncio.TaskGroup() as tasks:
        while True:
            for update in await bot.get_updates(offset, timeout=30):
                offset = update.update_id + 1
                if message := update.message:
                    tasks.create_task(bot.send_photo(message.chat_id, picture, message.text))


async def main(picture: bytes) -> None:
    await asyncio.gather(on_discord(picture), on_telegram(picture))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]).read_bytes()))

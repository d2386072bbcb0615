"""Setting up a game in the terminal, and feeding it what is typed or piped."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Final

from adapters.terminal.chat import Chat
from adapters.terminal.screen import Screen
from bot.app import Bot

_QUIT: Final = ("/quit", "/exit", "quit", "exit")


async def play(bot: Bot, screen: Screen, setup: Sequence[str]) -> None:
    """`setup` is the commands that open and fill a lobby. A game left open is carried on."""
    chat = Chat(bot, screen)
    screen.say("terminal-welcome")
    await chat.connect()
    if bot.figures()["tables_open"]:
        screen.say("terminal-carrying-on")
        await chat.catch_up()
    else:
        await bot.settled()
        for line in setup:
            await chat.quietly(line)
        await chat.type("/begin")
    piped = not sys.stdin.isatty()
    await chat.computers_done()
    async for line in _lines():
        if line.lower() in _QUIT or screen.is_closed:
            break
        if piped:
            screen.say("terminal-echo", line="".join(filter(str.isprintable, line)))
        await chat.type(line)
        if piped:
            await chat.computers_done()


async def _lines() -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    queue: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        # Unbuffered, on a daemon thread: a blocked read must not keep the program from ending.
        with open(sys.stdin.fileno(), "rb", 0, closefd=False) as stdin, suppress(RuntimeError):
            for raw in stdin:
                loop.call_soon_threadsafe(queue.put_nowait, raw)
            loop.call_soon_threadsafe(queue.put_nowait, b"")

    threading.Thread(target=read, daemon=True).start()
    while raw := await queue.get():
        if line := raw.decode(errors="replace").strip("\ufeff \t\r\n"):
            yield line

"""The terminal as a chat: one account, which plays every seat that is not a computer's."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import Final

from adapters.terminal.screen import Screen
from bot.app import Bot
from bot.messages.structure import Box, Message
from bot.ports import TERMINAL, Address, Called, Incoming, Obstacle, Pressed, Receipt, Said, Sender

PLATFORM: Final = TERMINAL
_ADDRESS: Final = Address(PLATFORM, "here")
_PLAYER: Final = Sender("player", "")  # with no name, each seat goes by its colour
_LONGEST_THOUGHT: Final = 10  # seconds


class Chat:
    """Both the Outlet and the Responder."""

    def __init__(self, bot: Bot, screen: Screen) -> None:
        self._bot = bot
        self._screen = screen
        self._box: Box | None = None
        self._our_move = asyncio.Event()
        self._our_move.set()
        self._heard = 0
        self._quiet = False

    async def connect(self) -> None:
        await self._bot.connected(PLATFORM, self)

    async def catch_up(self) -> None:
        """A timed question is asked again by itself; anything else has to be asked for."""
        await self._bot.settled()
        if not self._heard:
            await self._send("/board")

    async def quietly(self, line: str) -> None:
        self._quiet = True
        await self._send(line)
        self._quiet = False

    async def type(self, line: str) -> None:
        heard = self._heard
        await self._send(line)
        if self._heard == heard:
            self._screen.say("terminal-not-a-move")

    async def computers_done(self) -> None:
        """So that a script's next line is not refused while a computer thinks."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._our_move.wait(), _LONGEST_THOUGHT)
        await self._bot.settled()

    async def _send(self, line: str) -> None:
        box, self._box = self._box, None
        content: Called | Pressed | Said = Said(line, to_bot=True)
        if line.startswith("/"):
            name, _, text = line[1:].partition(" ")
            content = Called(name, text)
        elif box:
            content = Pressed(box.data, line)
        await self._bot.handle(Incoming(secrets.token_hex(8), _ADDRESS, _PLAYER, content), self)
        await self._bot.settled()

    def _show(self, message: Message) -> None:
        self._heard += 1
        if not self._quiet:
            self._screen.show(message)

    def serves(self, address: Address) -> bool:
        return True

    async def ready(self, address: Address) -> None:
        pass

    async def send(self, address: Address, message: Message, key: str) -> Receipt:
        self._show(message)
        if message.picture and not message.buttons:
            self._our_move.clear()
        else:
            self._our_move.set()
        return Receipt(key)

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        if message.buttons:  # a spent lobby has scrolled away, and needs no last word
            self._show(message)

    def acknowledge(self) -> None:
        pass

    async def reply(self, message: Message) -> None:
        self._show(message)

    notice = replace = reply

    async def ask(self, box: Box) -> None:
        self._heard += 1
        self._box = box
        self._screen.say("terminal-ask", label=box.label, example=box.example)

    async def confide(self, message: Message) -> bool:
        await self.reply(message)
        return True

    async def has_role(self, role: str) -> bool:
        return False

    async def is_admin(self) -> bool:
        return True

    async def obstacles(self) -> Collection[Obstacle]:
        return ()

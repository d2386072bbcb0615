"""What goes back to whoever sent a request."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial

from bot.messages.structure import Box, Message
from bot.messages.words import Argument
from bot.ports import Responder
from bot.request.sent import Sent
from bot.service.pictures import Pictures


@dataclass
class Replies:
    """They wait in order until `send`, when the place's lock is free, so they hold nobody up."""

    _sent: Sent
    _responder: Responder
    _pictures: Pictures
    waiting: list[Callable[[], Awaitable[None]]] = field(default_factory=list)

    async def send(self) -> None:
        for reply in self.waiting:
            await reply()

    def notice(self, key: str, /, **arguments: Argument) -> None:
        message = Message(self._sent.words.lines(key, **arguments))
        self.waiting.append(partial(self._responder.notice, message))

    def show(self, message: Message, view: object = None, *, replacing: bool = False) -> None:
        async def send() -> None:
            way = self._responder.replace if replacing else self._responder.reply
            await way(await self._pictured(message, view))

        self.waiting.append(send)

    def confide(self, message: Message, view: object = None) -> None:
        """For the sender's eyes alone. It may arrive without its buttons."""

        async def send() -> None:
            if not await self._responder.confide(await self._pictured(message, view)):
                await self._responder.notice(Message(self._sent.words.lines("cannot-confide")))

        self.waiting.append(send)

    def ask(self, box: Box) -> None:
        self.waiting.append(partial(self._responder.ask, box))

    async def _pictured(self, message: Message, view: object) -> Message:
        words, platform = self._sent.words, self._sent.address.platform
        picture = await self._pictures.paint(lambda: view, words, platform) if view else None
        return replace(message, picture=picture)

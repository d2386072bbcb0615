"""A page that connected with `?acks=1`, and so says what has reached it.

It can tell a slow line from a dead one, because it is never left long without a frame.
"""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from aiohttp import web

from adapters.web.frames import Json, asked_in
from adapters.web.page import Page
from adapters.web.pieces import Pieces
from bot.messages.structure import Message
from bot.ports import Address, Inlet

# Seconds between pings. `line.js` gives up on a connection after a little over twice these.
WHILE_WORKING: Final = 1
WHILE_QUIET: Final = 5
_LONG: Final = 4096  # bytes; the page is warned of a longer frame, and waits longer for it


class AckingPage(Page):
    def __init__(
        self, device: str, language: str | None, origin: str, moved: Callable[[Page], None]
    ) -> None:
        super().__init__(device, language, origin, moved)
        self.is_working = False  # on something that it sent
        self.pongs = 0  # the number of the last ping that it answered
        self.mark: str | None = None  # of the question that it has, until that one's clock starts
        self.is_asked = False  # by that question
        self._owed: str | None = None  # the mark for which a `shown` is expected
        self._pings = 0
        self._timer: asyncio.TimerHandle | None = None
        self._pieces = Pieces()
        self._piece_ping = 0  # it follows the last piece of a picture to have been sent

    def ping(self) -> int:
        """Returns the ping's number. The pong will follow whatever the page has sent by then."""
        self._pings += 1
        self._queue({"is": "ping", "n": self._pings})
        self._ping_later()
        return self._pings

    def pong(self, n: int) -> bool:
        """Note a pong, and return whether it was waited for."""
        if not self.pongs < n <= self._pings:
            return False
        if self.pongs < self._piece_ping <= n:
            self._pieces.arrived()
        self.pongs = n
        self._next_piece()
        return True

    def was_given(self, mark: str) -> bool:
        """Whether it was sent that mark. True only once for each sending."""
        owed, self._owed = self._owed, None
        return owed == mark

    @contextmanager
    def working(self) -> Iterator[None]:
        self.is_working = True
        self._ping_later()
        try:
            yield
        finally:
            self.is_working = False
            self._ping_later()

    async def write(self, socket: web.WebSocketResponse, inlet: Inlet) -> None:
        self._timer = asyncio.get_running_loop().call_later(WHILE_WORKING, self.ping)
        try:
            await super().write(socket, inlet)
        finally:
            self._timer.cancel()
            self._timer = None

    async def _send(self, socket: web.WebSocketResponse, frame: Json) -> None:
        text = json.dumps(self._pieces.take_from(frame), ensure_ascii=False)
        content = text.encode(errors="replace")  # a name may hold half of a surrogate pair
        if len(content) > _LONG and frame["is"] != "picture":
            await socket.send_json({"is": "coming", "size": len(content)})
        await socket.send_str(content.decode())
        self._next_piece()

    async def _count_as_shown(self, inlet: Inlet, address: Address, mark: str) -> None:
        """Nothing to do: this page sends its own `shown`."""

    def _json(self, message: Message) -> Json:
        if message.mark:
            asked = asked_in(message)
            self.mark = self._owed = message.mark
            self.is_asked = not asked or self.user in asked
        return {**super()._json(message), "mark": message.mark}

    def _next_piece(self) -> None:
        if self.pongs >= self._piece_ping and (piece := self._pieces.next()):
            self._queue(piece)
            self._piece_ping = self.ping()

    def _ping_later(self) -> None:
        if self._timer:
            self._timer.cancel()
            wait = WHILE_WORKING if self.is_working else WHILE_QUIET
            self._timer = asyncio.get_running_loop().call_later(wait, self.ping)

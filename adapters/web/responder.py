"""Replies, which go only to the page that asked."""

from collections.abc import Collection
from typing import Final

from adapters.web.frames import box_json
from adapters.web.menu import BY_NAME
from adapters.web.page import Page
from bot.messages.button_data import Key
from bot.messages.structure import Box, Kind, Message
from bot.ports import Obstacle
from bot.ports.own_places import Way

# Most replies open over the game. These are needed while playing, so they go in its midst.
_SHOWN_AS: Final = {Kind.BOARD: "table", Kind.TIP: "tip", Kind.HINT: "tip"}


class PageResponder:
    free_taps = True
    button_bytes = 190  # a page may send back 200

    def __init__(self, page: Page, key: Key, *, admin: bool, quiet: bool = False) -> None:
        self._page = page
        self._admin = admin
        self._quiet = quiet  # only notices are shown
        command = BY_NAME.get(key.command)
        # Its first page and its file lead to an upload; the pages for one person don't.
        uploads = command and command.takes_file and key.text in ("", "csv")
        self._upload = key.command if uploads else None
        self._replied = False

    def acknowledge(self) -> None:
        pass

    async def notice(self, message: Message) -> None:
        self._page.say("notice", message)

    async def reply(self, message: Message) -> None:
        if not self._quiet:
            shown_as = _SHOWN_AS.get(message.kind, "sheet")
            self._page.say(shown_as, message, upload=self._upload, more=self._replied)
            self._replied = True

    replace = reply

    async def confide(self, message: Message) -> bool:
        await self.reply(message)
        return True

    async def ask(self, box: Box) -> None:
        self._page.tell("ask", box=box_json(box))

    def lead(self, way: Way) -> bool:
        """Only this page: a teacher's other one may be on the projector."""
        if way.place and way.place != self._page.address:
            self._page.go(way.place)
        return True

    async def is_admin(self) -> bool:
        return self._admin

    @property
    def runs_everything(self) -> bool:
        return self._admin and not (self._page.visitor and self._page.visitor.cover)

    async def has_role(self, role: str) -> bool:
        return False

    async def obstacles(self) -> Collection[Obstacle]:
        return ()

"""One person at a browser's page, in a room or a lesson. They go by that page alone."""

import asyncio
import time
from dataclasses import dataclass
from typing import Any, Final

from benchmarks.page import Json, Page
from benchmarks.party import ASKED_AGAIN, Party, Step, refuses, step_in
from bot.messages.button_data import link, read_key
from bot.ports import BROWSER, Address
from tests.adapters.web.device import text_of
from tests.support.player import COLOURS, Move

LEFT_OUT: Final = 45  # seconds without a turn, after which they suppose that they are sitting out


@dataclass(frozen=True)
class Shown:
    """A table's message, with what `Party` needs of a chat's post."""

    message: Json
    text: str
    new_clock: bool
    reply_to: None = None
    edits: int = 1  # it takes the place of the last, so it is never a repeat


class PageParty(Party):
    """`second` is the command that fills the room's second seat; None in a lesson."""

    def __init__(self, page: Page, community: str, second: str | None) -> None:
        self.page, self._community = page, community
        hello = page.last["hello"]
        super().__init__(None, [hello["name"]], second or "")
        self.only = hello["name"]
        self.in_lesson, self._is_host = second is None, hello["admin"]
        self._mark: str | None = None
        self._paused = False
        page.on_frame = self._hear_frame
        if "table" in page.last:
            self._hear_frame(page.last["table"])

    @property
    def lately(self) -> list[str]:
        message = self.page.last.get("table", {}).get("message")
        return [text_of(message)] if message else []

    async def keep_seat(self) -> None:
        """A turn may pass while their line is down, and then the table may pause or drop them."""
        while True:
            await asyncio.sleep(2)
            idle = time.time() - self.stepped_at > LEFT_OUT and self.step.move is None
            if self.page.is_open and (self._paused or idle):
                self.page.send("call", name="resume" if self._paused else "join")
                self._paused = False
                if idle:
                    await asyncio.sleep(LEFT_OUT / 3)

    def _hear_frame(self, frame: Json) -> None:
        match frame:
            case {"is": "table", "message": dict(message)}:
                text, mark = text_of(message), message.get("mark")
                self._paused = "⏸" in text
                new_clock = mark not in (None, self._mark) or not self.page.acknowledges
                self._mark = mark
                self.hear(Shown(message, text, new_clock))
            case {"is": "notice", "message": message} if self.pending:
                said, pending = text_of(message), self.pending
                if pending.event == self.page.working_on and refuses(said, pending.move):
                    pending.refused = said

    def _step_of(self, post: Any) -> Step | None:
        text, me = post.text, self.names[0]
        if "🏆" in text:
            return Step(Move(me, "/rematch") if self._is_host else None)
        if self.in_lesson and post.message["lesson"]:
            return None
        if post.message["lobby"]:
            full = sum(line[:1] in COLOURS for line in text.splitlines()) > 1
            if full:
                return Step(Move(me, "/begin") if self._is_host else None)
            return Step(self._second if self._is_host != (self._second.text == "/join") else None)
        step = step_in(text)
        if step.move:
            return step if step.move.name == me else Step(None)
        return Step(None) if "is thinking" in text else None

    def _starts_clock(self, post: Any) -> bool:
        return bool(post.new_clock) and ASKED_AGAIN in post.text

    def _person(self, name: str) -> Any:
        return self.page

    def _chat(self) -> tuple[Any, Address]:
        return self.page, Address(BROWSER, self._community)

    def _tap_roll(self, move: Move) -> Any:
        return self._type(move, True)

    def _type(self, move: Move, from_menu: bool) -> Any:
        """With the page's own button or box, where it has one."""
        message = self.post.message if self.post else {"buttons": [], "box": None}
        for button in (button for row in message["buttons"] for button in row):
            if (key := read_key(button["data"])) and key.typed == move.text:
                return self.page.send("press", data=button["data"])
        if not move.text.startswith("/"):
            return self.page.send("press", data=message["box"]["data"], text=move.text)
        name, _, text = move.text[1:].partition(" ")
        if text:
            return self.page.send("press", data=link(name, text))
        return self.page.send("call", name=name)

    def _has_picture(self, post: Any) -> bool:
        return bool(post.message["picture"])

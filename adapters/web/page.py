"""One open page, and what is on its way there. A slow page holds up nobody else."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from typing import Final

from aiohttp import web

from adapters.web.actions import Kept
from adapters.web.frames import Json, message_json
from adapters.web.layouts import Flattened
from adapters.web.menu import usable
from adapters.web.offers import offered
from bot.browser.access import Visitor
from bot.messages.structure import Message
from bot.ports import Address, Inlet, Person, StoreDown

MOST_WAITING: Final = 100  # frames; a page further behind than that is made to connect afresh
_STATE: Final = (
    "hello",
    "place",
    "table",
    "challenges",
    "rooms",
    "clock",
    "called",
    "gone",
)  # any other is a reply
_OWN: Final = "own-"  # begins the id of someone's private room


@dataclass(frozen=True)
class _Look:
    """A queued look at where things stand. It is taken in its turn, so undoes nothing newer."""

    address: Address
    only_challenges: bool = False


class Page:
    def __init__(
        self, device: str, language: str | None, origin: str, moved: Callable[["Page"], None]
    ) -> None:
        self.device = device
        self.language = language
        self.origin = origin
        self.visitor: Visitor | None = None
        self.address: Address | None = None  # None while it may see no table
        self.acting: Kept | None = None  # the action that is being carried out, if it has an id
        self.source = ""  # its address on the network
        # That address's share of the server, for each kind of work.
        self.share: Callable[[str], AbstractAsyncContextManager[None]] = lambda _: nullcontext()
        self.layouts = Flattened()
        self.called_by: str | None = None  # the hall's message, while a private room is told of it
        self.between_games: Callable[[], None] | None = None  # called once, when it has no board
        self._replies: list[Json] | None = None
        self._moved = moved
        self._shown: str | None = None  # the id of the message that it shows, if that is known
        self._outbox: asyncio.Queue[Json | _Look | None] = asyncio.Queue()
        self._has_cards = False  # of challenges
        self._challenge_shown = False  # in place of a table
        self._look_waiting = False

    @property
    def user(self) -> str | None:
        return self.visitor.sender.id if self.visitor and self.visitor.sender else None

    def tell(self, kind: str, /, **facts: object) -> None:
        frame = {"is": kind, **facts}
        if self._replies is not None and kind not in _STATE:
            self._replies.append(frame)
        self._queue(frame)

    @contextmanager
    def noting(self, replies: list[Json]) -> Iterator[None]:
        self._replies = replies
        try:
            yield
        finally:
            self._replies = None

    @contextmanager
    def working(self) -> Iterator[None]:
        """While it waits for us."""
        yield

    def say(self, kind: str, message: Message, /, **facts: object) -> None:
        self.tell(kind, message=self._json(message), **facts)

    def show(self, message: Message, id: str) -> None:
        self._shown, self._challenge_shown = id, False
        self.say("table", message)

    def edit(self, message: Message, id: str) -> None:
        """A lobby's last word comes after the game's first, and must not take its place."""
        if self._shown == id or message.buttons:
            self.show(message, id)
        elif self._shown is None:
            self.refresh()

    def go(self, address: Address | None) -> None:
        self.address, self.called_by = address, None
        if address:
            self.tell("place", name=room_name(address), **{"own": True} if is_own(address) else {})
            self.refresh()
        self._moved(self)

    def refresh(self) -> None:
        self._shown = None
        if self.address:
            self._queue(_Look(self.address))

    def refresh_challenges(self) -> None:
        if self.address and not self._look_waiting:
            self._look_waiting = True
            self._queue(_Look(self.address, only_challenges=True))

    def close(self) -> None:
        """Once what is waiting has gone."""
        self._outbox.put_nowait(None)

    async def write(self, socket: web.WebSocketResponse, inlet: Inlet) -> None:
        """Until it is closed, or fails; then the page connects again and sees how things stand."""
        with suppress(ConnectionError, StoreDown):
            while (item := await self._outbox.get()) is not None:
                for frame in await self._look(inlet, item) if isinstance(item, _Look) else [item]:
                    await self._send(socket, await self.layouts.resolve(frame))
                    if self.between_games and _is_boardless(frame):
                        call, self.between_games = self.between_games, None
                        call()

    async def _look(self, inlet: Inlet, look: _Look) -> list[Json]:
        frames: list[Json] = []
        self._look_waiting &= not look.only_challenges
        async with self.share("showing"):
            found = await inlet.showing(look.address) or Message(())
        if found.beside or self._has_cards:
            cards = [self._json(replace(each, picture=None)) for each in found.beside]
            frames.append({"is": "challenges", "messages": cards})
        if not look.only_challenges or found.is_challenge or self._challenge_shown:
            frames.append({"is": "table", "message": self._json(found) if found.lines else None})
            if found.mark:
                await self._count_as_shown(inlet, look.address, found.mark)
        self._has_cards, self._challenge_shown = bool(found.beside), found.is_challenge
        return frames

    async def _send(self, socket: web.WebSocketResponse, frame: Json) -> None:
        await socket.send_json(frame)

    async def _count_as_shown(self, inlet: Inlet, address: Address, mark: str) -> None:
        """A page without acks never sends `shown`, so sending counts as showing."""
        if self.user:
            await inlet.shown(address, self.user, mark, time.time(), 0)

    def _json(self, message: Message) -> Json:
        visitor, own = self.visitor, bool(self.address and is_own(self.address))
        if visitor:
            theirs = usable(admin=visitor.admin, in_class=visitor.in_class, in_own_room=own)
            message = offered(message, visitor.words, theirs)
        return message_json(message, self.user, admin=bool(visitor and visitor.admin))

    def _queue(self, item: Json | _Look) -> None:
        if self._outbox.qsize() < MOST_WAITING:
            self._outbox.put_nowait(item)
        elif self._outbox.qsize() == MOST_WAITING:
            self.close()


def _is_boardless(frame: Json) -> bool:
    return frame["is"] == "table" and not (frame["message"] or {}).get("picture")


def own_room(hall: Address, person: Person) -> Address:
    return replace(hall, place=f"{_OWN}{person.id}")


def is_own(address: Address) -> bool:
    """Only its player's pages are ever put there."""
    return address.place.startswith(_OWN)


def room_name(address: Address) -> str:
    """A lesson's room has its name in its id, after what makes it unique. The hall has none."""
    return address.place.partition(" ")[2]

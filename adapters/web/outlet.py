"""The open pages, as the bot's Outlet, with Rooms, OwnPlaces and Listening."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Final
from weakref import WeakValueDictionary

from adapters.web.acking_page import AckingPage
from adapters.web.frames import asked_in
from adapters.web.page import Page, is_own, own_room, room_name
from bot.browser.access import is_class
from bot.messages.structure import Kind, Message
from bot.ports import Address, Person, Receipt, TryLater
from bot.ports.own_places import Way

# In seconds.
COMING_BACK: Final = 8  # after a start, for pages to connect again
PATIENCE: Final = 15  # before a timeout, for a player's line to come back
STRAGGLING: Final = 5  # and for any other device of those who are asked, once one has been heard


class WebOutlet:
    def __init__(self) -> None:
        self._pages: dict[str, set[Page]] = {}  # by community
        # Of a community's pages, for as long as anyone is waiting for it.
        self._news: WeakValueDictionary[str, asyncio.Event] = WeakValueDictionary()
        self._closed = False
        self._patient_until = asyncio.get_running_loop().time() + COMING_BACK
        self._listed: dict[Page, list[str]] = {}  # the rooms that each teacher has been told of

    def add(self, community: str, page: Page) -> None:
        self._pages.setdefault(community, set()).add(page)

    def remove(self, community: str, page: Page) -> None:
        self._listed.pop(page, None)
        self._pages[community].discard(page)
        if not self._pages[community]:
            del self._pages[community]
        self._wake(community)

    def pages_in(self, community: str) -> list[Page]:
        return list(self._pages.get(community, ()))

    def rooms_in(self, community: str) -> list[Address]:
        """Those of a lesson that someone is in."""
        found = {p.address for p in self.pages_in(community) if p.address and p.address.place}
        found = {room for room in found if not is_own(room)}
        return sorted(found, key=lambda room: (len(room.place), room_name(room)))

    def moved(self, page: Page) -> None:
        if page.address:
            self.heard(page)
            rooms = self.rooms_in(page.address.community)
            places = [room.place for room in rooms]
            for each in self.pages_in(page.address.community):
                if each.visitor and each.visitor.admin and self._listed.get(each, []) != places:
                    self._listed[each] = places
                    each.tell("rooms", rooms=[[r.place, room_name(r)] for r in rooms])

    def heard(self, page: Page) -> None:
        if page.address:
            self._wake(page.address.community)

    def start_countdowns(self, address: Address, mark: str, age: float) -> None:
        """Until the player has seen a question, the others' pages hold its countdown still."""
        for page in self._at(address):
            if isinstance(page, AckingPage) and page.mark == mark:
                page.mark = None
                page.tell("clock", mark=mark, age=age)

    def stop_waiting(self) -> None:
        """Wait no longer for pages that are not connected."""
        self._patient_until = 0
        for community in list(self._news):
            self._wake(community)

    def close(self) -> None:
        self._closed = True
        self.stop_waiting()

    def serves(self, address: Address) -> bool:
        return True

    async def ready(self, address: Address) -> None:
        """After a restart, a question's clock does not start before its page is back."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._patient_until):
                while self._patient_until and not self._at(address):
                    await self._news_of(address)

    async def send(self, address: Address, message: Message, key: str) -> Receipt:
        self._call_back(address, message, key, new=True)
        if message.is_challenge:
            await self.edit(address, key, message)
            return Receipt(key)
        pages, asked = self._at(address), asked_in(message)
        for page in pages:
            page.show(message, key)
        players = (page for page in pages if not asked or page.user in asked)
        never_says = any(not isinstance(page, AckingPage) for page in players)
        if message.mark and never_says:
            self.start_countdowns(address, message.mark, 0)
        return Receipt(key, shown=never_says or not message.mark)

    async def caught_up(self, address: Address, users: Collection[str]) -> bool:
        """A page's frames are dealt with in order, so its pong follows any move that it sent."""
        pings: dict[Page, int] = {}
        pages: list[Page] = []
        heard: set[str] = set()  # devices, since a page that comes back leaves a dead one behind
        loop = asyncio.get_running_loop()
        end = loop.time() + PATIENCE
        with suppress(TimeoutError):
            while not self._closed:
                pages = [page for page in self.pages_in(address.community) if page.user in users]
                heard |= {page.device for page in pages if _has_answered(page, pings)}
                if all(page.device in heard for page in pages) and (
                    heard or not self._patient_until
                ):
                    return bool(heard)
                end = min(end, loop.time() + STRAGGLING) if heard else end
                async with asyncio.timeout_at(end):
                    await self._news_of(address)
        unheard = (page for page in pages if page.device not in heard)
        if self._closed or any(isinstance(p, AckingPage) and p.is_working for p in unheard):
            raise TryLater
        return bool(heard)

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        self._call_back(address, message, message_id, new=False)
        for page in self._at(address):
            if message.is_challenge:  # whose place on the page depends on what else is there
                page.refresh_challenges()
            else:
                page.edit(message, message_id)

    async def own_place(
        self, hall: Address, person: Person, last: Address | None, code: str
    ) -> Way:
        return Way(own_room(hall, person))

    def is_private(self, address: Address) -> bool:
        return False

    async def can_open(self, hall: Address) -> bool:
        return is_class(hall) and not hall.place

    async def open_room(self, hall: Address, name: str) -> Address:
        return replace(hall, place=f"{secrets.token_hex(4)} {name}")

    async def usher(self, room: Address, users: Collection[str]) -> None:
        for page in self.pages_in(room.community):
            if page.user in users and page.address != room:
                page.go(room)

    def _call_back(self, hall: Address, message: Message, id: str, *, new: bool) -> None:
        """Whoever is in a private room hears that a lesson or sprint has opened, and has ended."""
        opens = new and message.kind is Kind.LESSON_LOBBY
        if hall.place or (message.kind in (Kind.LESSON_LOBBY, Kind.LESSON) and not opens):
            return
        for page in self.pages_in(hall.community):
            if opens and page.address and is_own(page.address):
                page.called_by = id
                page.tell("called", to="sprint" if message.is_challenge else "lesson")
            elif page.called_by == id:
                page.called_by = None
                page.tell("called", to=None)

    def _at(self, address: Address) -> list[Page]:
        return [page for page in self.pages_in(address.community) if page.address == address]

    async def _news_of(self, address: Address) -> None:
        news = self._news.setdefault(address.community, asyncio.Event())
        await news.wait()

    def _wake(self, community: str) -> None:
        if news := self._news.pop(community, None):
            news.set()


def _has_answered(page: Page, pings: dict[Page, int]) -> bool:
    """It is pinged if it has not been. One that cannot answer is taken to have."""
    if not isinstance(page, AckingPage):
        return True
    if page not in pings:
        pings[page] = page.ping()
    return page.pongs >= pings[page]

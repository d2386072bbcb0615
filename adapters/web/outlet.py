"""The open pages, as the bot's Outlet and its Rooms."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from typing import Final

from adapters.web.page import Page, room_name
from bot.browser.access import is_class
from bot.messages.structure import Message
from bot.ports import Address, Receipt

COMING_BACK: Final = 8  # seconds after a start in which pages are expected to connect again


class WebOutlet:
    def __init__(self) -> None:
        self._pages: dict[str, set[Page]] = {}  # by community
        self._arrival = asyncio.Event()
        self._patient_until = asyncio.get_running_loop().time() + COMING_BACK
        self._listed: dict[Page, list[str]] = {}  # the rooms that each teacher has been told of

    def add(self, community: str, page: Page) -> None:
        self._pages.setdefault(community, set()).add(page)

    def remove(self, community: str, page: Page) -> None:
        self._listed.pop(page, None)
        self._pages[community].discard(page)
        if not self._pages[community]:
            del self._pages[community]

    def pages_in(self, community: str) -> list[Page]:
        return list(self._pages.get(community, ()))

    def rooms_in(self, community: str) -> list[Address]:
        """Those of a lesson that someone is in."""
        found = {p.address for p in self.pages_in(community) if p.address and p.address.place}
        return sorted(found, key=lambda room: (len(room.place), room_name(room)))

    def moved(self, page: Page) -> None:
        self._wake()
        if page.address:
            rooms = self.rooms_in(page.address.community)
            places = [room.place for room in rooms]
            for each in self.pages_in(page.address.community):
                if each.visitor and each.visitor.admin and self._listed.get(each, []) != places:
                    self._listed[each] = places
                    each.tell("rooms", rooms=[[r.place, room_name(r)] for r in rooms])

    def stop_waiting(self) -> None:
        self._patient_until = 0
        self._wake()

    def serves(self, address: Address) -> bool:
        return True

    async def ready(self, address: Address) -> None:
        """After a restart, a question's clock does not start before its page is back."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._patient_until):
                while self._patient_until and not self._at(address):
                    await self._arrival.wait()

    async def send(self, address: Address, message: Message, key: str) -> Receipt:
        for page in self._at(address):
            page.show(message, key)
        return Receipt(key)

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        for page in self._at(address):
            page.edit(message, message_id)

    async def can_open(self, hall: Address) -> bool:
        return is_class(hall) and not hall.place

    async def open_room(self, hall: Address, name: str) -> Address:
        return replace(hall, place=f"{secrets.token_hex(4)} {name}")

    async def usher(self, room: Address, users: Collection[str]) -> None:
        for page in self.pages_in(room.community):
            if page.user in users and page.address != room:
                page.go(room)

    def _at(self, address: Address) -> list[Page]:
        return [page for page in self.pages_in(address.community) if page.address == address]

    def _wake(self) -> None:
        self._arrival.set()
        self._arrival = asyncio.Event()

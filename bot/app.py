"""The bot, as the adapters and the command line see it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from typing import Final

from bot import screens
from bot.commands.request import Memory, Request
from bot.commands.router import route
from bot.core.refusal import Refusal
from bot.lessons.lessons import Lessons
from bot.messages.structure import Message
from bot.messages.words import ENGLISH, Words, language_for, words_for
from bot.ports import Address, Incoming, Outlet, Painter, Responder, Said
from bot.ports.clock import Clock, RealClock
from bot.ports.store import Store, StoreDown
from bot.service.repeats import Ration, Repeats
from bot.service.retention import KEEP_DAYS
from bot.service.runtime import House

log = logging.getLogger("sumhill")

_START_UP: Final = 10  # seconds that an event waits for the platform's tables to be taken up
BURST: Final = 30  # requests at once from one account, its moves and chatter not counted
COUNTERS: Final = (
    *("requests", "moves", "refusals", "floods_ignored", "announcements"),
    *("sends_put_off", "sends_failed", "pictures_failed", "store_failures", "bugs"),
)


class Bot:
    def __init__(
        self,
        store: Store,
        painter: Painter,
        clock: Clock | None = None,
        *,
        keep_days: int = KEEP_DAYS,
    ) -> None:
        self._house = House(store, painter, clock or RealClock(), keep_days)
        self._lessons = Lessons(self._house)
        self._house.tenants.append(self._lessons)
        self._repeats = Repeats()
        self._requests = Ration(BURST, every=1)
        self._memory = Memory()

    async def handle(self, incoming: Incoming, responder: Responder) -> None:
        house, address, content = self._house, incoming.address, incoming.content
        surveyed = house.surveyed[address.platform]
        overheard = isinstance(content, Said) and not content.to_bot
        if overheard and surveyed.is_set() and house.directory.table_at(address) is None:
            return
        if self._repeats.is_repeat((address.platform, incoming.id)):
            return
        request = Request(house, self._lessons, self._memory, incoming, responder)
        if not self._requests.admit(request.account, request.now):
            house.counts["floods_ignored"] += 1
            return
        if not request.wants_box:
            responder.acknowledge()
        try:
            await self._serve(request, surveyed)
            if request.free:
                self._requests.refund(request.account)
            await request.respond()
        except Exception:
            house.counts["bugs"] += 1
            log.exception("A reply could not be made")

    async def _serve(self, request: Request, surveyed: asyncio.Event) -> None:
        house = self._house
        try:
            if not surveyed.is_set():
                await asyncio.wait_for(surveyed.wait(), _START_UP)
            if request.wants_box:  # it changes nothing, and a box must open at once
                await route(request)
            else:
                async with house.places[request.address]:
                    await route(request)
        except (StoreDown, TimeoutError) as error:
            log.warning("A request was refused: the database failed (%s)", error)
            if table := house.directory.table_at(request.address):
                house.stumbled(table)
            request.apologise(Refusal("store-down"))
        except Exception:
            house.counts["bugs"] += 1
            log.exception("A request failed (/%s)", request.command_for_log)
            request.apologise(Refusal("bug"))

    async def connected(self, platform: str, outlet: Outlet) -> None:
        await self._house.connect(platform, outlet)

    def disconnected(self, platform: str) -> None:
        self._house.disconnect(platform)

    async def words(self, address: Address, suggested: str | None = None) -> Words:
        chats = self._house.chats
        try:
            return await chats.words((await chats.place(address)).community, suggested)
        except StoreDown:
            return words_for(language_for(suggested or ENGLISH))

    async def showing(self, address: Address) -> Message | None:
        place = await self._house.chats.place(address)
        return await screens.showing(self._house, self._lessons, place)

    async def room_of(self, hall: Address, user: str) -> Address | None:
        return await self._lessons.room_of(hall, user)

    def screen(self, code: str) -> AsyncIterator[Message]:
        return screens.screen(self._house, self._lessons, code)

    @property
    def web_url(self) -> str | None:
        """Where the browser pages are, with no trailing slash; None if they are off."""
        return self._house.web_url

    @web_url.setter
    def web_url(self, url: str | None) -> None:
        self._house.web_url = url

    async def drained(self, platform: str) -> None:
        await self._house.drain(platform)

    def let_go(self, platform: str) -> None:
        self._house.let_go(platform)

    async def erase(self, platform: str, user: str) -> None:
        await self._house.keeper.erase_account(platform, user)

    async def moved(self, platform: str, community: str, to: str) -> None:
        await self._house.move(platform, community, to)

    async def removed(self, platform: str, community: str, place: str | None = None) -> None:
        try:
            await self._house.abandon(platform, community, place)
        except StoreDown as error:
            log.warning("A table whose chat has gone stays open until it next posts (%s)", error)

    async def settled(self) -> None:
        """Wait until everything that can be announced now has been."""
        await self._house.tasks.settled()

    async def close(self) -> None:
        await self._house.close()

    def platforms(self) -> list[str]:
        """Those that are connected."""
        return self._house.platforms()

    def figures(self) -> Mapping[str, int]:
        """Counters, whose names end in `_total`, and gauges."""
        house = self._house
        counters = {f"{name}_total": house.counts[name] for name in COUNTERS}
        return {**counters, "tables_open": len(house.directory), "chats_owed": len(house.announcer)}

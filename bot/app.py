"""The bot, as the adapters and the command line see it."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Final

from bot import screens
from bot.browser.access import Access
from bot.browser.classes import Classes
from bot.browser.teachers import Teachers
from bot.challenges.challenges import Challenges
from bot.commands.command import DECLARED, wants_box
from bot.commands.learning import hello
from bot.core.refusal import Refusal
from bot.core.table.actions import Shown
from bot.games.scene import mark_of
from bot.lessons.lessons import Lessons
from bot.messages.structure import Message
from bot.messages.words import ENGLISH, Words, language_for, words_for
from bot.ports import TERMINAL, Address, Incoming, Outlet, Painter, Responder, Said, StoreDown
from bot.ports.clock import Clock, RealClock, steady
from bot.ports.records import DAY
from bot.ports.store import Gone, Store
from bot.rate_limits import Ration, Windows
from bot.request import Memory, Request
from bot.router import apologise, may_be_move, route
from bot.service.chats import GREETED
from bot.service.retention import KEEP_DAYS
from bot.service.runtime import Runtime
from bot.tasks import log

_START_UP: Final = 10  # seconds that an event waits for the platform's tables to be taken up
BURST: Final = 30  # requests at once from one account, its moves and chatter not counted
COUNTERS: Final = (
    *("requests", "moves", "refusals", "floods_ignored", "announcements"),
    *("sends_put_off", "sends_failed", "pictures_failed", "store_failures", "bugs"),
)


class Bot:
    """The `Inlet` that adapters call. It stores each move once, and before it is announced."""

    def __init__(
        self,
        store: Store,
        painter: Painter,
        clock: Clock | None = None,
        *,
        keep_days: int = KEEP_DAYS,
    ) -> None:
        self._runtime = Runtime(store, painter, clock or RealClock(), keep_days)
        self._lessons = Lessons(self._runtime)
        self._challenges = Challenges(self._runtime)
        self._runtime.features += [self._lessons, self._challenges]
        # The database is what stops a move counting twice; this also saves repeating a reply.
        self._events = Windows(1, DAY, steady(self._runtime.clock))
        self._requests = Ration(BURST, every=1)
        self._memory = Memory()
        self.access = Access(self, store, self._runtime.clock)
        self.teachers = Teachers(self._runtime)
        self.classes = Classes(store, self._runtime.clock)
        self.classes.changed = self._lessons.redraw

    async def handle(self, incoming: Incoming, responder: Responder) -> None:
        runtime, address, content = self._runtime, incoming.address, incoming.content
        taken_up = runtime.taken_up[address.platform]
        overheard = isinstance(content, Said) and not content.to_bot
        if overheard and taken_up.is_set() and runtime.directory.table_at(address) is None:
            return
        event, dealt_with = (address.platform, incoming.id), False
        if self._events.take(event):
            try:
                request = Request(runtime, self._lessons, self._memory, incoming, responder)
                request.challenges = self._challenges
                dealt_with = await self._deal_with(request)
            finally:
                if not dealt_with:  # so it is heard if it comes again
                    self._events.forget(event)

    async def _deal_with(self, request: Request) -> bool:
        runtime, served = self._runtime, False
        runtime.stalls.look()
        is_operator = request.address.platform == TERMINAL  # a pipe may send as fast as it likes
        admitted = is_operator or self._requests.admit(request.account, request.now)
        request.flooding = not admitted
        if request.flooding and not may_be_move(request):
            runtime.counts["floods_ignored"] += 1
            return False
        if not wants_box(request):
            request.responder.acknowledge()
        try:
            served = await self._serve(request)
            if admitted and request.free:
                self._requests.refund(request.account)
            await request.replies.send()
        except Exception:
            runtime.counts["bugs"] += 1
            log.exception("A reply could not be made")
        return served

    async def _serve(self, request: Request) -> bool:
        """False if the database kept it from being served."""
        runtime = self._runtime
        taken_up = runtime.taken_up[request.address.platform]
        try:
            if not taken_up.is_set():
                await asyncio.wait_for(taken_up.wait(), _START_UP)
            if wants_box(request):  # it changes nothing, and a box must open at once
                await route(request)
            else:
                async with runtime.places[request.address]:
                    await route(request)
        except (StoreDown, TimeoutError) as error:
            why = error if isinstance(error, StoreDown) else "its tables are not loaded"
            log.warning("A request was refused: the database failed (%s)", why)
            if table := runtime.directory.table_at(request.address):
                runtime.store_failed(table)
            apologise(request, Refusal("store-down"))
            return False
        except Exception:
            runtime.counts["bugs"] += 1
            name = request.key.command  # never logged if it is only what someone typed
            log.exception("A request failed (/%s)", name if name in DECLARED else "?")
            apologise(request, Refusal("bug"))
        return True

    async def connected(self, platform: str, outlet: Outlet) -> None:
        await self._runtime.connect(platform, outlet)

    def disconnected(self, platform: str) -> None:
        self._runtime.disconnect(platform)

    async def shown(self, address: Address, user: str, mark: str, stamp: float, age: float) -> None:
        runtime, now = self._runtime, self._runtime.clock.now()
        async with runtime.places[address]:
            if (table := self.table_at(address)) is None:
                return
            try:
                loaded = await runtime.tables.get(table)
                place, serial = loaded.place_at(address), loaded.table.countdown.serial
                if place and user in loaded.asked_at(place) and mark == mark_of(table, serial):
                    await runtime.tables.act(table, Shown(serial, place, stamp, age), now)
            except StoreDown:
                runtime.store_failed(table)
            except Refusal:  # it has been erased
                pass

    async def words(self, address: Address, suggested: str | None = None) -> Words:
        chats = self._runtime.chats
        try:
            return await chats.words((await chats.place(address)).community, suggested)
        except StoreDown:
            return words_for(language_for(suggested or ENGLISH))

    async def greeting(self, address: Address, suggested: str | None = None) -> Message | None:
        chats = self._runtime.chats
        with suppress(StoreDown, Gone):
            async with self._runtime.places[replace(address, place="")]:
                community = (await chats.place(address)).community
                if GREETED not in await chats.options(community):
                    await chats.choose(community, {GREETED: "yes"})
                    return hello(await chats.words(community, suggested))
        return None

    async def showing(self, address: Address) -> Message | None:
        place = await self._runtime.chats.place(address)
        return await screens.showing(self._runtime, self._lessons, place, self._challenges)

    async def room_of(self, hall: Address, user: str) -> Address | None:
        if self._lessons.around(hall):
            return await self._lessons.room_of(hall, user)
        return await screens.own_room(self._runtime, self._challenges, hall, user)

    def screen(self, code: str, *, for_page: bool = False) -> AsyncIterator[Message]:
        return screens.screen(
            self._runtime, self._lessons, code, self._challenges, for_page=for_page
        )

    async def screen_address(self, code: str) -> Address | None:
        opened = await self._runtime.store.redeem(screens.SCREEN, code, self._runtime.clock.now())
        return opened.place.address if opened else None

    def table_at(self, address: Address) -> int | None:
        return self._runtime.directory.table_at(address)

    @property
    def web_url(self) -> str | None:
        """Where the browser pages are, with no trailing slash; None if they are off."""
        return self._runtime.web_url

    @web_url.setter
    def web_url(self, url: str | None) -> None:
        self._runtime.web_url = url

    async def drained(self, platform: str) -> None:
        await self._runtime.drain(platform)

    def let_go(self, platform: str) -> None:
        self._runtime.let_go(platform)

    async def renamed(self, community: int, user: str) -> None:
        """By someone else, so their table has not heard the new name from them."""
        if person := await self._runtime.store.member(community, user):
            await self._runtime.tables.evict_people([person.id])

    async def erase(self, platform: str, user: str) -> None:
        await self._runtime.retention.erase_account(platform, user)

    async def moved(self, platform: str, community: str, to: str) -> None:
        await self._runtime.readdress(platform, community, to)
        await self._challenges.moved(platform, community, to)

    async def removed(self, platform: str, community: str, place: str | None = None) -> None:
        try:
            await self._runtime.abandon(platform, community, place)
        except StoreDown as error:
            log.warning("A table whose chat has gone stays open until it next posts (%s)", error)

    async def settled(self) -> None:
        """Wait until everything that can be announced now has been."""
        await self._runtime.tasks.settled()

    async def close(self) -> None:
        await self._runtime.close()

    def platforms(self) -> list[str]:
        """Those that are connected."""
        return self._runtime.platforms()

    def figures(self) -> Mapping[str, int]:
        """Counters, whose names end in `_total`, and gauges."""
        runtime = self._runtime
        counters = {f"{name}_total": runtime.counts[name] for name in COUNTERS}
        gauges = {"tables_open": len(runtime.directory), "chats_owed": len(runtime.announcer)}
        return counters | gauges

"""The bot among its chats: what can be done to it, and its restarts."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from random import Random
from typing import Final

from benchmarks.walk.chats import Member, some_chats
from benchmarks.walk.disk import Connection, Disk, StoredTable
from benchmarks.walk.platforms import OUTLETS, Network, Responder, Sent, named
from benchmarks.walk.process import Clock, Process
from bot.app import Bot
from bot.messages.structure import Picture
from bot.messages.words import Words
from bot.ports import Address, Called, Incoming, Pressed, Said, StoreDown
from storage.store import SqlStore

LONGEST_STEP: Final = 600  # seconds, after which the bot should have come to rest
_SERVING: Final = ContextVar[Sent | None]("serving", default=None)


def sketch(view: object, words: Words) -> Picture:
    """Whatever the picture would have shown, as text that can be searched for names."""
    return Picture(repr(view).encode(), type(view).__name__)


class World:
    def __init__(self, chance: Random, clock: Clock, disk: Disk, counts: Counter[str]) -> None:
        self.chance, self.clock, self.disk, self.counts = chance, clock, disk, counts
        self.trace: list[str] = []
        self.chats = some_chats(chance)
        self.platforms = sorted({chat.platform for chat in self.chats})
        self.network = Network(self.chats, clock, chance, counts, self.note)
        self.network.failing = chance.choice([0, 0.01, 0.03, 0.08])
        self.store_failing = chance.choice([0, 0, 0.004])
        # Some lives are long, as a restart would hide what goes wrong in the bot's memory.
        self.crashing = chance.choice([0.01, 0.2, 0.5, 0.7, 0.9, 0.9])
        self.watchers: list[Callable[[StoredTable], None]] = []  # of every stored change
        self.sent: list[Sent] = []  # in this step
        self.deaf: set[str] = set()  # platforms
        self.disturbed = -1.0  # when the store, the clock or a connection last misbehaved
        self.jumped = -1.0  # when the wall clock was last moved
        self._events = 0
        self._boot()

    def note(self, line: str) -> None:
        self.trace.append(f"{self.clock.elapsed:10.2f} {line}")

    def send(
        self, member: Member, address: Address, content: Said | Called | Pressed, after: float = 0
    ) -> Sent:
        self._events += 1
        stamp = self.network.stamp() + after
        incoming = Incoming(
            str(self._events), address, member.sender, content, stamp, member.chat.language
        )
        sent = Sent(member, incoming)
        if address.platform not in self.deaf:
            self.deliver(sent, after)
        return sent

    def deliver(self, sent: Sent, after: float = 0) -> None:
        async def handle(bot: Bot) -> None:
            _SERVING.set(sent)
            sent.began = self.clock.elapsed
            await bot.handle(sent.incoming, Responder(self.network, self.process, sent))
            sent.ended = True

        member, incoming = sent.member, sent.incoming
        self.sent.append(sent)
        who = f"{member.tag} ({member.role}, {member.user}) at {named(incoming.address)}"
        self.tell(f"{who}{', again' * sent.again}: {incoming.content!r:.300}", handle, after)

    def tell(self, what: str, call: Callable[[Bot], Awaitable[object]], after: float = 0) -> None:
        """Call the bot as an adapter would."""

        async def later() -> None:
            await asyncio.sleep(after)
            self.note(what)
            with suppress(StoreDown):
                await call(self.bot)

        self.process.start(later())

    def connect(self, platform: str, after: float = 0) -> None:
        self.deaf.discard(platform)
        outlet = self._outlets[platform]
        self.tell(f"{platform} connects", lambda bot: bot.connected(platform, outlet), after)

    def disturb(self, what: str) -> None:
        self.note(what)
        self.disturbed = self.clock.elapsed

    def calm_for(self, *addresses: Address) -> float:
        """Seconds since a fault that this life of the bot may still be getting over."""
        if any(address.platform in self.deaf for address in addresses):
            return 0
        last = max(self.disturbed, *(self.network.troubled.get(a, -1) for a in addresses))
        return self.clock.elapsed - last if last >= self.process.born else float("inf")

    def may_crash(self, share: float = 1) -> None:
        if self.process.fuse is None and self.chance.random() < self.crashing * share:
            self.process.fuse = self.chance.randrange(self.chance.choice([4, 8, 16]))

    def wait(self, seconds: float) -> None:
        self.process.run(seconds)

    def settle(self) -> bool:
        """Run until the bot is at rest, through any crashes. False if it never is."""
        while True:
            self.process.run(LONGEST_STEP, self.process.at_rest)
            if not self.process.died:
                return self.process.at_rest()
            self._restart()

    def _restart(self) -> None:
        self.note(f"CRASH {self.process.died}")
        self.process.discard()
        self._look()
        self.clock.elapsed += self.chance.choices([0.5, 4, 60, 3600], [60, 35, 4, 0.3])[0]
        cut_off, self.sent = [sent for sent in self.sent if not sent.ended], []
        self._boot()
        for sent in cut_off:
            if self.chance.random() < 0.8:
                sent.again = sent.began is not None
                self.deliver(sent, self.chance.random() * 0.5)
        self.may_crash(0.4)

    def _boot(self) -> None:
        self.process = Process(self.clock, self.chance, self.counts)
        store = SqlStore(Connection(self.process, self.disk, self._store_may_fail, self._written))
        self.bot = Bot(store, sketch, self.clock)
        self.bot.web_url = "http://sumhill.invalid"
        self._outlets = {
            platform: OUTLETS[platform](self.network, self.process, self.bot)
            for platform in self.platforms
        }
        for platform in self.platforms:
            self.connect(platform, self.chance.random() * 0.2)

    def _store_may_fail(self) -> None:
        if self.chance.random() < self.store_failing:
            self.counts["fault StoreDown"] += 1
            self.disturb("  StoreDown")
            raise StoreDown("the walk refused it")

    def _written(self) -> None:
        if sent := _SERVING.get():
            sent.wrote = True
        self._look()

    def _look(self) -> None:
        for stored in self.disk.changed_tables():
            for watcher in self.watchers:
                watcher(stored)

"""Outlets and responders that fail in every way that the ports allow."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from random import Random
from typing import Final

from benchmarks.walk.chats import DISCORD, TEACHERS_ROLE, TELEGRAM, Chat, Member, Role
from benchmarks.walk.process import EPOCH, Clock, Process
from bot import ports
from bot.messages.structure import Box, Message
from bot.ports import BROWSER, Address, Incoming, Inlet, Obstacle, Receipt, Undelivered

_TRIP: Final = 0.3  # seconds, at most, to a platform or back
_FAULTS: Final = (*[ports.TryLater] * 6, *[ports.NotAllowed] * 2, ports.PlaceGone, Undelivered)
INJECTED: Final = "the walk refused it"


@dataclass(eq=False)
class Sent:
    """One thing that someone sent, and what came of it."""

    member: Member
    incoming: Incoming
    replies: list[Message] = field(default_factory=list)
    box: Box | None = None
    began: float | None = None
    ended: bool = False
    wrote: bool = False  # to the database
    again: bool = False  # the platform has delivered it before


@dataclass(frozen=True)
class Seen:
    address: Address
    message: Message
    how: str  # the name of the port's method
    by: Member | None = None  # if it is a reply
    key: str = ""


@dataclass
class Network:
    """All that is outside the bot, and so outlives a crash. Times are in `Clock.elapsed`."""

    chats: list[Chat]
    clock: Clock
    chance: Random
    counts: Counter[str]
    note: Callable[[str], None]
    failing: float = 0  # the share of calls that fail
    seen: list[Seen] = field(default_factory=list)
    posts: defaultdict[Address, list[Message]] = field(default_factory=lambda: defaultdict(list))
    room_names: list[str] = field(default_factory=list)
    posted: dict[Address, float] = field(default_factory=dict)  # when it last had a post or an edit
    troubled: dict[Address, float] = field(default_factory=dict)  # when a call there last failed
    refused: dict[Address, float] = field(default_factory=dict)  # and not with `TryLater`
    _spells: dict[Address, tuple[float, type[Undelivered]]] = field(default_factory=dict)

    def chat_at(self, address: Address) -> Chat:
        return next(chat for chat in self.chats if chat.holds(address))

    def stamp(self) -> float:
        """By a platform's clock, or a page's, which is wrong but never jumps."""
        return EPOCH + self.clock.elapsed - 100

    def show(self, seen: Seen) -> None:
        self.seen.append(seen)
        self.note(f"  {seen.how} {named(seen.address)}: {seen.message.text!r}")

    def is_unlucky(self, times: float = 1) -> bool:
        return self.chance.random() < self.failing * times

    def may_fail(self, address: Address) -> None:
        """A fault may last for a while."""
        until, fault = self._spells.get(address, (0, Undelivered))
        if not self.failing or self.clock.elapsed >= until:
            if not self.is_unlucky():
                return
            fault = self.chance.choice(_FAULTS)
            self._spells[address] = self.clock.elapsed + self.chance.choice([0, 0, 3, 40]), fault
        asked = self.chance.choice([None, 1, 20])
        raise self.fault(address, fault(asked if fault is ports.TryLater else INJECTED))

    def fault(self, address: Address, error: Undelivered) -> Undelivered:
        self.troubled[address] = self.clock.elapsed
        if not isinstance(error, ports.TryLater | ports.MessageGone):
            self.refused[address] = self.clock.elapsed
        self.counts[f"fault {type(error).__name__}"] += 1
        self.note(f"  {type(error).__name__} at {named(address)}")
        return error


def named(address: Address) -> str:
    return f"{address.platform}/{address.community}/{address.place}"


@dataclass
class Plain:
    """An Outlet with none of the optional parts."""

    network: Network
    process: Process
    inlet: Inlet

    def serves(self, address: Address) -> bool:
        return True

    async def ready(self, address: Address) -> None:
        if self.network.is_unlucky():
            async with self.process.call("a rate limit", 4):
                pass

    async def send(self, address: Address, message: Message, key: str) -> Receipt:
        network = self.network
        async with self.process.call("a send", _TRIP):
            network.may_fail(address)
            network.posts[address].append(message)
            network.posted[address] = network.clock.elapsed
            network.show(Seen(address, message, "send", key=key))
            if network.is_unlucky(0.3):  # it arrived, but its receipt did not
                raise network.fault(address, ports.TryLater())
            id, stamp = str(len(network.posts[address]) - 1), network.stamp()
            return Receipt(id, stamp, self._is_shown(address, message))

    async def edit(self, address: Address, message_id: str, message: Message) -> None:
        network = self.network
        async with self.process.call("an edit", _TRIP):
            network.may_fail(address)
            if network.is_unlucky() or int(message_id) >= len(network.posts[address]):
                raise network.fault(address, ports.MessageGone())
            network.posts[address][int(message_id)] = message
            network.posted[address] = network.clock.elapsed
            network.show(Seen(address, message, "edit"))

    def _is_shown(self, address: Address, message: Message) -> bool:
        return True


class Tidy(Plain):
    """With `Tidying`. People still press old buttons, as an app that is behind lets them."""

    def tidy(self, address: Address, message_id: str, kept: Message | None) -> None:
        network = self.network
        assert int(message_id) < len(network.posts[address]) - 1, "the newest must stay"
        network.counts["rewritten" if kept else "deleted"] += 1
        if kept:
            network.show(Seen(address, kept, "tidy"))


class Threads(Plain):
    """With `Rooms` and `Listening`."""

    async def can_open(self, hall: Address) -> bool:
        return not self.network.is_unlucky()

    async def open_room(self, hall: Address, name: str) -> Address:
        network = self.network
        async with self.process.call("opening a room", _TRIP):
            network.may_fail(hall)
            network.room_names.append(name)
            room = Address(hall.platform, hall.community, f"room{len(network.room_names)}")
            network.chat_at(hall).rooms.append(room)
            return room

    async def usher(self, room: Address, users: Collection[str]) -> None:
        async with self.process.call("ushering", _TRIP):
            pass

    async def caught_up(self, address: Address, users: Collection[str]) -> bool:
        network = self.network
        async with self.process.call("catching up", 10 if network.is_unlucky() else _TRIP):
            network.counts["caught up"] += 1
            if network.is_unlucky(3):
                raise network.fault(address, ports.TryLater())
            return not network.is_unlucky(3)


class Pages(Threads):
    """A question is shown some time after it is sent, or never."""

    def _is_shown(self, address: Address, message: Message) -> bool:
        network = self.network
        if message.mark is None:
            return True
        network.counts["shown later"] += 1
        if not network.is_unlucky(3):
            self.process.start(self._show(address, message.mark))
        return False

    async def _show(self, address: Address, mark: str) -> None:
        network = self.network
        stamp, age = network.stamp(), network.chance.random() ** 3 * 3
        await asyncio.sleep(age)
        for member in network.chat_at(address).members:
            await self.inlet.shown(address, member.user, mark, stamp, age)


class TidyThreads(Tidy, Threads):
    pass


OUTLETS: Final = {TELEGRAM: Tidy, DISCORD: TidyThreads, BROWSER: Pages}


@dataclass
class Responder:
    network: Network
    process: Process
    sent: Sent

    def acknowledge(self) -> None:
        pass

    async def notice(self, message: Message) -> None:
        await self._show("notice", message)

    async def reply(self, message: Message) -> None:
        await self._show("reply", message)

    async def replace(self, message: Message) -> None:
        await self._show("replace", message)

    async def confide(self, message: Message) -> bool:
        if self.network.is_unlucky(3):
            return False
        await self._show("confide", message)
        return True

    async def ask(self, box: Box) -> None:
        self.sent.box = box
        await self._show("ask", Message((), box=box))

    async def is_admin(self) -> bool:
        async with self.process.call("a read", _TRIP):
            return self.sent.member.admin

    async def has_role(self, role: str) -> bool:
        return role == TEACHERS_ROLE and self.sent.member.role is Role.TEACHER

    async def obstacles(self) -> Collection[Obstacle]:
        return tuple(Obstacle) if self.network.is_unlucky() else self.sent.member.chat.obstacles

    async def _show(self, how: str, message: Message) -> None:
        async with self.process.call("a reply", _TRIP):
            self.sent.replies.append(message)
            self.network.show(Seen(self.sent.incoming.address, message, how, self.sent.member))

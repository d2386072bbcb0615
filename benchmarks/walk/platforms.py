"""Outlets and responders that fail in every way that the ports allow."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from random import Random
from typing import Final

from benchmarks.walk.chats import DISCORD, TEACHERS_ROLE, TELEGRAM, Chat, Member, Role, private_chat
from benchmarks.walk.process import EPOCH, Clock, Process
from bot import ports
from bot.messages.structure import Box, Message
from bot.ports import BROWSER, Address, Incoming, Inlet, Obstacle, Person, Receipt, Undelivered
from bot.ports.own_places import Way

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
    led: Address | None = None  # where their page was taken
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
    deleted: set[tuple[Address, str]] = field(default_factory=set)  # messages, by their ids
    private_chats: list[Chat] = field(default_factory=list)  # besides any in `chats`
    own_rooms: dict[Address, str] = field(default_factory=dict)  # and the user who is let in
    _spells: dict[Address, tuple[float, type[Undelivered]]] = field(default_factory=dict)

    def chat_at(self, address: Address) -> Chat:
        return next(chat for chat in (*self.chats, *self.private_chats) if chat.holds(address))

    def private_chat(self, platform: str, user: str) -> Chat:
        new = private_chat(platform, user)
        if not any(chat.holds(new.channels[0]) for chat in (*self.chats, *self.private_chats)):
            self.private_chats.append(new)
        return self.chat_at(new.channels[0])

    def alone_at(self, address: Address) -> Member | None:
        """The only one who can see that place, if it is private."""
        chat = self.chat_at(address)
        there = (
            m for m in chat.members if chat.is_private or m.user == self.own_rooms.get(address)
        )
        return next(there, None)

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
    """An Outlet with `OwnPlaces`, which are private chats that a link opens."""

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
                network.deleted.add((address, message_id))
                raise network.fault(address, ports.MessageGone())
            network.posts[address][int(message_id)] = message
            network.posted[address] = network.clock.elapsed
            network.show(Seen(address, message, "edit"))

    async def own_place(
        self, hall: Address, person: Person, last: Address | None, code: str
    ) -> Way:
        return Way(hall) if self.is_private(hall) else Way(None, f"http://t.invalid?start={code}")

    def is_private(self, address: Address) -> bool:
        return self.network.chat_at(address).is_private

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

    async def own_place(
        self, hall: Address, person: Person, last: Address | None, code: str
    ) -> Way:
        """The last one, unless it has been deleted; or else a thread or direct messages."""
        network = self.network
        if self.is_private(hall):
            return Way(hall)
        async with self.process.call("finding a private place", _TRIP):
            network.may_fail(hall)
            if last is None or network.is_unlucky(3):
                last = Address(hall.platform, hall.community, f"own{len(network.own_rooms)}")
                if network.chance.random() < 0.4:
                    [last] = network.private_chat(hall.platform, person.user).channels
                else:
                    network.own_rooms[last] = person.user
            return Way(last, "http://d.invalid", None if self.is_private(last) else hall)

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

    async def own_place(
        self, hall: Address, person: Person, last: Address | None, code: str
    ) -> Way:
        room = Address(hall.platform, hall.community, f"own{person.id}")
        self.network.own_rooms[room] = person.user
        return Way(room)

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

    def lead(self, way: Way) -> bool:
        if self.sent.incoming.address.platform == BROWSER or way.link is None:
            self.sent.led = way.place
        return self.sent.led is not None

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

"""Choosing who acts, where, and what they send or press."""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from benchmarks.walk.chats import Chat, Member, Role
from benchmarks.walk.inputs import any_call, any_text
from benchmarks.walk.platforms import Seen, Sent
from benchmarks.walk.world import World
from bot.commands.catalogue import COMMANDS
from bot.core.table.state import Seat
from bot.messages.button_data import Key, read_key
from bot.messages.structure import Button, Message
from bot.ports import Address, Called, Pressed

Steps = Iterator[None]

INVITATION: Final = re.compile(r"\b[A-Z\d]{4}-[A-Z\d]{4}\b")
PLAYERS: Final = (Role.ADMIN, Role.TEACHER, Role.PUPIL, Role.PARENT)


def kind_of(button: Button) -> str:
    """Its command, and its first word if that is not a number or a code."""
    key = read_key(button.data) or Key("?")
    word = key.text.partition(" ")[0]
    return f"{key.command} {word}" if word.isalpha() and word.islower() else key.command


class People:
    def __init__(self, world: World) -> None:
        self._world = world
        self._chance = world.chance

    def follow(self, sent: Sent) -> Steps:
        """Tap on through a reply's pages, and fill in its boxes."""
        member, address = sent.member, sent.incoming.address
        while self._chance.random() < 0.7:
            if sent.box:
                text = any_text(self._chance, self.known(member))
                sent = self._world.send(member, address, Pressed(sent.box.data, text))
            elif buttons := buttons_of(sent.replies):
                sent = self.press(member, address, self._least_used(buttons))
            else:
                return
            yield

    def press_a_new_kind(self) -> bool:
        """A button that has just been shown, of a kind that this walk has yet to press."""
        counts = self._world.counts
        for seen in self._world.network.seen[:-4:-1]:
            new = [b for b in buttons_of([seen.message]) if not counts[f"pressed {kind_of(b)}"]]
            if new:
                member = seen.by or self._someone_at(seen.address)
                self.press(member, seen.address, self._chance.choice(new))
                return True
        return False

    def any_call(self, member: Member, address: Address, after: float = 0) -> Sent:
        files = [s.message.file for s in self._in_sight(member, None) if s.message.file]
        call = any_call(self._chance, self._chance.choice(COMMANDS), self.known(member), files)
        return self._world.send(member, address, call, after)

    def any_press(self, member: Member, address: Address, after: float = 0) -> Sent | None:
        seen = [each for each in self._in_sight(member, address) if each.message.buttons]
        if not seen:
            return None
        chosen = self._chance.choice(seen[-self._chance.choice([1, 1, 3, len(seen)]) :])
        return self.press(member, address, self._least_used(buttons_of([chosen.message])), after)

    def _least_used(self, buttons: Sequence[Button]) -> Button:
        """In this walk. The others have their chance too."""
        counts = self._world.counts
        weights = [1 / (1 + counts[f"pressed {kind_of(button)}"]) for button in buttons]
        return self._chance.choices(buttons, weights)[0]

    def press(self, member: Member, address: Address, button: Button, after: float = 0) -> Sent:
        self._world.counts[f"pressed {kind_of(button)}"] += 1
        return self._world.send(member, address, Pressed(button.data), after)

    def call(
        self, member: Member, address: Address, name: str, text: str = "", after: float = 0
    ) -> Sent:
        return self._world.send(member, address, Called(name, text), after)

    def _in_sight(self, member: Member, address: Address | None) -> list[Seen]:
        seen = self._world.network.seen[-300:]
        if member.role is Role.OUTSIDER:
            return seen
        if address:
            return [each for each in seen if each.address == address]
        return [each for each in seen if member.chat.holds(each.address)]

    def known(self, member: Member) -> list[str]:
        chats = self._world.chats if member.role is Role.OUTSIDER else [member.chat]
        people = self._chance.choices(self._chance.choice(chats).members, k=4)
        messages = [each.message for each in self._in_sight(member, None)[-15:]]
        buttons = buttons_of(self._chance.sample(messages, min(2, len(messages))))
        return [
            *(each.tag.lower() for each in people),
            f"<@{people[0].user}>",
            f"P{self._chance.randrange(1, 20)}",
            *(button.typed.partition(" ")[2] for button in buttons[:6]),
            *(code for message in messages for code in INVITATION.findall(message.text)),
        ]

    def anyone(self) -> tuple[Member, Address]:
        """Each role as often as any other, however many pupils there are."""
        network = self._world.network
        private = [*network.own_rooms, *(chat.channels[0] for chat in network.private_chats)]
        if private and self._chance.random() < 0.15:
            playing = [each for each in private if self._world.bot.table_at(each)]
            return self._someone_at(address := self._chance.choice(playing * 3 + private)), address
        chat = self._chance.choice(self._world.chats)
        if self._chance.random() < 0.3:
            return self._someone_at(address := self.place(chat)), address
        role = self._chance.choice([Role.ADMIN, *(role for role in Role if chat.having(role))])
        return self._chance.choice(chat.having(role)), self.place(chat)

    def _someone_at(self, address: Address) -> Member:
        """The player whose turn it is, if there is one."""
        if alone := self._world.network.alone_at(address):
            return alone
        stored = self._world.disk.tables.get(self._world.bot.table_at(address) or 0)
        seats = (
            [s for s in stored.table.humans if stored.table.turn in (None, s.id)] if stored else []
        )
        members = self._world.network.chat_at(address).members
        there = [member for member, at in map(self.sitter, seats) if at == address]
        return self._chance.choice(there or members)

    def player(self, chat: Chat) -> tuple[Member, Address]:
        return self._chance.choice(chat.having(*PLAYERS)), self._chance.choice(chat.channels)

    def place(self, chat: Chat) -> Address:
        return self._chance.choice([*chat.channels, *chat.channels, *chat.rooms[-3:]])

    def sitter(self, seat: Seat) -> tuple[Member, Address]:
        disk = self._world.disk
        address, user = disk.places()[seat.place], disk.people()[seat.person or 0].user
        members = self._world.network.chat_at(address).members
        return next(member for member in members if member.user == user), address

    def moment(self) -> float:
        return self._chance.random() ** 2 * 0.3


def buttons_of(messages: Sequence[Message]) -> list[Button]:
    return [button for message in messages for row in message.buttons for button in row]

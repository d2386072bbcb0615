"""One thing that someone sent, and what a command needs to deal with it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Final

from cachetools import LRUCache

from bot.commands.catalogue import COMMANDS
from bot.core.games import GAMES
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.state import Stage
from bot.games.announcement import box_to_open
from bot.games.scene import Scene
from bot.lessons.lessons import Lessons
from bot.messages.button_data import Key, read_key
from bot.messages.names import tidy_name
from bot.messages.structure import Box, Line, Message
from bot.messages.words import Argument, Words, words_for
from bot.ports import Address, Called, Incoming, Pressed, Responder, Said, Sender
from bot.ports.store import Cause, Person, Place
from bot.service.chats import TEACHERS
from bot.service.loaded_table import Live
from bot.service.repeats import Ration
from bot.service.runtime import House
from bot.service.tables import Acted

NOBODY: Final = 0  # stands for a person who has no seat, so that onlookers are never stored
_BY_NAME: Final = {command.name: command for command in COMMANDS}
_TAKE_MATHS: Final = {"check", "practice", *(v for game in GAMES.values() for v in game.verbs)}


@dataclass(frozen=True)
class Memory:
    """What is worth keeping between requests, and no loss at a restart."""

    guesses: Ration = field(default_factory=lambda: Ration(5, every=120))  # at /join codes
    # The open box of each person's last page of practice, for what they type next.
    practice: LRUCache[tuple[Address, str], Key] = field(default_factory=lambda: LRUCache(2000))


class Request:
    def __init__(
        self,
        house: House,
        lessons: Lessons,
        memory: Memory,
        incoming: Incoming,
        responder: Responder,
    ) -> None:
        self.house = house
        self.lessons = lessons
        self.memory = memory
        self.incoming = incoming = replace(incoming, content=_encodable(incoming.content))
        self.responder = responder
        self.address = incoming.address
        self.now = house.clock.now()
        self.words = words_for()
        self.live: Live | None = None  # the open table here, as this request last saw it
        self.free = False  # chatter and moves do not count towards a flood
        self.said = incoming.content if isinstance(incoming.content, Said) else None
        self.key = _key(incoming.content)
        self._responses: list[Callable[[], Awaitable[None]]] = []

    @property
    def text(self) -> str:
        return self.key.text

    @property
    def account(self) -> tuple[str, str]:
        sender = self.incoming.sender
        return self.address.platform, sender.id if sender else self.address.community

    @property
    def command_for_log(self) -> str:
        """Never what someone typed."""
        return self.key.command if self.key.command in _BY_NAME else "?"

    @property
    def pressed(self) -> bool:
        content = self.incoming.content
        return isinstance(content, Pressed) and not content.text

    @property
    def turns_page(self) -> bool:
        """A page's own buttons replace it; a button on some other message opens a new one."""
        return self.pressed and not self.key.once

    @property
    def wants_box(self) -> bool:
        command = _BY_NAME.get(self.key.command)
        if command is None or command.asks is None:
            return False
        return self.text.endswith(command.asks) if command.asks else not self.text

    @property
    def cause(self) -> Cause:
        once = self.pressed and self.key.once
        id = f"{self.sender.id} {self.key}" if once else self.incoming.id
        return Cause(self.address.platform, id)

    @property
    def sender(self) -> Sender:
        sender = self.incoming.sender
        if sender is None:
            raise Refusal("anonymous")
        return Sender(sender.id, tidy_name(sender.name))

    @property
    def table(self) -> Live:
        if self.live is None:
            raise Refusal("no-table")
        return self.live

    @property
    def here(self) -> int | None:
        """This place, as its table knows it."""
        return self.table.place_at(self.address)

    @property
    def scene(self) -> Scene[Any]:
        return self.table.scene(self.words, self.now, self.here, pings=False)

    @property
    def seated(self) -> int:
        """The sender's person at this table, or NOBODY."""
        return self.table.person_at(self.here, self.sender.id) or NOBODY

    @property
    def is_asked(self) -> bool:
        """Whether the table is waiting for the sender."""
        known = self.live is not None and self.incoming.sender is not None
        return known and bool(self.table.table.asked_of(self.seated))

    def speak(self, words: Words) -> None:
        """Reply in that language, and understand the maths that was typed in it."""
        self.words, content = words, self.incoming.content
        if isinstance(content, Said) or self.key.command in _TAKE_MATHS:
            content = replace(content, text=words.glossary.in_english(content.text))
        self.said = content if isinstance(content, Said) else None
        self.key = _key(content)

    async def place(self) -> Place:
        return await self.house.chats.place(self.address)

    async def person(self) -> Person:
        sender = self.sender
        person = self.live.people.get(self.seated) if self.live else None
        if person and person.name == sender.name:
            return person
        return await self.house.store.person((await self.place()).community, sender)

    async def authority(self) -> tuple[int, bool]:
        """The sender's person, and whether they may do what the host may: a teacher can."""
        table = self.table.table
        if table.lesson is not None:
            return self.seated if self.incoming.sender else NOBODY, await self.is_teacher()
        at_home = self.here == table.home
        if self.incoming.sender is None and at_home and await self.responder.is_admin():
            return NOBODY, True  # an admin may hide their name
        person = self.seated
        return person, person != table.host and at_home and await self.is_teacher()

    async def is_teacher(self) -> bool:
        """An admin, or someone with the role that /teachers names."""
        if await self.responder.is_admin():
            return True
        role = (await self.house.chats.options((await self.place()).community)).get(TEACHERS)
        return bool(role) and await self.responder.has_role(role or "")

    async def need_teacher(self) -> None:
        if not await self.is_teacher():
            raise Refusal("not-teacher")

    def need_no_lesson(self) -> None:
        """A lesson's places are its own until it ends."""
        if register := self.lessons.around(self.address):
            in_hall = self.address == register.hall.address
            raise Refusal("class", register.lesson.part if in_hall else "own-table")

    async def act(self, action: actions.ByPerson, at: Live | None = None) -> Acted:
        """At the table here, or `at` one in another chat that this chat is joining."""
        person = None if action.person == NOBODY else await self.person()
        place = await self.place() if at else None
        acted = await self.house.tables.act(
            (at or self.table).id, action, self.now, cause=self.cause, person=person, place=place
        )
        self.live = acted.live
        if acted.refusal:
            self.refuse(acted.refusal)
        return acted

    # Responses wait until the place's lock is free, so that they hold nobody up.

    def later(self, response: Callable[[], Awaitable[None]]) -> None:
        self._responses.append(response)

    async def respond(self) -> None:
        for response in self._responses:
            await response()

    def notice(self, key: str, /, **arguments: Argument) -> None:
        self.later(partial(self.responder.notice, Message(self.words.lines(key, **arguments))))

    def reply(self, message: Message, view: object = None, *, replacing: bool = False) -> None:
        async def send() -> None:
            picture = await self.house.easel.paint(lambda: view, self.words) if view else None
            responder = self.responder
            await (responder.replace if replacing else responder.reply)(
                replace(message, picture=picture)
            )

        self.later(send)

    def confide(self, message: Message, view: object = None) -> None:
        """For the sender's eyes alone. It may arrive without its buttons."""

        async def send() -> None:
            picture = await self.house.easel.paint(lambda: view, self.words) if view else None
            if not await self.responder.confide(replace(message, picture=picture)):
                await self.responder.notice(Message(self.words.lines("cannot-confide")))

        self.later(send)

    def ask(self, box: Box) -> None:
        self.later(partial(self.responder.ask, box))

    def refuse(self, refusal: Refusal) -> None:
        self.house.counts["refusals"] += 1
        message = Message(self.explain(refusal), box=self.box_to_open())
        self.later(partial(self.responder.notice, message))

    def apologise(self, refusal: Refusal) -> None:
        """For a fault of ours. Someone who was only chatting never knows."""
        self._responses.clear()
        asked = self.house.directory.has_question(self.account)
        if self.key.command or asked or (self.said and self.said.to_bot):
            self.refuse(refusal)

    def explain(self, refusal: Refusal) -> tuple[Line, ...]:
        known: dict[str, Argument] = {"host": self.words.line("the-host")}
        if self.live:
            scene = self.scene
            known |= {"host": scene.host, "game": scene.game_name}
            if scene.table.turn is not None:
                known["player"] = scene.who(scene.table.current)
        return self.words.lines(f"refused-{refusal.name}", **known | refusal.facts)

    def box_to_open(self) -> Box | None:
        playing = self.is_asked and self.table.table.stage is Stage.PLAYING
        return box_to_open(self.scene) if playing else None


Handler = Callable[[Request], Awaitable[None]]


def _encodable(content: Said | Called | Pressed) -> Said | Called | Pressed:
    """JSON can carry half of a surrogate pair, which nothing can send back."""
    return replace(content, text=content.text.encode(errors="replace").decode())


def _key(content: Said | Called | Pressed) -> Key:
    match content:
        case Called(name, text):
            return Key(name.lower(), text.strip())
        case Pressed(data, text):
            key = read_key(data) or Key("?", table=0)
            return replace(key, text=f"{key.text} {text}".strip())
    return Key("")

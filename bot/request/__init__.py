"""What a command's handler is given."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol

from cachetools import LRUCache

from bot.challenges.challenges import Challenges
from bot.core.refusal import Refusal, Unconfirmed
from bot.core.table import actions
from bot.core.table.state import Halt
from bot.lessons.lessons import Lessons
from bot.messages.button_data import Key
from bot.messages.structure import Kind, Message, Style
from bot.ports import Address, Incoming, Outlet, Responder
from bot.rate_limits import Ration
from bot.request.allowances import Allowances
from bot.request.asker import Asker
from bot.request.at_table import NOBODY, AtTable
from bot.request.replies import Replies
from bot.request.sent import Sent
from bot.service.announcer import Announcer
from bot.service.loaded_table import LoadedTable
from bot.service.pictures import Pictures
from bot.service.protocols import Scheduler, TableAccess
from bot.service.retention import Retention
from bot.service.tables import Acted
from bot.tasks import Locks


class Services(TableAccess, Scheduler, Protocol):
    announcer: Announcer
    pictures: Pictures
    places: Locks
    retention: Retention
    outlets: dict[str, Outlet]
    web_url: str | None


@dataclass(frozen=True)
class Memory:
    """What is worth keeping between requests, and no loss at a restart."""

    guesses: Ration = field(default_factory=lambda: Ration(5, every=120))  # at /join codes
    # The open box of each person's last page of practice, for what they type next.
    practice: LRUCache[tuple[Address, str], Key] = field(default_factory=lambda: LRUCache(2000))
    allowances: Allowances = field(default_factory=Allowances)
    switches: Ration = field(default_factory=lambda: Ration(1, every=1))  # taps on an on-off button


class Request(Sent):
    """What was sent, with its `asker`, the table that it is `at`, and its `replies`.

    It causes at most one stored move, however often the platform delivers it.
    """

    challenges: Challenges  # set by `Bot`, as a released signature may gain no required argument

    def __init__(
        self,
        services: Services,
        lessons: Lessons,
        memory: Memory,
        incoming: Incoming,
        responder: Responder,
    ) -> None:
        super().__init__(incoming, services.clock.now())
        self.services, self.lessons, self.memory = services, lessons, memory
        self.store, self.tables, self.chats = services.store, services.tables, services.chats
        self.responder = responder
        self.asker = Asker(self, responder, services)
        self.at = AtTable(self)
        self.replies = Replies(self, responder, services.pictures)
        self.free = False  # chatter and moves do not count towards a flood
        self.flooding = False  # so it is ignored, unless it is a move that is awaited

    async def authority(self) -> tuple[int, bool]:
        """The sender's person, and whether they may do what the host may: a teacher can."""
        at, table = self.at, self.at.state
        if table.lesson is not None:
            return at.seated if self.incoming.sender else NOBODY, await self.asker.is_teacher()
        at_home = at.place == table.home
        if self.incoming.sender is None and at_home and await self.responder.is_admin():
            return NOBODY, True  # an admin may hide their name
        return at.seated, at.seated != table.host and at_home and await self.asker.is_teacher()

    async def act(self, action: actions.ByPerson, at: LoadedTable | None = None) -> Acted:
        """At the table here, or `at` one in another chat that this chat is joining."""
        loaded, person = at or self.at.open, None
        if action.person != NOBODY:
            person = loaded.people.get(action.person)
            renamed = person is None or (person.account_name or person.name) != self.sender.name
            if renamed and not loaded.table.own:  # whose person is not of this chat
                person = await self.asker.person()
        place = await self.asker.place() if at else None
        acted = await self.tables.act(
            loaded.id, action, self.now, cause=self.cause, person=person, place=place
        )
        self.at.loaded = acted.loaded
        if acted.loaded.table.halt is Halt.UNREACHABLE:  # nothing else makes it try again
            self.services.announcer.notify(loaded.id, await self.asker.place())
        if acted.refusal:
            self.refuse(acted.refusal)
        return acted

    async def act_as_host(self, action: Callable[..., actions.ByPerson], *details: object) -> None:
        person, admin = await self.authority()
        await self.act(action(person, *details, admin=admin))

    @contextmanager
    def switching(self, *what: str) -> Iterator[None]:
        """The second half of a slow double tap can land on the button that the first turned."""
        key, switches = (self.account, *what), self.memory.switches
        if self.pressed and not switches.has_room(key, self.now):
            raise Refusal("pressed-already")
        yield
        switches.admit(key, self.now)

    def refuse(self, refusal: Refusal) -> None:
        self.services.counts["refusals"] += 1
        kind = Kind.TIP if self.at.is_asked else Kind.OTHER
        lines, box = self.at.explain(refusal), self.at.box_to_open()
        message = Message(lines, box=box, kind=kind, pointed=refusal.pointed)
        if isinstance(refusal, Unconfirmed) and refusal.number is not None:
            label = self.words.text("button-confirm", **refusal.facts)
            yes = self.at.scene.move(label, self.key.command, str(refusal.number), Style.PRIMARY)
            self.replies.show(replace(message, buttons=((yes,),)))  # a notice has no buttons
        else:
            self.replies.waiting.append(partial(self.responder.notice, message))


Handler = Callable[[Request], Awaitable[None]]

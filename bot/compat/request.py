"""`Request`, as it was before it was split by job."""

from collections.abc import Awaitable, Callable
from operator import attrgetter

from bot import request, router
from bot.commands import command, sharing
from bot.core.refusal import Refusal
from bot.lessons.lessons import Lessons
from bot.messages.structure import Box, Line, Message
from bot.messages.words import Argument, Words
from bot.ports import Incoming, Person, Place, Responder


class Request(request.Request):
    house = property(attrgetter("services"))
    live = property(attrgetter("at.loaded"), lambda it, live: setattr(it.at, "loaded", live))
    table = property(attrgetter("at.open"))
    here = property(attrgetter("at.place"))
    scene = property(attrgetter("at.scene"))
    seated = property(attrgetter("at.seated"))
    is_asked = property(attrgetter("at.is_asked"))
    wants_box = property(command.wants_box)

    def __init__(
        self,
        house: request.Services,
        lessons: Lessons,
        memory: request.Memory,
        incoming: Incoming,
        responder: Responder,
    ) -> None:
        super().__init__(house, lessons, memory, incoming, responder)

    @property
    def command_for_log(self) -> str:
        return self.key.command if self.key.command in command.DECLARED else "?"

    def speak(self, words: Words) -> None:
        called = command.DECLARED.get(self.key.command)
        self.read_in(words, maths=called.maths if called else self.said is not None)

    async def place(self) -> Place:
        return await self.asker.place()

    async def person(self) -> Person:
        return await self.asker.person()

    async def is_teacher(self) -> bool:
        return await self.asker.is_teacher()

    async def need_teacher(self) -> None:
        await command.teacher(self)

    def need_no_lesson(self) -> None:
        sharing.need_no_lesson(self)

    def later(self, response: Callable[[], Awaitable[None]]) -> None:
        self.replies.waiting.append(response)

    async def respond(self) -> None:
        await self.replies.send()

    def notice(self, key: str, /, **arguments: Argument) -> None:
        self.replies.notice(key, **arguments)

    def reply(self, message: Message, view: object = None, *, replacing: bool = False) -> None:
        self.replies.show(message, view, replacing=replacing)

    def confide(self, message: Message, view: object = None) -> None:
        self.replies.confide(message, view)

    def ask(self, box: Box) -> None:
        self.replies.ask(box)

    def apologise(self, refusal: Refusal) -> None:
        router.apologise(self, refusal)

    def explain(self, refusal: Refusal) -> tuple[Line, ...]:
        return self.at.explain(refusal)

    def box_to_open(self) -> Box | None:
        return self.at.box_to_open()

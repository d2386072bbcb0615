"""Who sent a request, and from where."""

from dataclasses import dataclass, replace

from bot.ports import BROWSER, Person, Place, Responder, Standing
from bot.ports.classes import Class
from bot.request.sent import Sent
from bot.service.chats import PUPILS, TEACHERS
from bot.service.protocols import TableAccess
from bot.service.teaching import Teaching, teachers_of


@dataclass
class Asker:
    _sent: Sent
    _responder: Responder
    _services: TableAccess

    async def place(self) -> Place:
        address, within = self._sent.address, self._sent.incoming.within
        # A game that was begun in a thread before its channel changed class is played out.
        busy = self._services.directory.table_at(address) is not None
        return await self._services.chats.place(address, None if busy else within)

    async def community(self) -> int:
        """Their class, where the chat has several."""
        return (await self.place()).community

    async def class_(self) -> Class:
        return await self._services.chats.class_(await self.community())

    async def person(self, *, teaching: bool = False) -> Person:
        """It stores them, so a command that only looks has no use for it.

        Once they have been `teaching`, they are no pupil for as long as they may teach.
        """
        store, now = self._services.store, self._sent.now
        person = await store.person(await self.community(), self._sent.sender)
        teacher = teaching or await self._is_no_pupil(person)
        if teaching or teacher != person.teacher:
            await store.classes.set_teacher(person.id, teacher, now)
        return replace(person, teacher=teacher)

    async def take_note(self) -> None:
        """Someone with the pupils' role is a pupil on first sight, and a teacher ceases to be."""
        if self._sent.incoming.sender is None or self._services.directory.table_at(
            self._sent.address
        ):
            return  # so that a move costs nothing more; whoever takes a seat is noted then
        class_ = await self.class_()
        may_change = class_.name or await self.has_teachers_role(class_.id)
        known = may_change and await self._services.store.member(class_.id, self._sent.sender.id)
        if known or await self.has_pupils_role():
            await self.person()

    async def is_teacher(self) -> bool:
        """Of this class."""
        return await self._responder.is_admin() or await self.teaches(await self.class_())

    async def teaches(self, class_: Class) -> bool:
        """Of any class of this chat, which need not be the one that is here."""
        return await self.runs_chat() or await self.teaching(class_) is not None

    async def teaching(self, class_: Class) -> Teaching | None:
        """Their right to a class, leaving aside an admin's."""
        services, sender = self._services, self._sent.incoming.sender
        teachers = await teachers_of(services, class_.id)
        theirs = teachers.get(sender.id) if sender else None
        if theirs is Teaching.FOUNDER and not await self.has_teachers_role(class_.chat):
            theirs = None
        if theirs in (Teaching.FOUNDER, Teaching.NAMED):
            return theirs
        # The server's role stands in only until a class has teachers of its own.
        has_own = any(each is not Teaching.COVER for each in teachers.values())
        own_role = class_.parent and (await services.chats.own_options(class_.id)).get(TEACHERS)
        if (own_role or not has_own) and await self.has_teachers_role(class_.id):
            return Teaching.ROLE
        return theirs

    async def runs_chat(self) -> bool:
        """An admin of all of it: not a cover teacher, nor one who manages one class's channel."""
        responder = self._responder
        if not isinstance(responder, Standing):
            return await responder.is_admin()
        if responder.runs_everything:
            return True
        if self._sent.address.platform == BROWSER or not await responder.is_admin():
            return False
        return len(await self._services.store.classes.beside(await self.community())) == 1

    async def has_teachers_role(self, community: int) -> bool:
        return bool(await self._has_role(community, TEACHERS))

    async def has_pupils_role(self) -> bool | None:
        """None unless this class takes its pupils from a role."""
        return await self._has_role(await self.community(), PUPILS)

    async def _has_role(self, community: int, option: str) -> bool | None:
        role = (await self._services.chats.options(community)).get(option)
        return await self._responder.has_role(role) if role else None

    async def _is_no_pupil(self, person: Person) -> bool:
        """A family's admin plays like anyone else, so being an admin counts only in a class."""
        class_ = await self.class_()
        if await self.has_teachers_role(class_.chat) or await self.has_teachers_role(class_.id):
            return True
        address = self._sent.address
        in_browser = address.platform == BROWSER and address.community.startswith("class-")
        return bool(person.teacher or class_.name or in_browser) and await self.is_teacher()

"""Who sent a request, and from where."""

from dataclasses import dataclass, replace

from bot.browser.access import is_class
from bot.ports import BROWSER, Person, Place, Responder, Standing
from bot.ports.classes import Class
from bot.request.sent import Sent
from bot.roster import register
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
        store, now, community = self._services.store, self._sent.now, await self.community()
        has_role = await self.has_pupils_role()
        outsider = has_role is False and not await store.member(community, self._sent.sender.id)
        person = await store.person(community, self._sent.sender)
        if outsider or has_role:
            await register.note_role(store, community, person.id, has_it=not outsider)
        teacher = teaching or await self._is_no_pupil(person)
        if teaching or teacher != person.teacher:
            await store.classes.set_teacher(person.id, teacher, now)
        return replace(person, teacher=teacher)

    async def take_note(self) -> None:
        """Of a newcomer who has the pupils' role, and of a pupil who has become a teacher."""
        at_table = self._services.directory.table_at(self._sent.address)
        if self._sent.incoming.sender is None or at_table:
            return  # so that a move costs nothing more; whoever takes a seat is noted then
        class_ = await self.class_()
        may_change = class_.name or await self.has_teachers_role(class_.id)
        if not may_change and await self.has_pupils_role() is None:
            return
        known = await self._services.store.member(class_.id, self._sent.sender.id)
        # Only playing makes a pupil of a teacher, or yesterday's cover would be on the register.
        if (known and not known.teacher) or (not known and await self.has_pupils_role()):
            await self.person()

    async def is_teacher(self) -> bool:
        """Of this class."""
        return await self._responder.is_admin() or await self.teaches(await self.class_())

    async def teaches(self, class_: Class) -> bool:
        """Of any class of this chat, which need not be the one that is here."""
        return await self._administers(class_) or await self.teaching(class_) is not None

    async def owns(self, class_: Class) -> bool:
        """They teach it, and not as cover, so they may change or delete the class itself."""
        if self._sent.address.platform == BROWSER:
            return await self.runs_chat()
        how = await self.teaching(class_)
        return how not in (None, Teaching.COVER) or await self._administers(class_)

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

    async def _administers(self, class_: Class) -> bool:
        here = class_.id == await self.community()
        return await (self._responder.is_admin() if here else self.runs_chat())

    async def _has_role(self, community: int, option: str) -> bool | None:
        role = (await self._services.chats.options(community)).get(option)
        return await self._responder.has_role(role) if role else None

    async def _is_no_pupil(self, person: Person) -> bool:
        """A family's admin plays like anyone else, so being an admin counts only in a class."""
        class_ = await self.class_()
        if await self.has_teachers_role(class_.chat) or await self.has_teachers_role(class_.id):
            return True
        address = self._sent.address
        in_browser = address.platform == BROWSER and is_class(address)
        if person.teacher or class_.name or in_browser:
            return await self.is_teacher()
        return self._sent.sender.id in await teachers_of(self._services, class_.id)

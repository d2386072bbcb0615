"""Who sent a request, and from where."""

from dataclasses import dataclass

from bot.ports import Person, Place, Responder
from bot.request.sent import Sent
from bot.service.chats import TEACHERS
from bot.service.protocols import TableAccess


@dataclass
class Asker:
    _sent: Sent
    _responder: Responder
    _services: TableAccess

    async def place(self) -> Place:
        return await self._services.chats.place(self._sent.address)

    async def community(self) -> int:
        return (await self.place()).community

    async def person(self) -> Person:
        """It stores them, so a command that only looks has no use for it."""
        return await self._services.store.person(await self.community(), self._sent.sender)

    async def is_teacher(self) -> bool:
        """An admin, or someone with the role that /teachers names."""
        if await self._responder.is_admin():
            return True
        role = (await self._services.chats.options(await self.community())).get(TEACHERS)
        return bool(role) and await self._responder.has_role(role or "")

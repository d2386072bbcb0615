"""The port for named classes.

A class is a community. A chat's own community is one, and has every place that no other has. Each
other class is within a chat, and has one of its channels. An `Address` always names the chat.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from bot.ports import Address, Place


@dataclass(frozen=True)
class Class:
    id: int  # as a community
    name: str | None = None
    parent: int | None = None  # the chat's own community, unless this is that
    channel: str | None = None  # as in `Address.place`
    platform: str = field(default="", compare=False)

    @property
    def chat(self) -> int:
        return self.parent or self.id


class NamedClasses(Protocol):
    """Any method may raise `StoreDown`, and a write `Gone`."""

    async def get(self, community: int) -> Class:
        """One that has been erased has no name."""

    async def beside(self, community: int) -> Sequence[Class]:
        """All the classes of its chat, the chat's own first."""

    async def add(self, chat: int, name: str, channel: Address) -> Place:
        """What was played there before stays with the class that had the channel."""

    async def rename(self, community: int, name: str) -> None: ...

    async def move(self, community: int, channel: Address) -> Place:
        """The places that it had go back to the chat's own class."""

    async def adopt(self, community: int, thread: Address) -> Place:
        """That place is now in this class, whichever of its chat's it was in."""

    async def bring(self, people: Collection[int], community: int) -> None:
        """With their levels, records and guests. Anyone who is there already gains the records."""

    async def last_lesson(self, community: int, channel: Address) -> str | None:
        """The state of that class's last lesson there, even if it no longer has the channel."""

    async def set_teacher(self, person: int, teacher: bool, now: float) -> None:
        """It counts as seeing them, since a teacher may never sit at a table."""

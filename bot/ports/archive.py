"""The port through which data is exported and erased."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, Protocol

ERASURE: Final = 0  # what `Store.watch` hears, in place of a table, when another process erases

# Who has a seat at a table, from its game and its stored state.
Seats = Callable[[str, str], Collection[int]]
# What an own game's player may know of it: from its challenge's kind and state, then as `Seats`.
Describe = Callable[[str, str, str, str], Mapping[str, object]]


class StillSeated(Exception):
    """Someone who was to be erased has a seat at an open table. Nobody has been erased."""


@dataclass(frozen=True)
class Erased:
    people: frozenset[int] = frozenset()
    communities: frozenset[int] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.people or self.communities)


class Archive(Protocol):
    """Any method may raise `StoreDown`, and all are safe to repeat."""

    async def people_of(self, platform: str, user: str) -> Sequence[int]:
        """An account is one person in each community that knows it."""

    async def open_tables(self, people: Collection[int], /) -> Sequence[int]:
        """All that are open in those people's communities, with their own games and guests'."""

    async def export(self, person: int, describe: Describe | None = None) -> Mapping[str, object]:
        """What is kept under them, their named guests included, ready to be written as JSON."""

    async def erase_account(self, platform: str, user: str, seats: Seats | None = None) -> Erased:
        """Its people, the passes that name it, and a private chat that has the same id.

        A person goes with their own games, and with the private places that held nothing else.
        Given `seats`, it raises `StillSeated` rather than leave a seat without its person.
        """

    async def erase_child(self, child: int, seats: Seats | None = None) -> Erased:
        """One named guest. Likewise."""

    async def erase_community(self, community: int, seats: Seats | None = None) -> Erased:
        """With all that is in it, and every table that no other community shares. Likewise.

        An own game belongs to the community that set it, wherever it was played.
        """

    async def expire(self, before: float, now: float) -> Sequence[int]:
        """Delete games, records, lessons and challenges from `before`, and expired passes.

        The finished games that stay may be stored more compactly, and must read as before.
        Returns the people who have not been seen since then.
        """

    async def erase_idle(self, people: Collection[int], before: float, now: float, /) -> Erased:
        """Those of them who are still idle, and then the communities that have fallen empty."""

    async def scrub(self) -> None:
        """Leave no erased name or id in the database's files, where that is in our power."""

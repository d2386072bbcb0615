"""The port through which challenges are kept: sprints, homework and daily puzzles."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.ports import Place


@dataclass(frozen=True)
class SavedChallenge:
    id: int
    hall: Place  # where it was set
    kind: str
    state: str  # JSON
    open: bool = True  # it still needs looking after
    panel: str | None = None  # the id of its message in the hall


class ChallengeStore(Protocol):
    """Any method may raise `StoreDown`, and a write `Gone`."""

    async def add(self, hall: Place, kind: str, tag: str, state: str, at: float) -> SavedChallenge:
        """Safe to repeat: if the hall has one of that kind and `tag`, that one is returned."""

    async def save(self, challenge: SavedChallenge, at: float) -> None: ...

    async def get(self, id: int) -> SavedChallenge | None: ...

    async def latest(self, community: int, kind: str, most: int) -> Sequence[SavedChallenge]:
        """The newest first."""

    async def at_hall(self, hall: Place, since: float) -> Sequence[tuple[SavedChallenge, float]]:
        """Those that are open or were saved `since`, the oldest first, each with when it was."""

    async def of_tables(self, tables: Collection[int]) -> Collection[int]:
        """The challenges for which any of them is played."""

    async def open_on(self, platform: str) -> Sequence[SavedChallenge]: ...

    async def tables(self, challenge: int) -> Mapping[int, int]:
        """Each player's newest own game, by person."""

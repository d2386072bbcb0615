"""The port through which a teacher's names for pupils are put on their accounts."""

from collections.abc import Mapping
from typing import Protocol

from bot.ports import Person

Chosen = Mapping[str, Mapping[str, str]]  # all of one person's choices, by scope


class Names(Protocol):
    """Any method may raise `StoreDown`. A write is one transaction, and may raise `Gone`."""

    async def match(self, person: int, listed: int, chosen: Chosen) -> None:
        """They take the name of `listed`, who is deleted; `chosen` replaces their choices."""

    async def unmatch(self, person: int, chosen: Chosen, stand_in: str, listed: Chosen) -> None:
        """They go by their account's name again. The teacher's is listed under `stand_in`."""

    async def known_as(self, platform: str, user: str) -> Mapping[int, Person]:
        """Who an account is in each community that knows it."""

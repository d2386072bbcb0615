"""How a platform gives one player somewhere private, for their own games."""

from dataclasses import dataclass
from typing import Final, Protocol, runtime_checkable

from bot.ports import Address, Person

LAST_PLACE: Final = "own-place"  # the scope of a person's choices that has its `chat` and `place`


@dataclass(frozen=True)
class Way:
    place: Address | None  # None if they must go there first, and send `/start` with their code
    link: str | None = None  # it takes their app there
    within: Address | None = None  # the channel, if the place is one of its threads


@runtime_checkable
class OwnPlaces(Protocol):
    """An Outlet that has private places. With any other, an own game is played where it was set."""

    async def own_place(
        self, hall: Address, person: Person, last: Address | None, code: str
    ) -> Way:
        """For someone who has just asked in `hall`, and was given `last` before.

        `code` works only for them. Raises `TryLater`, or `NotAllowed` if there can be no place.
        """

    def is_private(self, address: Address) -> bool:
        """Whether it is one person's own chat with the bot, where a `code` may be used."""


@runtime_checkable
class Leading(Protocol):
    """A Responder that may be able to take its sender somewhere, with no further tap."""

    def lead(self, way: Way) -> bool:
        """Whether it could."""

"""One stored version of a table, with its people and the news that some place has yet to hear."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from bot.core.table.events import Event
from bot.core.table.game import Phase
from bot.core.table.state import Stage, Table
from bot.games.registry import game_at
from bot.games.scene import Scene
from bot.messages.words import Words
from bot.ports import Address, Person, Place
from bot.ports.store import Subscription


@dataclass(frozen=True)
class LoadedTable:
    id: int
    version: int
    table: Table[Any]
    subscriptions: tuple[Subscription, ...]
    people: Mapping[int, Person]
    news: tuple[tuple[int, Event], ...]  # by version, from the earliest that a place may need
    parted: tuple[Subscription, ...] = ()  # those that its last change ended

    def untold(self, subscription: Subscription) -> list[Event]:
        return [event for version, event in self.news if version > subscription.told]

    def subscription(self, place: int) -> Subscription | None:
        return next((each for each in self.subscriptions if each.place.id == place), None)

    def place_at(self, address: Address) -> int | None:
        return next((s.place.id for s in self.subscriptions if s.place.address == address), None)

    def community_at(self, place: Place) -> int:
        """Whose language is spoken there."""
        return self.table.own.community if self.table.own else place.community

    def person_at(self, place: int | None, user: str) -> int | None:
        """One user's id may be another's on a different platform, so the place must match too."""
        for seat in (*self.table.seats, *self.table.gone):
            person = self.people.get(seat.person or 0)
            if person and person.user == user and seat.place == place:
                return person.id
        return None

    def scene(self, words: Words, now: float, place: int | None, *, pings: bool) -> Scene[Any]:
        return Scene(self.id, self.version, self.table, self.people, words, now, place, pings)

    def asked_at(self, place: int) -> list[str]:
        """The users there whose move it is."""
        return [
            person.user
            for person in self.people.values()
            if any(seat.place == place for seat in self.table.asked_of(person.id))
        ]

    def questioned(self) -> list[tuple[str, str]]:
        """The accounts that have a calculation to make."""
        table = self.table
        if table.stage is not Stage.PLAYING:
            return []
        if game_at(table).rules.phase(table.playing) not in (Phase.QUESTION, Phase.RACE):
            return []
        platforms = {each.place.id: each.place.address.platform for each in self.subscriptions}
        return [
            (platforms[seat.place], person.user)
            for person in self.people.values()
            for seat in table.asked_of(person.id)
        ]

    def having_told(self, told: Subscription) -> "LoadedTable":
        subscriptions = tuple(
            replace(told, place=each.place) if each.place.id == told.place.id else each
            for each in self.subscriptions
        )
        slowest = min(map(needs_after, subscriptions))
        news = tuple(item for item in self.news if item[0] > slowest)
        return replace(self, subscriptions=subscriptions, news=news)


def needs_after(subscription: Subscription) -> int:
    """The version after which the place's news is still to be told, or retold in tidying."""
    return subscription.since if subscription.newest else subscription.told

"""Which table is open in each of this process's places, so that other chatter costs nothing."""

from collections import Counter
from collections.abc import Collection, Iterable

from bot.ports import Address, Place

Account = tuple[str, str]  # a platform, and its id for a user


class Directory:
    def __init__(self) -> None:
        self._tables: dict[Address, int] = {}
        self._places: dict[int, tuple[Place, ...]] = {}
        self._counts: Counter[int] = Counter()
        self._asked: dict[int, Collection[Account]] = {}

    def __len__(self) -> int:
        return len(self._places)

    def tables(self) -> Collection[int]:
        return self._places.keys()

    def table_at(self, address: Address) -> int | None:
        return self._tables.get(address)

    def places_of(self, table: int) -> tuple[Place, ...]:
        return self._places.get(table, ())

    def count_in(self, community: int) -> int:
        return self._counts[community]

    def tables_in(self, platform: str, community: str | None = None) -> list[tuple[int, Place]]:
        return [
            (table, place)
            for table, places in self._places.items()
            for place in places
            if place.address.platform == platform and community in (None, place.address.community)
        ]

    def has_question(self, account: Account) -> bool:
        return any(account in asked for asked in self._asked.values())

    def set_asked(self, table: int, accounts: Collection[Account]) -> None:
        """Who has a calculation to make there."""
        if accounts:
            self._asked[table] = accounts
        else:
            self._asked.pop(table, None)

    def set_places(self, table: int, places: Iterable[Place]) -> None:
        places = tuple(places)
        if places == self.places_of(table):
            return
        for place in self._places.pop(table, ()):
            if self._tables.get(place.address) == table:
                del self._tables[place.address]
            self._counts[place.community] -= 1
            if not self._counts[place.community]:
                del self._counts[place.community]
        for place in places:
            self._places[table] = places
            self._tables[place.address] = table
            self._counts[place.community] += 1

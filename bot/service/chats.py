"""Places, and what each community has chosen for itself, such as its language."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Final

from cachetools import LRUCache

from bot.messages.words import ENGLISH, Words, language_for, words_for
from bot.ports import BROWSER, Address, Place
from bot.ports.classes import Class
from bot.ports.store import Store
from bot.service import zones

LANGUAGE: Final = "language"  # chosen with /language
PLATFORM_LANGUAGE: Final = "platform-language"  # what the platform said when the chat last played
TEACHERS: Final = "teachers"  # a role
PUPILS: Final = "pupils"  # a role
ZONE: Final = "zone"  # such as Europe/London
ZONE_BY: Final = "zone-by"
LEADERBOARD: Final = "leaderboard"  # "on" or "off"
GREETED: Final = "greeted"
# A named class has its chat's, until it chooses for itself.
_INHERITED: Final = (LANGUAGE, PLATFORM_LANGUAGE, TEACHERS, ZONE, ZONE_BY, GREETED, LEADERBOARD)
_SCOPE: Final = "chat"
_CACHED: Final = 4000


class Chats:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._places: LRUCache[Address, Place] = LRUCache(_CACHED)
        self._options: LRUCache[int, Mapping[str, str]] = LRUCache(_CACHED)
        self._classes: LRUCache[int, Class] = LRUCache(_CACHED)

    async def place(self, address: Address, within: Address | None = None) -> Place:
        """A thread is in the class of the channel that it is `within`."""
        place = self._places.get(address)
        if place is None:
            place = self._places[address] = await self._store.place(address)
        if within and (community := (await self.place(within)).community) != place.community:
            place = self._places[address] = await self._store.classes.adopt(community, address)
        return place

    async def class_(self, community: int) -> Class:
        """Whoever changes one must `evict`."""
        found = self._classes.get(community)
        if found is None:
            found = self._classes[community] = await self._store.classes.get(community)
        return found

    async def options(self, community: int) -> Mapping[str, str]:
        own, parent = await self.own_options(community), (await self.class_(community)).parent
        if parent is None:
            return own
        chats = await self.own_options(parent)
        return {**own, **{n: chats[n] for n in _INHERITED if n in chats and not own.get(n)}}

    async def own_options(self, community: int) -> Mapping[str, str]:
        options = self._options.get(community)
        if options is None:
            options = self._options[community] = await self._store.choices(community, None, _SCOPE)
        return options

    async def choose(self, community: int, choices: Mapping[str, str]) -> None:
        before = await self.own_options(community)
        after = {**before, **choices}
        if after != before:
            await self._store.remember(community, None, _SCOPE, after)
            self._options[community] = after

    async def words(self, community: int, suggested: str | None = None) -> Words:
        """`suggested` is the platform's, for a chat that has yet to play or choose."""
        options = await self.options(community)
        chosen = options.get(LANGUAGE) or options.get(PLATFORM_LANGUAGE) or suggested
        words = words_for(language_for(chosen or ENGLISH))
        return words.on_page if (await self.class_(community)).platform == BROWSER else words

    async def zone(self, community: int) -> str | None:
        """None until the chat has chosen one; `zones.ASSUMED` then stands in."""
        return (await self.options(community)).get(ZONE)

    async def local_time(self, community: int, moment: float) -> datetime:
        return zones.local_time(await self.zone(community) or zones.ASSUMED, moment)

    async def hours(self, places: Iterable[Place], now: float) -> dict[int, int]:
        """The hour of the day in each place whose chat has chosen a zone."""
        chosen = {place.id: await self.zone(place.community) for place in places}
        return {id: zones.local_time(zone, now).hour for id, zone in chosen.items() if zone}

    def evict(self) -> None:
        self._places.clear()
        self._options.clear()
        self._classes.clear()

"""The storage port: each method hands one piece of work to the database."""

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import partial

from sqlalchemy.exc import IntegrityError

from bot.ports import Address, Person, Place, Sender
from bot.ports import store as port
from bot.ports.store import Change, Gone, Outdated, Pass, Repeated, SavedEvent, SavedTable
from storage import chats, children, lessons, merging, passes, tables
from storage.archive import SqlArchive
from storage.challenges import SqlChallenges
from storage.classes import SqlClasses
from storage.database import Database, InDoubt, T, Work
from storage.names import SqlNames
from storage.records import SqlRecords
from storage.schema import LARGEST_ID

PRUNE_EVERY = 60.0  # seconds


class SqlStore:
    """See `bot.ports.store.Store` for what each method promises."""

    def __init__(self, database: Database) -> None:
        self.records = SqlRecords(database)
        self.archive = SqlArchive(database)
        self.classes = SqlClasses(database, self._write)
        self.names = SqlNames(database, self._write)
        self.challenges = SqlChallenges(database, self._write)
        self._read = database.read
        self._database = database
        self._watch = database.watch
        self._pruned_at = -math.inf

    async def _write(self, work: Work[T], table: int | None = None) -> T:
        try:
            return await self._database.write(work, table)
        except IntegrityError:  # each query deals with its own clashes, which leaves foreign keys
            raise Gone from None

    async def place(self, address: Address) -> Place:
        known = await self._read(partial(chats.find_place, address))
        return known or await self._write(partial(chats.add_place, address))

    async def person(self, community: int, sender: Sender) -> Person:
        sender = Sender(sender.id, chats.storable(sender.name))
        known = await self._read(partial(chats.find_person, community, sender))
        return known or await self._write(partial(chats.save_person, community, sender))

    async def member(self, community: int, user: str) -> Person | None:
        return await self._read(partial(chats.find_member, community, user))

    async def people(self, ids: Collection[int]) -> Mapping[int, Person]:
        return await self._read(partial(chats.find_people, ids)) if ids else {}

    async def choices(self, community: int, person: int | None, scope: str) -> Mapping[str, str]:
        return await self._read(partial(chats.find_choices, community, person, scope))

    async def remember(
        self, community: int, person: int | None, scope: str, choices: Mapping[str, str]
    ) -> None:
        await self._write(partial(chats.save_choices, community, person, scope, dict(choices)))

    async def members(self, community: int) -> Sequence[Person]:
        return await self._read(partial(chats.find_members, community))

    async def members_choices(self, community: int) -> Mapping[tuple[int, str], Mapping[str, str]]:
        return await self._read(partial(chats.find_members_choices, community))

    async def remember_all(self, choices: Mapping[tuple[int, str], Mapping[str, str]]) -> None:
        await self._write(partial(chats.save_members_choices, dict(choices)))

    async def children(self, adult: int) -> Sequence[Person]:
        return await self._read(partial(children.find, adult))

    async def child(self, adult: int, name: str) -> Person:
        return await self._write(partial(children.add, adult, chats.storable(name)))

    async def set_recorded(self, child: int, recorded: bool) -> None:
        await self._write(partial(children.set_recorded, child, recorded))

    async def open_table(self, place: Place, game: str, change: Change) -> int:
        work = partial(tables.open_table, place, game, change)
        with suppress(InDoubt):
            return await self._write(work)
        try:
            return await self._write(work)
        except (Repeated, Outdated):
            table = await self.last_table(place)
            if table and await self._is_stored(table, 1, change):
                return table
            raise

    async def commit(self, table: int, version: int, change: Change) -> None:
        prune = abs(change.at - self._pruned_at) >= PRUNE_EVERY
        if prune:
            self._pruned_at = change.at
        work = partial(tables.commit, table, version, change, prune)
        with suppress(InDoubt):
            return await self._write(work, table)
        try:
            await self._write(work, table)
        except (Repeated, Outdated):
            if not await self._is_stored(table, version + 1, change):
                raise

    async def _is_stored(self, table: int, version: int, change: Change) -> bool:
        """A change in doubt is made again, which waits for the first try to end either way.

        If it is then refused, this tells whether that first try is what stood in its way.
        """
        saved = await self.load(table)
        return saved is not None and (saved.version, saved.state) == (version, change.state)

    async def tell(self, table: int, subscription: port.Subscription) -> None:
        await self._write(partial(tables.tell, table, subscription))

    async def has_caused(self, cause: port.Cause) -> bool:
        return await self._read(partial(tables.has_caused, cause))

    async def load(self, table: int) -> SavedTable | None:
        # The id may come from a button's data, which can be any number at all.
        return await self._read(partial(tables.load, table)) if 0 < table <= LARGEST_ID else None

    async def last_table(self, place: Place, before: int | None = None) -> int | None:
        return await self._read(partial(tables.last_table, place, before=before))

    async def events(self, table: int, after: int, upto: int) -> Sequence[SavedEvent]:
        return await self._read(partial(tables.events_between, table, after, upto))

    async def waiting(self, platform: str) -> Sequence[port.Waiting]:
        return await self._read(partial(tables.waiting, platform))

    async def move_community(self, platform: str, community: str, to: str) -> None:
        await self._write(partial(merging.move_community, platform, community, to))

    async def issue(self, issued: Pass) -> None:
        await self._write(partial(passes.issue, issued))

    async def redeem(self, kind: str, code: str, now: float) -> Pass | None:
        return await self._read(partial(passes.redeem, kind, chats.storable(code), now))

    async def passes(self, kind: str, place: Place, now: float) -> Sequence[Pass]:
        return await self._read(partial(passes.held_by, kind, place, now))

    async def passes_from(self, kind: str, start: str, now: float) -> Sequence[Pass]:
        return await self._read(partial(passes.starting, kind, start, now))

    async def revoke(self, kind: str, place: Place, subject: str | None = None) -> None:
        await self._write(partial(passes.revoke, kind, place, subject))

    async def revoke_all(self, community: int, but: Collection[str]) -> None:
        await self._write(partial(passes.revoke_all, community, but))

    async def save_lesson(self, hall: Place, state: str, *, open: bool, at: float) -> None:
        await self._write(partial(lessons.save, hall, state, open, at))

    async def lesson(self, hall: Place) -> str | None:
        return await self._read(partial(lessons.find, hall))

    async def open_lessons(self, platform: str) -> Sequence[tuple[Place, str]]:
        return await self._read(partial(lessons.find_open, platform))

    def watch(self, changed: Callable[[int], None]) -> None:
        self._watch(changed)

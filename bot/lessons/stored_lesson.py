"""One lesson's stored state. Every change is written before anyone acts on it."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Final, Protocol

from pydantic import TypeAdapter

from bot.lessons.ending import as_past
from bot.lessons.lesson import Lesson, Room
from bot.ports import Address, Outlet, Place
from bot.ports.store import Gone
from bot.service.pictures import Pictures
from bot.service.protocols import Scheduler, TableAccess
from bot.tasks import Locks

_FORMAT: Final = TypeAdapter(Lesson)


class Needs(TableAccess, Scheduler, Protocol):
    """What lessons use of the runtime."""

    places: Locks
    pictures: Pictures
    outlets: dict[str, Outlet]

    def platforms(self) -> list[str]:
        """Those that can be heard."""

    def tell_screens(self, place: int) -> None: ...


def load_lesson(state: str) -> Lesson:
    return _FORMAT.validate_json(state)


async def save_lesson(runtime: TableAccess, hall: Place, lesson: Lesson) -> None:
    now, open = runtime.clock.now(), lesson.is_open
    state = _FORMAT.dump_json(replace(lesson, saved_at=now)).decode()
    await runtime.store.save_lesson(hall, state, open=open, at=now)


class StoredLesson:
    def __init__(
        self, runtime: Needs, hall: Place, lesson: Lesson, changed: Callable[[], None]
    ) -> None:
        self.runtime = runtime
        self.hall = hall
        self.lesson = lesson
        self._changed = changed
        self._lock = asyncio.Lock()
        self._seen_at = runtime.clock.now()
        self.erased = False  # with its hall

    async def change(self, how: Callable[[Lesson], Lesson]) -> Lesson:
        """Raises Refusal or StoreDown, and then nothing has changed."""
        async with self._lock:
            now = self.runtime.clock.now()
            lesson = how(self.lesson.put_back(self._seen_at - now))
            # Once it is closed, its place in the database may be the next lesson's.
            if lesson != self.lesson and self.lesson.is_open:
                try:
                    if lesson.ending_due and not self.lesson.ending_due:
                        past = await as_past(self.runtime.store, self.hall, lesson, now)
                        await self.runtime.store.records.keep_lesson(self.hall.community, past)
                    await save_lesson(self.runtime, self.hall, lesson)
                except Gone:
                    lesson, self.erased = lesson.over().finished(), True
                self.lesson = lesson
                self._changed()
            self._seen_at = now
            return self.lesson

    async def change_room(self, number: int, **changes: Any) -> None:
        await self.change(lambda lesson: lesson.with_room(number, **changes))

    async def remove_pupil(self, person: int) -> None:
        await self.change(lambda lesson: lesson.left_by(person))

    async def remove_erased(self, pupils: Collection[int]) -> bool:
        """Those of them who have been erased, and whether there were any."""
        erased = set(pupils) - (await self.runtime.store.people(pupils)).keys()
        for person in erased:
            await self.remove_pupil(person)
        return bool(erased)

    def address_of(self, room: Room) -> Address | None:
        return None if room.place is None else replace(self.hall.address, place=room.place)

"""One lesson's stored state. Every change is written before anyone acts on it."""

import asyncio
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, Final

from pydantic import TypeAdapter

from bot.lessons.lesson import Lesson, Part, Room
from bot.ports import Address
from bot.ports.store import Place
from bot.service.runtime import House

_FORMAT: Final = TypeAdapter(Lesson)


def load_lesson(state: str) -> Lesson:
    return _FORMAT.validate_json(state)


async def save_lesson(house: House, hall: Place, lesson: Lesson) -> None:
    state, open = _FORMAT.dump_json(lesson).decode(), lesson.part is not Part.OVER
    await house.store.save_lesson(hall, state, open=open, at=house.clock.now())


class Register:
    def __init__(
        self, house: House, hall: Place, lesson: Lesson, changed: Callable[[], None]
    ) -> None:
        self.house = house
        self.hall = hall
        self.lesson = lesson
        self._changed = changed
        self._lock = asyncio.Lock()

    async def change(self, how: Callable[[Lesson], Lesson]) -> Lesson:
        """Raises Refusal or StoreDown, and then nothing has changed."""
        async with self._lock:
            lesson = how(self.lesson)
            # Once it is over, its place in the database may be the next lesson's.
            if lesson != self.lesson and self.lesson.part is not Part.OVER:
                await save_lesson(self.house, self.hall, lesson)
                self.lesson = lesson
                self._changed()
            return self.lesson

    async def change_room(self, number: int, **changes: Any) -> None:
        await self.change(lambda lesson: lesson.with_room(number, **changes))

    async def strike_off(self, person: int) -> None:
        await self.change(lambda lesson: lesson.left_by(person))

    async def strike_off_forgotten(self, pupils: Collection[int]) -> bool:
        """Those of them who have been erased, and whether there were any."""
        forgotten = set(pupils) - (await self.house.store.people(pupils)).keys()
        for person in forgotten:
            await self.strike_off(person)
        return bool(forgotten)

    def address_of(self, room: Room) -> Address | None:
        return None if room.place is None else replace(self.hall.address, place=room.place)

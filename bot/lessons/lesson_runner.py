"""Running one lesson: its clock, its message in the hall, and a steward for each room."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from bot.lessons.lesson import Lesson, Part
from bot.lessons.overview import overview
from bot.lessons.retrying_job import Chore
from bot.lessons.room_runner import Steward
from bot.lessons.stored_lesson import Register
from bot.messages.structure import Message
from bot.ports import MessageGone, NotAllowed, Outlet, PlaceGone, TryLater
from bot.ports.store import Place
from bot.service.loaded_table import Live
from bot.service.runtime import House

REDRAW_EVERY: Final = 3  # seconds; twenty tables' moves would otherwise use up the hall's limit


class Conductor:
    def __init__(
        self, house: House, hall: Place, lesson: Lesson, finished: Callable[["Conductor"], None]
    ) -> None:
        self.register = Register(house, hall, lesson, self.poke)
        self._house = house
        self._finished = finished
        self._timekeeping = Chore(house, self._keep_time)
        self._posting = Chore(house, self._post)
        self._rooms: dict[int, Chore] = {}
        self._shown: tuple[Part, str | None, Message] | None = None
        self._shown_at = 0.0

    @property
    def lesson(self) -> Lesson:
        return self.register.lesson

    def poke(self) -> None:
        for room in self.lesson.rooms:
            if room.number not in self._rooms:
                steward = Steward(self.register, room.number)
                self._rooms[room.number] = Chore(self._house, steward.tend)
        for chore in self._chores():
            chore.poke()

    def table_changed(self, live: Live) -> None:
        places = {each.place.address.place for each in live.subscriptions}
        for room in self.lesson.rooms:
            if room.place in places and room.number in self._rooms:
                self._rooms[room.number].poke()
        self._posting.poke()

    def stop(self) -> None:
        for chore in self._chores():
            chore.stop()

    def _chores(self) -> list[Chore]:
        return [self._timekeeping, self._posting, *self._rooms.values()]

    async def _keep_time(self) -> float | None:
        now = self._house.clock.now()
        lesson = await self.register.change(lambda lesson: lesson.at(now))
        return None if lesson.part is Part.OVER else lesson.until

    async def _post(self) -> float | None:
        lesson, hall, now = self.lesson, self.register.hall, self._house.clock.now()
        same = self._shown is not None and self._shown[:2] == (lesson.part, lesson.panel)
        if same and now < self._shown_at + REDRAW_EVERY:
            return self._shown_at + REDRAW_EVERY
        outlet = self._house.outlets.get(hall.address.platform)
        if outlet is None:
            raise TryLater()
        message = await overview(self._house, hall, lesson)
        self._shown_at = now
        if self._shown != (lesson.part, lesson.panel, still := replace(message, seconds=None)):
            try:
                panel = await self._show(outlet, lesson, message)
                self._shown = (lesson.part, panel, still) if panel else None
            except (NotAllowed, PlaceGone) as error:
                if lesson.part is not Part.OVER and isinstance(error, NotAllowed):
                    raise
                await self.register.change(lambda lesson: lesson.cut(now))
            self._house.tell_screens(hall.id)
        if lesson.part is Part.OVER:
            self._finished(self)
        # The minutes left change with nobody moving.
        return now + ((lesson.until - now) % 60 or 60) if lesson.part is Part.RUNNING else None

    async def _show(self, outlet: Outlet, lesson: Lesson, message: Message) -> str | None:
        address = self.register.hall.address
        await outlet.ready(address)
        if lesson.panel:
            try:
                await outlet.edit(address, lesson.panel, message)
            except MessageGone:
                await self.register.change(Lesson.raised_afresh)
                return None
            return lesson.panel
        posted = await outlet.send(address, message, f"{lesson.seed[:16]} {lesson.raised}")
        await self.register.change(lambda it: replace(it, panel=posted.message_id))
        return posted.message_id

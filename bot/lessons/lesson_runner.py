"""Running one lesson: its clock, its message in the hall, and a runner for each room."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Final

from bot.lessons.ending import Endings
from bot.lessons.lesson import Lesson, Part
from bot.lessons.overview import overview
from bot.lessons.room_runner import RoomRunner
from bot.lessons.stored_lesson import Needs, StoredLesson
from bot.messages.structure import Message
from bot.ports import MessageGone, NotAllowed, Outlet, Place, PlaceGone, Rooms, TryLater
from bot.service.loaded_table import LoadedTable
from bot.service.retrying_job import RetryingJob

REDRAW_EVERY: Final = 3  # seconds; twenty tables' moves would otherwise use up the hall's limit
_LOOK_EVERY: Final = 15  # seconds, for tables that have become stuck


class LessonRunner:
    """Ends each part of a lesson on time, and keeps its message in the hall up to date."""

    def __init__(
        self,
        runtime: Needs,
        hall: Place,
        lesson: Lesson,
        finished: Callable[["LessonRunner"], None],
        endings: Endings | None = None,
    ) -> None:
        self.stored = StoredLesson(runtime, hall, lesson, self.run_soon)
        self._runtime = runtime
        self._finished = finished
        self._endings = endings or Endings(runtime)
        self._timekeeping = RetryingJob(runtime, self._keep_time)
        self._posting = RetryingJob(runtime, self._post)
        self._rooms: dict[int, RetryingJob] = {}
        self._shown: tuple[Part, str | None, Message] | None = None
        self._shown_at = 0.0
        self._stopped = False

    @property
    def lesson(self) -> Lesson:
        return self.stored.lesson

    def run_soon(self) -> None:
        if self.stored.erased:
            self._finished(self)
        if self._stopped:  # a change that was under way must not start a new room
            return
        for room in self.lesson.rooms:
            if room.number not in self._rooms:
                runner = RoomRunner(self.stored, room.number)
                self._rooms[room.number] = RetryingJob(self._runtime, runner.step)
        for job in self._jobs():
            job.run_soon()

    def table_changed(self, loaded: LoadedTable) -> None:
        places = {each.place.address.place for each in loaded.subscriptions}
        for room in self.lesson.rooms:
            if room.place in places and room.number in self._rooms:
                self._rooms[room.number].run_soon()
        self._posting.run_soon()

    def stop(self) -> None:
        self._stopped = True
        for job in self._jobs():
            job.stop()

    def _jobs(self) -> list[RetryingJob]:
        return [self._timekeeping, self._posting, *self._rooms.values()]

    async def _keep_time(self) -> float | None:
        clock = self._runtime.clock
        lesson = await self.stored.change(lambda lesson: lesson.at(clock.now()))
        return None if lesson.part is Part.OVER else lesson.until

    async def _post(self) -> float | None:
        await self._keep_time()  # this runs each minute, so it soon sees if the date has jumped
        lesson, hall, now = self.lesson, self.stored.hall, self._runtime.clock.now()
        if self._stopped:
            return None
        same = self._shown is not None and self._shown[:2] == (lesson.part, lesson.panel)
        if same and self._shown_at <= now < self._shown_at + REDRAW_EVERY:
            return self._shown_at + REDRAW_EVERY
        outlet = self._runtime.outlets.get(hall.address.platform)
        if outlet is None:
            raise TryLater()
        message = await overview(self._runtime, hall, lesson)
        self._shown_at = now
        if self._shown != (lesson.part, lesson.panel, still := replace(message, seconds=None)):
            try:
                panel = await self._show(outlet, lesson, message)
                self._shown = (lesson.part, panel, still) if panel else None
            except (NotAllowed, PlaceGone) as error:
                if lesson.part is not Part.OVER and isinstance(error, NotAllowed):
                    raise
                await self.stored.change(lambda lesson: lesson.cut(now))
            self._runtime.tell_screens(hall.id)
        if lesson.part is Part.OVER:
            await self._gather(outlet, lesson)
            await self._show_ending(outlet)
            self._finished(self)
        if lesson.part not in (Part.RUNNING, Part.CLOSING):
            return None
        # The minutes left, and which tables are stuck, change with nobody moving.
        return now + ((lesson.until - now) % _LOOK_EVERY or _LOOK_EVERY)

    async def _gather(self, outlet: Outlet, lesson: Lesson) -> None:
        """Back to the hall: the teacher, who may be watching a table, and anyone left behind."""
        stranded = [each for room in lesson.rooms if not room.done for each in room.pupils]
        if lesson.rooms and isinstance(outlet, Rooms):
            people = await self._runtime.store.people([lesson.teacher, *stranded])
            await outlet.usher(self.stored.hall.address, [each.user for each in people.values()])

    async def _show_ending(self, outlet: Outlet) -> None:
        """A message of its own, since the overview may be far up the channel by now."""
        lesson, hall = self.lesson, self.stored.hall
        if lesson.ending_due:
            message = await self._endings.message(hall, lesson)
            with suppress(NotAllowed, PlaceGone):
                await outlet.ready(hall.address)
                if self.lesson.ending_due:  # or the next lesson has opened meanwhile
                    await outlet.send(hall.address, message, f"{lesson.seed[:16]} ending")
            await self.stored.change(Lesson.finished)

    async def _show(self, outlet: Outlet, lesson: Lesson, message: Message) -> str | None:
        address = self.stored.hall.address
        await outlet.ready(address)
        if lesson.panel:
            try:
                await outlet.edit(address, lesson.panel, message)
            except MessageGone:
                await self.stored.change(Lesson.raised_afresh)
                return None
            return lesson.panel
        posted = await outlet.send(address, message, f"{lesson.seed[:16]} {lesson.raised}")
        await self.stored.change(lambda it: replace(it, panel=posted.message_id))
        return posted.message_id

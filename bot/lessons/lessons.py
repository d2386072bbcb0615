"""The lessons that this process is running."""

from collections.abc import Collection

from bot.lessons.ending import Endings
from bot.lessons.lesson import Lesson, Part
from bot.lessons.lesson_runner import LessonRunner
from bot.lessons.overview import overview
from bot.lessons.stored_lesson import Needs, StoredLesson, load_lesson, save_lesson
from bot.messages.structure import Message
from bot.ports import Address, Place
from bot.service.loaded_table import LoadedTable


class Lessons:
    """Each open lesson has one runner, in the process that serves its hall."""

    def __init__(self, runtime: Needs) -> None:
        self._runtime = runtime
        self._runners: dict[int, LessonRunner] = {}  # by hall
        self._endings = Endings(runtime)

    def __len__(self) -> int:
        return len(self._runners)

    def around(self, address: Address) -> StoredLesson | None:
        """The lesson whose hall or room that is."""
        for runner in self._runners.values():
            stored, lesson = runner.stored, runner.lesson
            places = (stored.hall.address, *map(stored.address_of, lesson.rooms))
            if lesson.part is not Part.OVER and address in places:
                return stored
        return None

    def of(self, community: int) -> list[StoredLesson]:
        """A class can have a lesson in each of its channels."""
        lessons = (runner.stored for runner in self._runners.values())
        return [stored for stored in lessons if stored.hall.community == community]

    def redraw(self, community: int) -> None:
        """Its register has changed, and their messages speak of that."""
        for stored in self.of(community):
            self._runners[stored.hall.id].run_soon()

    async def open(self, hall: Place, lesson: Lesson) -> None:
        if last := self._runners.get(hall.id):  # its ending would come after this one's lobby
            await last.stored.change(Lesson.finished)
        await save_lesson(self._runtime, hall, lesson)
        self._start(hall, lesson)

    async def room_of(self, hall: Address, user: str) -> Address | None:
        stored = self.around(hall)
        if stored is None:
            return None
        people = await self._runtime.store.people(stored.lesson.pupils)
        person = next((person.id for person in people.values() if person.user == user), 0)
        room = stored.lesson.room_of(person)
        return stored.address_of(room) if room and not room.done else None

    async def showing(self, hall: Place, since: float = 0) -> Message | None:
        """Its overview or ending, unless a table there was played `since` it was opened.

        From the database if need be, since a screen may be served by another process.
        """
        if runner := self._runners.get(hall.id):
            return await self._message(hall, runner.lesson)
        state = await self._runtime.store.lesson(hall)
        lesson = load_lesson(state) if state else None
        if lesson is None or lesson.opened_at < since:
            return None
        return await self._message(hall, lesson)

    async def _message(self, hall: Place, lesson: Lesson) -> Message:
        if lesson.part is Part.OVER and lesson.rooms:
            return await self._endings.message(hall, lesson)
        return await overview(self._runtime, hall, lesson)

    async def take_up(self, platform: str) -> None:
        outlet = self._runtime.outlets[platform]
        for hall, state in await self._runtime.store.open_lessons(platform):
            if hall.id not in self._runners and outlet.serves(hall.address):
                self._start(hall, load_lesson(state).taken_up(self._runtime.clock.now()))

    def let_go(self, platform: str | None, community: int | None = None) -> None:
        for runner in list(self._runners.values()):
            hall = runner.stored.hall
            if platform in (None, hall.address.platform) and community in (None, hall.community):
                self._stop(runner)

    def changed(self, loaded: LoadedTable) -> None:
        if runner := self._runners.get(loaded.table.lesson or 0):
            runner.table_changed(loaded)

    def erased(self, people: Collection[int] | None) -> None:
        """A lesson hears of that from the table that they are made to leave."""

    def _start(self, hall: Place, lesson: Lesson) -> None:
        runner = LessonRunner(self._runtime, hall, lesson, self._stop, self._endings)
        self._runners[hall.id] = runner
        runner.run_soon()

    def _stop(self, runner: LessonRunner) -> None:
        runner.stop()
        if self._runners.get(runner.stored.hall.id) is runner:
            del self._runners[runner.stored.hall.id]

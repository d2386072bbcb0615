"""The lessons that this process is running."""

from bot.lessons.lesson import Lesson, Part
from bot.lessons.lesson_runner import Conductor
from bot.lessons.overview import overview
from bot.lessons.stored_lesson import Register, load_lesson, save_lesson
from bot.messages.structure import Message
from bot.ports import Address
from bot.ports.store import Place
from bot.service.loaded_table import Live
from bot.service.runtime import House


class Lessons:
    def __init__(self, house: House) -> None:
        self._house = house
        self._conductors: dict[int, Conductor] = {}  # by hall

    def __len__(self) -> int:
        return len(self._conductors)

    def around(self, address: Address) -> Register | None:
        """The lesson whose hall or room that is."""
        for conductor in self._conductors.values():
            register, lesson = conductor.register, conductor.lesson
            places = (register.hall.address, *map(register.address_of, lesson.rooms))
            if lesson.part is not Part.OVER and address in places:
                return register
        return None

    async def open(self, hall: Place, lesson: Lesson) -> None:
        await save_lesson(self._house, hall, lesson)
        self._conduct(hall, lesson)

    async def room_of(self, hall: Address, user: str) -> Address | None:
        register = self.around(hall)
        if register is None:
            return None
        people = await self._house.store.people(register.lesson.pupils)
        person = next((person.id for person in people.values() if person.user == user), 0)
        room = register.lesson.room_of(person)
        return register.address_of(room) if room and not room.done else None

    async def showing(self, hall: Place, since: float = 0) -> Message | None:
        """Its overview, unless it was opened before `since`, when a table there was last played.

        From the database if need be, since a screen may be served by another process.
        """
        if conductor := self._conductors.get(hall.id):
            return await overview(self._house, hall, conductor.lesson)
        state = await self._house.store.lesson(hall)
        lesson = load_lesson(state) if state else None
        if lesson is None or lesson.opened_at < since:
            return None
        return await overview(self._house, hall, lesson)

    async def take_up(self, platform: str) -> None:
        outlet = self._house.outlets[platform]
        for hall, state in await self._house.store.open_lessons(platform):
            if hall.id not in self._conductors and outlet.serves(hall.address):
                self._conduct(hall, load_lesson(state).taken_up(self._house.clock.now()))

    def let_go(self, platform: str | None, community: int | None = None) -> None:
        for conductor in list(self._conductors.values()):
            hall = conductor.register.hall
            if platform in (None, hall.address.platform) and community in (None, hall.community):
                self._forget(conductor)

    def changed(self, live: Live) -> None:
        if conductor := self._conductors.get(live.table.lesson or 0):
            conductor.table_changed(live)

    def _conduct(self, hall: Place, lesson: Lesson) -> None:
        conductor = self._conductors[hall.id] = Conductor(self._house, hall, lesson, self._forget)
        conductor.poke()

    def _forget(self, conductor: Conductor) -> None:
        conductor.stop()
        if self._conductors.get(conductor.register.hall.id) is conductor:
            del self._conductors[conductor.register.hall.id]

"""Keeping one room of a lesson playing: its place, its seats, its pauses and its rematches."""

import secrets
from contextlib import suppress
from typing import Any, Final

from bot.core.games import GAMES
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.events import Closed, Ending
from bot.core.table.referee import apply_all
from bot.core.table.state import FEWEST_SEATS, MOST_SEATS, Halt, Stage, Table
from bot.lessons.lesson import Lesson, Part, Room
from bot.lessons.stored_lesson import Register
from bot.messages.layout import joined
from bot.messages.structure import Line, Mention, Message
from bot.ports import Outlet, PlaceGone, Rooms, TryLater, Undelivered
from bot.ports.store import Cause, Place
from bot.service import codec
from bot.service.loaded_table import Live

BREATHER: Final = 20  # seconds between games: long enough to see who won, and to change level


class Steward:
    def __init__(self, register: Register, number: int) -> None:
        self._register = register
        self._house = register.house
        self._number = number

    @property
    def _lesson(self) -> Lesson:
        return self._register.lesson

    @property
    def _room(self) -> Room:
        return self._lesson.room(self._number)

    async def tend(self) -> float | None:
        """Take the next step that is due. Each step changes something, which brings it back."""
        if self._room.done or self._lesson.part is Part.OVER:
            return None
        address = self._register.address_of(self._room)
        if address is None:
            if due := self._rest_until():
                return due
            await self._open_room()
            return None
        place = await self._house.chats.place(address)
        live = await self._latest(place)
        if live and await self._drop_leavers(live, place):
            return None
        if live and live.table.stage is not Stage.OVER:
            await self._follow_clock(live, place)  # first, as a greeting may have to wait
            await self._greet(place)
            await self._seat_latecomer(live, place)
            return None
        await self._greet(place)
        if live and self._room.ended_at is None:
            await self._note_ending(live)
        elif due := self._rest_until():
            return due
        elif self._lesson.part is Part.CLOSING:
            await self._dismiss(place)
        elif self._lesson.part is Part.RUNNING and self._room.pupils:
            await self._open_table(place)
        return None

    def _rest_until(self) -> float | None:
        """After a game. Also after a room is lost, or rooms that vanish would open without end."""
        ended_at = self._room.ended_at
        if ended_at is None or self._house.clock.now() >= ended_at + BREATHER:
            return None
        return ended_at + BREATHER

    async def _note(self, **changes: Any) -> None:
        await self._register.change_room(self._number, **changes)

    def _outlet(self) -> Outlet:
        outlet = self._house.outlets.get(self._register.hall.address.platform)
        if outlet is None:
            raise TryLater()
        return outlet

    async def _open_room(self) -> None:
        hall, outlet = self._register.hall, self._outlet()
        if self._lesson.part is Part.CLOSING:
            await self._note(done=True)
        elif self._room.pupils and isinstance(outlet, Rooms):
            words = await self._house.chats.words(hall.community)
            game = words.text(f"game-{self._lesson.game}")
            name = words.text("room-name", game=game, number=self._number)
            try:
                opened = await outlet.open_room(hall.address, name)
            except PlaceGone:
                await self._register.change(Lesson.over)
            else:
                await self._note(place=opened.place)

    async def _latest(self, place: Place) -> Live | None:
        # A table that is open here is ours, even if a crash came before it was written down.
        id = self._house.directory.table_at(place.address) or self._room.table
        live = await self._house.tables.get(id) if id else None
        if live and id != self._room.table:
            seated = tuple(seat.person for seat in live.table.humans if seat.person)
            await self._note(table=id, seated=seated, held=False, ended_at=None)
        return live

    async def _drop_leavers(self, live: Live, place: Place) -> bool:
        """Whoever has left their table leaves the lesson, and the other way round."""
        room, table = self._room, live.table
        for person in room.seated:
            if not table.seats_of(person):
                await self._register.strike_off(person)
                return True
        for seat in table.humans if table.stage is not Stage.OVER else ():
            if seat.person and seat.person not in room.pupils:
                await self._act(live, place, actions.Leave(seat.person))
                return True
        return False

    async def _greet(self, place: Place) -> None:
        room, outlet = self._room, self._outlet()
        new = [each for each in room.pupils if each not in room.greeted]
        if not new:
            return
        people = await self._house.store.people(new)
        if isinstance(outlet, Rooms):
            await outlet.usher(place.address, [person.user for person in people.values()])
        words = await self._house.chats.words(place.community)
        names = joined(((Mention(p.name, p.user),) for p in people.values()), ", ")
        if names:
            lines = words.lines("room-greeting", players=names, number=room.number)
            await self._say(place, lines, f"hello {new[-1]}")
        await self._note(greeted=(*room.greeted, *new))

    async def _say(self, place: Place, lines: tuple[Line, ...], key: str) -> None:
        """A courtesy. If the place is closed to us, its table finds that out and deals with it."""
        outlet = self._outlet()
        try:
            await outlet.ready(place.address)
            await outlet.send(place.address, Message(lines), f"{key} {place.id}"[:25])
        except Undelivered as error:
            if isinstance(error, TryLater):
                raise

    async def _follow_clock(self, live: Live, place: Place) -> None:
        lesson, room, table = self._lesson, self._room, live.table
        teacher = table.host
        if lesson.part is Part.CLOSING:
            if lesson.cut_short or table.halt or not table.last_round:
                await self._act(live, place, actions.CallTime(teacher, lesson.cut_short))
            return
        # Only on a change, so that the teacher can still pause or resume one table by itself.
        if room.held != (hold := lesson.part is Part.PAUSED):
            if hold != (table.halt is Halt.HOST):
                await self._act(live, place, (actions.Pause if hold else actions.Resume)(teacher))
            await self._note(held=hold)

    async def _seat_latecomer(self, live: Live, place: Place) -> None:
        room, table = self._room, live.table
        late = next((each for each in room.pupils if each not in room.seated), None)
        if late is None or self._lesson.part is Part.CLOSING:
            return
        if await self._register.strike_off_forgotten([late]):
            return
        if table.seats_of(late):
            await self._note(seated=(*self._room.seated, late))
        elif len(table.seats) < MOST_SEATS:
            await self._act(live, place, await self._join(late, place))
        elif computer := next((seat for seat in table.seats if seat.computer), None):
            await self._act(live, place, actions.Kick(table.host, computer.id))

    async def _act(self, live: Live, place: Place, action: actions.ByPerson) -> None:
        house = self._house
        person = (await house.store.people([action.person])).get(action.person)
        async with house.places[place.address]:
            with suppress(Refusal):  # the game has just ended, which brings us back
                await house.tables.act(live.id, action, house.clock.now(), person=person)

    async def _note_ending(self, live: Live) -> None:
        games, now = self._room.games + bool(live.table.winners), self._house.clock.now()
        saved = await self._house.store.events(live.id, live.version - 1, live.version)
        if Closed(Ending.PLACE_GONE) in (codec.load_event(live.table.game, e) for e in saved):
            await self._note(ended_at=now, place=None, greeted=(), table=None, seated=())
        else:
            await self._note(ended_at=now, games=games)

    async def _join(self, person: int, place: Place) -> actions.Join:
        own = await self._house.store.choices(place.community, person, self._lesson.game)
        return actions.Join(person, place.id, {**self._lesson.level, **own}, admin=True)

    async def _open_table(self, place: Place) -> None:
        house, lesson, pupils = self._house, self._lesson, self._room.pupils
        if await self._register.strike_off_forgotten(pupils):
            return
        joins = [await self._join(person, place) for person in pupils]
        steps: list[actions.ByPerson] = [*joins]
        if len(joins) < FEWEST_SEATS:
            level = {name: joins[0].choices[name] for name in lesson.level}
            steps.append(actions.AddComputer(pupils[0], place.id, level))
        steps.append(actions.Begin(lesson.teacher, admin=True))
        now, seed, hall = house.clock.now(), secrets.token_hex(16), self._register.hall.id
        table: Table[Any] = Table(
            lesson.game, seed, lesson.teacher, now, lesson.settings, lesson=hall
        )
        outcome = apply_all(GAMES[lesson.game], table, steps, now)
        cause = Cause(place.address.platform, f"lesson {secrets.token_hex(8)}")
        async with house.places[place.address]:
            await house.tables.open(place, outcome, now, cause)

    async def _dismiss(self, place: Place) -> None:
        hall, outlet = self._register.hall, self._outlet()
        if people := await self._house.store.people(self._room.pupils):
            words = await self._house.chats.words(place.community)
            await self._say(place, words.lines("room-farewell"), "goodbye")
            if isinstance(outlet, Rooms):
                await outlet.usher(hall.address, [person.user for person in people.values()])
        await self._note(done=True)

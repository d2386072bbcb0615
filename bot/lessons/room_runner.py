"""Keeping one room of a lesson playing: its place, its seats, its pauses and its rematches."""

import secrets
from contextlib import suppress
from typing import Any, Final

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.events import Closed, Ending
from bot.core.table.referee import apply_all
from bot.core.table.state import FEWEST_SEATS, MOST_SEATS, Halt, Stage, Table
from bot.games.registry import GAMES, level_dial
from bot.lessons.lesson import Lesson, Part, Room
from bot.lessons.levels import choices_in
from bot.lessons.stored_lesson import StoredLesson
from bot.messages.layout import joined
from bot.messages.structure import Mention, Message
from bot.ports import Outlet, Place, PlaceGone, Rooms, TryLater, Undelivered
from bot.ports.store import Cause
from bot.service import codec
from bot.service.loaded_table import LoadedTable

BREATHER: Final = 20  # seconds between games: long enough to see who won, and to change level


class RoomRunner:
    """Makes one room match the stored lesson. Every step is safe to repeat, as after a crash."""

    def __init__(self, stored: StoredLesson, number: int) -> None:
        self._stored = stored
        self._runtime = stored.runtime
        self._number = number

    @property
    def _lesson(self) -> Lesson:
        return self._stored.lesson

    @property
    def _room(self) -> Room:
        return self._lesson.room(self._number)

    async def step(self) -> float | None:
        """Take the one step that is due, and return when to call again if nothing changes.

        Any change to the lesson or the room's table has this called again.
        """
        if self._room.done or self._lesson.part is Part.OVER:
            return None
        address = self._stored.address_of(self._room)
        if address is None:
            if due := self._rest_until():
                return due
            await self._open_room()
            return None
        await self._see_out()
        place = await self._runtime.chats.place(address, self._stored.hall.address)
        loaded = await self._latest(place)
        if loaded and await self._drop_leavers(loaded, place):
            return None
        if loaded and loaded.table.stage is not Stage.OVER:
            await self._follow_clock(loaded, place)  # first, as a greeting may have to wait
            await self._follow_settings(loaded, place)
            await self._greet(place)
            await self._seat_latecomer(loaded, place)
            return None
        await self._greet(place)
        if loaded and self._room.ended_at is None:
            await self._note_ending(loaded)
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
        if ended_at is None or not 0 <= self._runtime.clock.now() - ended_at < BREATHER:
            return None
        return ended_at + BREATHER

    async def _note(self, **changes: Any) -> None:
        await self._stored.change_room(self._number, **changes)

    def _outlet(self) -> Outlet:
        outlet = self._runtime.outlets.get(self._stored.hall.address.platform)
        if outlet is None:
            raise TryLater()
        return outlet

    async def _open_room(self) -> None:
        hall, outlet = self._stored.hall, self._outlet()
        if self._lesson.part is Part.CLOSING:
            await self._note(done=True)
        elif self._room.pupils and isinstance(outlet, Rooms):
            words = await self._runtime.chats.words(hall.community)
            game = words.text(f"game-{self._lesson.game}")
            name = words.text("room-name", game=game, number=self._number)
            try:
                opened = await outlet.open_room(hall.address, name)
            except PlaceGone:
                await self._stored.change(Lesson.over)
            else:
                await self._note(place=opened.place)

    async def _latest(self, place: Place) -> LoadedTable | None:
        # A table that is open here is ours, even if a crash came before it was written down.
        id = self._runtime.directory.table_at(place.address) or self._room.table
        loaded = await self._runtime.tables.get(id) if id else None
        if loaded and id != self._room.table:
            seated = tuple(seat.person for seat in loaded.table.humans if seat.person)
            await self._note(table=id, seated=seated, held=False, ended_at=None)
        return loaded

    async def _drop_leavers(self, loaded: LoadedTable, place: Place) -> bool:
        """Whoever has left their table leaves the lesson, and the other way round."""
        room, table = self._room, loaded.table
        for person in room.seated:
            if not table.seats_of(person):
                await self._stored.remove_pupil(person)
                return True
        for seat in table.humans if table.stage is not Stage.OVER else ():
            if seat.person and seat.person not in room.pupils:
                kick, out = actions.Kick(table.host, seat.id), seat.person in self._lesson.out
                await self._act(loaded, place, kick if out else actions.Leave(seat.person))
                return True
        return False

    async def _see_out(self) -> None:
        """Whoever has left goes back to the hall, where they can join again or wait."""
        if leaving := self._room.leaving:
            people, outlet = await self._runtime.store.people(leaving), self._outlet()
            users = [each.user for each in people.values() if each.id not in self._lesson.pupils]
            if users and isinstance(outlet, Rooms):
                await outlet.usher(self._stored.hall.address, users)
            await self._stored.change(lambda lesson: lesson.seen_out(self._number, leaving))

    async def _greet(self, place: Place) -> None:
        room, outlet = self._room, self._outlet()
        new = [each for each in room.pupils if each not in room.greeted]
        if not new:
            return
        people = await self._runtime.store.people(new)
        if isinstance(outlet, Rooms):
            await outlet.usher(place.address, [person.user for person in people.values()])
        words = await self._runtime.chats.words(place.community)
        names = joined(((Mention(p.name, p.user),) for p in people.values()), ", ")
        if names:
            lines = words.lines("room-greeting", players=names, number=room.number)
            await self._say(place, Message(lines, sounds=True), f"hello {new[-1]}")
        await self._note(greeted=(*room.greeted, *new))

    async def _say(self, place: Place, message: Message, key: str) -> None:
        """A courtesy. If the place is closed to us, its table finds that out and deals with it."""
        outlet = self._outlet()
        try:
            await outlet.ready(place.address)
            await outlet.send(place.address, message, f"{key} {place.id}"[:25])
        except Undelivered as error:
            if isinstance(error, TryLater):
                raise

    async def _follow_clock(self, loaded: LoadedTable, place: Place) -> None:
        lesson, room, table = self._lesson, self._room, loaded.table
        teacher = table.host
        if lesson.part is Part.CLOSING:
            if lesson.cut_short or table.halt or not table.last_round:
                await self._act(loaded, place, actions.CallTime(teacher, lesson.cut_short))
            return
        # Only on a change, so that the teacher can still pause or resume one table by itself.
        if room.held != (hold := lesson.part is Part.PAUSED):
            if hold != (table.halt is Halt.HOST):
                await self._act(loaded, place, (actions.Pause if hold else actions.Resume)(teacher))
            await self._note(held=hold)

    async def _follow_settings(self, loaded: LoadedTable, place: Place) -> None:
        """Only on a change, so that the teacher can still set one table by itself."""
        wanted, had = self._lesson.adjusted, self._room.adjusted
        if new := {name: value for name, value in wanted.items() if had.get(name) != value}:
            await self._act(loaded, place, actions.SetSettings(loaded.table.host, new))
            await self._note(adjusted=wanted)

    async def _seat_latecomer(self, loaded: LoadedTable, place: Place) -> None:
        room, table = self._room, loaded.table
        late = next((each for each in room.pupils if each not in room.seated), None)
        if late is None or self._lesson.part is Part.CLOSING:
            return
        if await self._stored.remove_erased([late]):
            return
        if table.seats_of(late):
            await self._note(seated=(*self._room.seated, late))
        elif len(table.seats) < MOST_SEATS:
            await self._act(loaded, place, await self._join(late, place))
        elif computer := next((seat for seat in table.seats if seat.computer), None):
            await self._act(loaded, place, actions.Kick(table.host, computer.id))

    async def _act(self, loaded: LoadedTable, place: Place, action: actions.ByPerson) -> None:
        runtime = self._runtime
        person = (await runtime.store.people([action.person])).get(action.person)
        async with runtime.places[place.address]:
            with suppress(Refusal):  # the game has just ended, so `step` will be called again
                await runtime.tables.act(loaded.id, action, runtime.clock.now(), person=person)

    async def _note_ending(self, loaded: LoadedTable) -> None:
        games, now = self._room.games + bool(loaded.table.winners), self._runtime.clock.now()
        saved = await self._runtime.store.events(loaded.id, loaded.version - 1, loaded.version)
        if Closed(Ending.PLACE_GONE) in (codec.load_event(loaded.table.game, e) for e in saved):
            await self._note(ended_at=now, place=None, greeted=(), table=None, seated=())
        else:
            await self._note(ended_at=now, games=games)

    async def _join(self, person: int, place: Place) -> actions.Join:
        store, game = self._runtime.store, self._lesson.game
        choices = await choices_in(self._lesson, store, place.community, person)
        level = level_dial(game).chosen(choices)
        new = not await store.records.has_played(person, game, level)
        return actions.Join(person, place.id, choices, admin=True, new=new)

    async def _open_table(self, place: Place) -> None:
        runtime, lesson, pupils = self._runtime, self._lesson, self._room.pupils
        if await self._stored.remove_erased(pupils):
            return
        joins = [await self._join(person, place) for person in pupils]
        steps: list[actions.ByPerson] = [*joins]
        if len(joins) < FEWEST_SEATS:
            level = {name: joins[0].choices[name] for name in lesson.level}
            steps.append(actions.AddComputer(pupils[0], place.id, level))
        steps.append(actions.Begin(lesson.teacher, admin=True))
        now, seed, hall = runtime.clock.now(), secrets.token_hex(16), self._stored.hall.id
        table: Table[Any] = Table(
            lesson.game, seed, lesson.teacher, now, lesson.settings, lesson=hall
        )
        outcome = apply_all(GAMES[lesson.game].rules, table, steps, now)
        cause = Cause(place.address.platform, f"lesson {secrets.token_hex(8)}")
        async with runtime.places[place.address]:
            await runtime.tables.open(place, outcome, now, cause)

    async def _dismiss(self, place: Place) -> None:
        hall, outlet = self._stored.hall, self._outlet()
        if people := await self._runtime.store.people(self._room.pupils):
            words = await self._runtime.chats.words(place.community)
            await self._say(place, Message(words.lines("room-farewell")), "goodbye")
            if isinstance(outlet, Rooms):
                await outlet.usher(hall.address, [person.user for person in people.values()])
        await self._note(done=True)

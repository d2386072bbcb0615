"""A class's register: who its pupils are, and who is waiting to be one.

A pupil who is listed before they have played is a person with a stand-in account. Whatever else is
known of someone is among their choices, so it is exported, erased and expired with them.
"""

import secrets
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from bot.core.refusal import Refusal
from bot.messages.names import distinct, tidy_name
from bot.ports import Person, Place, Sender
from bot.ports.store import Gone, People, Store

MOST_PUPILS: Final = 300
MOST_WAITING: Final = 40  # a whole class may arrive at a closed register
_STAND_IN: Final = "listed-"

SCOPE: Final = "register"  # of a person's choices, and of a class's
# A class's notes.
CLOSED_AFTER: Final = "closed-after"  # the newest person when it was closed; ids only rise
GONE: Final = "gone"  # how many pupils have erased themselves since the teacher last looked
# A person's.
STATUS: Final = "status"
SAYS: Final = "says"  # the listed pupil whom someone who waits says that they are
CLAIMED: Final = "claimed"  # they took their name themselves, and no teacher has checked it
ERASING: Final = "erasing"  # one of the next two
ASKED: Final = "asked"
DECLINED: Final = "declined"


class Status(StrEnum):
    PUPIL = "pupil"
    TEACHER = "teacher"
    WAITING = "waiting"
    TURNED_AWAY = "turned-away"
    OUTSIDE = "outside"  # came without the role, or since it was closed, and has not asked in


class Matter(StrEnum):
    """Something for a teacher to decide."""

    WAITING = "waiting"
    ERASING = "erasing"
    CLAIMED = "claimed"


@dataclass(frozen=True)
class Register:
    people: tuple[Person, ...]  # everyone who is known there, oldest first
    chosen: Mapping[tuple[int, str], Mapping[str, str]]  # by person and scope
    options: Mapping[str, str]

    @property
    def closed(self) -> bool:
        return CLOSED_AFTER in self.options

    @property
    def pupils(self) -> list[Person]:
        return sorted(self.those(Status.PUPIL), key=lambda person: person.name.casefold())

    @property
    def others(self) -> set[int]:
        """Those who are known there and are no pupils."""
        return {person.id for person in self.people if self.status(person) is not Status.PUPIL}

    @property
    def unclaimed(self) -> list[Person]:
        return list(filter(is_stand_in, self.pupils))

    @property
    def gone(self) -> int:
        return int(self.options.get(GONE, 0))

    @property
    def matters(self) -> list[tuple[Matter, Person]]:
        """The most urgent first."""
        noted = [(pupil, self.notes(pupil)) for pupil in self.pupils]
        return [
            *((Matter.WAITING, person) for person in self.those(Status.WAITING)),
            *((Matter.ERASING, pupil) for pupil, notes in noted if notes.get(ERASING) == ASKED),
            *((Matter.CLAIMED, pupil) for pupil, notes in noted if CLAIMED in notes),
        ]

    @property
    def to_see(self) -> int:
        return len(self.matters) + self.gone

    def those(self, *statuses: Status) -> list[Person]:
        return [person for person in self.people if self.status(person) in statuses]

    def says(self, person: Person) -> Person | None:
        wanted = self.notes(person).get(SAYS)
        return next((each for each in self.people if str(each.id) == wanted), None)

    def notes(self, person: Person) -> Mapping[str, str]:
        return self.chosen.get((person.id, SCOPE), {})

    def status(self, person: Person) -> Status:
        if person.teacher:
            return Status.TEACHER
        if noted := self.notes(person).get(STATUS):
            return Status(noted)
        late = self.closed and person.id > int(self.options[CLOSED_AFTER])
        return Status.OUTSIDE if late and not is_stand_in(person) else Status.PUPIL

    def absent(self, present: Collection[int]) -> list[Person]:
        return [pupil for pupil in self.pupils if pupil.id not in present]

    def need_room(self, more: int) -> None:
        if len(self.pupils) + more > MOST_PUPILS:
            raise Refusal("web-class-full", most=MOST_PUPILS)

    def need_room_to_wait(self) -> None:
        if len(self.those(Status.WAITING)) >= MOST_WAITING:
            raise Refusal("register", "queue-full", most=MOST_WAITING)


def new_stand_in() -> str:
    return _STAND_IN + secrets.token_hex(16)


def is_stand_in(person: Person) -> bool:
    """In a chat, nobody has claimed their name. In the browser, their code signs them in to it."""
    return person.user.startswith(_STAND_IN)


async def load(store: People, community: int) -> Register:
    people, chosen = await store.members(community), await store.members_choices(community)
    return Register(tuple(people), chosen, await store.choices(community, None, SCOPE))


async def pupils(store: People, community: int) -> list[Person]:
    """By name, with those who are only listed. No teacher, guest or anyone who waits is one."""
    return (await load(store, community)).pupils


async def add(store: People, community: int, names: Sequence[str]) -> list[Person]:
    """List each as a new pupil, in order. A name that a pupil has already is given a number."""
    register = await load(store, community)
    register.need_room(len(names))
    taken, added = {pupil.name for pupil in register.pupils}, []
    for name in names:
        sender = Sender(new_stand_in(), distinct(tidy_name(name) or "?", taken))
        taken.add(sender.name)
        added.append(await store.person(community, sender))
    return added


async def note(store: People, community: int, person: int | None, notes: Mapping[str, str]) -> None:
    """About a person, or with None the class. An empty note is taken away."""
    before = await store.choices(community, person, SCOPE)
    after = {name: value for name, value in {**before, **notes}.items() if value}
    if after != before:
        await store.remember(community, person, SCOPE, after)


async def note_role(store: People, community: int, person: int, *, has_it: bool) -> None:
    """Without the pupils' role, playing or choosing a level here makes nobody a pupil."""
    if not has_it:
        await note(store, community, person, {STATUS: Status.OUTSIDE})
    elif (await store.choices(community, person, SCOPE)).get(STATUS) == Status.OUTSIDE:
        await note(store, community, person, {STATUS: ""})


async def waits(store: People, hall: Place, person: Person) -> bool:
    return (await store.choices(hall.community, person.id, SCOPE)).get(STATUS) == Status.WAITING


async def places_of(store: Store, platform: str, user: str) -> list[int]:
    """The classes on whose registers an account is."""
    known = await store.names.known_as(platform, user)
    return [id for id, person in known.items() if person in await pupils(store, id)]


async def note_gone(store: People, community: int) -> None:
    """Only a count, so that nothing says who it was."""
    with suppress(Gone):  # it was their private chat
        gone = int((await store.choices(community, None, SCOPE)).get(GONE, 0))
        await note(store, community, None, {GONE: str(gone + 1)})

"""A class's register: who its pupils are, and who is waiting to be one.

A pupil who is listed before they have played is a person with a stand-in account. Whatever else is
known of someone is among their choices, so it is exported, erased and expired with them.
"""

import secrets
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final

from bot.core.refusal import Refusal
from bot.messages.names import distinct, tidy_name
from bot.ports import Person, Sender
from bot.ports.store import People

MOST_PUPILS: Final = 300
SCOPE: Final = "register"  # of a person's choices, and of a class's
STATUS: Final = "status"
CLOSED_AFTER: Final = "closed-after"  # the newest person when it was closed; ids only rise
_STAND_IN: Final = "listed-"


class Status(StrEnum):
    PUPIL = "pupil"
    TEACHER = "teacher"
    WAITING = "waiting"
    TURNED_AWAY = "turned-away"
    OUTSIDE = "outside"  # first seen since it was closed, and has not asked to come in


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

    def those(self, status: Status) -> list[Person]:
        return [person for person in self.people if self.status(person) is status]

    def notes(self, person: Person) -> Mapping[str, str]:
        return self.chosen.get((person.id, SCOPE), {})

    def status(self, person: Person) -> Status:
        if noted := self.notes(person).get(STATUS):
            return Status(noted)
        late = self.closed and person.id > int(self.options[CLOSED_AFTER])
        return Status.OUTSIDE if late and not is_stand_in(person) else Status.PUPIL

    def absent(self, present: Collection[int]) -> list[Person]:
        return [pupil for pupil in self.pupils if pupil.id not in present]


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
    known = await pupils(store, community)
    if len(known) + len(names) > MOST_PUPILS:
        raise Refusal("web-class-full", most=MOST_PUPILS)
    taken, added = {pupil.name for pupil in known}, []
    for name in names:
        sender = Sender(_STAND_IN + secrets.token_hex(16), distinct(tidy_name(name) or "?", taken))
        taken.add(sender.name)
        added.append(await store.person(community, sender))
    return added


async def note(store: People, community: int, person: int | None, notes: Mapping[str, str]) -> None:
    """About a person, or with None the class. An empty note is taken away."""
    before = await store.choices(community, person, SCOPE)
    after = {name: value for name, value in {**before, **notes}.items() if value}
    if after != before:
        await store.remember(community, person, SCOPE, after)


async def note_teacher(store: People, community: int, person: int) -> None:
    await note(store, community, person, {STATUS: Status.TEACHER})

"""A class that lasts: its teacher's keys, and a code for each pupil.

The class's link is the secret that keeps strangers out. A pupil's code only says which of the class
they are, so it can be short.
"""

import secrets
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Final

from bot.browser.access import CLASS, KEYS, PUPIL, SIGN_IN, WALK_IN, sign_in_code, teacher_of
from bot.browser.access import RECOVERY as RECOVERY
from bot.browser.access import TEACHER as TEACHER
from bot.browser.codes import KEY_LENGTH, digest, new_code, read_code
from bot.browser.names import distinct, generated_name
from bot.core.refusal import Refusal
from bot.messages.names import tidy_name
from bot.messages.words import Words
from bot.ports import BROWSER, Address, Place, Sender
from bot.ports.clock import Clock
from bot.ports.records import DAY
from bot.ports.store import Pass, Store
from bot.roster import register
from bot.roster.register import Matter, Status
from bot.tasks import Locks

DIGITS: Final = 6
MOST_PUPILS: Final = register.MOST_PUPILS
SIGNED_IN_DAYS: Final = 180
_LET_IN: Final = {register.STATUS: Status.PUPIL}
_WAITING: Final = {register.STATUS: Status.WAITING}


@dataclass(frozen=True)
class Keys:
    secret: str  # for the teacher's own link
    recovery: str


@dataclass(frozen=True)
class EnrolledPupil:
    account: str
    name: str
    code: str


class Classes:
    """No two pupils of a class share a name, or have codes that differ by only one digit."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self.changed: Callable[[int], None] = lambda _: None  # hears of a class's pupils changing
        self._enrolling = Locks()  # thirty arrive at once, and no two may share a name or a code

    async def found(self) -> Place:
        return await self._store.place(Address(BROWSER, CLASS + secrets.token_hex(12)))

    async def new_keys(self, hall: Place, device: str) -> Keys:
        """The old ones stop working, and `device` is the only one left signed in as the teacher."""
        keys = Keys(new_code(KEY_LENGTH), new_code(KEY_LENGTH))
        # One kind at a time, so that a failure part of the way leaves some way back in.
        await self._store.revoke(SIGN_IN, hall, teacher_of(hall))
        await self.sign_in(hall, device, teacher_of(hall))
        for kind, code in (TEACHER, keys.secret), (RECOVERY, keys.recovery):
            await self._store.revoke(kind, hall)
            await self._store.issue(Pass(kind, digest(code), hall))
        await self._store.revoke_all(hall.community, but=KEYS)
        return keys

    async def opened_by(self, kind: str, key: str) -> Place | None:
        found = await self._store.redeem(kind, digest(read_code(key)), self._clock.now())
        return found.place if found else None

    async def sign_in(self, hall: Place, device: str, account: str) -> None:
        expires = self._clock.now() + SIGNED_IN_DAYS * DAY
        await self._store.issue(Pass(SIGN_IN, sign_in_code(hall, device), hall, account, expires))

    async def sign_out(self, hall: Place, device: str) -> None:
        """Only on this device: its pass is replaced by one that has expired."""
        await self._store.issue(Pass(SIGN_IN, sign_in_code(hall, device), hall, expires=0))

    async def account_with(self, hall: Place, code: str) -> str | None:
        found = await self._store.redeem(PUPIL, _stored(hall, read_code(code)), self._clock.now())
        return found.subject if found else None

    async def pupils(self, hall: Place) -> list[EnrolledPupil]:
        async with self._enrolling[hall.id]:
            return await self._pupils(hall)

    async def _pupils(self, hall: Place) -> list[EnrolledPupil]:
        """Oldest first. Whoever has come on to the register since last time is given a code."""
        listed = (await register.load(self._store, hall.community)).those(Status.PUPIL)
        listed = [person for person in listed if person.user != teacher_of(hall)]
        passes = await self._store.passes(PUPIL, hall, self._clock.now())
        codes = {each.subject: each.code[-DIGITS:] for each in passes}
        for person in listed:
            if person.user not in codes:
                codes[person.user] = await self._issue(hall, person.user, codes.values())
        return [EnrolledPupil(p.user, p.name, codes[p.user]) for p in listed]

    async def enrol(
        self, hall: Place, words: Words, names: Sequence[str], *, walk_in: bool = False
    ) -> list[EnrolledPupil]:
        """An empty name stands for a generated one. A `walk_in` is not of the teacher's adding."""
        async with self._enrolling[hall.id]:
            pupils = await self._pupils(hall)
            if len(pupils) + len(names) > MOST_PUPILS:
                raise Refusal("web-class-full", most=MOST_PUPILS)
            taken, given = {pupil.name for pupil in pupils}, list[str]()
            for typed in map(tidy_name, names):
                given.append(typed or generated_name(words, secrets.token_hex(), {*taken, *given}))
            if walk_in:
                senders = [Sender(WALK_IN + secrets.token_hex(16), name) for name in given]
                added = [await self._store.person(hall.community, each) for each in senders]
                for person in added:  # even if the register has just been closed
                    await register.note(self._store, hall.community, person.id, _LET_IN)
            else:
                added = await register.add(self._store, hall.community, given)
            self.changed(hall.community)
            accounts = {person.user for person in added}
            return [pupil for pupil in await self._pupils(hall) if pupil.account in accounts]

    async def sign_up(self, hall: Place, words: Words, device: str) -> None:
        """As a new pupil; or, if the register is closed, as someone who waits to be one."""
        async with self._enrolling[hall.id]:
            listed = await register.load(self._store, hall.community)
            if listed.closed:
                listed.need_room_to_wait()
                account, taken = WALK_IN + secrets.token_hex(16), {p.name for p in listed.people}
                sender = Sender(account, generated_name(words, account, taken))
                waiter = await self._store.person(hall.community, sender)
                await register.note(self._store, hall.community, waiter.id, _WAITING)
        if not listed.closed:
            account = (await self.enrol(hall, words, [""], walk_in=True))[0].account
        await self.sign_in(hall, device, account)
        self.changed(hall.community)

    async def signed_in_as(self, hall: Place, device: str) -> str | None:
        signed = await self._store.redeem(SIGN_IN, sign_in_code(hall, device), self._clock.now())
        return signed.subject if signed else None

    async def code_of(self, hall: Place, account: str | None) -> str | None:
        return next((p.code for p in await self.pupils(hall) if p.account == account), None)

    async def asking_to_be_erased(self, hall: Place) -> set[str]:
        matters = (await register.load(self._store, hall.community)).matters
        return {person.user for matter, person in matters if matter is Matter.ERASING}

    async def rename(self, hall: Place, account: str, name: str) -> None:
        async with self._enrolling[hall.id]:
            pupils = _including(account, await self._pupils(hall))
            taken = {each.name for each in pupils if each.account != account}
            if name := tidy_name(name):
                await self._store.person(hall.community, Sender(account, distinct(name, taken)))

    async def new_code(self, hall: Place, account: str) -> None:
        """The old one stops working, and every device that used it is signed out."""
        async with self._enrolling[hall.id]:
            pupils = _including(account, await self._pupils(hall))
            for kind in SIGN_IN, PUPIL:
                await self._store.revoke(kind, hall, account)
            await self._issue(hall, account, [pupil.code for pupil in pupils])

    async def pupils_with(self, hall: Place, account: str) -> list[EnrolledPupil]:
        """The class's pupils, of whom that account has to be one."""
        return _including(account, await self.pupils(hall))

    async def _issue(self, hall: Place, account: str, taken: Collection[str]) -> str:
        while True:
            code = "".join(secrets.choice("0123456789") for _ in range(DIGITS))
            # One wrong digit never lets a child in as someone else.
            if all(sum(a != b for a, b in zip(code, other, strict=True)) > 1 for other in taken):
                await self._store.issue(Pass(PUPIL, _stored(hall, code), hall, account))
                return code


def _including(account: str, pupils: list[EnrolledPupil]) -> list[EnrolledPupil]:
    if all(pupil.account != account for pupil in pupils):
        raise Refusal("web-no-such-pupil")
    return pupils


def _stored(hall: Place, code: str) -> str:
    return f"{hall.id}:{code}"

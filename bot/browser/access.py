"""Who a device is, and what its link lets it into.

A device is known by a secret in a cookie. Each device has one room of its own, so that levels and
progress last from game to game; anyone with that room's link may come in.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Final

from bot.browser.codes import LINK_LENGTH, digest, grouped, new_code, read_code
from bot.browser.names import generated_name
from bot.messages.words import Words
from bot.ports import BROWSER, Address, Inlet, Place, Sender
from bot.ports.clock import Clock
from bot.ports.records import DAY
from bot.ports.store import Pass, Store
from bot.roster import register

# Kinds of Pass.
LINK: Final = "web-link"
SIGN_IN: Final = "web-sign-in"  # a device in a class; its subject is an account
TEACHER: Final = "web-teacher"  # only a digest is stored, as of the next
RECOVERY: Final = "web-recovery"
PUPIL: Final = "web-pupil"  # its subject is an account
COVER: Final = "web-cover"  # a digest too; its subject is the cover teacher's account
OWN: Final = "web-own"  # a class that a device has taught
# Each of these is replaced by itself. Any other pass, such as a screen's or an invitation, was
# made by someone whom a key let in, so it stops working when the link or the teacher's keys do.
KEYS: Final = (LINK, SIGN_IN, TEACHER, RECOVERY, PUPIL, COVER, OWN)

CLASS: Final = "class-"  # begins the id of a community that is one
WALK_IN: Final = "new-"  # begins the account of a pupil who had nothing but the link
COVERING: Final = "cover-"  # begins a cover teacher's
ROOM_DAYS: Final = 30  # since its maker last opened it


@dataclass(frozen=True)
class Visitor:
    hall: Place
    link: str
    words: Words
    sender: Sender | None  # None until they have signed in to a class
    admin: bool
    class_name: str | None = None

    @property
    def cover(self) -> bool:
        """An admin for a day, who may not replace keys or erase anything."""
        return self.sender is not None and self.sender.id.startswith(COVERING)

    waiting: str | None = None  # the name under which they wait to be let in
    to_see: int = 0  # for a teacher, how many things on the register want their attention

    @property
    def in_class(self) -> bool:
        return is_class(self.hall.address)

    @property
    def outlasts_link(self) -> bool:
        """Whether more than the link let them in, so that their page may be given a new one."""
        enrolled = self.sender is not None and not self.sender.id.startswith(WALK_IN)
        return self.admin or (self.in_class and enrolled)


def is_class(address: Address) -> bool:
    return address.community.startswith(CLASS)


def path_to(hall: Place, link: str) -> str:
    return f"/{'class' if is_class(hall.address) else 'room'}/{grouped(link)}"


def teacher_of(hall: Place) -> str:
    return digest("teacher", hall.address.community)


def sign_in_code(hall: Place, device: str) -> str:
    return digest(SIGN_IN, hall.address.community, device)


async def is_teaching(store: Store, hall: Place, account: str, now: float) -> bool:
    if account.startswith(COVERING):
        return any(each.subject == account for each in await store.passes(COVER, hall, now))
    return account == teacher_of(hall)


class Access:
    """A device gets in only by a link that works, and is only ever who its cookie says."""

    def __init__(self, inlet: Inlet, store: Store, clock: Clock) -> None:
        self._inlet = inlet
        self._store = store
        self._clock = clock

    async def own_room(self, device: str) -> str:
        """Its path. The room is made on first use, and its link is renewed at each."""
        hall = await self._store.place(Address(BROWSER, _room_of(device)))
        return path_to(hall, await self._issue(hall, await self.link_of(hall)))

    async def link_of(self, hall: Place) -> str | None:
        links = await self._store.passes(LINK, hall, self._clock.now())
        return links[0].code if links else None

    async def new_link(self, hall: Place) -> str:
        """The old one stops working, and so does every pass that its holders could make."""
        await self._store.revoke(LINK, hall)
        link = await self._issue(hall, None)
        await self._store.revoke_all(hall.community, but=KEYS)  # last, to catch any just made
        return link

    async def hall_at(self, link: str) -> Place | None:
        found = await self._store.redeem(LINK, read_code(link), self._clock.now())
        return found.place if found else None

    async def opened_by(self, kind: str, code: str) -> Pass | None:
        return await self._store.redeem(kind, code, self._clock.now())

    async def visitor(
        self, link: str, device: str, language: str | None, present: Collection[Sender]
    ) -> Visitor | None:
        """None if the link does not work. `present` may have names that are not stored yet."""
        hall = await self.hall_at(link)
        if hall is None:
            return None
        link, words = read_code(link), await self._inlet.words(hall.address, language)
        if is_class(hall.address):
            now = self._clock.now()
            signed = await self._store.redeem(SIGN_IN, sign_in_code(hall, device), now)
            account = signed.subject if signed else ""
            admin = await is_teaching(self._store, hall, account, now)
            if signed is None or (account.startswith(COVERING) and not admin):
                return Visitor(hall, link, words, None, admin=False)
            if admin:
                sender = Sender(account, words.text("web-teacher"))
                class_ = await self._store.classes.get(hall.community)
                to_see = (await register.load(self._store, hall.community)).to_see
                return Visitor(hall, link, words, sender, admin, class_.name, to_see=to_see)
        else:
            account, admin = digest("account", device), hall.address.community == _room_of(device)
        members = await self._store.members(hall.community)
        names = {sender.id: sender.name for sender in present}
        names |= {person.user: person.name for person in members}
        for person in (each for each in members if each.user == account):
            if account.startswith(WALK_IN) and await register.waits(self._store, hall, person):
                return Visitor(hall, link, words, None, admin=False, waiting=person.name)
        name = names.get(account) or generated_name(words, account, names.values())
        return Visitor(hall, link, words, Sender(account, name), admin)

    async def _issue(self, hall: Place, link: str | None) -> str:
        link = link or new_code(LINK_LENGTH)
        expires = None if is_class(hall.address) else self._clock.now() + ROOM_DAYS * DAY
        await self._store.issue(Pass(LINK, link, hall, expires=expires))
        return link


def _room_of(device: str) -> str:
    return f"room-{digest('room', device)}"

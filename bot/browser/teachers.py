"""A browser class's name, its cover teacher, and the classes that a teacher's device has."""

import secrets
from dataclasses import dataclass

from bot.browser.access import (
    COVER,
    COVERING,
    LINK,
    OWN,
    SIGN_IN,
    is_teaching,
    path_to,
    sign_in_code,
)
from bot.browser.classes import SIGNED_IN_DAYS
from bot.browser.codes import KEY_LENGTH, digest, new_code, read_code
from bot.messages.names import tidy_name
from bot.ports import Place
from bot.ports.records import DAY
from bot.ports.store import Pass
from bot.service.protocols import TableAccess
from bot.service.teaching import COVER_SECONDS


@dataclass(frozen=True)
class OwnClass:
    name: str | None
    path: str


class Teachers:
    def __init__(self, services: TableAccess) -> None:
        self._store, self._clock, self._chats = services.store, services.clock, services.chats

    async def name(self, hall: Place) -> str | None:
        return (await self._chats.class_(hall.community)).name

    async def rename(self, hall: Place, name: str) -> None:
        if name := tidy_name(name):
            await self._store.classes.rename(hall.community, name)
            self._chats.evict()

    async def note(self, hall: Place, device: str) -> None:
        """A sign-in cannot be found from its device alone, so this says where to look."""
        expires = self._clock.now() + SIGNED_IN_DAYS * DAY
        await self._store.issue(Pass(OWN, f"{digest(OWN, device)}:{hall.id}", hall, "", expires))

    async def classes_on(self, device: str) -> list[OwnClass]:
        """Those in which it is signed in as the teacher, oldest first."""
        store, now, found = self._store, self._clock.now(), []
        for noted in await store.passes_from(OWN, f"{digest(OWN, device)}:", now):
            hall = noted.place
            signed = await store.redeem(SIGN_IN, sign_in_code(hall, device), now)
            if signed and await is_teaching(store, hall, signed.subject, now):
                name, links = await self.name(hall), await store.passes(LINK, hall, now)
                found += [OwnClass(name, path_to(hall, link.code)) for link in links[:1]]
        return found

    async def new_cover(self, hall: Place) -> str:
        """The secret for a cover teacher's link. Any earlier cover ends."""
        await self.end_cover(hall)
        secret, account = new_code(KEY_LENGTH), COVERING + secrets.token_hex(16)
        expires = self._clock.now() + COVER_SECONDS
        await self._store.issue(Pass(COVER, digest(secret), hall, account, expires))
        return secret

    async def cover_until(self, hall: Place) -> float | None:
        covers = await self._store.passes(COVER, hall, self._clock.now())
        return covers[0].expires if covers else None

    async def end_cover(self, hall: Place) -> None:
        await self._store.revoke(COVER, hall)

    async def cover_with(self, secret: str) -> Pass | None:
        """Its subject is the account to sign in as."""
        return await self._store.redeem(COVER, digest(read_code(secret)), self._clock.now())

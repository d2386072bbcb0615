"""What every page's visit shares: the bot, the guards and the open pages."""

import secrets
from collections import deque
from collections.abc import AsyncIterator
from dataclasses import replace
from typing import Protocol

from adapters.web.frames import Json, key_of, link_json, page_words
from adapters.web.guards import Guards
from adapters.web.menu import games, menu
from adapters.web.outlet import WebOutlet
from adapters.web.page import Page
from adapters.web.repeats import Repeats
from adapters.web.responder import PageResponder
from adapters.web.sprites import Sprites
from bot.browser.access import Access, Visitor, path_to
from bot.browser.classes import Classes, Keys
from bot.browser.codes import digest, grouped
from bot.browser.teachers import Teachers
from bot.messages.button_data import Key
from bot.messages.structure import Message, Url
from bot.ports import Called, Incoming, Inlet, Place, Pressed


class WebInlet(Inlet, Protocol):
    """The bot, which also keeps the rooms and classes of people who have no account."""

    access: Access
    classes: Classes
    teachers: Teachers

    async def renamed(self, community: int, user: str) -> None: ...

    def screen(self, code: str, *, for_page: bool = False) -> AsyncIterator[Message]:
        """With `for_page`, a chat's pictures come as layouts too."""


class Site:
    """A page's rights are looked up afresh before it acts, and whenever they may have changed."""

    def __init__(self, inlet: WebInlet, guards: Guards) -> None:
        self.inlet, self.access, self.classes = inlet, inlet.access, inlet.classes
        self.teachers, self.guards = inlet.teachers, guards
        self.outlet = WebOutlet()
        self.repeats = Repeats()
        self.sprites = Sprites()
        self.pages: set[Page] = set()  # screens too
        self._asked_to_reload: deque[str] = deque(maxlen=1000)  # devices

    async def admit(self, page: Page, hall: Place, link: str) -> Visitor | None:
        """Find who the page is now, and tell it if that has changed. None if it is shut out."""
        others = (each.visitor for each in self.outlet.pages_in(hall.address.community))
        present = [visitor.sender for visitor in others if visitor and visitor.sender]
        visitor = await self.access.visitor(link, page.device, page.language, present)
        if visitor is None:
            shut_out(page)
            return None
        user, before, page.visitor = page.user, page.visitor, visitor
        if visitor != before:
            page.tell("hello", **_hello(page, visitor))
        if page.user != user:
            page.go(None)
            room = page.user and await self.inlet.room_of(hall.address, page.user)
            if page.user and page.address is None:  # unless it was ushered meanwhile
                page.go(room or hall.address)
        elif before and before.words is not visitor.words:
            page.refresh()
        return visitor

    async def review(self, hall: Place, device: str | None = None, user: str | None = None) -> None:
        """After a change to who may be there, or to a name: every page, or only some."""
        for page in self.outlet.pages_in(hall.address.community):
            if page.visitor and device in (None, page.device) and user in (None, page.user):
                await self.admit(page, hall, page.visitor.link)

    async def renamed(self, hall: Place, user: str) -> None:
        """Any page may be showing the old name."""
        await self.inlet.renamed(hall.community, user)
        for page in self.outlet.pages_in(hall.address.community):
            page.refresh()

    async def review_language(self, hall: Place) -> None:
        """Only the pages whose language has changed, which is known without the database."""
        for page in self.outlet.pages_in(hall.address.community):
            words = await self.inlet.words(hall.address, page.language)
            if page.visitor and page.visitor.words is not words:
                await self.admit(page, hall, page.visitor.link)

    async def review_erasure(self, page: Page, before: Visitor) -> None:
        """People erase only themselves or everything, so the others change only if they have."""
        hall = before.hall
        if await self.access.hall_at(before.link) is None and before.admin:
            for each in self.outlet.pages_in(hall.address.community):
                shut_out(each, erased=True)
        elif await self.admit(page, hall, before.link) != before:
            await self.review(hall)

    async def replace_link(self, hall: Place) -> None:
        """An admin's pages follow, as do those of pupils whom the teacher added."""
        link = await self.access.new_link(hall)
        for page in self.outlet.pages_in(hall.address.community):
            visitor = page.visitor
            if visitor and visitor.outlasts_link:
                page.visitor = replace(visitor, link=link)
                page.tell("hello", **_hello(page, page.visitor))
            else:
                shut_out(page)

    def ask_to_reload(self, page: Page) -> None:
        """No frame makes a page of version 0.1 load afresh, so its person is asked to, once."""
        if (visitor := page.visitor) and page.device not in self._asked_to_reload:
            self._asked_to_reload.append(page.device)
            link = Url(page.origin + path_to(visitor.hall, visitor.link))
            page.say("notice", Message(visitor.words.lines("web-outdated", link=link)))

    async def pass_on(self, page: Page, content: Called | Pressed, *, quiet: bool = False) -> None:
        if page.visitor is None or page.address is None:
            return
        key = Key(content.name) if isinstance(content, Called) else key_of(content.data)
        kept, sender = page.acting, page.visitor.sender
        # One action can be two commands, as when it opens a game and seats a computer.
        id = digest(page.device, kept.id, key.command) if kept else secrets.token_hex(12)
        responder = PageResponder(page, key, admin=page.visitor.admin, quiet=quiet)
        stamp = kept.at if kept else None
        incoming = Incoming(id, page.address, sender, content, stamp, page.language)
        await self.inlet.handle(incoming, responder)


def shut_out(page: Page, *, erased: bool = False) -> None:
    page.visitor = None
    page.go(None)
    page.tell("gone", **{"erased": True} if erased else {})
    page.close()


def keys_json(origin: str, keys: Keys) -> Json:
    # After a #, the secret is in no request's address, and so in no proxy's log.
    link = link_json(f"{origin}/class#{keys.secret}")
    return {"link": link, "recovery": grouped(keys.recovery).upper()}


def _hello(page: Page, visitor: Visitor) -> Json:
    words, path = visitor.words, path_to(visitor.hall, visitor.link)
    name = visitor.sender and visitor.sender.name
    return {
        "words": page_words(words),
        "path": path,
        "link": link_json(page.origin + path),
        "name": name,
        "you": name and words.text("web-you", name=name),
        "admin": visitor.admin,
        "waiting": visitor.waiting,
        "toSee": visitor.to_see,
        "cover": visitor.cover,
        "className": visitor.class_name,
        "inClass": visitor.in_class,
        "games": games(words),
        "menu": menu(words, admin=visitor.admin, in_class=visitor.in_class),
    }

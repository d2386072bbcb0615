"""A page's connection to a room or a class, or a screen's to a table."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Final

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from adapters.web import class_admin
from adapters.web.actions import ACTION, LARGEST_MESSAGE, Action, Call, Manage, Open, Press, Signing
from adapters.web.device import device_of, language_of
from adapters.web.frames import key_of, page_words, refused
from adapters.web.menu import BY_NAME
from adapters.web.page import Page
from adapters.web.site import Site, shut_out
from bot.browser.access import Visitor
from bot.browser.codes import read_code
from bot.commands.catalogue import GAME_NAMES
from bot.core.refusal import Refusal
from bot.messages.structure import File
from bot.messages.words import language_for, words_for
from bot.ports import Called, Pressed, StoreDown

_HEARTBEAT: Final = 25  # seconds; proxies drop a connection that is quiet for longer
_LAST_WORDS: Final = 2  # seconds for what is waiting to go to a page that is closing
_CHANGES_WHO: Final = ("language", "forget", "roster")  # pages are looked at again after these

Visit = Callable[[Site, Page, web.WebSocketResponse, str], Coroutine[None, None, None]]


async def connect(site: Site, visit: Visit, request: web.Request) -> web.WebSocketResponse:
    device = device_of(request)
    socket = web.WebSocketResponse(
        heartbeat=_HEARTBEAT, max_msg_size=LARGEST_MESSAGE, compress=False, timeout=_LAST_WORDS
    )
    await socket.prepare(request)
    page = Page(device or "", language_of(request), site.guards.origin(request), site.outlet.moved)
    writing = asyncio.create_task(_write(site, page, socket))
    site.pages.add(page)
    try:
        if device is None:
            raise Refusal("web-cookies")
        with site.guards.open_page(request, device):
            await visit(site, page, socket, read_code(request.match_info["code"]))
    except (Refusal, StoreDown) as why:
        page.say("turned-away", refused(words_for(language_for(page.language or "")), _as(why)))
    finally:
        site.pages.discard(page)
        page.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(writing, _LAST_WORDS)
    return socket


async def _write(site: Site, page: Page, socket: web.WebSocketResponse) -> None:
    try:
        await page.write(socket, site.inlet)
    finally:
        await socket.close(drain=False)


async def watch(site: Site, page: Page, socket: web.WebSocketResponse, code: str) -> None:
    """A screen is never heard: whatever it sends ends its connection."""

    async def show() -> None:
        try:
            async for message in site.inlet.screen(code):
                if address := await site.inlet.screen_address(code):
                    words = await site.inlet.words(address, page.language)
                    page.say("screen", message, words=page_words(words))
            page.tell("gone")
        except StoreDown:
            pass
        finally:
            page.close()

    showing = asyncio.create_task(show())
    try:
        await socket.receive()
    finally:
        showing.cancel()


async def play(site: Site, page: Page, socket: web.WebSocketResponse, link: str) -> None:
    hall = await site.access.hall_at(link)
    if hall is None:
        shut_out(page)
        return
    site.outlet.add(hall.address.community, page)
    try:
        visitor = await site.admit(page, hall, link)
        if visitor and visitor.admin and not visitor.in_class:
            await site.access.own_room(page.device)  # its link lasts from now
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT or page.visitor is None:
                return
            try:
                await _hear(site, page, page.visitor, frame.data)
            except (Refusal, StoreDown) as why:
                if page.visitor:
                    page.say("notice", refused(page.visitor.words, _as(why)))
            page.tell("done")
    finally:
        site.outlet.remove(hall.address.community, page)


async def _hear(site: Site, page: Page, known: Visitor, sent: str) -> None:
    site.guards.action(page.device)
    try:
        action = ACTION.validate_json(sent)
    except ValidationError:
        raise Refusal("web-unreadable") from None
    visitor: Visitor | None = known
    # While the database is down the bot must still hear of a move, so as to stop the clock.
    with suppress(StoreDown):
        visitor = await site.admit(page, known.hall, known.link)
    if visitor and (visitor.sender or isinstance(action, Signing)):
        await _act(site, page, visitor, action)


async def _act(site: Site, page: Page, visitor: Visitor, action: Action) -> None:
    match action:
        case Signing():
            await class_admin.sign(site, page, visitor, action)
        case Manage():
            await class_admin.manage(site, page, visitor, action)
        case Open(game=game, computer=computer) if game in GAME_NAMES and not visitor.in_class:
            before = site.inlet.table_at(visitor.hall.address)
            await site.pass_on(page, Called(game))
            if computer and site.inlet.table_at(visitor.hall.address) != before:
                await site.pass_on(page, Called("computer"), quiet=True)
        case Press(data=data, text=text):
            await _command(site, page, visitor, key_of(data).command, Pressed(data, text))
        case Call(name=name, values=values, file=upload) if name in BY_NAME:
            command = BY_NAME[name]
            file = File(upload.name, upload.content) if upload and command.takes_file else None
            await _command(site, page, visitor, name, Called(name, command.text(values), file))
        case _:
            raise Refusal("unknown-command")


async def _command(
    site: Site, page: Page, visitor: Visitor, name: str, content: Called | Pressed
) -> None:
    in_hall = visitor.in_class and page.address == visitor.hall.address
    if in_hall and not visitor.admin and name in GAME_NAMES:  # it would fill every pupil's page
        raise Refusal("web-wait-for-teacher")
    await site.pass_on(page, content)
    if name in _CHANGES_WHO:
        await site.review(visitor.hall)


def _as(why: Refusal | StoreDown) -> Refusal:
    return why if isinstance(why, Refusal) else Refusal("store-down")

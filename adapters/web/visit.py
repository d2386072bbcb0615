"""A page's connection to a room or a class, or a screen's to a table."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Final

from aiohttp import WSMsgType, web
from pydantic import ValidationError

from adapters.web import class_admin
from adapters.web.actions import ACTION, LARGEST_MESSAGE, Action, Call, Door, Manage, Open, Press
from adapters.web.device import device_of, language_of
from adapters.web.frames import key_of, page_words, refused
from adapters.web.menu import BY_NAME
from adapters.web.page import Page
from adapters.web.site import Host, shut_out
from bot.browser.access import Visitor
from bot.browser.codes import read_code
from bot.core.games import GAMES
from bot.core.refusal import Refusal
from bot.messages.structure import File
from bot.messages.words import language_for, words_for
from bot.ports import Called, Pressed
from bot.ports.store import StoreDown
from bot.screens import SCREEN

_HEARTBEAT: Final = 25  # seconds; proxies drop a connection that is quiet for longer
_LAST_WORDS: Final = 2  # seconds for what is waiting to go to a page that is closing
_CHANGES_WHO: Final = ("language", "forget", "roster")  # pages are looked at again after these

Visit = Callable[[Host, Page, web.WebSocketResponse, str], Coroutine[None, None, None]]


async def connect(host: Host, visit: Visit, request: web.Request) -> web.WebSocketResponse:
    device = device_of(request)
    socket = web.WebSocketResponse(
        heartbeat=_HEARTBEAT, max_msg_size=LARGEST_MESSAGE, compress=False, timeout=_LAST_WORDS
    )
    await socket.prepare(request)
    page = Page(device or "", language_of(request), host.guards.site(request), host.outlet.moved)
    writing = asyncio.create_task(_write(host, page, socket))
    host.pages.add(page)
    try:
        if device is None:
            raise Refusal("web-cookies")
        with host.guards.open_page(request, device):
            await visit(host, page, socket, read_code(request.match_info["code"]))
    except (Refusal, StoreDown) as why:
        page.say("turned-away", refused(words_for(language_for(page.language or "")), _as(why)))
    finally:
        host.pages.discard(page)
        page.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(writing, _LAST_WORDS)
    return socket


async def _write(host: Host, page: Page, socket: web.WebSocketResponse) -> None:
    try:
        await page.write(socket, host.inlet)
    finally:
        await socket.close(drain=False)


async def watch(host: Host, page: Page, socket: web.WebSocketResponse, code: str) -> None:
    """A screen is never heard: whatever it sends ends its connection."""

    async def show() -> None:
        try:
            async for message in host.inlet.screen(code):
                if opened := await host.store.redeem(SCREEN, code, host.clock.now()):
                    words = await host.inlet.words(opened.place.address, page.language)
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


async def play(host: Host, page: Page, socket: web.WebSocketResponse, link: str) -> None:
    hall = await host.doors.hall_at(link)
    if hall is None:
        shut_out(page)
        return
    host.outlet.add(hall.address.community, page)
    try:
        visitor = await host.admit(page, hall, link)
        if visitor and visitor.admin and not visitor.in_class:
            await host.doors.own_room(page.device)  # its link lasts from now
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT or page.visitor is None:
                return
            try:
                await _hear(host, page, page.visitor, frame.data)
            except (Refusal, StoreDown) as why:
                if page.visitor:
                    page.say("notice", refused(page.visitor.words, _as(why)))
            page.tell("done")
    finally:
        host.outlet.remove(hall.address.community, page)


async def _hear(host: Host, page: Page, known: Visitor, sent: str) -> None:
    host.guards.action(page.device)
    try:
        action = ACTION.validate_json(sent)
    except ValidationError:
        raise Refusal("web-unreadable") from None
    visitor: Visitor | None = known
    # While the database is down the bot must still hear of a move, so as to stop the clock.
    with suppress(StoreDown):
        visitor = await host.admit(page, known.hall, known.link)
    if visitor and (visitor.sender or isinstance(action, Door)):
        await _act(host, page, visitor, action)


async def _act(host: Host, page: Page, visitor: Visitor, action: Action) -> None:
    match action:
        case Door():
            await class_admin.at_the_door(host, page, visitor, action)
        case Manage():
            await class_admin.manage(host, page, visitor, action)
        case Open(game=game, computer=computer) if game in GAMES and not visitor.in_class:
            before = await host.store.last_table(visitor.hall)
            await host.pass_on(page, Called(game))
            if computer and await host.store.last_table(visitor.hall) != before:
                await host.pass_on(page, Called("computer"), quiet=True)
        case Press(data=data, text=text):
            await _command(host, page, visitor, key_of(data).command, Pressed(data, text))
        case Call(name=name, values=values, file=upload) if name in BY_NAME:
            command = BY_NAME[name]
            file = File(upload.name, upload.content) if upload and command.takes_file else None
            await _command(host, page, visitor, name, Called(name, command.text(values), file))
        case _:
            raise Refusal("unknown-command")


async def _command(
    host: Host, page: Page, visitor: Visitor, name: str, content: Called | Pressed
) -> None:
    in_hall = visitor.in_class and page.address == visitor.hall.address
    if in_hall and not visitor.admin and name in GAMES:  # it would fill every pupil's page
        raise Refusal("web-wait-for-teacher")
    await host.pass_on(page, content)
    if name in _CHANGES_WHO:
        await host.review(visitor.hall)


def _as(why: Refusal | StoreDown) -> Refusal:
    return why if isinstance(why, Refusal) else Refusal("store-down")

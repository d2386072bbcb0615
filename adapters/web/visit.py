"""A page's connection to a room or a class, or a screen's to a table."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final

from aiohttp import WSMsgType, hdrs, web

from adapters.web.acking_page import AckingPage
from adapters.web.actions import LARGEST_MESSAGE, Pong
from adapters.web.device import device_of, language_of
from adapters.web.files import version
from adapters.web.frames import message_json, page_words, refused
from adapters.web.hearing import ack_in, as_refusal, hear
from adapters.web.layouts import Listed
from adapters.web.offers import offered
from adapters.web.page import Page
from adapters.web.site import Site, shut_out
from bot.browser.codes import read_code
from bot.core.refusal import Refusal
from bot.messages.words import language_for, words_for
from bot.ports import StoreDown

_HEARTBEAT: Final = 25  # seconds; proxies drop a connection that is quiet for longer
LAST_WORDS: Final = 2  # seconds for what is waiting to go to a page that is closing

Visit = Callable[[Site, Page, web.WebSocketResponse, str], Coroutine[None, None, None]]


async def connect(site: Site, visit: Visit, request: web.Request) -> web.StreamResponse:
    device = device_of(request)
    lists = request.query.get("pictures") == "list"
    socket = web.WebSocketResponse(
        heartbeat=_HEARTBEAT, max_msg_size=LARGEST_MESSAGE, compress=lists, timeout=LAST_WORDS
    )
    if not socket.can_prepare(request):
        return await site.guards.no_sockets(request)
    try:
        await socket.prepare(request)
    except ConnectionError:  # it gave up waiting, and will have tried again
        return web.Response()
    kind = AckingPage if request.query.get("acks") == "1" else Page
    page = kind(device or "", language_of(request), site.guards.origin(request), site.outlet.moved)
    page.source = site.guards.address(request)
    page.share = partial(site.guards.share, page.source)
    if lists:
        page.layouts = Listed(site.sprites)
        page.tell("version", version=version())
    elif request.headers.get(hdrs.USER_AGENT, "").startswith("Mozilla/"):  # so not a script
        page.between_games = partial(site.ask_to_reload, page)
    writing = asyncio.create_task(_write(site, page, socket))
    site.pages.add(page)
    try:
        if device is None:
            raise Refusal("web-cookies")
        with site.guards.open_page(request, device):
            await visit(site, page, socket, read_code(request.match_info["code"]))
    except (Refusal, StoreDown) as why:
        turn_away(page, as_refusal(why))
    finally:
        site.pages.discard(page)
        page.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(writing, LAST_WORDS)
    return socket


def turn_away(page: Page, why: Refusal) -> None:
    """It shows why for as long as it is trying to connect again."""
    words = page.visitor.words if page.visitor else words_for(language_for(page.language or ""))
    page.say("turned-away", refused(words, why))


async def _write(site: Site, page: Page, socket: web.WebSocketResponse) -> None:
    try:
        await page.write(socket, site.inlet)
    finally:
        await socket.close(drain=False)


async def watch(site: Site, page: Page, socket: web.WebSocketResponse, code: str) -> None:
    """A screen is never heard: whatever it sends, other than a pong, ends its connection."""

    async def show() -> None:
        try:
            async for message in site.inlet.screen(code, for_page=True):
                if address := await site.inlet.screen_address(code):
                    words = await site.inlet.words(address, page.language)
                    cards = (
                        offered(replace(each, picture=None), words, ()) for each in message.beside
                    )
                    beside = [message_json(each, None, admin=False) for each in cards]
                    shown = offered(message, words, ())
                    page.say("screen", shown, words=page_words(words), challenges=beside)
            page.tell("gone")
        except StoreDown:
            pass
        finally:
            page.close()

    showing = asyncio.create_task(show())
    try:
        async for frame in socket:
            ack = ack_in(frame.data) if frame.type is WSMsgType.TEXT else None
            if not (isinstance(page, AckingPage) and isinstance(ack, Pong) and page.pong(ack.n)):
                return
    finally:
        showing.cancel()


async def play(site: Site, page: Page, socket: web.WebSocketResponse, link: str) -> None:
    hall = await site.access.hall_at(link)
    if hall is None:
        shut_out(page)
        return
    site.outlet.add(hall.address.community, page)
    try:
        with page.working():
            async with page.share("entering"):
                visitor = await site.admit(page, hall, link)
                if visitor and visitor.admin and not visitor.in_class:
                    await site.access.own_room(page.device)  # its link lasts from now
                elif visitor and visitor.admin:
                    await site.teachers.note(hall, page.device)
        async for frame in socket:
            if frame.type is not WSMsgType.TEXT or page.visitor is None:
                return
            await hear(site, page, frame.data)
    finally:
        site.outlet.remove(hall.address.community, page)

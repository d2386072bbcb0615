"""Serving the pages, for as long as this process owns them."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Final

from aiohttp import web

from adapters.web import files, visit
from adapters.web.config import PLATFORM, Config, PortBusy
from adapters.web.device import language_of, mark_device
from adapters.web.entrance import enter
from adapters.web.guards import Guards
from adapters.web.site import Site, WebInlet
from bot.browser.codes import read_code
from bot.core.refusal import Refusal
from bot.messages.words import language_for, words_for
from bot.ports import StoreDown
from bot.ports.clock import Clock, RealClock

_LARGEST_POST: Final = 2048  # bytes
_IDLE: Final = 15  # seconds for which a connection is kept between requests


async def serve(
    inlet: WebInlet,
    config: Config,
    stop: asyncio.Event,
    listening: Callable[[str], None],
    patience: int = 0,
) -> None:
    """`patience` is seconds to wait for the port, which the last owner may be about to let go."""
    for _ in range(patience):
        with suppress(PortBusy):
            config.listen().close()
            break
        await asyncio.sleep(1)
    async with serving(inlet, config, RealClock()) as (url, site):
        listening(url)
        try:
            await stop.wait()
        except asyncio.CancelledError:  # the database has gone, and with it our right to serve
            for page in site.pages:
                visit.turn_away(page, Refusal("web-database-away"))
            raise
        site.outlet.stop_waiting()
        await inlet.drained(PLATFORM)


@asynccontextmanager
async def serving(inlet: WebInlet, config: Config, clock: Clock) -> AsyncIterator[tuple[str, Site]]:
    with config.listen() as listener:
        url = config.address(listener.getsockname()[1])
        site = Site(inlet, Guards(config, url, clock))
        await inlet.connected(PLATFORM, site.outlet)
        async with _running(site, listener):
            yield url, site


@asynccontextmanager
async def _running(site: Site, listener: socket.socket) -> AsyncIterator[None]:
    async def close_pages(_: web.Application) -> None:
        site.outlet.close()
        for page in site.pages:
            page.close()

    app = web.Application(middlewares=[site.guards.check], client_max_size=_LARGEST_POST)
    app.on_response_prepare.append(site.guards.add_headers)
    app.on_shutdown.append(close_pages)
    app.add_routes(
        [
            web.get("/static/{name}", files.static),
            web.get("/static/{version}/{name}", files.static),
            web.get("/sprites/{name}", site.sprites.serve),
            web.post("/enter", partial(enter, site)),
            web.get("/live/{kind:room|class}/{code}", partial(visit.connect, site, visit.play)),
            web.get("/live/screen/{code}", partial(visit.connect, site, visit.watch)),
            web.post("/no-sockets", site.guards.no_sockets),
            web.get("/{path:.*}", partial(_page, site)),
        ]
    )
    wait = visit.LAST_WORDS + 1  # aiohttp logs an error if a visit ends just as this does
    # No access log: a page's address is a secret.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=wait, keepalive_timeout=_IDLE)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=512).start()
        yield
    finally:
        await runner.cleanup()


async def _page(site: Site, request: web.Request) -> web.Response:
    view = await _view(site, request.path.strip("/").split("/"))
    text = files.html(words_for(language_for(language_of(request) or "")), view)
    status = 404 if view == "gone" else 200
    response = web.Response(text=text, content_type="text/html", status=status)
    response.enable_compression()
    mark_device(request, response, secure=site.guards.is_secure(request))
    return response


async def _view(site: Site, path: list[str]) -> str:
    works: object = True
    match path:
        case [""]:
            return "home"
        case ["tv" | "TV"]:
            return "tv"
        case ["class"]:
            return "teachers"
        case ["room" | "class", link]:
            with suppress(StoreDown):  # its page will keep trying
                works = await site.access.hall_at(link)
            return "table" if works else "gone"
        case ["screen", code]:
            with suppress(StoreDown):
                works = await site.inlet.screen_address(read_code(code))
            return "screen" if works else "gone"
    return "gone"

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
from adapters.web.site import Host
from bot.browser.codes import read_code
from bot.messages.words import language_for, words_for
from bot.ports import Inlet
from bot.ports.clock import Clock, RealClock
from bot.ports.store import Store, StoreDown
from bot.screens import SCREEN

_LARGEST_POST: Final = 2048  # bytes
_IDLE: Final = 15  # seconds for which a connection is kept between requests


async def serve(
    inlet: Inlet,
    store: Store,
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
    async with serving(inlet, store, config, RealClock()) as (url, host):
        listening(url)
        await stop.wait()
        host.outlet.stop_waiting()
        await inlet.drained(PLATFORM)


@asynccontextmanager
async def serving(
    inlet: Inlet, store: Store, config: Config, clock: Clock
) -> AsyncIterator[tuple[str, Host]]:
    with config.listen() as listener:
        url = config.address(listener.getsockname()[1])
        host = Host(inlet, store, clock, Guards(config, url, clock))
        await inlet.connected(PLATFORM, host.outlet)
        async with _running(host, listener):
            yield url, host


@asynccontextmanager
async def _running(host: Host, listener: socket.socket) -> AsyncIterator[None]:
    async def close_pages(_: web.Application) -> None:
        for page in host.pages:
            page.close()

    app = web.Application(middlewares=[host.guards.check], client_max_size=_LARGEST_POST)
    app.on_response_prepare.append(host.guards.add_headers)
    app.on_shutdown.append(close_pages)
    app.add_routes(
        [
            web.get("/static/{name}", files.static),
            web.post("/enter", partial(enter, host)),
            web.get("/live/{kind:room|class}/{code}", partial(visit.connect, host, visit.play)),
            web.get("/live/screen/{code}", partial(visit.connect, host, visit.watch)),
            web.get("/{path:.*}", partial(_page, host)),
        ]
    )
    # No access log: a page's address is a secret.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=2, keepalive_timeout=_IDLE)
    await runner.setup()
    try:
        await web.SockSite(runner, listener, backlog=512).start()
        yield
    finally:
        await runner.cleanup()


async def _page(host: Host, request: web.Request) -> web.Response:
    view = await _view(host, request.path.strip("/").split("/"))
    text = files.html(words_for(language_for(language_of(request) or "")), view)
    response = web.Response(
        text=text, content_type="text/html", status=404 if view == "gone" else 200
    )
    mark_device(request, response, secure=host.guards.is_secure(request))
    return response


async def _view(host: Host, path: list[str]) -> str:
    works: object = True
    match path:
        case [""]:
            return "home"
        case ["class"]:
            return "teachers"
        case ["room" | "class", link]:
            with suppress(StoreDown):  # its page will keep trying
                works = await host.doors.hall_at(link)
            return "table" if works else "gone"
        case ["screen", code]:
            with suppress(StoreDown):
                works = await host.store.redeem(SCREEN, read_code(code), host.clock.now())
            return "screen" if works else "gone"
    return "gone"

"""What is checked before any request is served, and how much anyone may ask for.

A classroom is sixty devices behind one address, so an address gets room for a few classes.
"""

import asyncio
import socket
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from ipaddress import ip_network
from typing import Final
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from adapters.web.config import Config, as_ip, is_local
from adapters.web.device import language_of
from adapters.web.frames import refused
from bot.core.refusal import Refusal
from bot.messages.words import language_for, words_for
from bot.ports import Place
from bot.ports.clock import Clock, steady
from bot.rate_limits import Ration
from bot.tasks import log

# Pages open at once.
MOST_PAGES: Final = 800
MOST_PAGES_AT_ADDRESS: Final = 250
MOST_PAGES_ON_DEVICE: Final = 12
AT_ONCE: Final = 4  # pieces of one kind of work for one address, however many devices it claims
_ACTION_EVERY: Final = 0.2  # seconds

_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS: Final = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # a page's address is a secret
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Server": "Sumhill",
}
# The rest mean nothing for what is only part of a page, and would be a third of a sprite's bytes.
_PARTS: Final = ("image/webp", "text/css", "text/javascript")
_PART_HEADERS: Final = {
    name: _HEADERS[name]
    for name in ("Cross-Origin-Resource-Policy", "X-Content-Type-Options", "Server")
}
_FILES: Final = ("/static/", "/sprites/")
_EVERYONE: Final = ""
_WRONG_ADDRESS: Final = (
    "A browser was turned away, as it knows Sumhill by another address: %.100r. "
    "If that one is yours, set WEB_URL to it."
)
_NO_SOCKETS: Final = (
    "A browser can fetch the pages, but its WebSocket doesn't get through. If there is a proxy in "
    "front, have it pass on the Upgrade and Connection headers: see docs/browser.md."
)


class Guards:
    def __init__(self, config: Config, url: str, clock: Clock) -> None:
        self._url = url
        self._proxied = config.url is not None
        self._clock = clock
        self._now = steady(clock)
        machine = socket.gethostname().lower()
        own = (config.host.lower(), urlsplit(url).hostname, machine, f"{machine}.local")
        self._names = {"localhost", *own}
        self._open: Counter[Hashable] = Counter()
        self._requests = Ration(600, every=0.05)  # by address
        self._files = Ration(30_000, every=0.002)  # by address; a first game needs 500 a page
        self._actions = Ration(40, every=_ACTION_EVERY)  # by device
        self._chores = (Ration(20, every=10), Ration(60, every=5))  # by class or room; by address
        self._shares: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
        self._warnings = Ration(1, every=600)  # by kind, since any visitor can cause one
        self._rooms = (Ration(120, every=30), Ration(1000, every=5))  # by address; in all
        self._pupils = Ration(120, every=30)  # by class
        self._guesses = (Ration(5, every=30), Ration(120, every=10))  # by device; by class
        self._codes = (Ration(30, every=10), Ration(120, every=5))  # by address; short ones in all

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._is_ours(request.host):
            # For whoever runs the bot, like a log: no visitor gets this far by a link of ours.
            self._warn(_WRONG_ADDRESS, request.host)
            raise web.HTTPMisdirectedRequest(text="Set WEB_URL to use Sumhill by this name.\n")
        acts = request.method not in (hdrs.METH_GET, hdrs.METH_HEAD)
        if (acts or hdrs.UPGRADE in request.headers) and not self._from_our_page(request):
            self._warn(_WRONG_ADDRESS, request.headers.get(hdrs.ORIGIN, ""))
            return refusing(request, Refusal("web-wrong-address"), 403)
        ration = self._files if request.path.startswith(_FILES) else self._requests
        if not ration.admit(self.address(request), self._now()):
            raise web.HTTPTooManyRequests(headers={hdrs.RETRY_AFTER: "5"})
        return await handler(request)

    async def no_sockets(self, request: web.Request) -> web.Response:
        """For a WebSocket that arrives as a plain request, or a page that can open none."""
        self._warn(_NO_SOCKETS)
        return refusing(request, Refusal("web-no-sockets"), 400)

    async def add_headers(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_PART_HEADERS if response.content_type in _PARTS else _HEADERS)
        response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")

    def origin(self, request: web.Request) -> str:
        """Where other devices find us: where this one did, if that is any use to them."""
        asked = f"http://{request.host}"
        return self._url if self._proxied or is_local(asked) else asked

    def is_secure(self, request: web.Request) -> bool:
        return self._proxied and self._url.startswith("https:") and self._by_proxy(request)

    def address(self, request: web.Request) -> str:
        """The visitor's. Only a proxy on this machine or its network is believed about that."""
        ip = as_ip(request.remote or "")
        if self._proxied and ip and ip.is_private:
            forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, ()))
            ip = as_ip(forwarded.rpartition(",")[2].strip()) or ip
        if ip and ip.version == 6:
            return str(ip.ipv4_mapped or ip_network((ip.packed, 64), strict=False))
        return str(ip)

    @contextmanager
    def open_page(self, request: web.Request, device: str) -> Iterator[None]:
        most = {
            _EVERYONE: MOST_PAGES,
            self.address(request): MOST_PAGES_AT_ADDRESS,
            device: MOST_PAGES_ON_DEVICE,
        }
        if any(self._open[who] >= limit for who, limit in most.items()):
            raise Refusal("web-full")
        self._open.update(most.keys())
        try:
            yield
        finally:
            self._open -= Counter(most.keys())

    def action(self, device: str) -> None:
        if not self._actions.admit(device, self._now()):
            raise Refusal("web-slow-down")

    async def pace(self, device: str) -> None:
        """Like `action`, but it waits where that refuses."""
        while not self._actions.admit(device, self._now()):
            await self._clock.sleep(_ACTION_EVERY)

    def share(self, address: str, work: str) -> asyncio.Semaphore:
        """A flood from one address then waits for itself, and others wait for only a few of it."""
        return self._shares.setdefault((address, work), asyncio.Semaphore(AT_ONCE))

    def chore(self, hall: Place, address: str) -> None:
        """Something of an admin's that touches every page or every pupil."""
        self._spend(self._chores, (hall.id, address), "web-slow-down")

    def new_room(self, request: web.Request) -> None:
        self._spend(self._rooms, (self.address(request), _EVERYONE), "web-full")

    def new_pupil(self, hall: Place) -> None:
        if not self._pupils.admit(hall.id, self._now()):
            raise Refusal("web-slow-down")

    def guess(self, device: str, hall: Place) -> None:
        """The class has a ration too, since a guesser can be a new device each time."""
        self._spend(self._guesses, (device, hall.id), "web-guessing")

    def guessed_right(self, device: str, hall: Place) -> None:
        self._refund(self._guesses, (device, hall.id))

    @contextmanager
    def guessing(self, request: web.Request, *, short: bool = False) -> Iterator[None]:
        """Around looking up a code from a front page. Only a wrong one, which raises, counts."""
        keys = (self.address(request), _EVERYONE)[: 1 + short]
        rations = self._codes[: len(keys)]
        self._spend(rations, keys, "web-slow-down")
        yield
        self._refund(rations, keys)

    def _spend(self, rations: tuple[Ration, ...], keys: tuple[Hashable, ...], refusal: str) -> None:
        now, each = self._now(), list(zip(rations, keys, strict=True))
        if not all(ration.has_room(key, now) for ration, key in each):
            raise Refusal(refusal)
        for ration, key in each:
            ration.admit(key, now)

    def _refund(self, rations: tuple[Ration, ...], keys: tuple[Hashable, ...]) -> None:
        for ration, key in zip(rations, keys, strict=True):
            ration.refund(key)

    def _warn(self, line: str, *facts: str) -> None:
        if self._warnings.admit(line, self._now()):
            log.warning(line, *facts)

    def _is_ours(self, host: str) -> bool:
        """Another site can point its own name at us, but cannot have a bare address as its name."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        return not set(host) & set("@/\\?#") and (name in self._names or as_ip(name) is not None)

    def _from_our_page(self, request: web.Request) -> bool:
        origin = request.headers.get(hdrs.ORIGIN, "").lower()
        direct = not self.is_secure(request) and origin == f"http://{request.host.lower()}"
        return direct or origin == self._url

    def _by_proxy(self, request: web.Request) -> bool:
        named = urlsplit(f"//{request.host}").hostname == urlsplit(self._url).hostname
        return named or hdrs.X_FORWARDED_FOR in request.headers


def refusing(request: web.Request, refusal: Refusal, status: int) -> web.Response:
    words = words_for(language_for(language_of(request) or ""))
    return web.json_response({"refusal": refused(words, refusal).text}, status=status)

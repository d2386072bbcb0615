"""python-telegram-bot's requests, carried by aiohttp.

Its own transport, httpx, takes three to five times the CPU for each call, and logs every URL,
token and all.
"""

import asyncio
import socket
from typing import Any, Final

import aiohttp
from telegram.error import BadRequest, NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from adapters.keepalive import probe_when_quiet
from adapters.proxy import proxy_for
from bot.ports import LARGEST_UPLOAD

_CONNECT_SECONDS: Final = 10
_MOST_CONNECTIONS: Final = 256
# Such as a proxy's 413 for a picture. The library calls them outages, which are tried for ever.
_REFUSALS: Final = set(range(400, 500)) - {400, 401, 403, 404, 407, 408, 409, 421, 425, 429}
_ECHOED: Final = ("entities", "caption_entities", "reply_markup")


class Transport(BaseRequest):
    _session: aiohttp.ClientSession

    def __init__(self, root: str, seconds: float) -> None:
        """`seconds` is how long a call may take, beyond the wait that a long poll asks for."""
        self._seconds = seconds
        # Looked up once: aiohttp's `trust_env` would do it on a thread for every call.
        self._proxy = proxy_for(root)

    @property
    def read_timeout(self) -> float:
        return self._seconds

    async def initialize(self) -> None:
        connector = aiohttp.TCPConnector(limit=_MOST_CONNECTIONS, socket_factory=_new_socket)
        proxy = self._proxy.url if self._proxy else None
        self._session = aiohttp.ClientSession(connector=connector, proxy=proxy)

    async def shutdown(self) -> None:
        await self._session.close()

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """A post comes back whole, and the library would make an object of each span and button."""
        answer = BaseRequest.parse_json_payload(payload)
        if isinstance(answer, dict) and isinstance(result := answer.get("result"), dict):
            for part in _ECHOED:
                result.pop(part, None)
        return answer

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else self._seconds
        timeout = aiohttp.ClientTimeout(total=seconds, sock_connect=_CONNECT_SECONDS)
        form = _form(request_data) if request_data else None
        is_file = method == "GET"  # every call of a method is a POST
        try:
            async with self._session.request(
                method, url, data=form, timeout=timeout, allow_redirects=not is_file
            ) as response:
                if response.status in _REFUSALS:
                    raise BadRequest(f"HTTP {response.status} {response.reason}")
                return response.status, await (_start_of(response) if is_file else response.read())
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientHttpProxyError as error:
            raise NetworkError(f"the proxy answered {error.status}") from None
        except aiohttp.ClientConnectorError as error:
            raise NetworkError(str(error)) from None  # it names only the host and the reason
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def _new_socket(address: aiohttp.AddrInfoType) -> socket.socket:
    return probe_when_quiet(socket.socket(*address[:3]))


async def _start_of(response: aiohttp.ClientResponse) -> bytes:
    try:
        return await response.content.readexactly(LARGEST_UPLOAD + 1)
    except asyncio.IncompleteReadError as whole:
        return whole.partial


def _form(data: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)  # or a file's name is mangled
    for name, (filename, content, kind) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=kind)
    return form

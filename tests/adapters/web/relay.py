"""A relay on loopback to the test's own site, which is slow or fails as networks and proxies do."""

import asyncio
import re
from contextlib import suppress

_PACKET = 1460  # bytes


class Relay:
    """Open its `url`. All its connections share one queue each way, as on a phone's radio."""

    def __init__(self, port):
        self.port = port
        self.bits_a_second = None
        self.drops_upgrades = False
        self.rewrites_host = False
        self.sockets = 0  # WebSockets that have been asked for
        self._writers = set()
        self._live = set()  # those of WebSockets
        self._dead = set()
        self._tasks = set()
        self._is_down = False
        self._free_at = {"up": 0, "down": 0}

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()
        await asyncio.gather(*self._tasks)

    def lose(self):
        """Nothing more crosses the WebSockets that are open, and neither end is told."""
        self._dead |= self._live

    def unplug(self):
        """The same, and new connections fail until `mend`."""
        self.lose()
        self._is_down = True
        for writer in self._writers - self._live:
            writer.close()

    def mend(self):
        self._is_down = False

    async def _relay(self, client, to_client):
        self._tasks.add(asyncio.current_task())
        try:
            if self._is_down:
                raise ConnectionRefusedError
            server, to_server = await asyncio.open_connection("127.0.0.1", self.port)
        except OSError:
            to_client.close()
            return
        self._writers |= {to_client, to_server}
        await asyncio.gather(
            self._pump(client, to_server, to_client, "up"),
            self._pump(server, to_client, to_server, "down"),
        )

    async def _pump(self, reader, writer, back, way):
        loop = asyncio.get_running_loop()

        def deliver(data):
            if writer not in self._dead and not writer.is_closing():
                writer.write(data) if data else writer.close()

        def queue(data):
            takes = 8 * len(data) / self.bits_a_second if self.bits_a_second else 0
            self._free_at[way] = max(self._free_at[way], loop.time()) + takes + 1e-6
            loop.call_at(self._free_at[way], deliver, data)

        with suppress(OSError):
            while data := await reader.read(_PACKET if self.bits_a_second else 2**16):
                if data.startswith(b"GET /live"):
                    self.sockets += 1
                    self._live |= {writer, back}
                if writer not in self._dead:
                    queue(self._as_proxy(data) if way == "up" else data)
        queue(b"")

    def _as_proxy(self, data):
        if self.drops_upgrades:
            data = re.sub(rb"(?im)^(upgrade|connection): .*\r\n", b"", data)
        if self.rewrites_host:
            data = re.sub(rb"(?im)^host: [^\r]*", b"Host: 127.0.0.1:%d" % self.port, data)
        return data

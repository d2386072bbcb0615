"""Devices that speak to the server as our pages do, with no browser."""

import asyncio
import secrets

import aiohttp

from tests.support.patience import PATIENCE


def text_of(message):
    lines = (line for paragraph in message["paragraphs"] for line in paragraph)
    return "\n".join("".join(span["text"] for span in line) for line in lines)


def labels(message):
    return [button["label"] for row in message["buttons"] for button in row]


def said(frames, kind):
    return "\n".join(text_of(frame["message"]) for frame in frames if frame["is"] == kind)


class Device:
    """As the first release's page did."""

    query = ""

    def __init__(self, url, **headers):
        self.url = url
        jar = aiohttp.CookieJar(unsafe=True)  # or it keeps none for an address
        self.session = aiohttp.ClientSession(url, cookie_jar=jar, headers={"Origin": url} | headers)
        self.socket = None
        self.last = {}  # the latest frame of each kind
        self.frames = []

    @property
    def name(self):
        return self.last["hello"]["name"]

    @property
    def table(self):
        return self.last["table"]["message"]

    @property
    def story(self):
        return text_of(self.table) if self.last.get("table", {}).get("message") else ""

    async def get(self, path, **how):
        async with self.session.get(path, **how) as response:
            await response.read()
            return response

    async def enter(self, do, code=""):
        await self.get("/")
        async with self.session.post("/enter", json={"do": do, "code": code}) as response:
            return await response.json()

    async def open(self, path):
        """Or reload. It returns once the page has been told who it is, or turned away."""
        if self.socket:
            await self.socket.close()
        self.path, self.last = path, {}
        await self.get(path)
        self.socket = await self.session.ws_connect(f"/live{path}{self.query}", max_msg_size=0)
        await self.opened()
        await self.until(lambda: self.last.keys() & {"hello", "gone", "screen", "turned-away"})
        if self.last.get("hello", {}).get("name"):
            await self.until(lambda: "table" in self.last)
        return self

    async def until(self, wanted):
        async with asyncio.timeout(PATIENCE):
            while not wanted():
                await self.take(await self.socket.receive_json())

    async def opened(self):
        pass

    async def take(self, frame):
        self.frames.append(frame)
        self.last[frame["is"]] = frame

    async def hears(self, text):
        await self.until(lambda: text in self.story)

    async def gets(self, kind):
        await self.until(lambda: kind in self.last)
        return self.last.pop(kind)

    async def is_closed(self):
        async with asyncio.timeout(PATIENCE):
            async for _ in self.socket:
                pass
        return self.socket.closed

    async def do(self, do, **facts):
        """The frames that came before the server had done with it."""
        before = len(self.frames)
        await self.socket.send_json({"do": do, **facts})
        await self.gets("done")
        return self.frames[before:]

    async def call(self, name, **values):
        return await self.do("call", name=name, values=values)

    async def press(self, label, message=None):
        buttons = (button for row in (message or self.table)["buttons"] for button in row)
        [data] = [button["data"] for button in buttons if label in button["label"]]
        return await self.do("press", data=data)


class AckingDevice(Device):
    """It answers pings while it is reading, and says `shown` only when told to."""

    query = "?acks=1"

    def __init__(self, url, clock, **headers):
        super().__init__(url, **headers)
        self.clock = clock
        self.kept = []  # sent whenever it connects

    def now(self):
        return self.clock.now() - 1234  # its clock is its own

    def stamped(self, do, **facts):
        return {"do": do, "id": secrets.token_hex(8), "at": self.now(), **facts}

    async def opened(self):
        for frame in self.kept:
            await self.socket.send_json(frame)

    async def take(self, frame):
        await super().take(frame)
        if frame["is"] == "ping":
            await self.socket.send_json({"do": "pong", "n": frame["n"]})

    async def do(self, do, **facts):
        return await self.send(self.stamped(do, **facts))

    async def send(self, action):
        before = len(self.frames)
        await self.socket.send_json(action)
        assert (await self.gets("done")).get("id") == action["id"]
        return self.frames[before:]

    async def shows(self, age=0):
        shown = {"do": "shown", "mark": self.table["mark"], "at": self.now() - age, "age": age}
        await self.socket.send_json(shown)
        await self.do("my-code")  # by its answer, the server has dealt with that

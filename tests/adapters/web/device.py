"""A device that speaks to the server as our page does, with no browser."""

import asyncio

import aiohttp

from tests.support.program import PATIENCE


def text_of(message):
    lines = (line for paragraph in message["paragraphs"] for line in paragraph)
    return "\n".join("".join(span["text"] for span in line) for line in lines)


def labels(message):
    return [button["label"] for row in message["buttons"] for button in row]


def said(frames, kind):
    return "\n".join(text_of(frame["message"]) for frame in frames if frame["is"] == kind)


class Device:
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
        self.socket = await self.session.ws_connect(f"/live{path}", max_msg_size=0)
        await self.until(lambda: self.last.keys() & {"hello", "gone", "screen", "turned-away"})
        if self.last.get("hello", {}).get("name"):
            await self.until(lambda: "table" in self.last)
        return self

    async def until(self, wanted):
        async with asyncio.timeout(PATIENCE):
            while not wanted():
                frame = await self.socket.receive_json()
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
